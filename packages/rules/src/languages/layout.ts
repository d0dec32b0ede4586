import { words } from "./words.ts";

/** What a formatter may change in a language without changing what it means. All that is not named here counts. */
export interface Layout {
  /** `free` where a line break is a space like any other. */
  readonly lineBreaks?: "free" | LineBreaks;
  /** `free` where spaces only part tokens. `balanced` where `f -1` and `f (a)` differ from `f - 1` and `f(a)`. */
  readonly spaces?: "free" | "balanced";
  /** A block may be drawn by the column of its first token, which may follow one of these words. */
  readonly alignsAfter?: readonly string[];
  /** The closing brackets before which a comma says nothing. */
  readonly trailingCommas?: string;
  /** `(a,)` is a tuple, and `(a)` is not. */
  readonly tuples?: boolean;
  /** `'a'` and `"a"` are the same, if they hold nothing that could be an escape or an interpolation. */
  readonly eitherQuote?: boolean;
  /** Opaque text may span lines, and the space around it is then a part of it. */
  readonly heredocs?: boolean;
  /** A line that starts with `#` ends at its line break, and its spaces count. */
  readonly preprocessor?: boolean;
  /** A regular expression for the comments and docstrings that the language's tools act on. */
  readonly directives?: string;
  /** The comments before this text are code. */
  readonly commentsAreCodeBefore?: string;
  /** All that comes before this mark is output. */
  readonly codeStart?: string;
}

/** Where a line break, which may end a statement, surely does not. */
export interface LineBreaks {
  /** Opening brackets. */
  readonly freeWithin?: string;
  readonly freeAfter?: readonly string[];
  readonly freeBefore?: readonly string[];
  /** A semicolon between two statements says what a line break would. */
  readonly optionalSemicolons?: boolean;
}

/** Tokens that no statement ends with, and that none starts with, in most languages. */
export const OPEN_ENDED: readonly string[] = words("( [ { , ; = && || .");
export const CLOSING: readonly string[] = words(") ] }");
