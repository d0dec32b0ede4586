import { fileMatches, filesHolding, type Filters, type UseSite } from "@fovea/graph";
import { escapePattern, wordsOfName } from "@fovea/search";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../../indexing/root-index.ts";
import { readLines } from "../answering.ts";

/** Reading more files than this for one answer would be slower than grep. */
const MAX_FILES = 60;

export interface Mentions {
  readonly sites: readonly UseSite[];
  readonly lines: ReadonlyMap<number, readonly string[]>;
  /** Files that may hold the text too, and were not read. */
  readonly unread: number;
}

const wholeWord = (pattern: string, flags: string): RegExp =>
  new RegExp(`(?<![\\p{L}\\d_])${pattern}(?![\\p{L}\\d_])`, `u${flags}`);

/** A text as it is written. */
export const exactly = (text: string): RegExp =>
  /^[\w$]+$/.test(text) ? wholeWord(escapePattern(text), "") : new RegExp(escapePattern(text));

/** A name in any of its spellings: `gift_note`, `GiftNote`, `gift-note`. */
export const anySpelling = (name: string): RegExp => wholeWord(wordsOfName(name).join("[-_]?"), "i");

/** The lines that match a pattern, in the files that the word index says hold `text`. */
export const findMentions = Effect.fnUntraced(function* (
  snapshot: Snapshot,
  text: string,
  pattern: RegExp,
  filters: Filters,
  wanted: (file: number) => boolean = () => true,
) {
  const { graph } = snapshot;
  const files = filesHolding(graph, text, (file) => wanted(file) && fileMatches(graph, file, filters));
  const lines = yield* readLines(snapshot, files.slice(0, MAX_FILES));
  const sites = [...lines].flatMap(([file, all]) =>
    all.flatMap((line, at) => (pattern.test(line) ? [{ file, line: at + 1, within: graph.nodeAt(file, at + 1) }] : [])),
  );
  return { sites, lines, unread: Math.max(0, files.length - MAX_FILES) } satisfies Mentions as Mentions;
});
