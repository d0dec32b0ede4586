import type { Graph, NodeId, NodeKind } from "@fovea/graph";
import { termsOf } from "@fovea/model";
import type { Clue } from "./clues.ts";
import { termSet, type TermMatch } from "./matches.ts";
import { byScore, type Hit, type Ranking } from "./rank.ts";

/** What a word counts for in a definition's name and in its comment, beside at most 1 in its body. */
const WEIGHT = { name: 1.5, doc: 0.5 };
/** A body of this many lines needs a word twice as often to be as much about it. */
const USUAL_LINES = 60;
/** A spot that scores less than this share of its file's best is not worth naming. */
const LEAST_SHARE = 0.6;
/** This many words in a row, shared with a line, are a quotation: a message, a label or pasted code. */
const QUOTE = { words: 4, points: 3 };
/** Words that meet in one definition say more than the same words spread over a file. */
const COVERAGE_POINTS = 2;
/** A question is mostly about what code does, so a declaration counts for this share. */
const DECLARATION_SHARE = 0.7;
/** A longer line is data. */
const MAX_LINE = 1000;
const IMPORT = /^\s*(?:import|from|use|using|#include|package)\s/;

/** The place in a file that a question is most about. */
export interface Spot {
  /** A definition, or the file for text outside any. */
  readonly node: NodeId;
  /** Its most telling line. */
  readonly line: number | undefined;
  readonly terms: readonly TermMatch[];
  readonly clue: Clue | undefined;
  /** The line has words of the question in their order. */
  readonly quoted: boolean;
}

export interface ReadHit extends Hit {
  /** Best first. */
  readonly spots: readonly Spot[];
  /** The share of the question that one of its spots has, with its path. */
  readonly coverage: number;
  /** For a file without the words: the title of past work on it that has them. */
  readonly title: string | undefined;
}

interface Tally {
  readonly counts: Map<TermMatch, number>;
  line: number | undefined;
  lineScore: number;
  quoted: boolean;
}

/** Finds the best definitions and lines of the hits that were read, and ranks those hits again. */
export function readHits(
  graph: Graph,
  text: string,
  { hits, found, absent }: Ranking,
  lines: ReadonlyMap<number, readonly string[]>,
  kind: NodeKind | undefined,
): ReadHit[] {
  const phrases = new Set(phrasesOf(text));
  const whole = worthOf([...found, ...absent]);
  const read = hits.flatMap((hit): ReadHit[] => {
    if (!lines.has(hit.file)) return [];
    const spots = spotsOf(graph, hit, tallyLines(graph, hit, lines.get(hit.file)!, phrases, kind), kind);
    if (kind && kind !== "file" && spots.length === 0) return [];
    const covered = (terms: readonly TermMatch[]): number =>
      worthOf(hit.terms.filter((term) => terms.includes(term) || term.path.has(hit.file))) / whole || 0;
    const coverage = spots.reduce((most, { terms }) => Math.max(most, covered(terms)), covered([]));
    const score = hit.score + COVERAGE_POINTS * coverage + (spots.some(({ quoted }) => quoted) ? QUOTE.points : 0);
    const isUnexplained = hit.terms.length + hit.clues.length === 0;
    return [
      { ...hit, score, spots, coverage, title: isUnexplained ? titleFor(graph.paths[hit.file]!, found) : undefined },
    ];
  });
  return read.sort(byScore);
}

/** A name counts as one word, or a long one would be a quotation by itself. */
function phrasesOf(text: string): string[] {
  const words = termsOf(text.replace(/[_-]/g, "").toLowerCase()).map(({ term }) => term);
  return words.slice(QUOTE.words - 1).map((_, at) => words.slice(at, at + QUOTE.words).join());
}

const worthOf = (terms: Iterable<TermMatch>): number => [...terms].reduce((sum, { worth }) => sum + worth, 0);

function titleFor(path: string, found: readonly TermMatch[]): string | undefined {
  const titles = new Map<string, number>();
  for (const { work, worth } of found)
    for (const { title, files } of work) if (files.includes(path)) titles.set(title, (titles.get(title) ?? 0) + worth);
  return [...titles].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Whether a reader would be sent to this definition, and not to the one around it. */
function isDestination(graph: Graph, node: NodeId, kind: NodeKind | undefined): boolean {
  if (kind) return graph.kind(node) === kind;
  const isMinor = graph.has(node, "local") || (graph.kind(node) === "field" && graph.roleOf(node) !== "config");
  return !graph.has(node, "assigned") && (!isMinor || graph.endLine(node) - graph.line(node) >= 4);
}

function tallyLines(
  graph: Graph,
  { file, terms }: Hit,
  lines: readonly string[],
  phrases: ReadonlySet<string>,
  kind: NodeKind | undefined,
): Map<NodeId, Tally> {
  const tallies = new Map<NodeId, Tally>();
  if (terms.length === 0) return tallies;
  // A parent comes before its members, so the innermost definition is the last to claim a line.
  const owners = new Uint32Array(lines.length + 1).fill(graph.fileNode(file));
  for (const node of graph.symbolsOf(file)) {
    if (!isDestination(graph, node, kind)) continue;
    let start = graph.line(node);
    while (/^\s*(?:\/[/*]|\*|# |@|#\[)/.test(lines[start - 2] ?? "")) start--;
    owners.fill(node, start, graph.endLine(node) + 1);
  }
  const byTerm = new Map(terms.map((match) => [match.term, match]));
  // Splitting a line costs far more than seeing that no word of the question starts in it.
  const starts = new RegExp(terms.map(({ word }) => word.replace(/^_+/, "").slice(0, 2)).join("|"), "i");
  for (const [index, line] of lines.entries()) {
    if (line.length > MAX_LINE || !starts.test(line) || IMPORT.test(line)) continue;
    const matches = new Set(termsOf(line).flatMap(({ term }) => byTerm.get(term) ?? []));
    if (matches.size === 0) continue;
    const node = owners[index + 1]!;
    let tally = tallies.get(node);
    if (!tally) tallies.set(node, (tally = { counts: new Map(), line: undefined, lineScore: 0, quoted: false }));
    for (const match of matches) tally.counts.set(match, (tally.counts.get(match) ?? 0) + 1);
    const quoted = matches.size > 1 && phrasesOf(line).some((phrase) => phrases.has(phrase));
    const lineScore = worthOf(matches) * (quoted ? 2 : index + 1 === graph.line(node) ? DECLARATION_SHARE : 1);
    if (lineScore > tally.lineScore) Object.assign(tally, { line: index + 1, lineScore, quoted });
  }
  return tallies;
}

function spotsOf(graph: Graph, hit: Hit, tallies: ReadonlyMap<NodeId, Tally>, kind: NodeKind | undefined): Spot[] {
  const scored = [...tallies].map(([node, { counts, line, lineScore, quoted }]) => {
    const isFile = graph.kind(node) === "file";
    const [name, doc] = [termSet(isFile ? "" : graph.name(node)), termSet(graph.doc(node))];
    const isCode = graph.kind(node) === "function" || graph.kind(node) === "method";
    const length = 1 + (graph.endLine(node) - graph.line(node)) / USUAL_LINES;
    let score = lineScore / 2;
    for (const [{ term, worth }, count] of counts)
      score +=
        worth * (count / (count + length) + WEIGHT.name * Number(name.has(term)) + WEIGHT.doc * Number(doc.has(term)));
    const terms = hit.terms.filter((match) => counts.has(match));
    return {
      node,
      line,
      terms,
      quoted,
      clue: undefined,
      score: score * (isFile ? 1 / 2 : isCode ? 1 : DECLARATION_SHARE),
    };
  });
  const isWanted = ({ node }: { node: NodeId }): boolean => !kind || graph.kind(node) === kind;
  const matching = scored.filter(isWanted).sort(byScore);
  // A frame says more than a name, and a method more than the class that is named with it.
  const vagueness = (clue: Clue): number =>
    clue.kind === "frame" ? 0 : ["class", "field"].includes(graph.kind(clue.node)) ? 2 : 1;
  const pointed = hit.clues
    .filter((clue) => clue.kind !== "path" && isWanted(clue))
    .sort((a, b) => vagueness(a) - vagueness(b))
    .map((clue): Spot => {
      const own = scored.find(({ node }) => node === clue.node);
      return { node: clue.node, line: clue.line ?? own?.line, terms: own?.terms ?? [], quoted: false, clue };
    });
  const spots = new Map<NodeId, Spot>();
  for (const spot of [...pointed, ...matching.filter(({ score }) => score >= LEAST_SHARE * matching[0]!.score)])
    if (!spots.has(spot.node)) spots.set(spot.node, spot);
  return [...spots.values()];
}
