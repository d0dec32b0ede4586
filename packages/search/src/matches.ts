import type { Graph } from "@fovea/graph";
import { termCount, termsOf } from "@fovea/model";
import type { QuestionTerm } from "./question.ts";

/** Source repeats its words more than prose does, so counts saturate later than in textbook BM25. */
const BM25 = { saturation: 3, lengthShare: 0.5 };
/** Look-ups of a term in a file that one question may cost. Past this, its least stressed words are dropped. */
const MAX_LOOKUPS = 4_000_000;
/** A long text is about its rarest and most repeated words; the rest only favours large files. */
const MAX_TERMS = 32;
/** Such a file is known by its folder's name. */
const ENDING = /(?:\/(?:index|mod|__init__))?\.\w+$/;

/** A piece of past work, such as a commit. */
export interface PastWork {
  readonly title: string;
  readonly files: readonly string[];
}

/** Where one term of a question occurs. Each map gives a file's score for it. */
export interface TermMatch extends QuestionTerm {
  /** Its weight in the question, times its rarity in the repository. */
  readonly worth: number;
  readonly body: ReadonlyMap<number, number>;
  readonly path: ReadonlyMap<number, number>;
  readonly fileName: ReadonlyMap<number, number>;
  /** The work whose title has it. */
  readonly work: readonly PastWork[];
}

export const rarity = (holders: number, total: number): number =>
  Math.log(1 + (total - holders + 0.5) / (holders + 0.5));
export const termSet = (text: string): Set<number> => new Set(termsOf(text).map(({ term }) => term));
/** A file's distinct terms. */
const sizeOf = ({ tables: { words } }: Graph, file: number): number => words.at[file + 1]! - words.at[file]!;

/** Looks terms up in the files' text, their paths and the titles of past work. Needs the graph's `search` part. */
export function matchTerms(
  graph: Graph,
  terms: readonly QuestionTerm[],
  past: readonly PastWork[],
): { found: TermMatch[]; absent: TermMatch[] } {
  const paths = graph.derived("terms of paths", () => indexPaths(graph));
  const titles = new Map<number, PastWork[]>(terms.map(({ term }) => [term, []]));
  for (const work of past) for (const term of termSet(work.title)) titles.get(term)?.push(work);

  const all = terms.slice(0, Math.max(MAX_TERMS, MAX_LOOKUPS / graph.fileCount)).map((asked): TermMatch => {
    const { term, weight } = asked;
    const body = bodyShares(graph, term);
    const worth = weight * rarity(body.size, graph.fileCount);
    const inPaths = paths.get(term) ?? [];
    const pathWorth = weight * rarity(inPaths.length, graph.fileCount);
    const work = titles.get(term)!;
    return {
      ...asked,
      worth,
      work,
      body: scaled(body, worth),
      path: new Map(inPaths.map(({ file }) => [file, pathWorth])),
      fileName: new Map(inPaths.map(({ file, shareOfName }) => [file, pathWorth * shareOfName])),
    };
  });
  const isFound = ({ body, path, work }: TermMatch): boolean => body.size + path.size + work.length > 0;
  const kept = new Set(
    all
      .filter(isFound)
      .sort((a, b) => Number(b.body.size > 0) - Number(a.body.size > 0) || b.worth - a.worth)
      .slice(0, MAX_TERMS),
  );
  return {
    found: all.filter((match) => kept.has(match)),
    absent: all.filter((match) => !isFound(match) && !isPair(match)),
  };
}

/** In a script without spaces, a pair of characters that nothing has mostly spans two words. */
const isPair = ({ word }: QuestionTerm): boolean => /^\p{Lo}{2}$/u.test(word);

function scaled(shares: Map<number, number>, factor: number): Map<number, number> {
  for (const [file, share] of shares) shares.set(file, share * factor);
  return shares;
}

/** From 0 to 1: how much a file's text has of a term, for its length. */
export function bodyShare(graph: Graph, file: number, term: number): number {
  const { at, entry } = graph.tables.words;
  const count = termCount(entry, term, at[file], at[file + 1]);
  if (count === 0) return 0;
  const usualSize = graph.derived("usual size", () => usualSizeOf(graph));
  const length = 1 - BM25.lengthShare + (BM25.lengthShare * sizeOf(graph, file)) / usualSize;
  return count / (count + BM25.saturation * length);
}

function bodyShares(graph: Graph, term: number): Map<number, number> {
  const shares = new Map<number, number>();
  for (let file = 0, files = graph.fileCount; file < files; file++) {
    const share = bodyShare(graph, file, term);
    if (share > 0) shares.set(file, share);
  }
  return shares;
}

function usualSizeOf(graph: Graph): number {
  const sizes = graph.paths.flatMap((_, file) => (graph.role(file) === "production" ? [sizeOf(graph, file)] : []));
  return sizes.reduce((sum, size) => sum + size, 0) / sizes.length || graph.tables.words.entry.length / graph.fileCount;
}

function indexPaths(graph: Graph): Map<number, { file: number; shareOfName: number }[]> {
  const index = new Map<number, { file: number; shareOfName: number }[]>();
  const known = new Map<string, Set<number>>();
  const termsIn = (text: string): Set<number> => known.get(text) ?? known.set(text, termSet(text)).get(text)!;
  for (const [file, whole] of graph.paths.entries()) {
    const path = whole.replace(ENDING, "") || whole;
    const slash = path.lastIndexOf("/") + 1;
    const name = termsIn(path.slice(slash));
    const add = (term: number, shareOfName: number): void => {
      if (!index.get(term)?.push({ file, shareOfName })) index.set(term, [{ file, shareOfName }]);
    };
    for (const term of name) add(term, 1 / name.size);
    for (const term of termsIn(path.slice(0, slash))) if (!name.has(term)) add(term, 0);
  }
  return index;
}
