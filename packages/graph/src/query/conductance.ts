import { LITERAL_KINDS, type LiteralKind } from "@fovea/model";
import type { Graph } from "../store/graph.ts";
import type { FileId, NodeId } from "../store/ids.ts";
import { EDGE_KINDS, type EdgeKind, EVIDENCE, type Evidence } from "../store/vocabulary.ts";

/** How well each kind of edge carries heat, before it is shared among the edges that meet at its target. */
const CONDUCTANCE: Readonly<Record<EdgeKind, number>> = {
  calls: 1,
  constructs: 0.5,
  "may-call": 0.2,
  uses: 0.6,
  imports: 0.3,
  inherits: 0.9,
  implements: 0.9,
  contains: 0.5,
  "handled-by": 1,
  requests: 1,
  declares: 0.5,
  "may-hold": 1,
};
/** Sharing a file or a class says less than a call does. */
const CONTAINMENT = 0.3;
const FROM_TESTS = 0.6;
/** What is left of an edge that rests on an inferred rule, or on a guess. */
const TRUST: Readonly<Partial<Record<Evidence, number>>> = { discovered: 0.5, guess: 0.2 };
const LITERAL_BASE: Readonly<Record<LiteralKind, number>> = { path: 1, env: 0.8, identifier: 0.55, sql: 0.3 };
/** A literal in more files than this is vocabulary, not a link. */
const MAX_LITERAL_FILES = 48;

export interface Conductances {
  /** The graph's nodes, or its files, come first. The rest stand for anchors and shared literals. */
  readonly size: number;
  readonly from: Uint32Array;
  readonly to: Uint32Array;
  readonly weight: Float32Array;
}

/** The weighted network that heat spreads over, between symbols or between whole files. */
export function conductances(graph: Graph, level: "symbols" | "files"): Conductances {
  const { nodes, edges, literals } = graph.tables;
  const most = graph.edgeCount + graph.nodeCount + literals.hash.length;
  const [from, to, weight] = [new Uint32Array(most), new Uint32Array(most), new Float32Array(most)];
  let count = 0;
  const join = (a: number, b: number, amount: number): void => {
    if (a === b) return;
    from[count] = a;
    to[count] = b;
    weight[count++] = amount;
  };

  const place = new Uint32Array(graph.nodeCount);
  const firstAnchor = graph.fileNode(graph.fileCount);
  for (let file = 0; file <= graph.fileCount; file++)
    for (let node = nodes.at[file]!; node < nodes.at[file + 1]!; node++) {
      place[node] = level === "symbols" ? node : file < graph.fileCount ? file : file + node - firstAnchor;
      if (level === "symbols" && file < graph.fileCount) join(node, nodes.at[file]! + nodes.parent[node]!, CONTAINMENT);
    }

  const arrivals = new Uint32Array(graph.nodeCount);
  for (let row = 0; row < graph.edgeCount; row++) arrivals[edges.to[row]!]!++;
  const [bases, trusts] = [
    EDGE_KINDS.map((kind) => CONDUCTANCE[kind]),
    EVIDENCE.map((evidence) => TRUST[evidence] ?? 1),
  ];
  for (let file = 0; file <= graph.fileCount; file++) {
    const factor = file < graph.fileCount && graph.role(file) !== "production" ? FROM_TESTS : 1;
    for (let row = edges.at[file]!; row < edges.at[file + 1]!; row++) {
      const target = edges.to[row]!;
      const amount = (bases[edges.kind[row]!]! * factor * trusts[edges.evidence[row]!]!) / Math.sqrt(arrivals[target]!);
      join(place[edges.from[row]!]!, place[target]!, amount);
    }
  }

  let size = level === "symbols" ? graph.nodeCount : graph.fileCount + graph.nodeCount - firstAnchor;
  for (const { kind, holders } of sharedLiterals(graph)) {
    for (const { file, line } of holders)
      join(
        size,
        level === "files" ? file : holderAt(graph, file, line),
        LITERAL_BASE[kind] / Math.sqrt(holders.length),
      );
    size++;
  }
  return { size, from: from.subarray(0, count), to: to.subarray(0, count), weight: weight.subarray(0, count) };
}

/** Like `Graph.nodeAt`, by bisection, since there are thousands to place. */
function holderAt(graph: Graph, file: FileId, line: number): NodeId {
  const { at, line: starts, endLine: ends, parent } = graph.tables.nodes;
  let [node, high] = [at[file]!, at[file + 1]!];
  while (high - node > 1) {
    const middle = (node + high) >>> 1;
    if (starts[middle]! <= line) node = middle;
    else high = middle;
  }
  while (node > at[file]! && (ends[node]! < line || starts[node]! > line)) node = at[file]! + parent[node]!;
  return node;
}

export interface SharedLiteral {
  readonly kind: LiteralKind;
  /** Its first line in each file that has it. */
  readonly holders: { readonly file: FileId; readonly line: number }[];
}

/** The literals that are rare enough to tie their files together. */
export function sharedLiterals(graph: Graph): SharedLiteral[] {
  const { at, hash, kind, line } = graph.tables.literals;
  const all = new Map<number, SharedLiteral>();
  for (let file = 0; file < graph.fileCount; file++)
    for (let row = at[file]!; row < at[file + 1]!; row++) {
      let literal = all.get(hash[row]!);
      if (!literal) all.set(hash[row]!, (literal = { kind: LITERAL_KINDS[kind[row]!]!, holders: [] }));
      if (literal.holders.at(-1)?.file !== file) literal.holders.push({ file, line: line[row]! });
    }
  return [...all.values()].filter(({ holders }) => holders.length >= 2 && holders.length <= MAX_LITERAL_FILES);
}
