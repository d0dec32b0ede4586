// The baseline for finding files: textbook BM25, with no graph and no history.
import { readFileSync } from "node:fs";
import { join } from "node:path";

const [K1, B] = [1.2, 0.75];
/** A path's words count as if the file said them this often. */
const PATH_WEIGHT = 10;

const wordsOf = (text) =>
  text
    .replace(/(\p{Ll})(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll})/gu, "$1$3 $2$4")
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean)
    .map((word) => (word.length > 4 ? word.replace(/(?:ing|e[sd]?|s)$/, "") : word));

/** Indexes these files, and gives a function from a question to their paths, best first. */
export function bm25(root, paths) {
  const search = bm25Over(paths.map((path) => ({ path, text: readFileSync(join(root, path), "utf8") })));
  return (question) => search(question).map(({ path }) => path);
}

/** The same for any texts, each given as `{ path, text }`. */
export function bm25Over(documents) {
  const postings = new Map();
  const lengths = new Map();
  for (const document of documents)
    for (const [text, weight] of [
      [document.text, 1],
      [document.path, PATH_WEIGHT],
    ])
      for (const word of wordsOf(text)) {
        const counts = postings.get(word) ?? postings.set(word, new Map()).get(word);
        counts.set(document, (counts.get(document) ?? 0) + weight);
        lengths.set(document, (lengths.get(document) ?? 0) + weight);
      }
  const usual = [...lengths.values()].reduce((sum, length) => sum + length, 0) / documents.length;

  return (question) => {
    const scores = new Map();
    for (const word of new Set(wordsOf(question))) {
      const counts = postings.get(word) ?? new Map();
      const rarity = Math.log((documents.length + 1) / (counts.size + 0.5));
      for (const [document, count] of counts) {
        const share = count / (count + K1 * (1 - B + (B * lengths.get(document)) / usual));
        scores.set(document, (scores.get(document) ?? 0) + rarity * share);
      }
    }
    return [...scores.keys()].sort((a, b) => scores.get(b) - scores.get(a));
  };
}
