import { stem } from "./stem.ts";

const Kind = { other: 0, lower: 1, upper: 2, digit: 3, underscore: 4, hyphen: 5, unspaced: 6 } as const;
type Kind = (typeof Kind)[keyof typeof Kind];

/** Anything longer is data, not a word or a name. */
const LONGEST_WORD = 96;
const SMALL_S = 115;

/** Receives a stemmed, lower-case word as `letters[0, length)`, with its place in the text. */
export interface WordSink {
  word(letters: number[], length: number, compound: boolean, start: number, end: number): void;
}

/** Cuts text into the parts of its names, and the whole names that those parts make up. */
export class Splitter {
  readonly #units: Uint16Array;
  readonly #sink: WordSink;
  /** The current name in lower case, without its separators. */
  readonly #name: number[] = [];
  #length = 0;
  readonly #word: number[] = [];

  constructor(units: Uint16Array, sink: WordSink) {
    this.#units = units;
    this.#sink = sink;
  }

  split(start: number, end: number): void {
    if (this.#plainWord(start, end)) return;
    for (let at = start; at < end;) {
      const kind = kindOf(this.#units[at]!);
      if (kind === Kind.unspaced) at = this.#pairs(at, end);
      else if (kind >= Kind.lower && kind <= Kind.digit) at = this.#parts(at, end);
      else at++;
    }
  }

  /** The common case, in one loop: the whole range is one ASCII word, with or without a capital. */
  #plainWord(start: number, end: number): boolean {
    const units = this.#units;
    const word = this.#word;
    const length = end - start;
    if (length === 0 || length > LONGEST_WORD) return false;
    for (let index = 0; index < length; index++) {
      const code = units[start + index]! | (index === 0 ? 32 : 0);
      if (code < 97 || code > 122) return false;
      word[index] = code;
    }
    this.#sink.word(word, stem(word, length), false, start, end);
    return true;
  }

  /** Scripts without spaces are indexed by overlapping pairs of characters. */
  #pairs(start: number, end: number): number {
    const word = this.#word;
    word[0] = this.#units[start]!;
    let at = start + 1;
    for (; at < end && kindOf((word[1] = this.#units[at]!)) === Kind.unspaced; at++) {
      this.#sink.word(word, 2, false, at - 1, at + 1);
      word[0] = word[1];
    }
    if (at === start + 1) this.#sink.word(word, 1, false, start, at);
    return at;
  }

  /** Reads one name. `max-lineWidth` has three parts and two compounds: `lineWidth`, and the whole. */
  #parts(start: number, end: number): number {
    this.#length = 0;
    let at = start;
    for (let segments = 1; ; segments++) {
      const segmentStart = at;
      const segment = this.#length;
      let parts = 0;
      let kind = this.#kindAt(at, end);
      for (; kind >= Kind.lower && kind <= Kind.underscore; kind = this.#kindAt(at, end)) {
        if (kind === Kind.underscore) at++;
        else {
          at = this.#part(at, end, kind);
          parts++;
        }
      }
      if (parts > 1) this.#compound(segment, segmentStart, at);
      const next = kind === Kind.hyphen ? this.#kindAt(at + 1, end) : Kind.other;
      if (next < Kind.lower || next > Kind.digit) {
        if (segments > 1) this.#compound(0, start, at);
        return at;
      }
      at++;
    }
  }

  /** Reads a run of digits, of capitals, or of small letters after at most one capital. */
  #part(start: number, end: number, first: Kind): number {
    let at = start + 1;
    const kind = first === Kind.upper && this.#kindAt(at, end) === Kind.lower ? Kind.lower : first;
    while (this.#kindAt(at, end) === kind) at++;
    if (kind === Kind.upper && this.#kindAt(at, end) === Kind.lower) {
      // `HTTPServer` breaks before its last capital, but `URLs` does not.
      at += this.#units[at] === SMALL_S && this.#kindAt(at + 1, end) !== Kind.lower ? 1 : -1;
    }
    const length = at - start;
    const offset = this.#length;
    this.#length += length;
    if (length > LONGEST_WORD) return at;
    const units = this.#units;
    const word = this.#word;
    const name = this.#name;
    const fits = this.#length <= LONGEST_WORD;
    for (let index = 0; index < length; index++) {
      const letter = lowerCase(units[start + index]!);
      word[index] = letter;
      if (fits) name[offset + index] = letter;
    }
    this.#sink.word(word, stem(word, length), false, start, at);
    return at;
  }

  #compound(from: number, start: number, end: number): void {
    if (this.#length > LONGEST_WORD) return;
    const word = this.#word;
    const name = this.#name;
    const length = this.#length - from;
    for (let index = 0; index < length; index++) word[index] = name[from + index]!;
    this.#sink.word(word, stem(word, length), true, start, end);
  }

  #kindAt(at: number, end: number): Kind {
    return at < end ? kindOf(this.#units[at]!) : Kind.other;
  }
}

function kindOf(code: number): Kind {
  if (code >= 97) return code <= 122 ? Kind.lower : code < 128 ? Kind.other : kindBeyondAscii(code);
  if (code >= 65) return code <= 90 ? Kind.upper : code === 95 ? Kind.underscore : Kind.other;
  if (code >= 48) return code <= 57 ? Kind.digit : Kind.other;
  return code === 45 ? Kind.hyphen : Kind.other;
}

const UNSPACED = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}]/u;
const LETTER = /[\p{L}\p{Mc}\p{Mn}\p{Nd}]/u;

function kindBeyondAscii(code: number): Kind {
  if (code >= 0x4e00 && code <= 0x9fff) return Kind.unspaced;
  // Common punctuation, to spare the patterns below.
  if (
    (code >= 0x2000 && code <= 0x2bff) ||
    (code >= 0x3000 && code <= 0x3004) ||
    (code >= 0xff01 && code <= 0xff0f) ||
    (code >= 0xff1a && code <= 0xff20)
  )
    return Kind.other;
  // Surrogates are mostly emoji, whose halves would stick to the next word.
  if (code >= 0xd800 && code <= 0xdfff) return Kind.other;
  const character = String.fromCharCode(code);
  if (!LETTER.test(character)) return Kind.other;
  if (UNSPACED.test(character)) return Kind.unspaced;
  return lowerCase(code) === code ? Kind.lower : Kind.upper;
}

const lowerCase = (code: number): number =>
  code < 128 ? code | 32 : String.fromCharCode(code).toLowerCase().charCodeAt(0);
