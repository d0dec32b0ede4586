import { ancestorsOf, baseOf, folderOf, type Graph, groupBy, joinPath, stemOf } from "@fovea/graph";
import { packOf, type TestFile, type TestRun } from "@fovea/rules";
import { inFolder } from "../answers/commands.ts";
import type { Sources } from "../answers/sites.ts";
import { shellPath, shellQuote, showPath } from "../text/escape.ts";

export interface TestCommand {
  /** For a POSIX shell at the root. Absent where no manifest says how the files are run. */
  readonly command?: string;
  readonly files: readonly string[];
}

/** One command for each runner and project, in the order of their first test. `others` are the files outside the graph. */
export function testCommands(
  graph: Graph,
  tests: readonly number[],
  others: readonly string[],
  sources: Sources,
): TestCommand[] {
  const project = projectOf(graph, others);
  const groups = new Map<string, { run: TestRun | undefined; targets: Set<string>; files: string[] }>();
  for (const file of tests) {
    const path = graph.paths[file]!;
    const run = packOf(graph.language(file))?.tooling.testRun?.({
      ...project,
      path,
      stem: stemOf(path),
      folders: ancestorsOf(folderOf(path)),
      text: sources(path)?.lines.join("\n") ?? "",
    });
    const key = run ? JSON.stringify([run.program, run.operands, run.folder, run.isAlone && path]) : "";
    const group = groups.get(key) ?? groups.set(key, { run, targets: new Set(), files: [] }).get(key)!;
    group.targets.add(run?.target ? shellPath(run.target) : "");
    group.files.push(path);
  }
  return [...groups.values()].map(({ run, targets, files }) => {
    if (!run) return { files };
    const [first, later] = run.separator ?? [" ", " "];
    const start = [run.program, ...(run.operands ?? []).map(shellQuote)].join(" ");
    return { command: inFolder(run.folder, (start + first + [...targets].join(later)).trimEnd()), files };
  });
}

export const describeTestCommand = ({ command, files }: TestCommand): string =>
  command ?? `${files.map(showPath).join(" ")}  [runner unknown]`;

function projectOf(graph: Graph, others: readonly string[]): Pick<TestFile, "has" | "namesIn" | "manifest"> {
  const outside = new Set(others);
  let byFolder: Map<string, string[]> | undefined;
  return {
    has: (folder, name) => graph.fileAt(joinPath(folder, name)) >= 0 || outside.has(joinPath(folder, name)),
    namesIn: (folder) => (byFolder ??= groupBy([...graph.paths, ...others], folderOf)).get(folder)?.map(baseOf) ?? [],
    manifest(folder, name) {
      const at = graph.fileAt(joinPath(folder, name));
      return at < 0 ? undefined : graph.manifest(at);
    },
  };
}
