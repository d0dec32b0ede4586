import { stemOf } from "@fovea/graph";
import { isDistinctive } from "@fovea/search";
import { addedRows, type Edit, linesBeside, removedLines } from "./edit.ts";
import { namesIn } from "./names.ts";
import type { WordIndex } from "./word-index.ts";

/** The unchanged lines on each side of a hunk that still say what it is about. */
const CONTEXT = 3;
/** A name that more files hold points at none of them. */
const MOST_HOLDERS = 40;
/** What bounds the time that a sweeping change takes. */
const MOST_NAMES = { ofFile: 300, inAll: 3000 };
/** A plain word is often met by chance. */
const PLAIN_WORD = 0.5;
/** Three or more in one attribute are utilities, such as `p-2`, and no reason to give for a file. */
const STYLE_CLASSES = /\bclass(?:Name)?[=:] ?\{?["'`](?:[^\s"'`]+ +){2}[^"'`]*/g;

/** What a file has in common with the lines of a diff. */
export interface SharedNames {
  /** Each changed file has up to one vote. It goes to the holders of its names, and most to those of the rarest. */
  readonly votes: number;
  /** The most telling of the names that the diff wrote or removed. */
  readonly best?: string | undefined;
}

export function sharedNames(
  edits: readonly Edit[],
  index: WordIndex,
  isCandidate: (path: string) => boolean,
): Map<string, SharedNames> {
  const votes = new Map<string, number>();
  const best = new Map<string, { name: string; weight: number }>();
  const most = Math.min(MOST_NAMES.ofFile, MOST_NAMES.inAll / edits.length);
  for (const edit of edits) {
    const lines = [...removedLines(edit), ...addedRows(edit).map((row) => edit.now[row]!)];
    const [edited, quotable] = [namesOf(lines), namesOf(lines.map((line) => line.replace(STYLE_CLASSES, "")))];
    const around = namesOf([stemOf(edit.path), ...linesBeside(edit, CONTEXT)]);
    const weights = new Map<string, number>();
    for (const [key, name] of [...new Map([...around, ...edited])].slice(0, most)) {
      const holders = [...index.holders(name)].filter(isCandidate);
      if (holders.length > MOST_HOLDERS) continue;
      const isTelling = isDistinctive(name);
      const weight = (isTelling ? 1 : PLAIN_WORD) / holders.length;
      for (const path of holders) {
        weights.set(path, (weights.get(path) ?? 0) + weight);
        if (isTelling && quotable.has(key) && weight > (best.get(path)?.weight ?? 0)) best.set(path, { name, weight });
      }
    }
    // One imagined name that leads nowhere keeps a file with a single weak name from giving it the whole vote.
    const total = [...weights.values()].reduce((sum, weight) => sum + weight, 1);
    for (const [path, weight] of weights) votes.set(path, (votes.get(path) ?? 0) + weight / total);
  }
  return new Map([...votes].map(([path, sum]) => [path, { votes: sum, best: best.get(path)?.name }]));
}

const namesOf = (lines: readonly string[]): Map<string, string> =>
  new Map(lines.flatMap((line) => namesIn(line).map(({ key, text }) => [key, text])));
