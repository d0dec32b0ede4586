import type { Graph, NodeId, UseSite } from "@fovea/graph";
import type { Row } from "../budget/sheet.ts";
import { EDGE_VERBS, markedRange, nameOf, pathOf, quoted, spaced } from "./phrases.ts";

/** A node that heat reached, and the one before it on the strongest path from the focus. */
export interface WarmNode {
  readonly node: NodeId;
  readonly through: NodeId | undefined;
  /** The step from there was a literal that both hold. */
  readonly byLiteral: boolean;
  readonly literal?: string | undefined;
}

/** How one node is tied to a neighbour, such as `calls Store.Get`. */
export function relationOf(graph: Graph, { node, through, byLiteral, literal }: WarmNode): string {
  if (through === undefined) return "";
  const forward = graph.edgesFrom(node).find(({ to }) => to === through);
  const backward = graph.edgesTo(node).find(({ from }) => from === through);
  const other = nameOf(graph, through);
  if (forward) return `${EDGE_VERBS[forward.kind][0]} ${other}`;
  if (backward) return `${EDGE_VERBS[backward.kind][1]} ${other}`;
  if (byLiteral) return `shares ${literal === undefined ? "a literal" : quoted(literal, 60)} with ${other}`;
  return `${graph.parent(node) === through ? "in" : "holds"} ${other}`;
}

/** A string, with the lines elsewhere that have it. */
export interface SharedText {
  readonly text: string;
  readonly sites: readonly UseSite[];
}

export const sharedTextRows = (graph: Graph, shared: readonly SharedText[]): Row[] =>
  shared.map(({ text, sites }, at) => ({
    text: `${quoted(text, 60)} is also in ${sites.map(({ file, line }) => `${pathOf(graph, file)}:${line}`).join(", ")}`,
    rank: 1 + at,
    extra: true,
    nodes: sites.map(({ within }) => within),
  }));

/** The outline of what lies further out: a line for each node, with why it is there. */
export const rimRows = (graph: Graph, warm: readonly WarmNode[], extra: boolean): Row[] =>
  warm.map((one, at) => {
    const { node } = one;
    const kind = graph.kind(node);
    const relation = relationOf(graph, one);
    const text = spaced(
      kind !== "anchor" && markedRange(graph, node),
      kind !== "file" && nameOf(graph, node),
      relation && `(${relation})`,
    );
    return { text, rank: 1 + at, extra, nodes: [node] };
  });
