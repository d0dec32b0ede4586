import type { Graph, NodeId, Relations } from "@fovea/graph";
import type { Account, TextLine } from "@fovea/search";
import type { LineRange, SourceFile } from "../budget/excerpt.ts";
import type { Row, Section, Sheet } from "../budget/sheet.ts";
import { definitionExcerpt, isContainer, nameLineOf } from "../source/definitions.ts";
import { piecesOf } from "../source/ranges.ts";
import { clip } from "../text/clip.ts";
import { plural } from "../text/count.ts";
import { oneLine } from "../text/escape.ts";
import { namesakeRow } from "./counts.ts";
import { counted, linesOf, markedRange, nameOf, pathOf, platformMark, quoted, rangeOf, spaced } from "./phrases.ts";
import { type List, rankIn } from "./ranks.ts";
import { type Showing, textRows } from "./sites.ts";

/** This much of a doc is enough to find it in a body. */
const DOC_START = 16;
/** The bodies of this many implementations stand in for that of a method which has none. */
const MAX_BODIES = 3;

export interface SymbolFindings extends Relations {
  readonly node: NodeId;
  /** Its list of uses. */
  readonly used: Sheet;
  /** Lines that hold a field's name in another spelling, and are no use that the graph knows. */
  readonly respelled: readonly TextLine[];
  /** Sections on how it is reached from outside, such as by a route. */
  readonly reach: Sheet;
  readonly showing: Showing;
  /** The tokens that its body may take before any use gets its lines. */
  readonly room: number;
  /** The lines of it that the query named. */
  readonly asked?: LineRange | undefined;
}

/** `path:start-end  signature`, with the qualified name where the signature lacks it. */
export function definitionLine(graph: Graph, node: NodeId, length = 240): string {
  const [signature, name] = [clip(oneLine(graph.signature(node)), length), nameOf(graph, node)];
  const isNamed = name.split(".").every((part) => signature.includes(part));
  return spaced(markedRange(graph, node), !isNamed && name, signature);
}

/** All that is known of one symbol. */
export function symbolSheet(graph: Graph, findings: SymbolFindings): Sheet {
  const { node, contracts, callees, referred, respelled, showing } = findings;
  const isType = isContainer(graph, node);
  const elsewhere = (other: NodeId): string =>
    graph.fileOf(other) === graph.fileOf(node) ? `:${linesOf(graph, other)}` : rangeOf(graph, other);
  const targets = (label: string, edges: Relations["callees"]): Section => ({
    heading: counted(label),
    inline: ", ",
    rows: edges.map(({ to }, at) => ({
      text:
        graph.kind(to) === "file"
          ? nameOf(graph, to)
          : `${nameOf(graph, to)} ${elsewhere(to)}${platformMark(graph, to)}`,
      rank: rankIn("callees", at),
      nodes: [to],
    })),
  });
  return [
    { rows: definitionRows(graph, findings) },
    {
      heading: counted(isType ? "extends or implements" : "implements or overrides"),
      inline: ", ",
      rows: relatedRows(graph, contracts, "contracts"),
    },
    implementationSection(graph, findings),
    memberSection(graph, node, showing.sources(graph.pathOf(node))),
    ...findings.used,
    ...findings.reach,
    targets("calls", isType ? [] : callees),
    targets("refers to", isType ? [] : referred),
    respelledSection(graph, respelled, showing),
  ];
}

export const respelledSection = (graph: Graph, lines: readonly TextLine[], showing: Showing): Section => ({
  heading: counted("in other spellings"),
  rows: textRows(graph, lines, { ...showing, margin: 0 }, (isCentral, at) =>
    rankIn(isCentral ? "text" : "imports", at),
  ),
});

/** Its place, its doc and its body. Neither the signature nor the doc is said again if the body has it. */
function definitionRows(graph: Graph, { node, showing, room, asked }: SymbolFindings): Row[] {
  const file = showing.sources(graph.pathOf(node));
  const head: Row = { text: definitionLine(graph, node), rank: 0, nodes: [node] };
  const doc = graph.doc(node);
  const docs: Row[] = doc ? [{ text: `  ${quoted(doc)}`, rank: rankIn("doc") }] : [];
  if (!file) return [head, ...docs];
  const { path, lines } = file;
  const docAt = lines
    .slice(graph.line(node) - 1, graph.endLine(node))
    .findIndex((text) => text.includes(doc.slice(0, DOC_START)));
  const instead = spaced(markedRange(graph, node), nameOf(graph, node));
  const body = definitionExcerpt(graph, node, file, room);
  const isWholeAsked = asked?.[0] === graph.line(node) && asked[1] === graph.endLine(node);
  const first = asked ? piecesOf(asked, isWholeAsked ? "asked" : "definition", -asked[1]) : [];
  const source = {
    ...body,
    pieces: [...first, ...body.pieces],
    whole: body.whole ?? (isWholeAsked ? asked : undefined),
  };
  return [
    { ...head, quote: { path, line: nameLineOf(graph, node, file), instead } },
    ...docs.map((row) => (docAt < 0 ? row : { ...row, quote: { path, line: graph.line(node) + docAt, instead: "" } })),
    { text: "", rank: 0, source },
  ];
}

const relatedRows = (graph: Graph, nodes: readonly NodeId[], list: List): Row[] =>
  nodes.map((other, at) => ({
    text: `${nameOf(graph, other)} ${markedRange(graph, other)}`,
    rank: rankIn(list, at),
    nodes: [other],
  }));

/** The implementations whose code is what a reader of a method without a body is after. */
export const bodiesFor = (graph: Graph, node: NodeId, implementations: readonly NodeId[]): NodeId[] =>
  graph.has(node, "abstract") && !isContainer(graph, node)
    ? implementations
        .filter((other) => graph.roleOf(other) === "production" && !graph.has(other, "abstract"))
        .slice(0, MAX_BODIES)
    : [];

function implementationSection(graph: Graph, { node, implementations, showing, room }: SymbolFindings): Section {
  const isAbstract = graph.kind(node) === "interface" || graph.has(node, "abstract");
  const concrete = isContainer(graph, node) ? "extended by" : "overridden by";
  const bodies = bodiesFor(graph, node, implementations);
  return {
    heading: counted(isAbstract ? "implemented by" : concrete),
    rows: relatedRows(graph, implementations, "implementations").map((row, at) => {
      const other = implementations[at]!;
      const file = bodies.includes(other) ? showing.sources(graph.pathOf(other)) : undefined;
      return { ...row, source: file && definitionExcerpt(graph, other, file, room / bodies.length) };
    }),
  };
}

function memberSection(graph: Graph, node: NodeId, file: SourceFile | undefined): Section {
  const members = isContainer(graph, node) ? graph.members(node) : [];
  const ordered = members.toSorted((a, b) => memberOrder(graph, a) - memberOrder(graph, b));
  return {
    heading: (shown, total, asSource) =>
      counted(asSource > 0 ? "further members" : "members")(shown - asSource, total - asSource),
    inline: ", ",
    rows: ordered.map((member, at) => {
      const home = graph.fileOf(member);
      const place = home === graph.fileOf(ordered[at - 1] ?? node) ? "" : pathOf(graph, home);
      const isHere = file !== undefined && home === graph.fileOf(node);
      return {
        text: `${clip(oneLine(graph.name(member)), 60)} ${place}:${graph.line(member)}`,
        quote: isHere ? { path: file.path, line: nameLineOf(graph, member, file), instead: "" } : undefined,
        rank: rankIn("members", at),
        nodes: [member],
      };
    }),
  };
}

/** Public methods first; members of one file stay together, as a bare `:line` continues the path before it. */
const memberOrder = (graph: Graph, member: NodeId): number =>
  Number(graph.fileOf(member) !== graph.fileOf(graph.owner(member))) * (graph.fileOf(member) + 1) * 4 +
  Number(graph.is(member, "private") || /^[_#]/.test(graph.name(member))) * 2 +
  Number(graph.kind(member) !== "method");

/** One line for each symbol that a query might mean, with the lines that mean it. */
export const candidateSection = (
  graph: Graph,
  heading: string,
  candidates: readonly { node: NodeId; uses: number }[],
  account: Account,
  inFull: readonly NodeId[],
): Section => ({
  heading: (shown, total) => `${heading}${shown < total ? ` (${shown} listed)` : ""}`,
  keep: true,
  rows: candidates.map(({ node, uses }, at) => {
    const text = `${markedRange(graph, node)}  ${nameOf(graph, node)}  (${plural(uses, "resolved use")})`;
    const label =
      inFull.length > 0 ? spaced(markedRange(graph, node), nameOf(graph, node)) : definitionLine(graph, node, 120);
    const counts = namesakeRow(graph, account, node, label);
    const detail = inFull.includes(node) ? undefined : (counts.detail ?? `${label}  (${plural(uses, "resolved use")})`);
    return { text, detail, rank: inFull.length > 0 ? 1 : 1 + at, nodes: [node] };
  }),
});
