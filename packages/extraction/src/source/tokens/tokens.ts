import type { Spellings } from "./spellings.ts";

/** A token's position in its file; -1 is none. Arithmetic gives one, but the id of anything else is refused. */
export type Token = number & { readonly id?: "token" };

export const Kind = {
  name: 1,
  keyword: 2,
  string: 3,
  number: 4,
  operator: 5,
  open: 6,
  close: 7,
  /** Text in markup. */
  text: 8,
} as const;
export type Kind = (typeof Kind)[keyof typeof Kind];

/** The lists of its language that a token's text is in, as bits. */
export const Trait = {
  keyword: 1,
  memberOperator: 2,
  modifier: 4,
  self: 8,
  super: 16,
  moduleCall: 32,
  cast: 64,
  spread: 128,
} as const;
export type Trait = (typeof Trait)[keyof typeof Trait];

/** The text of a string token, and of the brackets around a template. It can equal no name or operator. */
export const QUOTE = '"';

export interface Comment {
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly endLine: number;
  /** The token that follows it. */
  readonly before: Token;
}

/** A half-open range of tokens. */
export interface Span {
  readonly start: Token;
  readonly end: Token;
}

/** What is known of each token, by its position. */
export interface TokenColumns {
  readonly kinds: Int32Array;
  /** Its text's place among the language's spellings. */
  readonly entries: Int32Array;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly lines: Int32Array;
  /** For a bracket, the other one. An unclosed bracket runs to the last token. */
  readonly partners: Int32Array;
  /** The opening bracket around each token, or -1. */
  readonly enclosing: Int32Array;
}

export function mapColumns(make: (name: keyof TokenColumns) => Int32Array): TokenColumns {
  const names = ["kinds", "entries", "starts", "ends", "lines", "partners", "enclosing"] as const;
  return Object.fromEntries(names.map((name) => [name, make(name)])) as unknown as TokenColumns;
}

/** What only some tokens have. */
export interface TokenNotes {
  /** What each string token holds, without its quotes. */
  readonly contents: Map<Token, string>;
  readonly comments: Comment[];
  /** Text that is neither a comment nor a token, such as `#endif`. */
  readonly skipped: Comment[];
  /** Names that are looked up from the outermost namespace, as `::Shop`. */
  readonly rooted: Set<Token>;
}

/** A file's tokens, with their brackets paired. */
export class Tokens implements TokenColumns, TokenNotes {
  readonly source: string;
  readonly count: number;
  readonly texts: readonly string[];
  readonly kinds: Int32Array;
  readonly entries: Int32Array;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly lines: Int32Array;
  readonly partners: Int32Array;
  readonly enclosing: Int32Array;
  readonly contents: Map<Token, string>;
  readonly comments: Comment[];
  readonly skipped: Comment[];
  readonly rooted: Set<Token>;

  readonly #spellings: Spellings;

  constructor(source: string, count: number, columns: TokenColumns, spellings: Spellings, notes: TokenNotes) {
    this.source = source;
    this.count = count;
    this.#spellings = spellings;
    this.texts = spellings.textsOf(columns.entries, count);
    this.kinds = columns.kinds.subarray(0, this.count);
    this.entries = columns.entries.subarray(0, this.count);
    this.starts = columns.starts.subarray(0, this.count);
    this.ends = columns.ends.subarray(0, this.count);
    this.lines = columns.lines.subarray(0, this.count);
    this.partners = columns.partners.subarray(0, this.count);
    this.enclosing = columns.enclosing.subarray(0, this.count);
    this.contents = notes.contents;
    this.comments = notes.comments;
    this.skipped = notes.skipped;
    this.rooted = notes.rooted;
  }

  text(at: Token): string {
    return at >= 0 && at < this.count ? this.texts[at]! : "";
  }
  is(at: Token, kind: Kind): boolean {
    return at >= 0 && at < this.count && this.kinds[at] === kind;
  }
  has(at: Token, trait: Trait): boolean {
    return at >= 0 && at < this.count && (this.#spellings.traits[this.entries[at]!]! & trait) !== 0;
  }
  /** Equal for equal texts. */
  hash(at: Token): number {
    return this.#spellings.hashes[this.entries[at]!]!;
  }
  /** The next token at the same depth. */
  after(at: Token): Token {
    return this.is(at, Kind.open) ? this.partners[at]! + 1 : at + 1;
  }
  inside(open: Token): Span {
    return { start: open + 1, end: this.partners[open]! };
  }
  /** No space parts the token from the one before. */
  isTight(at: Token): boolean {
    return at > 0 && at < this.count && this.starts[at] === this.ends[at - 1];
  }
  startsLine(at: Token): boolean {
    if (at <= 0 || at >= this.count) return true;
    return this.lines[at] !== this.lines[at - 1] && !this.isTight(at);
  }
  endsOperand(at: Token): boolean {
    const kind = at < 0 || at >= this.count ? 0 : this.kinds[at];
    return kind === Kind.name || kind === Kind.string || kind === Kind.number || kind === Kind.close;
  }
  /** The first token in the span, outside nested brackets, that has this text; or -1. */
  find(text: string, { start, end }: Span): Token {
    for (let at = start; at < end; at = this.after(at)) if (this.texts[at] === text) return at;
    return -1;
  }
  /** The non-empty pieces of a span between its commas. `angled` keeps `<A, B>` together. */
  split({ start, end }: Span, angled = false): Span[] {
    const pieces: Span[] = [];
    let from = start;
    let angles = 0;
    for (let at = start; at < end; at = this.after(at)) {
      const text = this.texts[at];
      if (angled && text === "<" && this.isTight(at)) angles++;
      else if (text === ">" && angles > 0) angles--;
      else if (text === "," && angles === 0) {
        if (at > from) pieces.push({ start: from, end: at });
        from = at + 1;
      }
    }
    // An angle that never closes was a comparison or a shift.
    if (angles > 0) return this.split({ start, end });
    if (end > from) pieces.push({ start: from, end });
    return pieces;
  }
  /** The first token that starts at or after this line. */
  firstOnLine(line: number): Token {
    let low = 0;
    let high = this.count;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.lines[middle]! < line) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
