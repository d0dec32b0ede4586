import { plainText, standInFor } from "@fovea/extraction";
import { filesHolding, roleRank } from "@fovea/graph";
import { termsOf } from "@fovea/model";
import {
  classifyLines,
  holdsWord,
  isDistinctive,
  type Occurrence,
  type Subject,
  type TextLine,
  wordsOfName,
} from "@fovea/search";
import { decodeText, Files } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../indexing/root-index.ts";
import { masked } from "./masking.ts";

const MIB = 1024 * 1024;
/** What bounds the time of one search: the files with a match, their lines with one, and the bytes that are read. */
const MOST = { files: 600, lines: 20_000, fileBytes: 32 * MIB, bytes: 512 * MIB };
/** Longer names are a hint beside an answer, and not worth many files. */
const MOST_FOR_LONGER_NAMES = 100;
const FILES_PER_READ = 200;
/** As git tells a binary file. */
const SNIFFED_BYTES = 8000;
/** Not worth opening. Published lists of binary endings also have text formats, such as `snap` and `pot`. */
const MEDIA =
  /\.(?:png|jpe?g|gif|webp|avif|ico|icns|woff2?|[ot]tf|eot|mp[34]|m4a|flac|ogg|wav|webm|zip|t?gz|jar|dll)$/i;

export const isMedia = (path: string): boolean => MEDIA.test(path);

export function isBinary(bytes: Uint8Array): boolean {
  const start = bufferOf(bytes.subarray(0, SNIFFED_BYTES));
  return start.includes(0) && decodeText(start).includes("\0");
}

const bufferOf = ({ buffer, byteOffset, length }: Uint8Array): Buffer => Buffer.from(buffer, byteOffset, length);

/** Spares decoding a file. One with NUL bytes may be UTF-16, which spells the word otherwise. */
const mayHoldWord = (bytes: Buffer, word: string): boolean =>
  bytes.includes(word) || bytes.includes(0) || !/^\w+$/.test(word);

/** What to look for in the listed files. */
export interface LineSearch {
  /** A quick test of a whole file. It may pass one that has no match. */
  readonly mayHold: (text: string) => boolean;
  readonly matches: (line: string, index: number) => boolean;
  /**
   * A name that every match holds, and that makes a match as a whole word. Behind a mask it counts as a whole word only:
   * a search for parts could spell a secret out.
   */
  readonly word?: string | undefined;
  /** The files of the graph that can have a match, most wanted first. By default all. */
  readonly candidates?: readonly number[] | undefined;
  readonly wanted?: ((path: string, file: number) => boolean) | undefined;
}

export interface FoundLines<Line extends TextLine = TextLine> {
  /** In order within each file. */
  readonly lines: readonly Line[];
  /** All lines of each file that has a match. */
  readonly texts: ReadonlyMap<string, readonly string[]>;
  /** Files that may have a match and were left out, since there were so many. */
  readonly passedOver: number;
  /** Files that could not be searched: too large, or unreadable. */
  readonly unsearched: readonly string[];
}

/** Searches every listed text file, of whatever kind, as it is now and with its secrets masked. */
export const searchLines = Effect.fnUntraced(function* (
  snapshot: Snapshot,
  { mayHold, matches, word, candidates, wanted = () => true }: LineSearch,
): Effect.fn.Return<FoundLines, never, Files> {
  const { root, graph } = snapshot;
  const indexed =
    candidates ?? graph.paths.map((_, file) => file).sort((a, b) => roleRank(graph, a) - roleRank(graph, b));
  const queue = [
    ...indexed.map((file) => ({ path: graph.paths[file]!, file })),
    ...textOnlyPaths(snapshot).map((path) => ({ path, file: -1 })),
  ].filter(({ path, file }) => wanted(path, file));

  const lines: TextLine[] = [];
  const texts = new Map<string, readonly string[]>();
  const unsearched: string[] = [];
  let [next, bytes] = [0, 0];
  const isFull = (): boolean => texts.size >= MOST.files || lines.length >= MOST.lines || bytes >= MOST.bytes;
  while (next < queue.length && !isFull()) {
    const paths = queue.slice(next, next + FILES_PER_READ).map(({ path }) => path);
    for (const read of yield* (yield* Files).read(root.path, paths, { maxBytes: MOST.fileBytes, truncate: true })) {
      if (isFull()) break;
      const { path, file } = queue[next++]!;
      if (!read.ok) {
        if (read.reason === "unreadable") unsearched.push(path);
        continue;
      }
      bytes += read.bytes.length;
      if (file < 0 && isBinary(read.bytes)) continue;
      if (read.bytes.length === MOST.fileBytes) unsearched.push(path);
      if (word !== undefined && !mayHoldWord(bufferOf(read.bytes), word)) continue;
      const plain = plainText(read.bytes);
      if (!mayHold(plain)) continue;
      const shown = masked(snapshot, path, read.bytes, plain);
      const all = shown.split("\n");
      const written = word === undefined || shown === plain ? undefined : plain.split("\n");
      const before = lines.length;
      for (let at = 0; at < all.length; at++)
        if (matches(all[at]!, at) || (written && holdsWord(written[at]!, word!)))
          lines.push({ path, file, line: at + 1, text: all[at]! });
      if (lines.length > before) texts.set(path, all);
    }
  }
  return { lines, texts, unsearched, passedOver: queue.length - next };
});

/** The lines of one listed text file, of whatever kind, with its secrets masked. */
export const readListed = Effect.fnUntraced(function* (snapshot: Snapshot, path: string) {
  const file = snapshot.graph.fileAt(path);
  const { texts } = yield* searchLines(snapshot, {
    mayHold: () => true,
    matches: (_, at) => at === 0,
    candidates: file < 0 ? [] : [file],
    wanted: (other) => other === path,
  });
  return texts.get(path);
});

/** The listed files that the graph does not have, and that may be text. A link's target is listed under its own name. */
export function textOnlyPaths({ discovery, unreadable }: Snapshot): string[] {
  const mayBeText = (path: string): boolean =>
    !MEDIA.test(path) && !["symlink", "special"].includes(discovery.exclusions.get(path)!);
  return [...discovery.others.filter(mayBeText), ...unreadable];
}

/** The files of the graph that may hold a name as a word, or undefined if the index of words cannot tell. */
export const candidatesFor = ({ graph }: Snapshot, name: string): number[] | undefined =>
  termsOf(name).length > 0 ? filesHolding(graph, name) : undefined;

/** The files of the graph that may hold a name as a word, also behind a mask. */
const filesWithWord = (snapshot: Snapshot, name: string): number[] => [
  ...(candidatesFor(snapshot, name) ?? snapshot.graph.paths.keys()),
  ...filesHolding(snapshot.graph, standInFor(name)),
];

/** The lines that hold a name as a word, as `git grep -w` finds them. Files in `first` are read before any other. */
function linesHolding(
  snapshot: Snapshot,
  name: string,
  first: readonly number[] = [],
): Effect.Effect<FoundLines, never, Files> {
  return searchLines(snapshot, {
    mayHold: (text) => text.includes(name),
    matches: (line) => holdsWord(line, name),
    word: name,
    candidates: [...new Set([...first, ...filesWithWord(snapshot, name)])],
  });
}

/** The lines that hold a name as a word, and for a name of several words those that have it inside a longer one. */
export function linesContaining(
  snapshot: Snapshot,
  name: string,
  first: readonly number[],
): Effect.Effect<FoundLines, never, Files> {
  const { graph } = snapshot;
  const parts = wordsOfName(name).join(" ");
  if (!isDistinctive(name) || termsOf(parts).length === 0) return linesHolding(snapshot, name, first);
  const holds = (text: string): boolean => text.includes(name);
  const written = filesHolding(graph, parts, (file) => graph.role(file) === "production");
  return searchLines(snapshot, {
    mayHold: holds,
    matches: holds,
    word: name,
    candidates: [...new Set([...first, ...filesWithWord(snapshot, name), ...written.slice(0, MOST_FOR_LONGER_NAMES)])],
  });
}

/** Whether a line that such a search found holds the name as a word, which a mask may hide. */
export const hasAsWord = ({ text }: TextLine, name: string): boolean => holdsWord(text, name) || !text.includes(name);

/** Every line that holds a symbol's name, each with what the name is there. The graph must have its `search` part. */
export const occurrencesOf = (
  snapshot: Snapshot,
  subject: Subject,
): Effect.Effect<FoundLines<Occurrence>, never, Files> =>
  Effect.map(linesHolding(snapshot, subject.name), (found) => ({
    ...found,
    lines: classifyLines(snapshot.graph, subject, found.lines),
  }));
