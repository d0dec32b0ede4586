import { hashText } from "@fovea/model";
import type { Lexicon } from "@fovea/rules";
import { Kind, QUOTE, type Span, type Tokens } from "./tokens.ts";

const BASE = 0x01000193;

/** Hashes any span of tokens in near constant time, blind to comments, spacing, quotes and optional punctuation. */
export function spanDigests(tokens: Tokens, { indentation, docstrings }: Lexicon): (span: Span) => number {
  const { count, kinds, texts, enclosing } = tokens;
  const hashes = new Int32Array(count + 1);
  const lengths = new Int32Array(count + 1);
  const indents = [0];
  let hash = 0;
  let length = 0;
  for (let at = 0; at < count; at++) {
    const kind = kinds[at];
    let part = tokens.hash(at);
    let counts = kind !== Kind.operator || !(texts[at] === ";" || (texts[at] === "," && tokens.is(at + 1, Kind.close)));
    if (kind === Kind.string) {
      counts = !(docstrings && enclosing[at] === -1 && tokens.startsLine(at) && tokens.startsLine(at + 1));
      part = hashText(tokens.contents.get(at) ?? written(tokens, at), QUOTE.charCodeAt(0));
    } else if (kind === Kind.text) {
      // Wrapping moves words between lines, so each is a token of its own.
      const words = written(tokens, at).split(/\s+/);
      for (const word of words) hash = (Math.imul(hash, BASE) + hashText(word)) | 0;
      length += words.length;
      counts = false;
    }
    if (counts) {
      if (indentation && enclosing[at] === -1 && kind !== Kind.close && tokens.startsLine(at))
        part += depthAt(tokens, at, indents);
      hash = (Math.imul(hash, BASE) + part) | 0;
      length++;
    }
    hashes[at + 1] = hash;
    lengths[at + 1] = length;
  }
  return ({ start, end }) => (hashes[end]! - Math.imul(hashes[start]!, power(lengths[end]! - lengths[start]!))) | 0;
}

const written = ({ source, starts, ends }: Tokens, at: number): string => source.slice(starts[at], ends[at]);

/** How many blocks deep a line's first token is. `indents` holds the widths of those around the line before. */
function depthAt({ source, starts }: Tokens, at: number, indents: number[]): number {
  const indent = starts[at]! - source.lastIndexOf("\n", starts[at]) - 1;
  while (indent < indents.at(-1)!) indents.pop();
  if (indent > indents.at(-1)!) indents.push(indent);
  return indents.length;
}

function power(exponent: number): number {
  let result = 1;
  for (let base = BASE, left = exponent; left > 0; left >>>= 1, base = Math.imul(base, base))
    if (left & 1) result = Math.imul(result, base);
  return result;
}
