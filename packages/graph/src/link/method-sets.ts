import { packOf } from "@fovea/rules";
import { groupBy } from "../group.ts";
import { areBuiltTogether } from "../query/platforms.ts";
import type { Graph } from "../store/graph.ts";
import type { NodeId } from "../store/ids.ts";
import { EDGE_KINDS } from "../store/vocabulary.ts";
import type { DerivedEdge } from "./derived.ts";

/** A type's methods, its own and those it embeds, by the hash of their name. */
type MethodSet = Map<number, NodeId>;

/** Ties types to the interfaces that they satisfy by having their methods, as in Go. */
export function implicitImplementations(graph: Graph): DerivedEdge[] {
  const { nodes, edges } = graph.tables;
  const own = new Map<NodeId, NodeId[]>();
  const embedded = new Map<NodeId, NodeId[]>();
  const note = (table: Map<NodeId, NodeId[]>, type: NodeId, other: NodeId): unknown =>
    table.get(type)?.push(other) ?? table.set(type, [other]);
  for (let file = 0; file < graph.fileCount; file++) {
    if (!packOf(graph.language(file))?.semantics.structuralInterfaces) continue;
    for (const node of graph.symbolsOf(file))
      if (graph.kind(node) === "method" && graph.has(node, "abstract"))
        note(own, graph.fileNode(file) + nodes.parent[node]!, node);
    for (let row = edges.at[file]!; row < edges.at[file + 1]!; row++) {
      const kind = EDGE_KINDS[edges.kind[row]!];
      if (kind === "contains") note(own, edges.from[row]!, edges.to[row]!);
      else if (kind === "inherits" || kind === "implements") note(embedded, edges.from[row]!, edges.to[row]!);
    }
  }

  // A type can have two methods of one name only in different builds.
  const twins = new Map<NodeId, NodeId[]>();
  for (const methods of own.values())
    for (const namesakes of groupBy(methods, (method) => nodes.name[method]!).values())
      if (namesakes.length > 1) twins.set(namesakes[0]!, namesakes);

  const methodsOf = (type: NodeId): MethodSet => {
    const methods: MethodSet = new Map();
    const layers = new Set([type]);
    for (const layer of layers) {
      for (const method of own.get(layer) ?? [])
        if (!methods.has(nodes.name[method]!)) methods.set(nodes.name[method]!, method);
      for (const inner of embedded.get(layer) ?? []) layers.add(inner);
    }
    return methods;
  };
  const types = [...new Set([...own.keys(), ...embedded.keys()])].sort((a, b) => a - b);
  const sets = new Map(types.map((type) => [type, methodsOf(type)]));
  const having = new Map<number, NodeId[]>();
  for (const [type, methods] of sets)
    if (graph.kind(type) !== "interface") for (const name of methods.keys()) note(having, name, type);

  const found = new Map<string, DerivedEdge>();
  const tie = (from: NodeId, to: NodeId): unknown =>
    from !== to &&
    found.set(`${from} ${to}`, { from, to, kind: "implements", evidence: "method-set", line: graph.line(from) });
  for (const [contract, required] of sets) {
    if (graph.kind(contract) !== "interface" || required.size === 0) continue;
    const rarest = [...required.keys()]
      .map((name) => having.get(name) ?? [])
      .reduce((a, b) => (b.length < a.length ? b : a));
    for (const type of rarest) {
      const pairs = [...required].map(([name, method]) => [sets.get(type)!.get(name), method] as const);
      if (!pairs.every(([offered, method]) => offered !== undefined && nodes.shape[offered] === nodes.shape[method]))
        continue;
      if (!areBuiltTogether(graph, type, contract)) continue;
      if (!embedded.get(type)?.includes(contract)) tie(type, contract);
      for (const [offered, method] of pairs)
        for (const twin of twins.get(offered!) ?? [offered!])
          if (!graph.has(twin, "abstract") && areBuiltTogether(graph, twin, method)) tie(twin, method);
    }
  }
  return [...found.values()];
}
