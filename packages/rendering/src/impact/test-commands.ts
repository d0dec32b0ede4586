import { ancestorsOf, folderOf, type Graph, joinPath, stemOf } from "@fovea/graph";
import { packOf, type TestRun } from "@fovea/rules";
import { type Exists, inFolder } from "../answers/commands.ts";
import { shellPath, showPath } from "../text/escape.ts";

export interface TestCommand {
  /** For a POSIX shell at the root. Absent where no manifest says how the files are run. */
  readonly command?: string;
  readonly files: readonly string[];
}

/** One command for each runner and project, in the order of their first test. */
export function testCommands(graph: Graph, tests: readonly number[], exists: Exists): TestCommand[] {
  const groups = new Map<string, { run: TestRun | undefined; targets: Set<string>; files: string[] }>();
  for (const file of tests) {
    const run = runOf(graph, file, exists);
    const key = run ? `${run.program} ${run.folder}` : "";
    const group = groups.get(key) ?? groups.set(key, { run, targets: new Set(), files: [] }).get(key)!;
    group.targets.add(run?.target ? shellPath(run.target) : "");
    group.files.push(graph.paths[file]!);
  }
  return [...groups.values()].map(({ run, targets, files }) => {
    if (!run) return { files };
    const [first, later] = run.separator ?? [" ", " "];
    return { command: inFolder(run.folder, (run.program + first + [...targets].join(later)).trimEnd()), files };
  });
}

export const describeTestCommand = ({ command, files }: TestCommand): string =>
  command ?? `${files.map(showPath).join(" ")}  [runner unknown]`;

function runOf(graph: Graph, file: number, exists: Exists): TestRun | undefined {
  const path = graph.paths[file]!;
  return packOf(graph.language(file))?.tooling.testRun?.({
    path,
    stem: stemOf(path),
    folders: ancestorsOf(folderOf(path)),
    has: (folder, name) => exists(joinPath(folder, name)),
    manifest(folder, name) {
      const at = graph.fileAt(joinPath(folder, name));
      return at < 0 ? undefined : graph.manifest(at);
    },
  });
}
