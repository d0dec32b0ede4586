import type { SourceFile } from "./build.ts";
import type { Graph } from "./store/graph.ts";

/** What a graph was built from. */
export const filesOf = (graph: Graph): SourceFile[] =>
  graph.paths.map((path, file) => ({ path, language: graph.listedLanguage(file), key: graph.data.files.keys[file]! }));

/** A graph's files, in its order, with those at `paths` taken out and `others` put in. */
export function filesWith(graph: Graph, paths: readonly string[], others: readonly SourceFile[]): SourceFile[] {
  const replaced = new Set([...paths, ...others.map(({ path }) => path)]);
  return [...filesOf(graph).filter(({ path }) => !replaced.has(path)), ...others].sort((a, b) =>
    a.path < b.path ? -1 : 1,
  );
}
