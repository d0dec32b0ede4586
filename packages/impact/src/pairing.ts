import { type Graph, groupBy, type NodeId } from "@fovea/graph";

/** A file whose content or path differs. A side that it does not have is -1. */
export interface FilePair {
  readonly old: number;
  readonly now: number;
  /** As far as its digest tells, only comments or formatting differ. */
  readonly cosmetic: boolean;
}

/** Which file and node of one graph is which of the other. -1 stands for none. */
export interface Pairing {
  readonly files: readonly FilePair[];
  readonly fileNow: Int32Array;
  readonly fileBefore: Int32Array;
  /** These follow renames and moves, so a node's name and file may differ from its counterpart's. */
  readonly nodeNow: Int32Array;
  readonly nodeBefore: Int32Array;
}

export function pairGraphs(before: Graph, after: Graph, renamedFiles: ReadonlyMap<string, string>): Pairing {
  const none = (size: number): Int32Array => new Int32Array(size).fill(-1);
  const [fileNow, fileBefore] = [none(before.fileCount), none(after.fileCount)];
  const [nodeNow, nodeBefore] = [none(before.nodeCount), none(after.nodeCount)];
  const join = (old: NodeId, now: NodeId): void => void ([nodeNow[old], nodeBefore[now]] = [now, old]);
  const joinFiles = (old: number, now: number): void => {
    if (now >= 0 && fileBefore[now]! < 0) [fileNow[old], fileBefore[now]] = [now, old];
  };
  const unpaired = (graph: Graph, others: Int32Array): number[] =>
    graph.paths.flatMap((_, file) => (others[file]! < 0 ? [file] : []));

  for (const [old, path] of before.paths.entries()) joinFiles(old, after.fileAt(path));
  for (const old of unpaired(before, fileNow)) joinFiles(old, after.fileAt(renamedFiles.get(before.paths[old]!) ?? ""));
  const arrivals = groupBy(unpaired(after, fileBefore), (file) => after.data.files.keys[file]!);
  for (const old of unpaired(before, fileNow)) {
    const twins = arrivals.get(before.data.files.keys[old]!);
    if (twins?.length === 1 && before.symbolsOf(old).length > 0) joinFiles(old, twins[0]!);
  }

  const files: FilePair[] = [];
  for (const [old, now] of fileNow.entries()) {
    if (now < 0) {
      files.push({ old, now, cosmetic: false });
      continue;
    }
    const [from, to] = [before.fileNode(old), after.fileNode(now)];
    const isInPlace = before.paths[old] === after.paths[now];
    if (before.data.files.keys[old] === after.data.files.keys[now]) {
      for (let node = from; node < before.fileNode(old + 1); node++) join(node, node - from + to);
      if (!isInPlace) files.push({ old, now, cosmetic: false });
    } else {
      join(from, to);
      const parsesAlike = !before.data.files.faults[old] === !after.data.files.faults[now];
      files.push({ old, now, cosmetic: isInPlace && parsesAlike && before.digest(from) === after.digest(to) });
    }
  }
  files.push(...unpaired(after, fileBefore).map((now) => ({ old: -1, now, cosmetic: false })));

  const olds = files.flatMap(({ old }) => (old < 0 ? [] : before.symbolsOf(old)));
  const news = files.flatMap(({ now }) => (now < 0 ? [] : after.symbolsOf(now)));
  /** Joins the free symbols that get equal keys: in order, or where `unique` only if there is one on each side. */
  const match = (keyOf: (graph: Graph, node: NodeId, asNow: AsNow) => string | undefined, unique = false): void => {
    const free = news.filter((node) => nodeBefore[node]! < 0);
    const waiting = groupBy(free.reverse(), (node) => keyOf(after, node, (other) => other));
    for (const old of olds) {
      const key = nodeNow[old]! < 0 ? keyOf(before, old, (other) => nodeNow[other]!) : undefined;
      const candidates = key === undefined ? undefined : waiting.get(key);
      if (candidates?.length && (!unique || candidates.length === 1)) join(old, candidates.pop()!);
    }
  };
  // Overloads share a name, so those that kept their signature pair up first.
  match((graph, node, asNow) => `${placeAndName(graph, node, asNow)} ${graph.header(node).whole}`);
  match(placeAndName);
  match(movedKey, true);
  match(renamedKey, true);
  // The members of what was renamed or moved.
  match(placeAndName);
  return { files, fileNow, fileBefore, nodeNow, nodeBefore };
}

/** A node's number in the new graph. */
type AsNow = (node: NodeId) => NodeId;

const isAtTop = (graph: Graph, node: NodeId): boolean => graph.kind(graph.parent(node)) === "file";

/** At the top of a file the qualified name tells apart the methods of different receivers. */
const placeAndName = (graph: Graph, node: NodeId, asNow: AsNow): string =>
  `${asNow(graph.parent(node))} ${isAtTop(graph, node) ? graph.qualifiedName(node) : graph.name(node)}`;

const movedKey = (graph: Graph, node: NodeId): string | undefined =>
  isAtTop(graph, node) && !graph.has(node, "local") ? `${graph.kind(node)} ${graph.qualifiedName(node)}` : undefined;

/** A definition that differs in name alone has the same place, size, signature and members, and uses the same things. */
function renamedKey(graph: Graph, node: NodeId, asNow: AsNow): string {
  const [name, parent] = [graph.name(node), graph.parent(node)];
  const outer = isAtTop(graph, node) ? graph.qualifiedName(node).slice(0, -name.length) : "";
  const size = graph.endLine(node) - graph.line(node);
  // One line says too little, so it must also follow the same neighbour.
  const neighbour = size > 0 ? "" : asNow(node - 1);
  const used = graph
    .edgesFrom(node)
    .filter(({ evidence }) => evidence !== "convention")
    .flatMap(({ kind, to }) => ((kind === "calls" || kind === "uses") && to !== node ? [to] : []));
  const contents: string[] = [];
  for (
    let inner = node + 1;
    inner < graph.nodeCount &&
    graph.kind(inner) !== "file" &&
    graph.line(inner) <= graph.endLine(node) &&
    graph.parent(inner) >= node;
    inner++
  )
    contents.push(graph.name(inner));
  const names = [...new Set(used.map((other) => graph.name(other)))].sort();
  return [asNow(parent), outer, graph.kind(node), size, neighbour, graph.header(node).whole, contents, names].join(" ");
}
