import { packOf } from "@fovea/rules";
import { groupBy } from "../group.ts";
import { areBuiltTogether } from "../query/platforms.ts";
import type { Graph } from "../store/graph.ts";
import type { NodeId } from "../store/ids.ts";
import { isOpenShape, shapesFit } from "../store/shapes.ts";
import { EDGE_KINDS } from "../store/vocabulary.ts";
import type { DerivedEdge } from "./derived.ts";

/** A type's methods, its own and those it embeds, by the hash of their name. */
type MethodSet = Map<number, NodeId>;

/** How many pairs of methods are compared while linking. Only many interfaces that fit many types need more. */
const PAIRS = { atLeast: 20_000, perMethod: 8 };

function note<Key>(table: Map<Key, NodeId[]>, key: Key, node: NodeId): void {
  if (!table.get(key)?.push(node)) table.set(key, [node]);
}

/** Which types satisfy which interfaces by having their methods, as in Go. */
class MethodSets {
  readonly #graph: Graph;
  readonly #embedded = new Map<NodeId, NodeId[]>();
  /** A type can have two methods of one name only in different builds. */
  readonly #twins = new Map<NodeId, NodeId[]>();
  readonly #having = new Map<string, NodeId[]>();
  /** The names of methods that are generic somewhere, so that unequal signatures may fit. */
  readonly #openNames = new Set<number>();
  readonly sets = new Map<NodeId, MethodSet>();

  constructor(graph: Graph) {
    this.#graph = graph;
    const { name, shape } = graph.tables.nodes;
    const own = this.#ownMethods();
    for (const method of [...own.values()].flat()) if (isOpenShape(shape[method]!)) this.#openNames.add(name[method]!);
    for (const methods of own.values())
      for (const namesakes of groupBy(methods, (method) => name[method]!).values())
        if (namesakes.length > 1) this.#twins.set(namesakes[0]!, namesakes);
    for (const type of [...new Set([...own.keys(), ...this.#embedded.keys()])].sort((a, b) => a - b)) {
      const methods: MethodSet = new Map();
      const layers = new Set([type]);
      for (const layer of layers) {
        for (const method of own.get(layer) ?? []) if (!methods.has(name[method]!)) methods.set(name[method]!, method);
        for (const inner of this.#embedded.get(layer) ?? []) layers.add(inner);
      }
      if (methods.size > 0) this.sets.set(type, methods);
      if (graph.kind(type) !== "interface")
        for (const method of methods.values()) note(this.#having, this.keyOf(method), type);
    }
  }

  keyOf(method: NodeId): string {
    const { name, shape, required } = this.#graph.tables.nodes;
    return `${name[method]} ${this.#openNames.has(name[method]!) ? required[method] : shape[method]}`;
  }

  twinsOf(method: NodeId): NodeId[] {
    return this.#twins.get(method) ?? [method];
  }

  /** The types that have an interface's rarest method. */
  candidates(contract: NodeId): readonly NodeId[] {
    return [...this.sets.get(contract)!.values()]
      .map((method) => this.#having.get(this.keyOf(method)) ?? [])
      .reduce((a, b) => (b.length < a.length ? b : a));
  }

  /** From a type to an interface, and from its methods to the interface's. None if it does not satisfy it. */
  ties(type: NodeId, contract: NodeId): (readonly [from: NodeId, to: NodeId])[] {
    const graph = this.#graph;
    const { shape, required } = graph.tables.nodes;
    const fits = (offered: NodeId, method: NodeId): boolean =>
      required[offered] === required[method] && shapesFit(shape[offered]!, shape[method]!);
    const pairs = [...this.sets.get(contract)!].map(
      ([name, method]) => [this.sets.get(type)?.get(name), method] as const,
    );
    if (!pairs.every(([offered, method]) => offered !== undefined && fits(offered, method))) return [];
    if (!areBuiltTogether(graph, type, contract)) return [];
    const methods = pairs.flatMap(([offered, method]) =>
      this.twinsOf(offered!)
        .filter((twin) => !graph.has(twin, "abstract") && areBuiltTogether(graph, twin, method))
        .map((twin) => [twin, method] as const),
    );
    return this.#embedded.get(type)?.includes(contract) ? methods : [[type, contract], ...methods];
  }

  #ownMethods(): Map<NodeId, NodeId[]> {
    const graph = this.#graph;
    const { nodes, edges } = graph.tables;
    const own = new Map<NodeId, NodeId[]>();
    for (let file = 0; file < graph.fileCount; file++) {
      if (!packOf(graph.language(file))?.semantics.structuralInterfaces) continue;
      for (const node of graph.symbolsOf(file))
        if (graph.kind(node) === "method" && graph.has(node, "abstract"))
          note(own, graph.fileNode(file) + nodes.parent[node]!, node);
      for (let row = edges.at[file]!; row < edges.at[file + 1]!; row++) {
        const kind = EDGE_KINDS[edges.kind[row]!];
        if (kind === "contains") note(own, edges.from[row]!, edges.to[row]!);
        else if (kind === "inherits" || kind === "implements") note(this.#embedded, edges.from[row]!, edges.to[row]!);
      }
    }
    return own;
  }
}

/** The ties that are stored as edges, and the interfaces whose ties are too many for that. `Crowd` answers for those. */
export function implicitImplementations(graph: Graph): { edges: DerivedEdge[]; crowded: NodeId[] } {
  const methodSets = new MethodSets(graph);
  const sets = [...methodSets.sets];
  const contracts = sets
    .filter(([type]) => graph.kind(type) === "interface")
    .map(([contract, { size }]) => ({ contract, cost: size * methodSets.candidates(contract).length }));
  let room = PAIRS.atLeast + PAIRS.perMethod * sets.reduce((sum, [, { size }]) => sum + size, 0);
  const costs = contracts.map(({ cost }) => cost).sort((a, b) => a - b);
  const tooMuch = costs.find((cost) => (room -= cost) < 0) ?? Infinity;
  const crowded = new Set(contracts.flatMap(({ contract, cost }) => (cost >= tooMuch ? [contract] : [])));

  const found = new Map<string, DerivedEdge>();
  for (const { contract } of contracts)
    for (const type of crowded.has(contract) ? [] : methodSets.candidates(contract))
      for (const [from, to] of methodSets.ties(type, contract))
        found.set(`${from} ${to}`, { from, to, kind: "implements", evidence: "method-set", line: graph.line(from) });
  return { edges: [...found.values()], crowded: [...crowded] };
}

/** Works out, for one node at a time, the ties of the interfaces that have too many to store. */
class Crowd {
  readonly #graph: Graph;
  readonly #methodSets: MethodSets;
  readonly #contracts: ReadonlySet<NodeId>;
  /** Each interface under one of its methods. */
  readonly #needing = new Map<string, NodeId[]>();
  /** For a method, the types that have it. For a type, itself. */
  readonly #holders = new Map<NodeId, NodeId[]>();

  constructor(graph: Graph) {
    this.#graph = graph;
    const methodSets = (this.#methodSets = new MethodSets(graph));
    this.#contracts = new Set(graph.data.crowded);
    for (const [type, methods] of methodSets.sets) {
      const all = [...methods.values()];
      for (const node of [type, ...all.flatMap((method) => methodSets.twinsOf(method))])
        note(this.#holders, node, type);
      if (this.#contracts.has(type)) note(this.#needing, methodSets.keyOf(all[0]!), type);
    }
  }

  up(node: NodeId): NodeId[] {
    const methodSets = this.#methodSets;
    return (this.#holders.get(node) ?? [])
      .filter((type) => this.#graph.kind(type) !== "interface")
      .flatMap((type) =>
        [...methodSets.sets.get(type)!.values()]
          .flatMap((method) => this.#needing.get(methodSets.keyOf(method)) ?? [])
          .flatMap((contract) => methodSets.ties(type, contract)),
      )
      .flatMap(([from, to]) => (from === node ? [to] : []));
  }

  down(node: NodeId): NodeId[] {
    return (this.#holders.get(node) ?? [])
      .filter((contract) => this.#contracts.has(contract))
      .flatMap((contract) =>
        this.#methodSets.candidates(contract).flatMap((type) => this.#methodSets.ties(type, contract)),
      )
      .flatMap(([from, to]) => (to === node ? [from] : []));
  }
}

/** What a node implements (`up`), or what implements it, where no edge says so. */
export function unstoredTies(graph: Graph, node: NodeId, direction: "up" | "down"): NodeId[] {
  return graph.data.crowded ? graph.derived("crowd", () => new Crowd(graph))[direction](node) : [];
}
