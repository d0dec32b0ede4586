import { ancestorsOf, familyOf, folderOf, type Graph, joinPath, stemOf } from "@fovea/graph";
import { type Exists, inFolder } from "../answers/commands.ts";
import { shellPath, shellQuote, showPath } from "../text/escape.ts";

/** How each JavaScript runner shows in a `test` script or as a dependency, and how it takes files. */
const JAVASCRIPT_RUNNERS = [
  { script: /\bvitest\b/, dependency: "vitest", command: "npx vitest run" },
  { script: /\bjest\b/, dependency: "jest", command: "npx jest" },
  { script: /\bmocha\b/, dependency: "mocha", command: "npx mocha" },
  { script: /\bbun test\b/, dependency: "", command: "bun test" },
  { script: /\bnode\b.* --test\b/, dependency: "", command: "node --test" },
  { script: /\bplaywright test\b/, dependency: "@playwright/test", command: "npx playwright test" },
];

export interface TestCommand {
  /** For a POSIX shell at the root. Absent where no manifest says how the files are run. */
  readonly command?: string;
  readonly files: readonly string[];
}

/** The program that runs a test, the folder to start it in, and the word that picks the test. */
interface Run {
  readonly folder: string;
  readonly program: string;
  readonly target: string;
  /** What goes between the program and each target. */
  readonly separator?: readonly [first: string, later: string];
}

/** One command for each runner and project, in the order of their first test. */
export function testCommands(graph: Graph, tests: readonly number[], exists: Exists): TestCommand[] {
  const groups = new Map<string, { run: Run | undefined; targets: Set<string>; files: string[] }>();
  for (const file of tests) {
    const run = runOf(graph, file, exists);
    const key = run ? `${run.program} ${run.folder}` : "";
    const group = groups.get(key) ?? groups.set(key, { run, targets: new Set(), files: [] }).get(key)!;
    group.targets.add(run?.target ?? "");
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

function runOf(graph: Graph, file: number, exists: Exists): Run | undefined {
  const path = graph.paths[file]!;
  const folders = ancestorsOf(folderOf(path));
  const holding = (...names: string[]): string | undefined =>
    folders.find((folder) => names.some((name) => exists(joinPath(folder, name))));
  const manifestAt = (folder: string, name: string) => {
    const at = graph.fileAt(joinPath(folder, name));
    return at < 0 ? undefined : graph.manifest(at);
  };
  const below = (folder: string, inner: string): string => inner.slice(folder === "" ? 0 : folder.length + 1);

  switch (familyOf(graph, file)) {
    case "go": {
      const folder = holding("go.mod");
      if (folder === undefined) return undefined;
      return {
        folder,
        program: "go test",
        target: shellQuote(`./${below(folder, folderOf(path))}`.replace(/\/$/, "")),
      };
    }
    case "rust": {
      const folder = holding("Cargo.toml");
      return folder === undefined ? undefined : { folder, program: "cargo test", target: "" };
    }
    case "python": {
      const usesPytest = (folder: string): boolean => {
        const manifest = manifestAt(folder, "pyproject.toml");
        return (manifest?.kind === "pyproject.toml" && manifest.usesPytest) || exists(joinPath(folder, "pytest.ini"));
      };
      const folder =
        folders.find(usesPytest) ??
        (holding("conftest.py") === undefined ? undefined : (holding("pyproject.toml", "setup.py") ?? ""));
      return folder === undefined ? undefined : { folder, program: "pytest", target: shellPath(below(folder, path)) };
    }
    case "javascript":
      for (const folder of folders) {
        const manifest = manifestAt(folder, "package.json");
        if (manifest?.kind !== "package.json") continue;
        const used = JAVASCRIPT_RUNNERS.filter(({ dependency }) => manifest.dependencies.includes(dependency));
        const runner =
          (/(?:^|[/.])e2e[/.]/.test(path)
            ? used.find(({ dependency }) => dependency.includes("playwright"))
            : undefined) ??
          JAVASCRIPT_RUNNERS.find(({ script }) => script.test(manifest.scripts.test ?? "")) ??
          used[0];
        if (runner) return { folder, program: runner.command, target: shellPath(below(folder, path)) };
      }
      return undefined;
    default: {
      const folder = /\.(?:java|kt|scala|groovy)$/.test(path)
        ? holding("pom.xml", "build.gradle", "build.gradle.kts")
        : undefined;
      if (folder === undefined) return undefined;
      const target = shellQuote(stemOf(path));
      return exists(joinPath(folder, "pom.xml"))
        ? { folder, program: "mvn test", target, separator: [" -Dtest=", ","] }
        : { folder, program: "gradle test", target, separator: [" --tests ", " --tests "] };
    }
  }
}
