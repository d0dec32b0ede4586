import FlatQueue from "flatqueue";
import { NO_RANK, rankOf, type RankTable } from "./rank-table.ts";
import { loadVocabulary } from "./vocabulary.ts";

/** The length of o200k's longest token. */
const MAX_TOKEN_BYTES = 128;

/** Most answers hold only ASCII and fovea's own punctuation, and Unicode classes take 8 ms to compile. */
const BEYOND_PLAIN = /[^\t\n\r -~·…—←→]/;
const PLAIN_CLASSES = { letter: "A-Za-z", digit: "0-9", upper: "A-Z", lower: "a-z", space: String.raw`\s` };
const UNICODE_CLASSES: typeof PLAIN_CLASSES = {
  letter: String.raw`\p{L}`,
  digit: String.raw`\p{N}`,
  upper: String.raw`\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}`,
  lower: String.raw`\p{Ll}\p{Lm}\p{Lo}\p{M}`,
  space: String.raw`\p{White_Space}`,
};

const vocabulary = once(loadVocabulary);
const plainPieces = once(() => piecePattern(PLAIN_CLASSES));
const unicodePieces = once(() => piecePattern(UNICODE_CLASSES));

/**
 * The exact number of o200k tokens in `text`. Text that spells a special token, such as `<|endoftext|>`, is ordinary
 * text. Given a `limit`, the count stops as soon as it is past it, and is then only known to be greater.
 */
export function countTokens(text: string, limit: number = Infinity): number {
  if (text.length > limit * MAX_TOKEN_BYTES) return limit + 1;
  const table = vocabulary();
  const bytes = new TextEncoder().encode(text);
  const piece = BEYOND_PLAIN.test(text) ? unicodePieces() : plainPieces();
  piece.lastIndex = 0;
  let count = 0;
  for (let unit = 0, end = 0; count <= limit && piece.test(text);) {
    const start = end;
    while (unit < piece.lastIndex) {
      const lead = bytes[end]!;
      end += lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
      unit += lead < 0xf0 ? 1 : 2;
    }
    count += rankOf(table, bytes, start, end) === NO_RANK ? countMerged(table, bytes.subarray(start, end)) : 1;
  }
  return count;
}

/** How o200k splits text into pieces. No token spans two pieces, and every character is in one. */
function piecePattern({ letter, digit, upper, lower, space }: typeof PLAIN_CLASSES): RegExp {
  const lead = String.raw`[^\r\n${letter}${digit}]?`;
  const contraction = "(?:'(?:[sSſdDmMtT]|[lL][lL]|[vVrR][eE]))?";
  const pieces = [
    `${lead}[${upper}]*[${lower}]+${contraction}`,
    `${lead}[${upper}]+[${lower}]*${contraction}`,
    `[${digit}]{1,3}`,
    String.raw` ?[^${space}${letter}${digit}]+[\r\n/]*`,
    String.raw`[${space}]*[\r\n]+`,
    `[${space}]+(?![^${space}])`,
    `[${space}]+`,
  ];
  return new RegExp(pieces.join("|"), "uy");
}

/**
 * Byte-pair encoding: join the two adjacent parts that make the lowest-ranked token, the leftmost among equals, until
 * none do. A part is named by its first byte. The heap keeps a very long word from taking quadratic time.
 */
function countMerged(table: RankTable, bytes: Uint8Array): number {
  const { length } = bytes;
  const next: number[] = [];
  const previous: number[] = [];
  for (let part = 0; part < length; part++) {
    next.push(part + 1);
    previous.push(part - 1);
  }
  /** Where each part's join with the next stands in the queue. A queue entry that differs is stale. */
  const priorities: number[] = [];
  const queue = new FlatQueue();
  const offer = (part: number): void => {
    const rank = next[part]! < length ? rankOf(table, bytes, part, next[next[part]!]!) : NO_RANK;
    priorities[part] = rank * length + part;
    if (rank !== NO_RANK) queue.push(part, priorities[part]);
  };
  for (let part = 0; part < length; part++) offer(part);

  let count = length;
  while (queue.length > 0) {
    const priority = queue.peekValue();
    const part = queue.pop()!;
    if (priorities[part] !== priority) continue;
    const absorbed = next[part]!;
    priorities[absorbed] = NO_RANK;
    next[part] = next[absorbed]!;
    previous[next[part]] = part;
    count--;
    offer(part);
    if (part > 0) offer(previous[part]!);
  }
  return count;
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
