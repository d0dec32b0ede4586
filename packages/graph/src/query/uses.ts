import { hashText, LITERAL_KINDS, spellingKey, termCount, termsOf } from "@fovea/model";
import { accessorNames, packOf, templateOf } from "@fovea/rules";
import { unstoredTies } from "../link/method-sets.ts";
import type { FileId, NodeId } from "../store/ids.ts";
import { blockOf, rowsWith } from "../store/tables.ts";
import type { Doubt, Edge, Graph } from "../store/graph.ts";
import { type DoubtReason, NOT_A_CALL, UNCOUNTED } from "../store/vocabulary.ts";
import { familyOf, nodeRank, roleRank } from "./lookup.ts";

/** One line that uses a symbol, or may. */
export interface UseSite {
  readonly file: FileId;
  readonly line: number;
  /** The symbol, or file, that the line is in. */
  readonly within: NodeId;
  /** The interface method or implementation that the line names in its place. */
  readonly via?: NodeId;
  /** It calls or constructs the symbol, and does not just name it. */
  readonly isCall?: boolean;
  /** Set when the use is only possible. */
  readonly doubt?: DoubtReason | "overload" | "declared-twice";
}

export interface Relations {
  readonly uses: readonly UseSite[];
  /** Files that import it and make no other use of it. */
  readonly importedBy: readonly UseSite[];
  /** What it implements, overrides or extends, and what does so to it, at any distance. */
  readonly contracts: readonly NodeId[];
  readonly implementations: readonly NodeId[];
  /** Its calls to definitions outside itself, the first of each. */
  readonly callees: readonly Edge[];
  /** The same for what it names by a framework's convention and does not run, such as a route or a translation. */
  readonly referred: readonly Edge[];
}

const isUse = ({ kind }: Edge): boolean =>
  kind === "calls" || kind === "constructs" || kind === "uses" || kind === "may-call";
const isSubtyping = ({ kind }: Edge): boolean => kind === "implements" || kind === "inherits";

/** Everything that a node implements or extends (`up`), or that implements or extends it. */
export function hierarchyOf(graph: Graph, node: NodeId, direction: "up" | "down"): NodeId[] {
  const found = new Set([node]);
  for (const current of found) {
    for (const edge of direction === "up" ? graph.edgesFrom(current) : graph.edgesTo(current))
      if (isSubtyping(edge)) found.add(direction === "up" ? edge.to : edge.from);
    for (const other of unstoredTies(graph, current, direction)) found.add(other);
  }
  return [...found].slice(1);
}

/** The method that runs when an object is called, such as `__invoke`. */
export const isCallOperator = (graph: Graph, node: NodeId): boolean =>
  graph.kind(node) === "method" &&
  packOf(graph.language(graph.fileOf(node)))?.semantics.callOperator === graph.name(node);

export function relationsOf(graph: Graph, node: NodeId): Relations {
  const isMember = ["method", "field"].includes(graph.kind(node));
  const [contracts, implementations] = [hierarchyOf(graph, node, "up"), hierarchyOf(graph, node, "down")];
  const sites = new Map<string, UseSite>();
  const add = (site: UseSite): void => {
    if (!sites.has(`${site.file} ${site.line}`)) sites.set(`${site.file} ${site.line}`, site);
  };
  const direct = graph.edgesTo(node);
  for (const { file, line, from, kind, evidence } of direct.filter(isUse)) {
    const doubt = evidence === "convention" ? "declared-twice" : "overload";
    add({ file, line, within: from, isCall: kind === "calls", ...(kind === "may-call" && { doubt }) });
  }
  // A route that names a class runs its call operator, and no line names that.
  if (isCallOperator(graph, node))
    for (const { handler, file, line, node: within } of graph.data.anchors)
      if (handler === node) add({ file, line, within });
  for (const via of isMember ? [...contracts, ...implementations] : [])
    for (const { file, line, from } of graph.edgesTo(via).filter(isUse)) add({ file, line, within: from, via });
  for (const { file, line, from, reason } of possibleUses(graph, node))
    add({ file, line, within: from, doubt: reason });

  const using = new Set([...sites.values(), ...direct.filter(isSubtyping)].map(({ file }) => file));
  const byImportance = (a: UseSite, b: UseSite): number =>
    nodeRank(graph, a.within) - nodeRank(graph, b.within) || a.file - b.file || a.line - b.line;
  const imports = direct.filter(({ kind, file }) => kind === "imports" && !using.has(file));
  return {
    uses: [...sites.values()].sort(byImportance),
    importedBy: imports.map(({ file, line, from }) => ({ file, line, within: from })).sort(byImportance),
    contracts,
    implementations: implementations.toSorted(
      (a, b) => roleRank(graph, graph.fileOf(a)) - roleRank(graph, graph.fileOf(b)),
    ),
    callees: edgesOutOf(graph, node, ({ kind }) => kind === "calls"),
    referred: edgesOutOf(graph, node, ({ kind, evidence }) => kind === "uses" && evidence === "convention"),
  };
}

/** The names of the unwritten methods through which a field may be used. */
export function accessorsOf(graph: Graph, node: NodeId): string[] {
  const typing = graph.is(node, "accessors") && packOf(graph.language(graph.fileOf(node)))?.semantics.typing;
  return typing ? accessorNames(typing, graph.name(node)) : [];
}

/** The unresolved uses of a node's name that could mean it. */
export function possibleUses(graph: Graph, node: NodeId): Doubt[] {
  const [file, kind] = [graph.fileOf(node), graph.kind(node)];
  const family = familyOf(graph, file);
  const semantics = packOf(graph.language(file))?.semantics;
  const isMember = kind === "method" || kind === "field";
  const imports = (other: number): boolean =>
    graph.edgesIn(other).some((edge) => edge.kind === "imports" && edge.to === graph.fileNode(file));
  const isPrivate =
    graph.name(node).startsWith("#") || graph.is(node, "private") || (graph.has(node, "local") && !isMember);
  const byAccessor = accessorsOf(graph, node)
    .flatMap((name) => graph.doubtsAbout(name))
    .filter(
      (doubt) => familyOf(graph, doubt.file) === family && doubt.argumentCount <= 1 && doubt.reason === "type-unknown",
    );
  const byName = graph.doubtsAbout(graph.name(node)).filter((doubt) => {
    if (familyOf(graph, doubt.file) !== family || (isPrivate && doubt.file !== file)) return false;
    const isCounted = doubt.argumentCount < UNCOUNTED && !semantics?.unsureArgumentCounts;
    if (isCounted && !graph.accepts(node, doubt.argumentCount)) return false;
    const onValue = doubt.reason === "type-unknown" || doubt.reason === "no-such-member";
    if (isMember)
      return onValue
        ? kind === "field" ||
            graph.has(node, "getter") ||
            doubt.argumentCount !== NOT_A_CALL ||
            // Such a template calls a method by naming it.
            !!templateOf(graph.language(doubt.file))?.scope.isolated ||
            graph.name(node).length > 8
        : doubt.reason !== "not-exported" && (doubt.reason !== "unbound" || !semantics?.unboundIsGlobal);
    // A module can be passed around as a value, but only by a file that has it.
    return !onValue || doubt.file === file || imports(doubt.file);
  });
  return [...byName, ...byAccessor];
}

function edgesOutOf(graph: Graph, node: NodeId, isWanted: (edge: Edge) => boolean): Edge[] {
  const file = graph.fileOf(node);
  const [start, end] = [graph.line(node), graph.endLine(node)];
  const isInside = (other: NodeId): boolean =>
    other >= node && other < graph.fileNode(file + 1) && graph.line(other) >= start && graph.endLine(other) <= end;
  const edges = graph.edgesIn(file).filter((edge) => isWanted(edge) && isInside(edge.from) && !isInside(edge.to));
  const first = new Map<NodeId, Edge>();
  for (const edge of edges.sort((a, b) => a.line - b.line)) if (!first.has(edge.to)) first.set(edge.to, edge);
  return [...first.values()];
}

/** The files that hold every word of a text, and so may hold the text. Needs the graph's `search` part. */
export function filesHolding(graph: Graph, text: string, wanted: (file: FileId) => boolean = () => true): FileId[] {
  // A whole name follows its parts, and is the rarest.
  const [rarest, ...others] = new Set(
    termsOf(text)
      .map(({ term }) => term)
      .reverse(),
  );
  if (rarest === undefined) return [];
  const { at, entry } = graph.tables.words;
  const holds = (file: FileId, term: number): boolean => termCount(entry, term, at[file], at[file + 1]) > 0;
  const files: FileId[] = [];
  for (let file = 0; file < graph.fileCount; file++) if (wanted(file) && holds(file, rarest)) files.push(file);
  return files
    .filter((file) => others.every((term) => holds(file, term)))
    .sort((a, b) => roleRank(graph, a) - roleRank(graph, b));
}

/** For each other file, the edges that cross into a set of files (`in`) or out of it. */
export function crossings(graph: Graph, files: readonly FileId[], direction: "in" | "out"): Map<number, Edge[]> {
  const inside = new Uint8Array(graph.nodeCount);
  for (const file of files) inside.fill(1, graph.fileNode(file), graph.fileNode(file + 1));
  const { from, to, at } = graph.tables.edges;
  const [near, far] = direction === "in" ? [to, from] : [from, to];
  const byFile = new Map<number, Edge[]>();
  for (let row = 0; row < at[graph.fileCount]!; row++) {
    if (!inside[near[row]!] || inside[far[row]!]) continue;
    const other = graph.fileOf(far[row]!);
    if (!byFile.get(other)?.push(graph.edge(row))) byFile.set(other, [graph.edge(row)]);
  }
  return byFile;
}

/** The lines where a SQL statement names a table or column. */
export const sqlSites = (graph: Graph, name: string): UseSite[] => sitesOfLiteral(graph, spellingKey(name), true);

/** The lines that have a distinctive string, in the order of the files. */
export const literalSites = (graph: Graph, text: string): UseSite[] => sitesOfLiteral(graph, text, false);

function sitesOfLiteral(graph: Graph, text: string, isSql: boolean): UseSite[] {
  const { at, hash, kind, line } = graph.tables.literals;
  return rowsWith(hash, hashText(text)).flatMap((row) => {
    const file = blockOf(at, row);
    return (LITERAL_KINDS[kind[row]!] === "sql") === isSql
      ? [{ file, line: line[row]!, within: graph.nodeAt(file, line[row]!) }]
      : [];
  });
}
