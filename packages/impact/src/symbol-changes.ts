import type { Graph, NodeId } from "@fovea/graph";
import type { Pairing } from "./pairing.ts";

/** `old` is a node of the old graph and `now` one of the new. `signature` and `body` say what changed in place. */
export type SymbolChange =
  | { readonly how: "added"; readonly old?: undefined; readonly now: NodeId }
  | { readonly how: "removed"; readonly old: NodeId; readonly now?: undefined }
  | { readonly how: "renamed" | "moved" | "signature" | "body"; readonly old: NodeId; readonly now: NodeId };

/** What happened to each definition. A new or removed type stands for its members, and a changed member for its type. */
export function symbolChanges(before: Graph, after: Graph, pairing: Pairing): SymbolChange[] {
  const { fileNow, nodeNow, nodeBefore } = pairing;
  const changes: SymbolChange[] = [];
  const isListed = (graph: Graph, node: NodeId, others: Int32Array): boolean =>
    !graph.has(node, "local") &&
    !graph.has(node, "assigned") &&
    (graph.kind(graph.parent(node)) === "file" || others[graph.parent(node)]! >= 0);

  for (const file of pairing.files.filter(({ cosmetic }) => !cosmetic)) {
    for (const old of file.old < 0 ? [] : before.symbolsOf(file.old))
      if (nodeNow[old]! < 0 && isListed(before, old, nodeNow)) changes.push({ how: "removed", old });
    for (const now of file.now < 0 ? [] : after.symbolsOf(file.now)) {
      const old = nodeBefore[now]!;
      if (!isListed(after, now, nodeBefore)) continue;
      if (old < 0) changes.push({ how: "added", now });
      else if (before.name(old) !== after.name(now)) changes.push({ how: "renamed", old, now });
      else if (before.digest(old) !== after.digest(now) && hasNewSignature(before, old, after, now))
        changes.push({ how: "signature", old, now });
      else if (fileNow[before.fileOf(old)] !== file.now && after.kind(after.parent(now)) === "file")
        changes.push({ how: "moved", old, now });
      else if (before.digest(old) !== after.digest(now)) changes.push({ how: "body", old, now });
    }
  }
  const explained = new Set(
    changes.map(({ old, now }) => (now === undefined ? nodeNow[before.parent(old)]! : after.parent(now))),
  );
  return changes.filter(({ how, now }) => how !== "body" || !explained.has(now));
}

function hasNewSignature(before: Graph, old: NodeId, after: Graph, now: NodeId): boolean {
  if ((["abstract", "optional"] as const).some((flag) => before.has(old, flag) !== after.has(now, flag))) return true;
  const isContract = ["function", "method"].includes(after.kind(now)) || after.has(now, "abstract");
  return isContract && (before.header(old).whole !== after.header(now).whole || !hasSameArity(before, old, after, now));
}

export const hasSameArity = (graph: Graph, node: NodeId, other: Graph, otherNode: NodeId): boolean =>
  graph.tables.nodes.required[node] === other.tables.nodes.required[otherNode] &&
  graph.tables.nodes.accepted[node] === other.tables.nodes.accepted[otherNode];
