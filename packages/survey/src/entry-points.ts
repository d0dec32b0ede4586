import { baseOf, folderOf, type Graph, joinPath, type NodeId, stemOf } from "@fovea/graph";
import { LANGUAGE_PACKS, packOf } from "@fovea/rules";
import { isCode } from "./parts.ts";

/** Files that start a program by their name alone. */
const STARTERS = new Set(["main", "__main__", "manage", "server", "Program"]);
/** How sure each sign of an entry point is. */
const SURENESS = { command: 4, main: 4, mainByHabit: 1, page: 3, name: 2, library: 1.5 };
/** A program among these helps to build the project, and is not the project. */
const TOOLING = /(?:^|\/)(?:\.\w+|scripts?|tools?|hack|build|fuzz|docs?|website)\//;
const BUILD_SCRIPTS = new Set(LANGUAGE_PACKS.map(({ tooling }) => tooling.buildScript));

export const isTooling = (path: string): boolean => TOOLING.test(path) || BUILD_SCRIPTS.has(baseOf(path));

/** Where the repository's programs and libraries start, the most central first. */
export function entryPoints(graph: Graph): NodeId[] {
  const found = new Map<number, { node: NodeId; sureness: number }>();
  const toolingOf = (file: number) => packOf(graph.language(file))?.tooling;
  const note = (node: NodeId | undefined, sureness: number): void => {
    const file = node === undefined ? -1 : graph.fileOf(node);
    if (
      file >= 0 &&
      graph.roleOf(node!) === "production" &&
      isCode(graph, file) &&
      sureness > (found.get(file)?.sureness ?? 0)
    )
      found.set(file, { node: node!, sureness });
  };

  for (const name of ["main", "Main"])
    for (const node of graph.named(name))
      if (["function", "method"].includes(graph.kind(node)) && !graph.has(node, "local"))
        note(node, toolingOf(graph.fileOf(node))?.mainFunction ? SURENESS.main : SURENESS.mainByHabit);
  for (const [file, path] of graph.paths.entries()) {
    const [folder, tooling] = [folderOf(path), toolingOf(file)];
    if (
      STARTERS.has(stemOf(path)) &&
      baseOf(path).split(".").length === 2 &&
      tooling?.mainFunction !== "only" &&
      (stemOf(path) !== "server" || isAtTopOfProject(graph, folder)) &&
      !isImported(graph, file)
    )
      note(graph.fileNode(file), SURENESS.name);
    if (baseOf(path) === "index.html")
      for (const stem of ["index", "main", "src/main", "src/index"])
        note(sourceAt(graph, joinPath(folder, stem)), SURENESS.page);
    if (tooling?.libraryRoot && path.endsWith(tooling.libraryRoot)) note(graph.fileNode(file), SURENESS.library);
    const manifest =
      graph.language(file) === "package.json" || graph.language(file) === "pyproject.toml"
        ? graph.manifest(file)
        : undefined;
    if (manifest?.kind === "package.json") {
      const source = (target: string): NodeId | undefined =>
        sourceAt(graph, joinPath(folder, target)) ??
        sourceAt(
          graph,
          joinPath(folder, "src", joinPath(target).replace(/^(?:(?:dist|lib|build|out|esm|cjs|types|prod)\/)+/, "")),
        );
      for (const bin of manifest.bins) note(source(bin), SURENESS.command);
      if (manifest.mains.length > 0 || manifest.exports)
        note(
          [...manifest.mains, "index"].map(source).find((node) => node !== undefined),
          SURENESS.library,
        );
    } else if (manifest?.kind === "pyproject.toml")
      for (const entry of manifest.entryPoints)
        note(
          graph.named(entry.split(/[:.]/).at(-1)!).find((node) => graph.pathOf(node).startsWith(folder)),
          SURENESS.command,
        );
  }

  const scoreOf = (file: number): number => {
    const [path, { at }] = [graph.paths[file]!, graph.tables.edges];
    return (
      (found.get(file)!.sureness * Math.log2(4 + at[file + 1]! - at[file]!) * (isTooling(path) ? 0.1 : 1)) /
      Math.sqrt(1 + path.split("/").length)
    );
  };
  const files = [...found.keys()].sort((a, b) => scoreOf(b) - scoreOf(a));
  return files.filter((file) => scoreOf(file) >= scoreOf(files[0]!) / 4).map((file) => found.get(file)!.node);
}

/** Further down, a `server` is as often a part of a library. */
const isAtTopOfProject = (graph: Graph, folder: string): boolean =>
  !folder.includes("/") ||
  ["package.json", "pyproject.toml"].some((name) =>
    [folder, folderOf(folder)].some((one) => one !== "" && graph.fileAt(joinPath(one, name)) >= 0),
  );

const isImported = (graph: Graph, file: number): boolean =>
  graph.edgesTo(graph.fileNode(file)).some((edge) => graph.role(edge.file) === "production");

function sourceAt(graph: Graph, path: string): NodeId | undefined {
  const stem = path.replace(/(?:\.d)?\.[cm]?[jt]sx?$/, "");
  const file = ["", ".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs"]
    .map((extension) => graph.fileAt(stem + extension))
    .find((index) => index >= 0);
  return file === undefined ? undefined : graph.fileNode(file);
}
