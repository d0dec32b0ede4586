import type { AnchorSite } from "../store/graph.ts";
import { NodeBlock } from "../store/file-rows.ts";
import type { NodeId } from "../store/ids.ts";
import { emptyRows, type Rows } from "../store/tables.ts";
import { EDGE_KINDS, type EdgeKind, EVIDENCE, type Evidence, NOT_A_CALL } from "../store/vocabulary.ts";

/** An edge that follows from the whole graph, not from one file. */
export interface DerivedEdge {
  readonly from: NodeId;
  readonly to: NodeId;
  readonly kind: EdgeKind;
  readonly evidence: Evidence;
  readonly line: number;
}

/** The last block of the tables: a node for each anchor id, numbered from `firstNode`, and the derived edges. */
export function derivedRows(
  sites: readonly AnchorSite[],
  others: readonly DerivedEdge[],
  firstNode: NodeId,
  lineOf: (node: NodeId) => number,
): { nodes: Rows<"nodes">; text: Rows<"text">; edges: Rows<"edges"> } {
  const block = new NodeBlock();
  const anchors = new Map<string, NodeId>();
  const all = [...others];
  for (const { id, kind, role, node, handler, line, discovered, doubt } of sites) {
    let anchor = anchors.get(id);
    if (anchor === undefined) {
      anchors.set(id, (anchor = firstNode + anchors.size));
      block.add({ kind: "anchor", name: id, signature: kind });
    }
    const evidence = discovered ? "discovered" : doubt && role === "calls" ? "guess" : "rule";
    all.push({ from: node, to: anchor, kind: role === "calls" ? "requests" : "declares", evidence, line });
    if (handler !== undefined)
      all.push({
        from: anchor,
        to: handler,
        kind: "handled-by",
        evidence,
        line: handler === node ? line : lineOf(handler),
      });
  }
  const edges = emptyRows("edges");
  for (const { from, to, kind, evidence, line } of all) {
    edges.from.push(from);
    edges.to.push(to);
    edges.kind.push(EDGE_KINDS.indexOf(kind));
    edges.evidence.push(EVIDENCE.indexOf(evidence));
    edges.line.push(line);
    edges.argumentCount.push(NOT_A_CALL);
  }
  return { nodes: block.nodes, text: block.text, edges };
}
