import { HeatField, StrongestPaths } from "@fovea/diffusion";
import { type Graph, groupBy, type NodeId } from "@fovea/graph";
import type { FileLight, WarmNode } from "@fovea/rendering";
import { networkOf } from "@fovea/search";
import { FOCUS_TIME } from "../warmth.ts";
import type { Scene } from "./scene.ts";

/** The colours span this many powers of ten below the hottest file. */
const DECADES = 3;
const TOLERANCE = 1e-6;
/** Each lit file carries its evidence, so only the warmest are lit by heat alone. */
const MAX_WARM = 1000;
/** What the answer names must be seen, however little heat reached it. */
const LEAST_HEAT = { source: 0.85, broken: 0.75, named: 0.5 };
/** A definition with this share of the heat of its file's warmest is warm too. */
const WARM_SHARE = 0.6;
const MAX_NOTES = 12;

/** Spreads a scene's heat over the symbols. A file is as bright as its warmest one. The hottest come first. */
export function lightsOf({ graph, seeds, remarks }: Scene): Map<number, FileLight> {
  const said = groupBy(remarks, ({ path }) => graph.fileAt(path));
  said.delete(-1);
  if (seeds.length + said.size === 0) return new Map();

  const network = networkOf(graph, "symbols");
  // The kernel favours nodes with many edges, and a popular helper is no finding.
  const heat = new HeatField(network, seeds)
    .at(FOCUS_TIME, TOLERANCE)
    .map((amount, node) => amount / Math.sqrt(Math.max(1, network.degrees[node]!)));
  const peaks = graph.paths.map((_, file) =>
    graph.symbolsOf(file).reduce((best, node) => (heat[node]! > heat[best]! ? node : best), graph.fileNode(file)),
  );
  const hottest = peaks.reduce((most, node) => Math.max(most, heat[node]!), 0);
  const brightness = (file: number): number =>
    hottest > 0 ? Math.max(0, 1 + Math.log10(heat[peaks[file]!]! / hottest) / DECADES) : 0;
  const warmest = [...peaks.keys()]
    .filter((file) => brightness(file) > 0.01)
    .sort((a, b) => heat[peaks[b]!]! - heat[peaks[a]!]!)
    .slice(0, MAX_WARM);

  const paths = new StrongestPaths(network, seeds);
  const lightOf = (file: number): FileLight => {
    const own = said.get(file) ?? [];
    const brokenLines = [...new Set(own.flatMap((remark) => remark.brokenLines ?? []))].sort((a, b) => a - b);
    const broken = brokenLines.map((line) => graph.nodeAt(file, line));
    const isSource = own.some((remark) => remark.isSource);
    const floors = [
      isSource && LEAST_HEAT.source,
      broken.length > 0 && LEAST_HEAT.broken,
      own.length > 0 && LEAST_HEAT.named,
    ];
    const proof = own.find(({ chain }) => chain);
    const notes = own.filter((remark) => remark !== proof).map(({ note }) => note);
    const more = notes.length > MAX_NOTES ? [`And ${notes.length - MAX_NOTES} more.`] : [];
    // A broken file is about its broken lines, whichever of its symbols is the warmest.
    const isReached = brightness(file) > 0;
    const way = proof?.chain ?? (isReached ? paths.to(broken[0] ?? peaks[file]!)?.nodes : undefined) ?? [];
    const least = isReached ? WARM_SHARE * heat[peaks[file]!]! : Infinity;
    const warm = broken.length > 0 ? broken : graph.symbolsOf(file).filter((node) => heat[node]! >= least);
    return {
      heat: Math.max(brightness(file), ...floors.map(Number)),
      isSource,
      brokenLines,
      notes: [...notes.slice(0, MAX_NOTES), ...more, ...(proof ? [proof.note] : [])],
      trail: way.length > 1 || own.length === 0 ? trailOf(graph, way) : [],
      warm: new Set(warm),
    };
  };
  // Among files at the same floor of heat, the answer's order stands.
  const lights = [...new Set([...said.keys(), ...warmest])].map((file) => [file, lightOf(file)] as const);
  return new Map(lights.sort((a, b) => b[1].heat - a[1].heat));
}

/** The network's nodes past the graph's own stand for literals that files share. */
const trailOf = (graph: Graph, path: readonly NodeId[]): WarmNode[] =>
  path.flatMap((node, at) => {
    const byLiteral = at > 0 && path[at - 1]! >= graph.nodeCount;
    return node < graph.nodeCount ? [{ node, through: path[at - (byLiteral ? 2 : 1)], byLiteral }] : [];
  });
