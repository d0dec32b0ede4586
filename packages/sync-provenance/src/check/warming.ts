import { HeatField, StrongestPaths } from "@fovea/diffusion";
import type { EdgeKind, Graph, NodeId } from "@fovea/graph";
import type { Comparison } from "@fovea/impact";
import type { WarmNode } from "@fovea/rendering";
import { networkOf } from "@fovea/search";
import type { Channel } from "./surprise.ts";

const TIME = 4;
const TOLERANCE = 1e-3;
/** Even many nodes this cool add little to the least threshold. */
const LEAST_HEAT = 0.002;
const MAX_WARMED = 400;
/** Changing one end of these concerns the other, whichever way the edge points. */
const MUTUAL: ReadonlySet<EdgeKind> = new Set(["implements", "requests"]);
const UNFELT: ReadonlySet<EdgeKind> = new Set(["contains", "imports"]);

export interface Warmed extends WarmNode {
  readonly heat: number;
  readonly channel: Channel;
  /** The changed node that warmed it most. */
  readonly seed: NodeId;
}

/** Where a change starts in some files of the new graph: each has one unit, shared among its changed definitions. */
export function seedsOf({ after, symbols, fileBefore }: Comparison, files: ReadonlySet<number>): [NodeId, number][] {
  const byFile = new Map([...files].map((file) => [file, [] as NodeId[]]));
  // What is new has no users but those that changed with it.
  for (const { how, now } of symbols)
    if (now !== undefined && how !== "added") byFile.get(after.fileOf(now))?.push(now);
  return [...byFile].flatMap(([file, nodes]): [NodeId, number][] => {
    if (nodes.length > 0) return nodes.map((node) => [node, 1 / nodes.length]);
    return fileBefore[file]! >= 0 && after.role(file) === "config" ? [[after.fileNode(file), 1]] : [];
  });
}

/** The nodes that depend on the seeds, warmest first. What the seeds themselves call is not affected by them. */
export function warmedBy(graph: Graph, seeds: readonly (readonly [NodeId, number])[]): Warmed[] {
  if (seeds.length === 0) return [];
  const network = networkOf(graph, "symbols");
  const heat = new HeatField(network, seeds).at(TIME, TOLERANCE);
  const warm: NodeId[] = [];
  for (let node = 0; node < graph.fileNode(graph.fileCount); node++) if (heat[node]! >= LEAST_HEAT) warm.push(node);

  const paths = new StrongestPaths(network, seeds);
  const isSeed = new Set(seeds.map(([node]) => node));
  // A literal ties its holders to the change only if the change holds it, not if some user of the change does.
  const dependsOn = (node: NodeId, other: NodeId): boolean =>
    (node >= graph.nodeCount && isSeed.has(other)) ||
    other >= graph.nodeCount ||
    (node < graph.nodeCount &&
      (graph.edgesFrom(node).some(({ to, kind }) => to === other && !UNFELT.has(kind)) ||
        graph.edgesFrom(other).some(({ to, kind }) => to === node && MUTUAL.has(kind))));
  return warm
    .sort((a, b) => heat[b]! - heat[a]!)
    .slice(0, MAX_WARMED)
    .flatMap((node): Warmed[] => {
      const path = paths.to(node)?.nodes ?? [];
      if (isSeed.has(node) || path.length < 2) return [];
      // A direct user counts even when more heat came to it another way.
      const used = graph.edgesFrom(node).find(({ to, kind }) => isSeed.has(to) && !UNFELT.has(kind))?.to;
      if (used !== undefined)
        return [{ node, heat: heat[node]!, channel: "structure", seed: used, through: used, byLiteral: false }];
      if (!path.slice(1).every((step, at) => dependsOn(step, path[at]!))) return [];
      const through = path.slice(0, -1).findLast((step) => step < graph.nodeCount);
      const channel = channelOf(graph, path);
      return [{ node, heat: heat[node]!, channel, seed: path[0]!, through, byLiteral: through !== path.at(-2) }];
    });
}

/** Nodes past the graph's own stand for shared literals. */
function channelOf(graph: Graph, path: readonly NodeId[]): Channel {
  if (path.some((step) => step >= graph.nodeCount)) return "literal";
  const hops = path.filter((step) => graph.kind(step) !== "anchor").length - 1;
  return hops > 1 ? "several-hops" : "structure";
}
