import { type EdgeKind, type Evidence, type Graph, NOT_A_CALL, possibleUses } from "@fovea/graph";
import { listTally, plural, tally } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import { nodeDetails, type NodeDetails, plainAnswer, snapshotOf } from "./answering.ts";
import type { Operation } from "./operation.ts";

/** A call that could mean more methods than this is no guess at all. */
const MAX_GUESSES = 3;

export interface GraphDetails {
  readonly nodes: readonly (NodeDetails & { readonly id: number })[];
  readonly edges: readonly {
    readonly from: number;
    readonly to: number;
    readonly kind: EdgeKind;
    readonly line: number;
    readonly evidence: Evidence | "name";
  }[];
}

export const graph: Operation<object, GraphDetails> = {
  summary: "Count the graph's nodes and edges, or with --json print them all",
  parameters: {},
  run: (_, call) =>
    Effect.map(snapshotOf(call), ({ graph: linked }) => {
      const nodes = Array.from({ length: linked.nodeCount }, (_, id) => ({ id, ...nodeDetails(linked, id) }));
      const known = Array.from({ length: linked.edgeCount }, (_, row) => linked.edge(row));
      const edges = [
        ...known.map(({ from, to, kind, line, evidence }) => ({ from, to, kind, line, evidence })),
        ...guesses(linked),
      ];
      const { crowded } = linked.data;
      const gap = crowded
        ? `\nleft out: what implements ${crowded.length} interfaces that very many types satisfy`
        : "";
      return plainAnswer(`${byKind(nodes, "node")}\n${byKind(edges, "edge")}${gap}`, {
        nodes,
        edges,
        ...(crowded && { crowded }),
      });
    }),
};

/** Calls on receivers of unknown type, tied to the few methods that they could mean. */
function guesses(linked: Graph): GraphDetails["edges"] {
  const doubted = new Set(
    linked.tables.doubts.name.filter((_, row) => linked.tables.doubts.argumentCount[row] !== NOT_A_CALL),
  );
  const methods = new Map<number, number[]>();
  for (const [node, name] of linked.tables.nodes.name.entries())
    if (doubted.has(name) && linked.kind(node) === "method" && !methods.get(name)?.push(node))
      methods.set(name, [node]);
  return [...methods.values()]
    .filter((nodes) => nodes.length <= MAX_GUESSES)
    .flat()
    .flatMap((to) =>
      possibleUses(linked, to).flatMap(({ from, line, argumentCount }) =>
        argumentCount === NOT_A_CALL ? [] : [{ from, to, kind: "may-call", line, evidence: "name" } as const],
      ),
    );
}

const byKind = (items: readonly { kind: string }[], noun: string): string =>
  plural(items.length, noun) + (items.length > 0 ? `: ${listTally(tally(items.map(({ kind }) => kind)))}` : "");
