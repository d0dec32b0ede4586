import { termsOf } from "@fovea/model";
import type { TermMatch } from "../matches.ts";
import type { Stretch } from "./split.ts";

/** This many words in a row, shared with a line, are a quotation: a message, a label or pasted code. */
const QUOTE_WORDS = 4;
/** A longer line is data. */
const MAX_LINE = 1000;
/** A word of this length keeps three letters in all its inflections, and a shorter one two. */
const LONG_WORD = 6;
const IMPORT = /^\s*(?:import|from|use|using|#include|package|require|namespace)\s|^\s*(?:\w+ )?"[\w./-]+"$/;
const COMMENT = /^\s*(?:\/[/*]|\*|#\s|#$|<!--)/;

/** What a stretch holds. */
export interface Tally extends Stretch {
  /** Without indentation. */
  readonly characters: number;
  /** The shares of its lines that are imports, and comments. */
  readonly imports: number;
  readonly comments: number;
  /** On how many of its lines each of the question's terms is. */
  readonly counts: ReadonlyMap<TermMatch, number>;
  /** Its most telling line, if any has a term, and the worth of that line's terms. */
  readonly line: number | undefined;
  readonly lineWorth: number;
  /** That line has words of the question in their order. */
  readonly quoted: boolean;
}

export const worthOf = (terms: Iterable<TermMatch>): number => [...terms].reduce((sum, { worth }) => sum + worth, 0);

/** Each run of words that would be a quotation. A name counts as one word, or a long one would be a quotation by itself. */
export function phrasesOf(text: string): string[] {
  const words = termsOf(text.replace(/[_-]/g, "").toLowerCase()).map(({ term }) => term);
  return words.slice(QUOTE_WORDS - 1).map((_, at) => words.slice(at, at + QUOTE_WORDS).join());
}

/** Counts the terms in each stretch of a file. */
export function tallyStretches(
  stretches: readonly Stretch[],
  lines: readonly string[],
  terms: readonly TermMatch[],
  phrases: ReadonlySet<string>,
): Tally[] {
  const byTerm = new Map(terms.map((match) => [match.term, match]));
  // Splitting a line costs far more than seeing that no word of the question starts in it.
  const starts = new RegExp(terms.map(({ word }) => startOf(word)).join("|") || "$^", "i");
  return stretches.map((stretch): Tally => {
    const counts = new Map<TermMatch, number>();
    const best = { line: undefined as number | undefined, lineWorth: 0, quoted: false };
    let [written, characters, imports, comments] = [0, 0, 0, 0];
    for (let line = stretch.start; line <= stretch.end; line++) {
      const text = lines[line - 1]!.trim();
      if (text === "") continue;
      written++;
      characters += text.length;
      if (text.length > MAX_LINE) continue;
      const isImport = IMPORT.test(text);
      imports += Number(isImport);
      comments += Number(COMMENT.test(text));
      if (isImport || !starts.test(text)) continue;
      const matches = new Set(termsOf(text).flatMap(({ term }) => byTerm.get(term) ?? []));
      for (const match of matches) counts.set(match, (counts.get(match) ?? 0) + 1);
      const quoted = matches.size > 1 && phrasesOf(text).some((phrase) => phrases.has(phrase));
      const lineWorth = worthOf(matches) * (quoted ? 2 : 1);
      // Of equals the later, as the first is often only the definition's name.
      if (lineWorth > 0 && lineWorth >= best.lineWorth) Object.assign(best, { line, lineWorth, quoted });
    }
    return { ...stretch, ...best, characters, counts, imports: imports / written, comments: comments / written };
  });
}

const startOf = (word: string): string => word.replace(/^_+/, "").slice(0, word.length >= LONG_WORD ? 3 : 2);
