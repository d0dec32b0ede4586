import { folderOf, type Graph, isWithin } from "@fovea/graph";
import type { FileRole } from "@fovea/model";
import { divideByFolder, isCode } from "@fovea/survey";
import { type Exists, generatorsOf, inFolder, projectFiles, scriptRunner } from "../answers/commands.ts";
import { pathOf } from "../answers/phrases.ts";
import type { Row } from "../budget/sheet.ts";
import { listSome, plural } from "../text/count.ts";
import { oneLine, showPath } from "../text/escape.ts";

/** A row each for the code that is no part of the map: tables, tests, generated code, examples and vendored code. */
export function foldedRows(graph: Graph, otherPaths: readonly string[], tables: readonly string[]): Row[] {
  const filesIn = (role: FileRole): number[] =>
    graph.paths.flatMap((_, file) => (graph.role(file) === role && isCode(graph, file) ? [file] : []));
  const where = (files: readonly number[]): string => {
    const parts = divideByFolder(graph, files, 2).sort((a, b) => b.files.length - a.files.length);
    return listSome(
      parts.map(({ folder, files: inside }) =>
        inside.length === 1 ? pathOf(graph, inside[0]!) : showPath(`${folder || "."}/`),
      ),
      2,
    );
  };
  const [tests, generated, examples, vendored] = [
    filesIn("test"),
    filesIn("generated"),
    filesIn("example"),
    filesIn("vendored"),
  ];
  const others = new Set(otherPaths);
  const exists = (path: string): boolean => others.has(path) || graph.fileAt(path) >= 0;
  const suites = suitesOf(graph, exists);
  const generator = generated.length > 0 && generatorsOf(graph, exists)[0]?.command;
  const rows = [
    tables.length > 0 && { text: `tables: ${listSome(tables.map(oneLine), 5)}`, rank: 12 },
    generated.length > 0 && {
      text: `generated, do not edit: ${where(generated)}${generator ? ` · see \`${generator}\`` : ""}`,
      rank: 6,
    },
    tests.length > 0 && {
      text: `tests: ${plural(tests.length, "file")}${suites
        .slice(0, 3)
        .map((command) => ` · \`${command}\``)
        .join("")}`,
      rank: 5,
    },
    vendored.length > 0 && { text: `vendored: ${where(vendored)}`, rank: 14 },
    examples.length > 0 && { text: `examples and benchmarks: ${where(examples)}`, rank: 16, extra: true },
  ];
  return rows.filter((row) => row !== false);
}

/** The test commands that the outermost manifests of each kind offer. */
function suitesOf(graph: Graph, exists: Exists): string[] {
  const suites: { folder: string; kind: string; command: string }[] = [];
  for (const file of projectFiles(graph).filter((one) => graph.paths[one]!.split("/").length <= 3)) {
    const [manifest, folder] = [graph.manifest(file), folderOf(graph.paths[file]!)];
    if (!manifest || suites.some((suite) => suite.kind === manifest.kind && isWithin(suite.folder, folder))) continue;
    const offer = (command: string): unknown =>
      suites.push({ folder, kind: manifest.kind, command: inFolder(folder, command) });
    if (manifest.kind === "go.mod") offer("go test ./...");
    else if (manifest.kind === "Cargo.toml") offer("cargo test --workspace");
    else if (manifest.kind === "pyproject.toml" && manifest.usesPytest) offer("pytest");
    else if (manifest.kind === "package.json" && manifest.scripts.test?.includes("no test specified") === false)
      offer(`${scriptRunner(folder, exists)} test`);
  }
  return suites.map(({ command }) => command);
}
