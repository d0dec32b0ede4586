import type { Layout } from "./layout.ts";

/** How text falls into tokens. */
export interface Lexicon {
  readonly lineComments: readonly string[];
  readonly blockComments?: readonly (readonly [open: string, close: string])[];
  readonly nestedComments?: boolean;
  readonly strings: readonly StringForm[];
  /** Characters allowed in names besides letters, digits and `_`. */
  readonly nameCharacters?: string;
  /** Characters that may end a name, as in Ruby's `empty?`. */
  readonly nameEndings?: string;
  /** Words that never name a definition, unless they follow a member operator. */
  readonly keywords: readonly string[];
  /** Operators of several characters, beyond the common ones. */
  readonly operators?: readonly string[];
  /** Tokens that no fixed opening marks. They are tried first. */
  readonly patterns?: readonly TokenPattern[];
  readonly layout?: Layout;
  /** Indentation carries meaning. */
  readonly indentation?: boolean;
  /** A string that opens a body or a file is its doc comment. */
  readonly docstrings?: boolean;
  /** The word that closes a block, where no bracket does. */
  readonly blockEnd?: string;
}

export interface TokenPattern {
  /** The characters that it can start with. */
  readonly starts: string;
  /** A regular expression. Its group `text`, or else the whole match, is what the token says. */
  readonly pattern: string;
  /** `words` is a list of strings parted by spaces. `rooted` is a name looked up from the outermost namespace. */
  readonly is: "space" | "comment" | "string" | "words" | "rooted" | "operator";
}

export interface StringForm {
  readonly open: string;
  /** Defaults to `open`. */
  readonly close?: string;
  readonly multiline?: boolean;
  /** A backslash is an ordinary character. */
  readonly raw?: boolean;
  /** What opens embedded code. Its last character is the bracket: `${`, `\(`. */
  readonly interpolation?: string;
  /** Holds one character, so that the same quote can also start a lifetime or a type variable. */
  readonly character?: boolean;
}
