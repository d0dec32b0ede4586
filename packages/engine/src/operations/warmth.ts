import { HeatField, StrongestPaths } from "@fovea/diffusion";
import { type Filters, type Graph, type NodeId, nodeMatches } from "@fovea/graph";
import type { WarmNode } from "@fovea/rendering";
import { networkOf } from "@fovea/search";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../indexing/root-index.ts";
import type { Session, Slot } from "../sessions.ts";

export const FOCUS_TIME = 2;
/** Enough to rank; a finer series costs a third more terms. */
const TOLERANCE = 1e-3;
/** Heat below this share of the hottest shown is noise. */
const LEAST_SHARE = 0.02;
/** A caller's caller, or a callee's callee, says more of the focus than what else a caller happens to call. */
const TURN = 0.15;
const CANDIDATES_PER_ROW = 8;
/** How much a reader cares for code of each role, beside production code. */
const ROLE_INTEREST = {
  production: 1,
  config: 0.5,
  example: 0.3,
  test: 0.3,
  fixture: 0.1,
  docs: 0.3,
  generated: 0.02,
  vendored: 0.02,
};

/** What a session last focused on. Node numbers hold for one generation of the graph. */
export interface FocusState {
  readonly query: string;
  readonly generation: string;
  readonly seeds: readonly (readonly [NodeId, number])[];
  readonly filters: Filters;
  readonly time: number;
  readonly disclosed: readonly NodeId[];
  /** The input of a focus that was answered early. Its nodes are not the whole graph's, so it must be made again. */
  readonly early?: { readonly query: string };
}
export const FOCUS: Slot<FocusState> = { name: "focus" };
const FIELD: Slot<{ readonly key: string; readonly field: HeatField }> = { name: "field", transient: true };

/** The warmest nodes that the session has not been shown. The field's vectors are kept, so a later time adds only terms. */
export const warmNodes = Effect.fnUntraced(function* (
  snapshot: Snapshot,
  session: Session,
  state: FocusState,
  limit: number,
): Effect.fn.Return<WarmNode[]> {
  const { graph } = snapshot;
  const network = networkOf(graph, "symbols");
  const key = JSON.stringify([state.generation, state.seeds]);
  const kept = yield* session.get(FIELD);
  const field = kept?.key === key ? kept.field : new HeatField(network, state.seeds);
  yield* session.set(FIELD, { key, field });

  const heat = field.at(state.time, TOLERANCE);
  const shown = new Set([...state.disclosed, ...state.seeds.map(([node]) => node)]);
  const scored: { node: NodeId; score: number }[] = [];
  let floor = 0;
  for (let node = 0; node < graph.nodeCount; node++) {
    // The kernel favours nodes with many edges, and a popular helper is no finding.
    const warmth = heat[node]! / Math.sqrt(Math.max(1, network.degrees[node]!));
    if (
      warmth <= Math.max(floor, 1e-7) ||
      shown.has(node) ||
      !isWorthNaming(graph, node) ||
      !nodeMatches(graph, node, state.filters)
    )
      continue;
    const score = warmth * (graph.kind(node) === "anchor" ? 1 : ROLE_INTEREST[graph.roleOf(node)]);
    scored.push({ node, score });
    floor = Math.max(floor, score * LEAST_SHARE);
  }

  const paths = new StrongestPaths(network, state.seeds);
  const candidates = scored
    .sort((a, b) => b.score - a.score)
    .slice(0, limit * CANDIDATES_PER_ROW)
    .flatMap(({ node, score }) => {
      const path = paths.to(node)?.nodes ?? [];
      const through = path.slice(0, -1).findLast((other) => other < graph.nodeCount);
      const byLiteral = through !== path.at(-2);
      // Merely sharing a file or a class with the focus is no reason to be shown.
      const isNeighbour =
        through !== undefined && !byLiteral && (graph.parent(node) === through || graph.parent(through) === node);
      const isChain = path.filter((other) => other >= graph.nodeCount).length > 1;
      if (score < floor || isNeighbour || isChain) return [];
      return [{ node, through, byLiteral, score: score * TURN ** turnsIn(graph, path) }];
    });
  const ranked = candidates.sort((a, b) => b.score - a.score).slice(0, limit);
  return ranked
    .filter(({ score }) => score >= ranked[0]!.score * LEAST_SHARE)
    .map((one) => (one.byLiteral ? { ...one, literal: literalBetween(snapshot, one.node, one.through!) } : one));
});

/** The graph has only a literal's hash, and its file's facts have the text. */
export function literalBetween({ graph, index }: Snapshot, first: NodeId, second: NodeId): string | undefined {
  const [own = [], others = []] = [first, second].map((node) =>
    index.facts
      .get(graph.data.files.keys[graph.fileOf(node)]!)
      ?.literals.filter(({ line }) => graph.line(node) <= line && line <= graph.endLine(node))
      .map(({ text }) => text),
  );
  return own.find((text) => others.includes(text));
}

/** How often a path stops following uses and starts going against them, or the other way round. */
function turnsIn(graph: Graph, path: readonly NodeId[]): number {
  const directions = path.slice(1).flatMap((node, at) => {
    const previous = path[at]!;
    const edge =
      Math.max(node, previous) < graph.nodeCount
        ? [...graph.edgesFrom(node), ...graph.edgesFrom(previous)].find(({ from, to }) => from + to === node + previous)
        : undefined;
    if (!edge || edge.kind === "contains") return [];
    // A call to an interface goes on to its implementations.
    return [(edge.from === previous) !== (edge.kind === "implements")];
  });
  return directions.filter((direction, at) => at > 0 && direction !== directions[at - 1]).length;
}

function isWorthNaming(graph: Graph, node: NodeId): boolean {
  const kind = graph.kind(node);
  return kind === "file"
    ? graph.role(graph.fileOf(node)) !== "production"
    : !["field", "element", "name"].includes(kind);
}
