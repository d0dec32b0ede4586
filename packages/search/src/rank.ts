import { fileMatches, type Filters, type Graph, groupBy } from "@fovea/graph";
import { type Clue, findClues } from "./clues.ts";
import { linkPoints } from "./links.ts";
import { matchTerms, type PastWork, type TermMatch, termSet } from "./matches.ts";
import { likeWork } from "./past-work.ts";
import { priorsFor } from "./priors.ts";
import { asksForTests, isQuestion, joinedPairs, questionTerms } from "./question.ts";
import { relativesScorer } from "./relatives.ts";

export type { PastWork };

/**
 * A score is a log of odds: one point more makes a file e times likelier to be the one meant. These weights are
 * rounded from a fit to the files that later commits changed; `bench/locate.mjs` measures them.
 */
const WEIGHT = { body: 2.2, fileName: 1.05, folder: 0.5, pair: 0.5, names: 0.3, relatives: 3, likeWork: 0.7 };
/** A word in a path counts this much more than its rarity says: a common one there still names the subject. */
const PATH_WORD = 3.3;
/** Past work that is less like the question than this tells files apart no further. */
const FAINT_LIKENESS = 0.02;
const CLUE_POINTS: Readonly<Record<Clue["kind"], number>> = { frame: 16, path: 10, name: 3 };
/** The files that get a closer look: at their definitions, at relatives of the words, and at their links. */
const SHORTLIST = 60;

export interface Hit {
  readonly file: number;
  readonly score: number;
  /** The part of the score that its clues gave. */
  readonly cluePoints: number;
  readonly clues: readonly Clue[];
  /** The question's terms that its text or path has. */
  readonly terms: readonly TermMatch[];
}

export interface Ranking {
  /** Likeliest first. */
  readonly hits: readonly Hit[];
  /** How many files match at all. */
  readonly total: number;
  /** The terms that were searched for, and those that nothing has. */
  readonly found: readonly TermMatch[];
  readonly absent: readonly TermMatch[];
  /** Turns the worth of terms into points. */
  readonly scale: number;
  readonly wantsTests: boolean;
  /** It asks something, and is no request for a change. */
  readonly isQuestion: boolean;
}

export interface RankOptions {
  readonly filters: Filters;
  readonly past: readonly PastWork[];
  /** Files do not warm those that they are linked to. For comparison. */
  readonly withoutHeat?: boolean | undefined;
}

/** The files that a question, an issue's text or a stack trace is most likely about. */
export function rankFiles(graph: Graph, text: string, { filters, past, withoutHeat }: RankOptions): Ranking {
  const terms = questionTerms(text);
  const { found, absent } = matchTerms(graph, terms, past);
  // Words of one text are not independent evidence, so more of them add less than their sum.
  const scale = 1 / Math.sqrt(found.reduce((sum, { worth, body }) => sum + (body.size > 0 ? worth : 0), 1));
  const byWords = new Float64Array(graph.fileCount);
  for (const { body, path, fileName, weight } of found) {
    for (const [file, score] of body) byWords[file]! += scale * WEIGHT.body * score;
    for (const [file, score] of path) {
      const own = WEIGHT.fileName * fileName.get(file)! || WEIGHT.folder * score;
      byWords[file]! += scale * (own + PATH_WORD * weight);
    }
  }
  for (const { body, path } of matchTerms(graph, joinedPairs(text, terms), []).found)
    for (const [file, score] of [...body, ...path]) byWords[file]! += scale * WEIGHT.pair * score;
  for (const [file, likeness] of likeWork(graph, found, past))
    byWords[file]! += WEIGHT.likeWork * Math.log1p(likeness / FAINT_LIKENESS);

  const clues = groupBy(findClues(graph, text), ({ node }) => graph.fileOf(node));

  const wantsTests = asksForTests(text);
  const priorOf = priorsFor(graph, text, wantsTests);
  const candidates: { file: number; score: number; cluePoints: number }[] = [];
  for (let file = 0; file < graph.fileCount; file++) {
    if ((byWords[file] === 0 && !clues.has(file)) || !passes(graph, file, filters)) continue;
    const cluePoints = pointsOf(graph, clues.get(file) ?? []);
    candidates.push({ file, cluePoints, score: byWords[file]! + cluePoints + priorOf(file) });
  }
  const shortlist = candidates.sort(byScore).slice(0, SHORTLIST);
  const relativesScore = relativesScorer(graph, [...found, ...absent]);
  for (const hit of shortlist)
    hit.score +=
      scale * (WEIGHT.names * namesScore(graph, hit.file, found) + WEIGHT.relatives * relativesScore(hit.file));

  if (!withoutHeat && shortlist.length > 1) {
    const byLinks = linkPoints(graph, sharesOf(shortlist));
    for (const hit of shortlist) hit.score += byLinks(hit.file);
  }
  const hits = shortlist.sort(byScore).map((hit) => ({
    ...hit,
    clues: clues.get(hit.file) ?? [],
    terms: found.filter(({ body, path }) => body.has(hit.file) || path.has(hit.file)),
  }));
  return { hits, total: candidates.length, found, absent, scale, wantsTests, isQuestion: isQuestion(text) };
}

export const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;

/** Scores as shares of 1, by file. */
function sharesOf(hits: readonly { file: number; score: number }[]): Map<number, number> {
  const best = Math.max(...hits.map(({ score }) => score));
  const total = hits.reduce((sum, { score }) => sum + Math.exp(score - best), 0);
  return new Map(hits.map(({ file, score }) => [file, Math.exp(score - best) / total]));
}

const passes = (graph: Graph, file: number, filters: Filters): boolean =>
  fileMatches(graph, file, filters) &&
  (!filters.kind || filters.kind === "file" || graph.symbolsOf(file).some((node) => graph.kind(node) === filters.kind));

/** The best clue of each kind counts. A field's name is worth half, and an outer frame at least that. */
function pointsOf(graph: Graph, clues: readonly Clue[]): number {
  const best = { frame: 0, path: 0, name: 0 };
  for (const { kind, node, among, depth } of clues) {
    const share = kind === "name" && graph.kind(node) === "field" ? 1 / 2 : (1 + 1 / (1 + depth)) / 2;
    best[kind] = Math.max(best[kind], (CLUE_POINTS[kind] * share) / among);
  }
  return Math.max(best.frame, best.path) + best.name;
}

/** A file that defines something by a word is more about it than one that only uses the word. */
function namesScore(graph: Graph, file: number, found: readonly TermMatch[]): number {
  const names = graph
    .symbolsOf(file)
    .flatMap((node) => (graph.kind(node) === "field" ? [] : termSet(graph.name(node))));
  return found.reduce((sum, { term, worth }) => {
    const count = names.filter((name) => name.has(term)).length;
    return sum + (worth * count) / (count + 1);
  }, 0);
}
