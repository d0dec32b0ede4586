import { clientsOf } from "@fovea/anchors";
import { EDGE_KINDS, folderOf, type Graph, groupBy, isWithin, joinPath, type NodeId } from "@fovea/graph";
import { packOf } from "@fovea/rules";

/** A folder is not opened unless it holds this share of the code, however many parts are wanted. */
const LEAST_SHARE_TO_OPEN = 0.12;
/** A part with fewer files is a remainder, and joins the loose files of the folder above. */
const CRUMB_SHARE = 0.004;
/** How well a kind of symbol stands for its part. */
const KIND_WEIGHTS: Readonly<Record<string, number>> = { class: 1.6, interface: 1.1, function: 1 };
const OTHER_KIND_WEIGHT = 0.6;

/** Some of a repository's own code that belongs together. */
export interface Part {
  readonly folder: string;
  /** `tree`: all below the folder. `loose`: what is left of it beside its other parts. `region`: some of those files. */
  readonly extent: "tree" | "loose" | "region";
  readonly files: readonly number[];
}

export const linesIn = (graph: Graph, files: readonly number[]): number =>
  files.reduce((sum, file) => sum + graph.endLine(graph.fileNode(file)), 0);

export const isCode = (graph: Graph, file: number): boolean =>
  packOf(graph.language(file)) !== undefined || ["proto", "graphql"].includes(graph.language(file));

/** Divides files by folder, opening the largest until there are about `wanted` parts. */
export function divideByFolder(graph: Graph, files: readonly number[], wanted: number): Part[] {
  if (files.length === 0) return [];
  const total = linesIn(graph, files);
  const parts = [treeOf(graph, files)];
  const sizes = new Map<Part, number>();
  const sizeOf = (part: Part): number => sizes.get(part) ?? sizes.set(part, linesIn(graph, part.files)).get(part)!;
  const opened = new Set<Part>();
  for (;;) {
    const [largest] = parts
      .filter((part) => part.extent === "tree" && !opened.has(part))
      .sort((a, b) => sizeOf(b) - sizeOf(a));
    // Even with enough parts, one that is nearly half of everything says too little.
    if (
      !largest ||
      sizeOf(largest) < total * (parts.length < wanted ? LEAST_SHARE_TO_OPEN / Math.max(1, wanted / 12) : 0.45)
    )
      return parts;
    opened.add(largest);
    const pieces = open(graph, largest, total * CRUMB_SHARE);
    if (pieces.length > 1) parts.splice(parts.indexOf(largest), 1, ...pieces);
  }
}

/** The files as one part, named by the deepest folder that holds them all. */
function treeOf(graph: Graph, files: readonly number[]): Part {
  let folder = folderOf(graph.paths[files[0]!]!);
  while (!isWithin(folder, graph.paths[files.at(-1)!]!)) folder = folderOf(folder);
  return { folder, extent: "tree", files };
}

function open(graph: Graph, { folder, files }: Part, crumb: number): Part[] {
  const children = groupBy(files, (file) => {
    const [first, ...rest] = graph.paths[file]!.slice(folder === "" ? 0 : folder.length + 1).split("/");
    return rest.length > 0 ? joinPath(folder, first!) : folder;
  });
  const trees = [...children]
    .filter(([child, inside]) => child !== folder && linesIn(graph, inside) >= crumb)
    .map(([, inside]) => treeOf(graph, inside));
  const taken = new Set(trees.flatMap((tree) => tree.files));
  const loose = files.filter((file) => !taken.has(file));
  return loose.length === 0 ? trees : [...trees, { folder, extent: "loose", files: loose }];
}

export interface PartLinks {
  /** For each part, how many of its files depend on each other part. */
  readonly dependencies: readonly ReadonlyMap<number, number>[];
  /** The pairs `from to` whose dependency is through a route or an rpc, and not a call. */
  readonly remote: ReadonlySet<string>;
  /** For each top-level symbol, the files that use it or its members; those of other parts count double. */
  readonly audience: ReadonlyMap<NodeId, number>;
}

export function linkParts(graph: Graph, parts: readonly Part[]): PartLinks {
  const { nodes, edges } = graph.tables;
  const partOfFile = new Int32Array(graph.fileCount + 1).fill(-1);
  const topOf = new Uint32Array(graph.nodeCount);
  const partOfNode = new Int32Array(graph.nodeCount).fill(-1);
  for (const [index, { files }] of parts.entries())
    for (const file of files) {
      partOfFile[file] = index;
      partOfNode.fill(index, nodes.at[file], nodes.at[file + 1]);
      for (let node = nodes.at[file]!; node < nodes.at[file + 1]!; node++)
        topOf[node] = nodes.parent[node] === 0 ? node : topOf[nodes.at[file]! + nodes.parent[node]!]!;
    }
  const contains = EDGE_KINDS.indexOf("contains");
  for (let row = 0; row < graph.edgeCount; row++)
    // A method of a generated type, which is in no part, stands for itself.
    if (edges.kind[row] === contains && partOfNode[edges.from[row]!]! >= 0) topOf[edges.to[row]!] = edges.from[row]!;

  const dependencies = parts.map(() => new Map<number, number>());
  const audience = new Map<NodeId, number>();
  const add = <Key>(counts: Map<Key, number>, key: Key, amount: number): unknown =>
    counts.set(key, (counts.get(key) ?? 0) + amount);
  for (const [part, { files }] of parts.entries())
    for (const file of files) {
      const used = new Set<NodeId>();
      for (let row = edges.at[file]!; row < edges.at[file + 1]!; row++) {
        const to = edges.to[row]!;
        const isOwn = to >= nodes.at[file]! && to < nodes.at[file + 1]!;
        if (!isOwn && partOfNode[to]! >= 0 && !graph.has(edges.from[row]!, "test")) used.add(topOf[to]!);
      }
      for (const node of used) add(audience, node, partOfNode[node] === part ? 1 : 2);
      for (const other of new Set([...used].map((node) => partOfNode[node]!)))
        if (other !== part) add(dependencies[part]!, other, 1);
    }

  const servers = new Map<string, Set<number>>();
  for (const { id, role, handler, node } of graph.data.anchors)
    if (role === "serves") servers.set(id, (servers.get(id) ?? new Set()).add(partOfNode[handler ?? node]!));
  const remote = new Set<string>();
  // A generated client is in no part, so the link is from the code that calls it.
  for (const [id, serving] of servers)
    for (const [{ file }, server] of clientsOf(graph, id).flatMap((client) =>
      [...serving].map((part) => [client, part] as const),
    )) {
      const client = partOfFile[file]!;
      if (client < 0 || server < 0 || client === server) continue;
      add(dependencies[client]!, server, 1);
      remote.add(`${client} ${server}`);
    }
  return { dependencies, remote, audience };
}

/** The symbols that best stand for some files: widely used, and more than a small helper. */
export function keySymbols(graph: Graph, files: readonly number[], { audience }: PartLinks, limit: number): NodeId[] {
  const scored = files.flatMap((file) =>
    graph.symbolsOf(file).flatMap((node) => {
      const kind = graph.kind(node);
      if (
        graph.tables.nodes.parent[node] !== 0 ||
        graph.has(node, "local") ||
        ["method", "field", "element", "name", "module"].includes(kind)
      )
        return [];
      const size = Math.log2(2 + graph.endLine(node) - graph.line(node));
      const weight = (KIND_WEIGHTS[kind] ?? OTHER_KIND_WEIGHT) * (graph.has(node, "exported") ? 1 : 0.5);
      return [{ node, score: Math.sqrt(0.5 + (audience.get(node) ?? 0)) * size ** 1.5 * weight }];
    }),
  );
  const byName = new Map<string, NodeId>();
  for (const { node } of scored.sort((a, b) => b.score - a.score)) {
    if (byName.size === limit) break;
    if (!byName.has(graph.name(node)) && !/^(?:default|main|init|__\w+__)$/.test(graph.name(node)))
      byName.set(graph.name(node), node);
  }
  return [...byName.values()];
}

/** The heaviest chain of dependencies, which starts where little depends on it. A step over the network counts most. */
export function mainFlow({ dependencies, remote }: PartLinks, longest: number): number[] {
  const weightOf = (from: number, to: number): number =>
    Math.sqrt(Math.max(0, (dependencies[from]!.get(to) ?? 0) - (dependencies[to]!.get(from) ?? 0))) *
    (remote.has(`${from} ${to}`) ? 4 : 1);
  let best = dependencies.map((_, part) => ({ chain: [part], weight: 0 }));
  for (let length = 1; length < longest; length++)
    best = best.map((own, part) =>
      [...dependencies[part]!.keys()].reduce((chosen, next) => {
        const [step, rest] = [weightOf(part, next), best[next]!];
        return step > 0 && !rest.chain.includes(part) && step + rest.weight > chosen.weight
          ? { chain: [part, ...rest.chain], weight: step + rest.weight }
          : chosen;
      }, own),
    );
  return best.reduce((a, b) => (b.weight > a.weight ? b : a), { chain: [], weight: 0 }).chain;
}
