import { HeatField } from "@fovea/diffusion";
import type { Graph } from "@fovea/graph";
import { networkOf } from "./network.ts";

/** In points for each log of heat, and of what a file gets from those that use it. */
const WEIGHT = { heat: 0.55, used: 0.35 };
/** Less than this share of all that was seeded tells files apart no further. */
const COLD = { heat: 0.003, used: 0.02 };
const DIFFUSION = { time: 2, tolerance: 1e-3 };

/**
 * What files gain by their links to each other, when each starts with its share of the odds. Heat has no direction, and
 * a change more often reaches what a matching file uses than what uses it, so that way counts once more.
 */
export function linkPoints(graph: Graph, shares: ReadonlyMap<number, number>): (file: number) => number {
  const heat = new HeatField(networkOf(graph, "files"), [...shares]).at(DIFFUSION.time, DIFFUSION.tolerance);
  const { at, to } = graph.tables.edges;
  const fromUsers = new Float64Array(graph.fileCount + 1);
  for (const [file, share] of shares) {
    const used = new Set(Array.from(to.subarray(at[file], at[file + 1]), (node) => graph.fileOf(node)));
    used.delete(file);
    for (const other of used) fromUsers[other]! += share / Math.sqrt(used.size);
  }
  return (file) =>
    WEIGHT.heat * Math.log1p(heat[file]! / COLD.heat) + WEIGHT.used * Math.log1p(fromUsers[file]! / COLD.used);
}
