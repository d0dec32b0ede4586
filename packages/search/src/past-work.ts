import type { Graph } from "@fovea/graph";
import { type PastWork, rarity, type TermMatch } from "./matches.ts";

/** For each file, how much work with a title like the question has touched it. One close title outweighs several far ones. */
export function likeWork(graph: Graph, found: readonly TermMatch[], past: readonly PastWork[]): Map<number, number> {
  const shared = new Map<PastWork, number>();
  let whole = 1;
  for (const { work, weight } of found) {
    const worth = weight * rarity(work.length, past.length);
    whole += worth;
    for (const one of work) shared.set(one, (shared.get(one) ?? 0) + worth);
  }
  const byPath = new Map<string, number>();
  // A title says less of each file the more files its work touched.
  for (const [{ files }, worth] of shared)
    for (const path of files)
      byPath.set(path, (byPath.get(path) ?? 0) + (worth / whole) ** 2 / Math.sqrt(files.length));
  const byFile = new Map([...byPath].map(([path, likeness]) => [graph.fileAt(path), likeness]));
  byFile.delete(-1);
  return byFile;
}
