import type { Graph, NodeId, Relations, UseSite } from "@fovea/graph";
import { line, type Row, type Section, type Sheet } from "../budget/sheet.ts";
import { clip } from "../text/clip.ts";
import { formatCount, plural } from "../text/count.ts";
import { oneLine } from "../text/escape.ts";
import { counted, linesOf, markedRange, nameOf, pathOf, quoted, rangeOf, type SourceLines, spaced } from "./phrases.ts";
import { siteRows } from "./sites.ts";

export interface SymbolFindings extends Relations {
  readonly node: NodeId;
  /** Lines that hold the name in some spelling, and are no use that the graph knows: SQL, settings, docs. */
  readonly mentions: readonly UseSite[];
  /** Sections on how it is reached from outside, such as by a route. */
  readonly reach: Sheet;
}

/** Where each list starts in the order of admission, and how quickly it gives way to the others. */
const RANKS = {
  doc: [2, 0],
  contracts: [3, 3],
  implementations: [4, 1.5],
  uses: [5, 0.6],
  members: [6, 0.5],
  possible: [7, 1.5],
  callees: [8, 0.9],
  namesakes: [9, 5],
  otherUses: [10, 2.5],
  mentions: [8, 1.2],
  imports: [40, 2],
} as const;
const rank = (list: keyof typeof RANKS, position = 0): number => RANKS[list][0] + RANKS[list][1] * position;

/** `path:start-end  signature`, with the qualified name where the signature lacks it. */
export function definitionLine(graph: Graph, node: NodeId, length = 240): string {
  const [signature, name] = [clip(oneLine(graph.signature(node)), length), nameOf(graph, node)];
  const isNamed = name.split(".").every((part) => signature.includes(part));
  return spaced(markedRange(graph, node), !isNamed && name, signature);
}

/** All that is known of one symbol. `gaps` says that some files were not read, so that no list is called complete. */
export function symbolSheet(graph: Graph, findings: SymbolFindings, source: SourceLines, gaps: boolean): Sheet {
  const { node, uses, importedBy, contracts, implementations, callees, mentions } = findings;
  const [kind, file] = [graph.kind(node), graph.fileOf(node)];
  const isType = kind === "class" || kind === "interface" || kind === "type" || kind === "table" || kind === "module";
  const related = (nodes: readonly NodeId[], list: keyof typeof RANKS): Row[] =>
    nodes.map((other, at) => ({
      text: `${nameOf(graph, other)} ${markedRange(graph, other)}`,
      rank: rank(list, at),
      nodes: [other],
    }));
  const elsewhere = (other: NodeId): string =>
    graph.fileOf(other) === file ? `:${linesOf(graph, other)}` : rangeOf(graph, other);
  const members = isType ? graph.members(node).toSorted((a, b) => memberOrder(graph, a) - memberOrder(graph, b)) : [];
  const isAbstract = kind === "interface" || graph.has(node, "abstract");
  const useRank = ({ doubt, within }: UseSite, position: number): number =>
    graph.roleOf(within) !== "production"
      ? rank("otherUses", position + (doubt ? 6 : 0))
      : rank(doubt ? "possible" : "uses", position);

  return [
    { rows: [{ text: definitionLine(graph, node), rank: 0, nodes: [node] }] },
    ...(graph.doc(node) ? [line(`  ${quoted(graph.doc(node))}`, rank("doc"))] : []),
    {
      heading: counted(isType ? "extends or implements" : "implements or overrides"),
      inline: ", ",
      rows: related(contracts, "contracts"),
    },
    {
      heading: counted(isAbstract ? "implemented by" : isType ? "extended by" : "overridden by"),
      rows: related(implementations, "implementations"),
    },
    {
      heading: counted("members"),
      inline: ", ",
      rows: members.map((member, at) => ({
        text: `${clip(oneLine(graph.name(member)), 60)} ${graph.fileOf(member) === graph.fileOf(members[at - 1] ?? node) ? ":" : `${pathOf(graph, graph.fileOf(member))}:`}${graph.line(member)}`,
        rank: rank("members", at),
        nodes: [member],
      })),
    },
    {
      heading: (shown) => usesHeading(uses, shown, gaps, findings),
      // A table is used only by SQL, which has its own list.
      keep: graph.language(file) !== "sql",
      rows: siteRows(graph, uses, source, useRank),
    },
    ...findings.reach,
    {
      heading: counted("calls"),
      inline: ", ",
      rows: (isType ? [] : callees).map(({ to }, at) => ({
        text: `${nameOf(graph, to)} ${elsewhere(to)}`,
        rank: rank("callees", at),
        nodes: [to],
      })),
    },
    {
      heading: counted(graph.language(file) === "sql" ? "named in" : "the name also appears in"),
      rows: siteRows(graph, mentions, source, ({ within }, at) =>
        rank(graph.roleOf(within) === "production" ? "mentions" : "imports", at),
      ),
    },
    {
      heading: counted("imported or re-exported, not used"),
      inline: ", ",
      rows: importedBy.map((site, at) => ({
        text: `${pathOf(graph, site.file)}:${site.line}`,
        rank: rank("imports", at),
      })),
    },
    ...readFirst(graph, findings),
  ];
}

/** Public methods first; members of one file stay together, as a bare `:line` continues the path before it. */
const memberOrder = (graph: Graph, member: NodeId): number =>
  Number(graph.fileOf(member) !== graph.fileOf(graph.owner(member))) * (graph.fileOf(member) + 1) * 4 +
  Number(/^(?:private\b|[_#])/.test(graph.signature(member)) || graph.name(member).startsWith("_")) * 2 +
  Number(graph.kind(member) !== "method");

/** Worth saying only where the definition itself holds no code, or is not the only code. */
function readFirst(graph: Graph, { node, implementations }: SymbolFindings): Sheet {
  const bodies = implementations.filter(
    (other) => graph.roleOf(other) === "production" && !graph.has(other, "abstract"),
  );
  const size = (other: NodeId): number => graph.endLine(other) - graph.line(other);
  const [largest] = bodies.toSorted((a, b) => size(b) - size(a));
  return graph.has(node, "abstract") && largest !== undefined && bodies.length > 1
    ? [line(`read first: ${rangeOf(graph, largest)}`, rank("uses", 1))]
    : [];
}

function usesHeading(
  uses: readonly UseSite[],
  shown: number,
  gaps: boolean,
  { reach, implementations }: SymbolFindings,
): string {
  if (uses.length === 0)
    return `uses: ${reach.length > 0 || implementations.length > 0 ? "no others" : "none"} found${gaps ? " in the files that were read" : ""}`;
  const possible = uses.filter(({ doubt }) => doubt).length;
  const split =
    possible === 0 ? "" : ` (${formatCount(uses.length - possible)} resolved, ${formatCount(possible)} possible)`;
  const files = new Set(uses.map(({ file }) => file)).size;
  const listed = shown < uses.length ? `${formatCount(shown)} listed` : "all listed";
  return `uses: ${plural(uses.length, "site")}${files > 1 ? ` in ${formatCount(files)} files` : ""}${split}, ${listed}`;
}

/** Other symbols of the same name, with how often each is used. */
export const namesakeSection = (
  graph: Graph,
  heading: string,
  namesakes: readonly { node: NodeId; uses: number }[],
): Section => ({
  heading: counted(heading),
  rows: namesakes.map(({ node, uses }, at) => ({
    text: `${nameOf(graph, node)} ${markedRange(graph, node)}${uses > 0 ? ` (${plural(uses, "use")})` : ""}`,
    rank: rank("namesakes", at),
    nodes: [node],
  })),
});

/** One line for each symbol that a query might mean. */
export const candidateSection = (
  graph: Graph,
  heading: string,
  candidates: readonly { node: NodeId; uses: number }[],
  withSignatures: boolean,
): Section => ({
  heading: (shown, total) => `${heading}${shown < total ? ` (${shown} listed)` : ""}`,
  keep: true,
  rows: candidates.map(({ node, uses }, at) => {
    const count = `(${plural(uses, "resolved use")})`;
    const text = `${markedRange(graph, node)}  ${nameOf(graph, node)}  ${count}`;
    return {
      text,
      detail: withSignatures ? `${definitionLine(graph, node, 120)}  ${count}` : undefined,
      rank: withSignatures ? 1 + at : 1,
      nodes: [node],
    };
  }),
});
