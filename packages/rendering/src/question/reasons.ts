import type { Ranking, ReadHit, Spot } from "@fovea/search";
import { quoted } from "../answers/phrases.ts";
import { clip } from "../text/clip.ts";
import { listSome, plural } from "../text/count.ts";
import { oneLine } from "../text/escape.ts";

type Terms = Ranking["found"];

/** A match is weak if no one definition has this share of what the question's words are worth. */
const LEAST_COVERAGE = 0.55;
const MOST_WORDS = 6;

export const hasFrame = ({ clues }: ReadHit): boolean => clues.some(({ kind }) => kind === "frame");
export const isQuoted = ({ spots }: ReadHit): boolean => spots.some((spot) => spot.quoted);
export const worthOf = (terms: Terms): number => terms.reduce((sum, { worth }) => sum + worth, 0);

/** The most telling words, in the question's order, without the parts of a name that is listed whole. */
function wordList(terms: Terms): string {
  const isPart = ({ word }: Terms[number]): boolean =>
    terms.some((other) => other.compound && other.word !== word && other.word.includes(word));
  const whole = terms.slice(0, 8 * MOST_WORDS).filter((term) => !isPart(term));
  const best = new Set(whole.toSorted((a, b) => b.worth - a.worth).slice(0, MOST_WORDS));
  const ordered = [...whole.filter((term) => best.has(term)), ...whole.filter((term) => !best.has(term))];
  return listSome(
    ordered.map(({ word }) => clip(oneLine(word), 30)),
    MOST_WORDS,
  );
}

/** Says what the ranking rests on, and how far to trust it. */
export function verdict({ found, absent, total }: Ranking, best: ReadHit): string {
  const among = `The best of ${plural(total, "matching file")}`;
  if (hasFrame(best)) return `${among}, by the frames in the text, then by its words:`;
  if (best.clues.length > 0) return `${among}, by the names and paths in the text, and by its words:`;
  const missing = [...absent, ...found.filter(({ body, path }) => body.size + path.size === 0)];
  const lacking = missing.length > 0 ? ` (no indexed file has ${wordList(missing)})` : "";
  return isQuoted(best) || best.coverage >= LEAST_COVERAGE
    ? `${among}, by the words in brackets${lacking}:`
    : `? Weak match: the first result has only part of the question${lacking}. ${among}:`;
}

export function reasonOf(hit: ReadHit, spot: Spot | undefined): string {
  const clue = spot?.clue ?? hit.clues.find(({ kind }) => kind === "path");
  if (clue) {
    const reason = { frame: `frame at :${clue.line}`, path: "path in the text", name: "named in the text" }[clue.kind];
    return clue.among > 1 ? `? ${reason}, which fits ${clue.among} places` : reason;
  }
  if (spot?.quoted) return `same wording at :${spot.line}`;
  if (hit.title !== undefined) return `? changed by the commit ${quoted(hit.title, 70)}`;
  return wordList(hit.terms.filter((term) => !spot || spot.terms.includes(term) || term.path.has(hit.file)));
}
