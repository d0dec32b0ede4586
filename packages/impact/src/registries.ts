import { folderOf, type Graph, groupBy } from "@fovea/graph";
import type { Comparison } from "./compare.ts";

/** A registry uses at least this many of a folder's files, and this share of them. */
const LEAST = { files: 2, share: 0.5 };
/** What bounds the time that a sweeping change takes. */
const MOST = { folders: 20, siblings: 200 };

/** A file that uses `used` of the `of` older files beside `orphan`, a new file that no production code uses. */
export interface Registry {
  readonly orphan: string;
  readonly used: number;
  readonly of: number;
}

/** Where new files that nothing uses would be wired in, such as an index, a table of routes or a list of modules. By path. */
export function registriesOf({ after: graph, files }: Comparison): Map<string, Registry> {
  const added = new Set(files.flatMap(({ old, now }) => (old < 0 && graph.role(now) === "production" ? [now] : [])));
  const orphans = [...added].filter((file) => usersOf(graph, file).size === 0);
  const registries = new Map<string, Registry>();
  for (const [folder, [orphan]] of [...groupBy(orphans, (file) => folderOf(graph.paths[file]!))].slice(
    0,
    MOST.folders,
  )) {
    const siblings = filesIn(graph, folder)
      .filter(
        (file) =>
          !added.has(file) && graph.role(file) === "production" && graph.language(file) === graph.language(orphan!),
      )
      .slice(0, MOST.siblings);
    const users = siblings.flatMap((file) => [...usersOf(graph, file)]);
    for (const [user, { length: used }] of groupBy(users, (file) => file)) {
      const of = siblings.length - Number(siblings.includes(user));
      if (used >= LEAST.files && used >= LEAST.share * of)
        registries.set(graph.paths[user]!, { orphan: graph.paths[orphan!]!, used, of });
    }
  }
  return registries;
}

function filesIn(graph: Graph, folder: string): number[] {
  const prefix = folder === "" ? "" : `${folder}/`;
  const files: number[] = [];
  for (let file = graph.firstFileFrom(prefix); graph.paths[file]?.startsWith(prefix); file++)
    if (folderOf(graph.paths[file]!) === folder) files.push(file);
  return files;
}

/** The other files of production code that have an edge into a file. */
const usersOf = (graph: Graph, file: number): Set<number> =>
  new Set(
    [graph.fileNode(file), ...graph.symbolsOf(file)]
      .flatMap((node) => graph.edgesTo(node).map((edge) => edge.file))
      .filter((user) => user !== file && user < graph.fileCount && graph.role(user) === "production"),
  );
