import { FILE_ROLES, type FileRole, nameParts, spellingKey } from "@fovea/model";
import { clientOfSchema, catalogueSyntax, declaredSpellings, packOf } from "@fovea/rules";
import { isWithin } from "../link/paths.ts";
import type { Graph } from "../store/graph.ts";
import type { FileId, NodeId } from "../store/ids.ts";
import type { NodeKind } from "../store/vocabulary.ts";

export interface Filters {
  /** A file or folder. */
  readonly path?: string | undefined;
  readonly language?: string | undefined;
  readonly kind?: NodeKind | undefined;
}

/** The order in which a reader wants to meet files. */
const ROLE_ORDER: readonly FileRole[] = [
  "production",
  "config",
  "example",
  "test",
  "fixture",
  "docs",
  "generated",
  "vendored",
];
const ROLE_RANKS = FILE_ROLES.map((role) => ROLE_ORDER.indexOf(role));

export const roleRank = (graph: Graph, file: FileId): number => ROLE_RANKS[graph.data.files.roles[file] ?? 0]!;
export const rankOfRole = (role: FileRole): number => ROLE_ORDER.indexOf(role);
export const nodeRank = (graph: Graph, node: NodeId): number => rankOfRole(graph.roleOf(node));
/** A schema that a client is generated from belongs with the code that uses the client. */
export const familyOf = (graph: Graph, file: FileId): string =>
  (packOf(graph.language(file)) ?? clientOfSchema(graph.language(file)))?.family ?? graph.language(file);

/** Whether a language, or the one that it is a dialect of, is called this: by its id, label or an extension. */
export function isLanguage(language: string, asked: string): boolean {
  const pack = packOf(language);
  const varied = pack?.dialectOf ? packOf(pack.dialectOf) : undefined;
  const names = [
    language,
    catalogueSyntax(language) ?? language,
    ...(pack?.id === language ? [pack.label, ...pack.extensions] : []),
    ...(varied ? [varied.id, varied.extensions[0]!] : []),
  ];
  return names.some((one) => one.toLowerCase() === asked.toLowerCase());
}

export const fileMatches = (graph: Graph, file: FileId, { path, language }: Filters): boolean =>
  (!path || isWithin(path, graph.paths[file] ?? "")) && (!language || isLanguage(graph.language(file), language));

export const nodeMatches = (graph: Graph, node: NodeId, filters: Filters): boolean =>
  (!filters.kind || graph.kind(node) === filters.kind) && fileMatches(graph, graph.fileOf(node), filters);

export interface SymbolMatches {
  /** `spelling` ignores case and underscores; `inflection` also the endings of words. */
  readonly how: "exact" | "spelling" | "inflection";
  /** Those that the query most likely means, and the rest; handwritten production code first. */
  readonly best: readonly NodeId[];
  readonly others: readonly NodeId[];
}

/** The symbols that a name means, which may be qualified by types, modules or folders: `Service.Cancel`, `store::open`. */
export function findSymbols(graph: Graph, query: string, filters: Filters): SymbolMatches | undefined {
  const segments = query
    .replace(/\(\)$/, "")
    .split(/\.|::|\\|(?<=\w)#/)
    .filter(Boolean);
  const [name = "", qualifiers] = [segments.at(-1), segments.slice(0, -1).map(spellingKey)];
  const stems = nameParts(name).join(" ");
  // A framework's name is one word whatever it holds.
  const declared = declaredSpellings(query)
    .filter((one) => one !== name)
    .flatMap((one) => graph.named(one))
    .filter((node) => graph.kind(node) === "name" && nodeMatches(graph, node, filters));
  const attempts = {
    exact: () => [...graph.named(name), ...graph.named(`#${name}`)],
    spelling: () => graph.spelledLike(name),
    inflection: () =>
      stems.includes(" ")
        ? namesHolding(graph, nameParts(name)).filter((node) => nameParts(graph.name(node)).join(" ") === stems)
        : [],
  };
  for (const [how, attempt] of Object.entries(attempts) as [SymbolMatches["how"], () => NodeId[]][]) {
    const nodes = attempt().filter(
      (node) =>
        graph.kind(node) !== "anchor" && nodeMatches(graph, node, filters) && isQualifiedBy(graph, node, qualifiers),
    );
    if (how === "exact") nodes.push(...declared.filter((node) => !nodes.includes(node)));
    if (nodes.length > 0) return { how, ...splitBest(graph, nodes, segments.join(".")) };
  }
  return undefined;
}

function isQualifiedBy(graph: Graph, node: NodeId, qualifiers: readonly string[]): boolean {
  if (qualifiers.length === 0) return true;
  const place = `${graph.pathOf(node).replace(/\.\w+$/, "")}/${graph.namespace(graph.fileOf(node))}`;
  const around = [...place.split(/[/.]/), ...graph.qualifiedName(node).split(".").slice(0, -1)].map(spellingKey);
  let at = 0;
  return qualifiers.every((qualifier) => qualifier === "crate" || (at = around.indexOf(qualifier, at) + 1) > 0);
}

function splitBest(graph: Graph, nodes: readonly NodeId[], written: string): Pick<SymbolMatches, "best" | "others"> {
  const tierOf = (node: NodeId): number => {
    const kind = graph.kind(node);
    const isMinor = kind === "field" || kind === "element" || kind === "name" || graph.has(node, "local");
    // A class comes before its constructor of the same name.
    const isConstructor = kind === "method" && graph.name(graph.parent(node)) === graph.name(node);
    return (
      nodeRank(graph, node) * 8 +
      Number(isMinor || isConstructor) * 2 +
      Number(written.includes(".") && graph.qualifiedName(node) !== written)
    );
  };
  const tiers = new Map(nodes.map((node) => [node, tierOf(node)]));
  const sorted = nodes.toSorted((a, b) => tiers.get(a)! - tiers.get(b)!);
  let best = sorted.filter((node) => tiers.get(node) === tiers.get(sorted[0]!));
  // SQL is matched by name, so all migrations of a table or column have one answer, and the last says most.
  if (best.every((node) => graph.language(graph.fileOf(node)) === "sql")) best = best.slice(-1);
  // An interface's method and its implementations are one thing.
  if (best.length > 1 && best.length < 200) {
    const contracts = best.filter(
      (node) => !graph.edgesFrom(node).some(({ kind, to }) => kind === "implements" && best.includes(to)),
    );
    if (contracts.length > 0) best = contracts;
  }
  return { best, others: sorted.filter((node) => !best.includes(node)) };
}

/** The symbols whose name holds one of these stems, whatever its case. It reads the names in place, without decoding. */
function namesHolding(graph: Graph, stems: readonly string[]): NodeId[] {
  const { nodes, text } = graph.tables;
  const needles = stems.map((stem) =>
    new TextEncoder().encode(stem.slice(0, Math.max(3, Math.min(5, stem.length - 1)))),
  );
  const found: NodeId[] = [];
  for (let file = 0; file < graph.fileCount; file++)
    for (let node = nodes.at[file]! + 1; node < nodes.at[file + 1]!; node++) {
      let holds = false;
      for (let at = text.at[file]! + nodes.textEnd[node - 1]!; !holds && text.byte[at] !== 0; at++)
        for (const needle of needles) {
          let length = 0;
          while (length < needle.length && (text.byte[at + length]! | 0x20) === (needle[length]! | 0x20)) length++;
          holds ||= length === needle.length;
        }
      if (holds) found.push(node);
    }
  return found;
}

/** A name less alike than this is no suggestion. */
const LEAST_LIKENESS = 0.5;

/** The symbols whose names are most like one that does not exist. */
export function nearestSymbols(graph: Graph, query: string, filters: Filters, limit: number): NodeId[] {
  const name = query.split(/\.|::/).at(-1)!;
  const wanted = pairsOf(name);
  const scored = namesHolding(graph, [...nameParts(name), name.slice(0, 4), name.slice(-4)]).flatMap((node) => {
    const pairs = pairsOf(graph.name(node));
    const likeness = (2 * [...pairs].filter((pair) => wanted.has(pair)).length) / (pairs.size + wanted.size);
    if (likeness < LEAST_LIKENESS || !nodeMatches(graph, node, filters)) return [];
    return [
      { node, score: likeness - 0.03 * roleRank(graph, graph.fileOf(node)) - 0.05 * Number(graph.has(node, "local")) },
    ];
  });
  return scored
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ node }) => node);
}

function pairsOf(name: string): Set<string> {
  const key = ` ${spellingKey(name)} `;
  return new Set(Array.from({ length: key.length - 1 }, (_, at) => key.slice(at, at + 2)));
}

/** The files at or below a path, or failing that those whose path ends with it. */
export function findFiles(graph: Graph, path: string): number[] {
  const all = graph.paths.map((_, file) => file);
  const within = all.filter((file) => isWithin(path, graph.paths[file]!));
  return within.length > 0 ? within : all.filter((file) => graph.paths[file]!.endsWith(`/${path}`));
}
