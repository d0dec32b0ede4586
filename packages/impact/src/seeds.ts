import type { Graph, NodeId } from "@fovea/graph";
import type { Comparison } from "./compare.ts";

/** Of a file's unit of mass, the rest goes to the symbols that were touched. */
const FILE_SHARE = 0.2;

/** A hunk. With no new lines, `newStart` is the line after which the old ones stood. */
export interface ChangedLines {
  readonly oldLines: number;
  readonly newStart: number;
  readonly newLines: number;
}

/** Where the heat of a change starts in the new graph: one unit of mass for each changed file. */
export function seedsOfChange(
  comparison: Comparison,
  hunksOf: (path: string) => readonly ChangedLines[] | undefined,
): Map<NodeId, number> {
  const { before, after } = comparison;
  const seeds = new Map<NodeId, number>();
  const share = (mass: number, weights: ReadonlyMap<NodeId, number>): void => {
    const total = [...weights.values()].reduce((sum, lines) => sum + Math.sqrt(lines), 0);
    for (const [node, lines] of weights) seeds.set(node, (seeds.get(node) ?? 0) + (mass * Math.sqrt(lines)) / total);
  };
  for (const { old, now, cosmetic } of comparison.files) {
    if (cosmetic) continue;
    if (now < 0) {
      share(1, formerUsers(comparison, old));
      continue;
    }
    const hunks = before.paths[old] === after.paths[now] ? hunksOf(after.paths[now]!) : undefined;
    const touched = hunks ? touchedSymbols(comparison, now, hunks) : new Map<NodeId, number>();
    share(touched.size > 0 ? FILE_SHARE : 1, new Map([[after.fileNode(now), 1]]));
    share(1 - FILE_SHARE, touched);
  }
  return seeds;
}

/** The changed lines in each symbol, without those symbols in which only comments or formatting changed. */
function touchedSymbols(
  { before, after, nodeBefore }: Comparison,
  file: number,
  hunks: readonly ChangedLines[],
): Map<NodeId, number> {
  const holders = holdersOfLines(after, file);
  const touched = new Map<NodeId, number>();
  for (const { oldLines, newStart, newLines } of hunks)
    for (let line = newStart; line < newStart + Math.max(newLines, 1); line++) {
      const node = holders[line];
      if (!node || (nodeBefore[node]! >= 0 && before.digest(nodeBefore[node]!) === after.digest(node))) continue;
      touched.set(node, (touched.get(node) ?? 0) + (newLines > 0 ? 1 : oldLines));
    }
  return touched;
}

/** For each line, the innermost symbol that other files could name, or 0. A parent comes before its members. */
function holdersOfLines(graph: Graph, file: number): Uint32Array {
  const holders = new Uint32Array(graph.endLine(graph.fileNode(file)) + 1);
  for (const node of graph.symbolsOf(file))
    if (!graph.has(node, "local") && !graph.has(node, "assigned"))
      holders.fill(node, graph.line(node), graph.endLine(node) + 1);
  return holders;
}

/** A deleted file has no node left, so its mass goes to the code that used it. */
function formerUsers({ before, nodeNow }: Comparison, old: number): Map<NodeId, number> {
  const users = [before.fileNode(old), ...before.symbolsOf(old)].flatMap((node) =>
    before.edgesTo(node).map(({ from }) => nodeNow[from]!),
  );
  return new Map(users.filter((node) => node >= 0).map((node) => [node, 1]));
}
