import type { Graph, NodeId } from "@fovea/graph";
import type { Clue } from "../clues.ts";
import { type TermMatch, termSet } from "../matches.ts";
import type { Hit, Ranking } from "../rank.ts";
import type { Tally } from "./tally.ts";

/**
 * Points are logs of odds, as for files. The weights are rounded from a fit to the places that later commits edited.
 * `words` is for the terms that the file's path does not have already, `name` for those in the definition's name, and
 * `beside` for those of the passage before or after.
 */
const WEIGHT = { words: 1.9, name: 1.5, beside: 1.3, wordless: -0.4, imports: -2, comments: -1.3, test: -1 };
/** What is left of a term that the path has. */
const IN_PATH = 0.15;
/** For the line that a frame or a quotation points at, and for all of a definition that is named. */
const POINTED = { frame: 12, quote: 4, name: 2 };
/** In a passage of this many characters, a word that is on one line counts half. */
const USUAL_CHARACTERS = 350;

export interface ScoredPassage extends Tally {
  /** For each of its lines, so that a long passage gains nothing by its length. */
  readonly points: number;
  readonly clue: Clue | undefined;
}

/** How likely each passage of one file is to be what a question is about, beside the file's others. */
export function scorePassages(
  graph: Graph,
  { scale, wantsTests }: Ranking,
  { file, clues }: Hit,
  tallies: readonly Tally[],
): ScoredPassage[] {
  const holders = new Map<TermMatch, number>();
  for (const { counts } of tallies)
    for (const match of counts.keys()) holders.set(match, (holders.get(match) ?? 0) + 1);
  // A word that is all over a file says nothing of where in it to look.
  const telling = (match: TermMatch): number =>
    (match.worth * Math.log((tallies.length + 1) / (holders.get(match)! + 1 / 2))) / Math.log(tallies.length + 2);
  const words = tallies.map((tally) => saturated(tally, telling));

  const names = new Map<NodeId, number>();
  for (const { node } of tallies) {
    if (names.has(node)) continue;
    const name = termSet(graph.kind(node) === "file" ? "" : graph.name(node));
    names.set(node, sumOf([...holders.keys()].filter(({ term }) => name.has(term)).map(telling)));
  }

  return tallies.map((tally, at) => {
    const { node, imports, comments, quoted } = tally;
    const clue = clueFor(graph, tally, clues);
    const byWords =
      WEIGHT.words * saturated(tally, ({ path, worth }) => worth * (path.has(file) ? IN_PATH : 1)) +
      WEIGHT.name * names.get(node)! +
      WEIGHT.beside * Math.max(words[at - 1] ?? 0, words[at + 1] ?? 0);
    const isInlineTest = graph.has(node, "test") && !wantsTests;
    const byKind =
      WEIGHT.wordless * Number(tally.counts.size === 0) +
      WEIGHT.imports * imports +
      WEIGHT.comments * comments +
      WEIGHT.test * Number(isInlineTest);
    const byPointer = (quoted ? POINTED.quote : 0) + (clue ? POINTED[clue.kind === "frame" ? "frame" : "name"] : 0);
    return { ...tally, clue, points: scale * byWords + byKind + byPointer };
  });
}

const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, one) => sum + one, 0);

/** The sum of what its terms are worth, where each repeat adds less. */
function saturated({ counts, characters }: Tally, worth: (match: TermMatch) => number): number {
  const length = (1 + characters / USUAL_CHARACTERS) / 2;
  return sumOf([...counts].map(([match, count]) => (worth(match) * count) / (count + length)));
}

/** A frame on one of its lines, or else the name of its definition or of one that starts in it. */
function clueFor(graph: Graph, { node, start, end }: Tally, clues: readonly Clue[]): Clue | undefined {
  const holds = (line: number): boolean => start <= line && line <= end;
  return (
    clues.find(({ kind, line }) => kind === "frame" && holds(line!)) ??
    clues.find((clue) => clue.kind === "name" && (clue.node === node || holds(graph.line(clue.node))))
  );
}
