import { codeUnits } from "./code-units.ts";
import { HASH_START, mixHash } from "./hash.ts";
import { Counter } from "./words/counter.ts";
import { Splitter, type WordSink } from "./words/splitter.ts";

/** An entry is a 26-bit term above a 6-bit count. */
const COUNT_BITS = 6;
const COUNT_MASK = (1 << COUNT_BITS) - 1;
/** Counts up to this are exact; above it each step is a quarter of a doubling, up to about 7,000. */
const EXACT_COUNT = 32;
const STEPS_PER_DOUBLING = 4;

export interface Term {
  readonly term: number;
  /** The word as written, in lower case. */
  readonly word: string;
  /** A whole name of several parts, which are terms too. */
  readonly compound: boolean;
}

/** The sorted terms of a text with their counts: each stemmed word, each part of a name, and each whole name. */
export function countWords(text: string): Uint32Array {
  // Most runs of a file are repeats, so they are counted as written, and each is split and stemmed once.
  const units = codeUnits(text);
  const runs = countRuns(units, text.length);
  const terms = new TermCounter(runs.size);
  const splitter = new Splitter(units, terms);
  for (let at = 0, { slots, length } = runs; at < length; at += RUN_WIDTH) {
    if (slots[at + 1] === 0) continue;
    terms.weight = slots[at + 1]!;
    splitter.split(slots[at + 2]!, slots[at + 3]!);
  }
  return terms.entries();
}

/** The terms that `countWords` finds, in order and with repeats. A compound follows its parts. */
export function termsOf(text: string): Term[] {
  const terms: Term[] = [];
  new Splitter(codeUnits(text), {
    word(letters, length, compound, start, end) {
      if (!isTerm(letters, length)) return;
      terms.push({ term: termOf(letters, length), word: text.slice(start, end).toLowerCase(), compound });
    },
  }).split(0, text.length);
  return terms;
}

/** How often a term occurs in `words`, or in one file's range of a longer array. */
export function termCount(words: Uint32Array, term: number, start = 0, end: number = words.length): number {
  for (let low = start, high = end; low < high;) {
    const middle = (low + high) >>> 1;
    const found = words[middle]! >>> COUNT_BITS;
    if (found === term) return expand(words[middle]! & COUNT_MASK);
    if (found < term) low = middle + 1;
    else high = middle;
  }
  return 0;
}

/** The sum of all counts: a document's length. */
export function wordTotal(words: Uint32Array): number {
  let total = 0;
  for (let at = 0; at < words.length; at++) total += expand(words[at]! & COUNT_MASK);
  return total;
}

/** The stemmed, lower-case parts of a name: `switchingServers` gives `switch` and `server`. */
export function nameParts(name: string): string[] {
  const parts: string[] = [];
  new Splitter(codeUnits(name), {
    word(letters, length, compound) {
      if (compound) return;
      let part = "";
      for (let at = 0; at < length; at++) part += String.fromCharCode(letters[at]!);
      parts.push(part);
    },
  }).split(0, name.length);
  return parts;
}

/** What all spellings of a name share: `gift_note`, `GiftNote` and `gift-note` give `giftnote`. */
export const spellingKey = (name: string): string => name.replace(/[-_$#@\s]+/g, "").toLowerCase();

/** A lone letter or digit says nothing, but a lone ideograph does. */
const isTerm = (letters: number[], length: number): boolean => length > 1 || letters[0]! >= 0x2e80;

function termOf(letters: number[], length: number): number {
  let hash = HASH_START;
  for (let at = 0; at < length; at++) hash = mixHash(hash, letters[at]!);
  return spread(hash) >>> COUNT_BITS;
}

/** FNV leaves a word's last letter out of the high bits, which pick both the term and the slot. */
const spread = (hash: number): number => Math.imul(hash ^ (hash >>> 15), 0x9e3779b1);

const compress = (count: number): number =>
  count <= EXACT_COUNT
    ? count
    : Math.min(COUNT_MASK, EXACT_COUNT + Math.round(STEPS_PER_DOUBLING * Math.log2(count / EXACT_COUNT)));

const expand = (code: number): number =>
  code <= EXACT_COUNT ? code : Math.round(EXACT_COUNT * 2 ** ((code - EXACT_COUNT) / STEPS_PER_DOUBLING));

/** A run's slot holds its hash, its count, and the start and end of one occurrence. */
const RUN_WIDTH = 4;
const RUNS = new Counter(RUN_WIDTH);
const TERMS = new Counter(2);

/** Counts the runs of characters that could belong to a word. */
function countRuns(units: Uint16Array, length: number): Counter {
  // Vocabulary grows roughly with the square root of a text's length.
  const runs = RUNS.cleared(Math.ceil(4 * Math.sqrt(length)));
  for (let at = 0; at < length; at++) {
    let code = units[at]!;
    if (!inRun(code)) continue;
    const start = at;
    let hash = HASH_START;
    do hash = mixHash(hash, code);
    while (inRun((code = units[++at]!)));
    const slot = runs.add(spread(hash), 1);
    runs.slots[slot + 2] = start;
    runs.slots[slot + 3] = at;
  }
  return runs;
}

const ASCII_IN_RUN = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w-]/.test(String.fromCharCode(code))));
const inRun = (code: number): boolean => code >= 128 || ASCII_IN_RUN[code] === 1;

class TermCounter implements WordSink {
  /** How often the run being split occurs. */
  weight = 1;
  readonly #counts: Counter;

  constructor(runs: number) {
    this.#counts = TERMS.cleared(runs);
  }

  word(letters: number[], length: number): void {
    if (isTerm(letters, length)) this.#counts.add(termOf(letters, length) << COUNT_BITS, this.weight);
  }

  /** The slots are nearly in order already, so sorting by insertion is linear. */
  entries(): Uint32Array {
    const { slots, length, size } = this.#counts;
    const entries = new Uint32Array(size);
    for (let at = 0, filled = 0; at < length; at += 2) {
      if (slots[at + 1] === 0) continue;
      const entry = (slots[at]! | compress(slots[at + 1]!)) >>> 0;
      let place = filled++;
      for (; place > 0 && entries[place - 1]! > entry; place--) entries[place] = entries[place - 1]!;
      entries[place] = entry;
    }
    return entries;
  }
}
