import { HeatField, StrongestPaths } from "@fovea/diffusion";
import { type Graph, groupBy, type NodeId } from "@fovea/graph";
import type { FileLight, WarmNode } from "@fovea/rendering";
import { FOCUS_TIME, networkOf } from "../warmth.ts";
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

/** Spreads a scene's heat over the symbols. A file is as bright as its warmest one. */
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
    const mark = (["broken", "source"] as const).find((one) => own.some((remark) => remark.mark === one));
    const notes = own.slice(0, MAX_NOTES).map(({ note }) => note);
    const isReached = brightness(file) > 0;
    const trail = isReached ? trailOf(graph, paths.to(peaks[file]!)?.nodes ?? []) : [];
    const least = isReached ? WARM_SHARE * heat[peaks[file]!]! : Infinity;
    return {
      heat: Math.max(brightness(file), own.length > 0 ? LEAST_HEAT[mark ?? "named"] : 0),
      mark,
      notes: own.length > MAX_NOTES ? [...notes, `And ${own.length - MAX_NOTES} more.`] : notes,
      trail: trail.length > 1 || own.length === 0 ? trail : [],
      warm: new Set(graph.symbolsOf(file).filter((node) => heat[node]! >= least)),
    };
  };
  return new Map([...new Set([...warmest, ...said.keys()])].map((file) => [file, lightOf(file)]));
}

/** The network's nodes past the graph's own stand for literals that files share. */
const trailOf = (graph: Graph, path: readonly NodeId[]): WarmNode[] =>
  path.flatMap((node, at) => {
    const byLiteral = at > 0 && path[at - 1]! >= graph.nodeCount;
    return node < graph.nodeCount ? [{ node, through: path[at - (byLiteral ? 2 : 1)], byLiteral }] : [];
  });
