import type { Graph } from "@fovea/graph";
import { termCount, termsOf } from "@fovea/model";
import { bodyShare, rarity, type TermMatch } from "./matches.ts";

/** Fewer letters than this abbreviate too many words. */
const LEAST_LETTERS = 4;
/** Only so many words of a question, the most stressed, are worth the look-ups. */
const MOST_WORDS = 12;
const ENGLISH_WORD = /^[a-z]{4,24}$/;
const INFLECTION = /(?:ing|ed|es|s)$/;
const DERIVATION = /(?:ation|ion|[eo]r|able|ability|ment|ate|al|ity|ly|ive|ic|ful|ness)$/;
const ENDINGS = ["", "e", "er", "or", "ion", "ation", "able", "ment", "ate", "al", "y", "ity"];

/**
 * Code shortens and derives words: `auth` for authentication, `validator` for validate. Gives what a file gains where
 * it has such a relative more than it has the word itself.
 */
export function relativesScorer(graph: Graph, terms: readonly TermMatch[]): (file: number) => number {
  const { at, entry } = graph.tables.words;
  const asked = new Set(terms.map(({ term }) => term));
  const families = terms
    .filter(({ word, compound }) => !compound && ENGLISH_WORD.test(word))
    .slice(0, MOST_WORDS)
    .map((match) => ({ match, relatives: relativesOf(match.word).filter((term) => !asked.has(term)) }));
  const rarities = new Map<number, number>();
  const rarityOf = (term: number): number => {
    if (!rarities.has(term)) {
      const holders = graph.paths.filter((_, file) => termCount(entry, term, at[file], at[file + 1]) > 0);
      rarities.set(term, rarity(holders.length, graph.fileCount));
    }
    return rarities.get(term)!;
  };

  return (file) =>
    families.reduce((sum, { match: { worth, weight, body }, relatives }) => {
      const scores = relatives.map((term) => {
        const share = bodyShare(graph, file, term);
        return share === 0 ? 0 : share * Math.min(worth, weight * rarityOf(term));
      });
      return sum + Math.max(0, Math.max(...scores) - (body.get(file) ?? 0));
    }, 0);
}

function relativesOf(word: string): number[] {
  const starts = Array.from({ length: Math.max(0, word.length - 1 - LEAST_LETTERS) }, (_, more) =>
    word.slice(0, LEAST_LETTERS + more),
  );
  const plain = word.replace(INFLECTION, "");
  const roots = [plain.replace(/e$/, ""), plain.replace(DERIVATION, "")].filter(
    ({ length }) => length >= LEAST_LETTERS,
  );
  const derived = roots.flatMap((root) => [...ENDINGS.map((ending) => root + ending), `${root}${root.at(-1)}er`]);
  return [...new Set(termsOf([...starts, ...derived].join(" ")).map(({ term }) => term))];
}
