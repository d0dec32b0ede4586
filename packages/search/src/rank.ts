import { fileMatches, type Filters, type Graph, groupBy } from "@fovea/graph";
import type { FileRole } from "@fovea/model";
import { type Clue, findClues } from "./clues.ts";
import { matchTerms, type PastWork, sizeOf, type TermMatch, termSet } from "./matches.ts";
import { asksForTests, questionTerms } from "./question.ts";

export type { PastWork };

/**
 * A score is a log of odds: one point more makes a file e times likelier to be the one meant. These weights are
 * rounded from a fit to the files that later commits changed; `bench/locate.mjs` measures them.
 */
const WEIGHT = { body: 2.2, path: 0.6, fileName: 0.8, history: 0.5, names: 0.4, size: 0.2, heat: 0.8 };
const CLUE_POINTS: Readonly<Record<Clue["kind"], number>> = { frame: 16, path: 10, name: 5 };
const ROLE_POINTS: Readonly<Record<FileRole, number>> = {
  production: 0,
  config: -2,
  example: -2,
  test: -3,
  docs: -3,
  fixture: -4,
  generated: -6,
  vendored: -6,
};
/** Heat below this share of all that was seeded tells files apart no further. */
const COLD = 0.003;
/** The files whose definitions are looked at, and that heat starts from. */
const SHORTLIST = 60;

/** Each file's heat, when these files are given these shares of it. */
export type Spread = (seeds: readonly (readonly [file: number, share: number])[]) => ArrayLike<number>;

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
  readonly wantsTests: boolean;
}

export interface RankOptions {
  readonly filters: Filters;
  readonly past: readonly PastWork[];
  readonly spread?: Spread | undefined;
}

/** The files that a question, an issue's text or a stack trace is most likely about. */
export function rankFiles(graph: Graph, text: string, { filters, past, spread }: RankOptions): Ranking {
  const { found, absent } = matchTerms(graph, questionTerms(text), past);
  // Words of one text are not independent evidence, so more of them add less than their sum.
  const scale = 1 / Math.sqrt(found.reduce((sum, { worth, body }) => sum + (body.size > 0 ? worth : 0), 1));
  const byWords = new Float64Array(graph.fileCount);
  for (const match of found)
    for (const field of ["body", "path", "fileName", "history"] as const)
      for (const [file, score] of match[field]) byWords[file]! += WEIGHT[field] * scale * score;

  const clues = groupBy(findClues(graph, text), ({ node }) => graph.fileOf(node));

  const wantsTests = asksForTests(text);
  const rolePoints = wantsTests ? { ...ROLE_POINTS, test: 0, production: ROLE_POINTS.test } : ROLE_POINTS;
  const candidates: { file: number; score: number; cluePoints: number }[] = [];
  for (let file = 0; file < graph.fileCount; file++) {
    if ((byWords[file] === 0 && !clues.has(file)) || !passes(graph, file, filters)) continue;
    const cluePoints = pointsOf(graph, clues.get(file) ?? []);
    const prior = WEIGHT.size * Math.log(10 + sizeOf(graph, file)) + rolePoints[graph.role(file)];
    candidates.push({ file, cluePoints, score: byWords[file]! + cluePoints + prior });
  }
  const shortlist = candidates.sort(byScore).slice(0, SHORTLIST);
  for (const hit of shortlist) hit.score += WEIGHT.names * scale * namesScore(graph, hit.file, found);

  if (spread && shortlist.length > 1) {
    const shares = sharesOf(shortlist);
    const heat = spread(shortlist.map(({ file }, at) => [file, shares[at]!]));
    for (const hit of shortlist) hit.score += WEIGHT.heat * Math.log(COLD + heat[hit.file]!);
  }
  const hits = shortlist.sort(byScore).map((hit) => ({
    ...hit,
    clues: clues.get(hit.file) ?? [],
    terms: found.filter(({ body, path }) => body.has(hit.file) || path.has(hit.file)),
  }));
  return { hits, total: candidates.length, found, absent, wantsTests };
}

export const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;

/** Scores as shares of 1. */
function sharesOf(hits: readonly { score: number }[]): number[] {
  const best = Math.max(...hits.map(({ score }) => score));
  const odds = hits.map(({ score }) => Math.exp(score - best));
  const total = odds.reduce((sum, one) => sum + one, 0);
  return odds.map((one) => one / total);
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
