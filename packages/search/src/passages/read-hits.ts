import { type Graph, groupBy, type NodeId, type NodeKind } from "@fovea/graph";
import type { Clue } from "../clues.ts";
import type { TermMatch } from "../matches.ts";
import { byScore, type Hit, type Ranking } from "../rank.ts";
import { type ScoredPassage, scorePassages } from "./score.ts";
import { splitFile } from "./split.ts";
import { phrasesOf, tallyStretches, worthOf } from "./tally.ts";

/** What reading adds to a file's score: for words that meet in one passage, and for a quotation. */
const FILE_POINTS = { together: 0.9, quote: 3 };
/** A file's passages share its odds. At 1 they would share them in full, which is too hard on a long file. */
const SHARING = 0.8;
/** The scores of files order them well, but overstate how far apart they are. */
const FILE_WEIGHT = 0.7;

/** Some lines to show. */
export interface Passage {
  readonly start: number;
  readonly end: number;
  /** Without indentation. */
  readonly characters: number;
  /** A log of the odds that any one of its lines is wanted, to be compared across files. */
  readonly score: number;
}

/** A definition that a question may be about, or the text of a file outside any. */
export interface Spot {
  readonly node: NodeId;
  /** Its most telling line. */
  readonly line: number | undefined;
  readonly terms: readonly TermMatch[];
  readonly clue: Clue | undefined;
  /** The line has words of the question in their order. */
  readonly quoted: boolean;
  /** Best first. */
  readonly passages: readonly Passage[];
}

export interface ReadHit extends Hit {
  /** Best first. */
  readonly spots: readonly Spot[];
  /** The share of the question that one of its spots has, with its path. */
  readonly coverage: number;
  /** For a file without the words: the title of past work on it that has them. */
  readonly title: string | undefined;
}

/** Ranks the passages of the hits that were read, and those hits again. */
export function readHits(
  graph: Graph,
  text: string,
  ranking: Ranking,
  lines: ReadonlyMap<number, readonly string[]>,
  kind: NodeKind | undefined,
): ReadHit[] {
  const { hits, found, absent, scale } = ranking;
  const phrases = new Set(phrasesOf(text));
  const whole = worthOf([...found, ...absent]);
  const only = kind === "file" ? undefined : kind;
  const read = hits.flatMap((hit): ReadHit[] => {
    const own = lines.get(hit.file);
    if (!own) return [];
    const stretches = splitFile(graph, hit.file, own, only).filter(({ node }) => !only || graph.kind(node) === only);
    const passages = scorePassages(graph, ranking, hit, tallyStretches(stretches, own, hit.terms, phrases));
    if (only && !passages.some(({ counts, clue }) => counts.size > 0 || clue)) return [];

    const together = passages.reduce((most, { counts }) => Math.max(most, worthOf(counts.keys())), 0);
    const quote = passages.some(({ quoted }) => quoted) ? FILE_POINTS.quote : 0;
    const score = hit.score + FILE_POINTS.together * scale * together + quote;
    const spots = spotsOf(hit, passages, FILE_WEIGHT * score);
    const covered = (terms: readonly TermMatch[]): number =>
      worthOf(hit.terms.filter((term) => terms.includes(term) || term.path.has(hit.file))) / whole || 0;
    const coverage = spots.reduce((most, { terms }) => Math.max(most, covered(terms)), covered([]));
    const isUnexplained = hit.terms.length + hit.clues.length === 0;
    const title = isUnexplained ? titleFor(graph.paths[hit.file]!, found) : undefined;
    return [{ ...hit, score, spots, coverage, title }];
  });
  return read.sort(byScore);
}

function spotsOf(hit: Hit, passages: readonly ScoredPassage[], filePoints: number): Spot[] {
  const ranked = passages.toSorted((a, b) => b.points - a.points);
  const top = ranked[0]?.points ?? 0;
  const total = top + Math.log(ranked.reduce((sum, one) => sum + one.characters * Math.exp(one.points - top), 0));
  return [...groupBy(ranked, ({ node }) => node)].map(([node, own]): Spot => {
    const best = own[0]!;
    const telling = own.find(({ quoted }) => quoted) ?? best;
    return {
      node,
      line: best.clue?.line ?? telling.line,
      terms: hit.terms.filter((term) => own.some(({ counts }) => counts.has(term))),
      clue: best.clue,
      quoted: telling.quoted,
      passages: own.map(({ start, end, characters, points }) => ({
        start,
        end,
        characters,
        score: filePoints + points - SHARING * total,
      })),
    };
  });
}

function titleFor(path: string, found: readonly TermMatch[]): string | undefined {
  const titles = new Map<string, number>();
  for (const { work, worth } of found)
    for (const { title, files } of work) if (files.includes(path)) titles.set(title, (titles.get(title) ?? 0) + worth);
  return [...titles].sort((a, b) => b[1] - a[1])[0]?.[0];
}
