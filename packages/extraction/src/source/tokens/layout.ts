import { hashText } from "@fovea/model";
import type { LanguagePack, Layout, LineBreaks } from "@fovea/rules";
import { Kind, type Token, type Tokens, Trait } from "./tokens.ts";

const LINE_END = hashText("line end");
const TIGHT = hashText("tight");
const LOPSIDED = hashText("lopsided");
const MISALIGNED = hashText("misaligned");
const NEWLINE = 10;
const BACKSLASH = 92;

const SEPARATORS = new Set([",", ";"]);
/** After another operator these start an operand, and join nothing. */
const PREFIXES = new Set(["-", "+", "!", "~", "*", "&", "...", "@"]);
/** A bracket after one of these words holds no arguments. */
const SOFT_KEYWORDS = new Set(["case", "match", "as"]);
/** A semicolon after the brackets of these is an empty statement. */
const HEADERS = new Set(["if", "for", "while", "with", "await"]);
const FINAL_WORDS = new Set(
  "++ -- break continue return pass true false null nil undefined void True False None".split(" "),
);
/** Words that can carry a statement on over a line break, from either side of it. */
const JOINING_WORDS = new Set(
  "in instanceof as satisfies of extends implements else catch finally get set by where".split(" "),
);
const BEFORE_MARKUP_SPACE = new Set([">", "}", ";"]);
const AFTER_MARKUP_SPACE = new Set(["<", "</", "{", "&"]);

/** Tells which of the space and punctuation in a file can change its meaning. It is asked about each token in order. */
export class LayoutReader {
  readonly #tokens: Tokens;
  readonly #layout: Layout;
  readonly #breaks: LineBreaks | undefined;
  readonly #isIndented: boolean;
  readonly #hasMarkup: boolean;
  readonly #hasMacros: boolean;
  /** The widths of the blocks around the last line. */
  readonly #indents = [0];
  /** The token after the macro call, and after the format field of a string, that the last token was in. */
  #macroEnd: Token = 0;
  #fieldEnd: Token = 0;
  #inDirective = false;
  #afterSemicolon = false;
  #isFirst = true;

  constructor(tokens: Tokens, { lexicon, syntax }: LanguagePack) {
    this.#tokens = tokens;
    this.#layout = lexicon.layout ?? {};
    const { lineBreaks = {} } = this.#layout;
    this.#breaks = lineBreaks === "free" ? undefined : lineBreaks;
    this.#isIndented = lexicon.indentation ?? false;
    this.#hasMarkup = syntax.forms.includes("markup-tag");
    this.#hasMacros = syntax.forms.includes("macro-call");
  }

  /** Whether this is a comma or semicolon that could be left out. */
  isOptional(at: Token): boolean {
    const text = this.#tokens.texts[at];
    if (text === ",") return this.#isTrailingComma(at);
    if (text !== ";" || !this.#isPlainSemicolon(at)) return false;
    this.#afterSemicolon = true;
    return true;
  }

  /** A string that is a statement of its own. */
  standsAlone(at: Token): boolean {
    const { enclosing, count } = this.#tokens;
    return enclosing[at] === -1 && this.#followsBreak(at) && (at + 1 === count || this.#followsBreak(at + 1));
  }

  /** A hash of what the space before a token says, or 0. */
  before(at: Token): number {
    const tokens = this.#tokens;
    const isBreak = this.#followsBreak(at);
    const endsStatement = this.#afterSemicolon ? !tokens.is(at, Kind.close) : isBreak && this.#mayEndStatement(at);
    let hash = endsStatement && !this.#isFirst ? LINE_END : 0;
    this.#afterSemicolon = this.#isFirst = false;
    if (this.#isVerbatim(at)) hash += hashText(this.#gap(at));
    else if (!isBreak) hash += this.#spacing(at);
    if (isBreak && this.#isIndented && tokens.enclosing[at] === -1 && !tokens.is(at, Kind.close))
      hash += this.#depth(at);
    const { alignsAfter, preprocessor } = this.#layout;
    if (alignsAfter && (isBreak || alignsAfter.includes(tokens.text(at - 1)))) hash += 1 + this.#column(at);
    if (isBreak && preprocessor) {
      if (this.#inDirective) hash += LINE_END;
      this.#inDirective = tokens.source[tokens.starts[at]!] === "#";
    }
    if (tokens.kinds[at] === Kind.open) this.#enter(at);
    return hash;
  }

  #enter(open: Token): void {
    const tokens = this.#tokens;
    const isMacro = this.#hasMacros && (tokens.text(open - 1) === "!" || tokens.text(open - 3) === "macro_rules");
    if (isMacro) this.#macroEnd = Math.max(this.#macroEnd, tokens.after(open));
    // In `f"{n: >5}"` the spaces are printed.
    const isField = tokens.texts[open] === "${" && tokens.ends[open]! - tokens.starts[open]! === 1;
    if (isField) this.#fieldEnd = Math.max(this.#fieldEnd, tokens.after(open));
  }

  #gap(at: Token): string {
    const { source, starts, ends } = this.#tokens;
    return source.slice(ends[at - 1] ?? 0, starts[at]);
  }

  /** A line break that no backslash takes back stands before the token. One that ends a comment is never taken back. */
  #followsBreak(at: Token): boolean {
    const { source, starts, ends, lines } = this.#tokens;
    if (at === 0) return true;
    if (lines[at] === lines[at - 1]) return false;
    for (let offset = ends[at - 1]!; offset < starts[at]!; offset++)
      if (source.charCodeAt(offset) === NEWLINE && source.charCodeAt(offset - 1) !== BACKSLASH) return true;
    return /[^\s\\]/.test(this.#gap(at));
  }

  #mayEndStatement(at: Token): boolean {
    const tokens = this.#tokens;
    if (!this.#breaks || tokens.is(at, Kind.text) || tokens.is(at - 1, Kind.text)) return false;
    const { freeWithin = "", freeAfter, freeBefore } = this.#breaks;
    const isClose = tokens.is(at, Kind.close);
    const bracket = isClose ? tokens.partners[at]! : tokens.enclosing[at]!;
    if (bracket >= 0 && freeWithin.includes(tokens.text(bracket))) return false;
    if (freeAfter?.includes(tokens.text(at - 1))) return false;
    // What is on the line after `return` is not returned.
    return !(freeBefore?.includes(tokens.text(at)) && (isClose || !tokens.is(at - 1, Kind.keyword)));
  }

  #isVerbatim(at: Token): boolean {
    return at < this.#fieldEnd || (this.#layout.heredocs === true && (this.#isOpaque(at) || this.#isOpaque(at - 1)));
  }

  #isOpaque(at: Token): boolean {
    return this.#tokens.is(at, Kind.string) && !this.#tokens.contents.has(at);
  }

  /** What it says that a token does or does not touch the one before it on its line. */
  #spacing(at: Token): number {
    const tokens = this.#tokens;
    const { spaces } = this.#layout;
    const width = tokens.starts[at]! - tokens.ends[at - 1]!;
    if (this.#hasMarkup && this.#isMarkupSpace(at)) return width;
    if (!spaces || this.#inDirective) return width === 0 || this.#gap(at) === "\\\n" ? TIGHT : 0;
    if (spaces === "balanced" && this.#isLopsided(at)) return width === 0 ? LOPSIDED : -LOPSIDED;
    return width === 0 && this.#joins(at, spaces === "balanced") ? TIGHT : 0;
  }

  #isMarkupSpace(at: Token): boolean {
    const tokens = this.#tokens;
    if (tokens.kinds[at] === Kind.text || tokens.kinds[at - 1] === Kind.text) return true;
    return BEFORE_MARKUP_SPACE.has(tokens.texts[at - 1]!) && AFTER_MARKUP_SPACE.has(tokens.texts[at]!);
  }

  #isOperator(at: Token): boolean {
    return this.#tokens.kinds[at] === Kind.operator && !SEPARATORS.has(this.#tokens.texts[at]!);
  }

  #isLopsided(at: Token): boolean {
    const tokens = this.#tokens;
    return this.#isOperator(at) && !this.#isOperator(at - 1) && tokens.isTight(at) !== tokens.isTight(at + 1);
  }

  /** Whether two tokens that touch may be one to the language: `>>`, `L"a"`, `1.5`. */
  #joins(at: Token, isBalanced: boolean): boolean {
    const { kinds, texts } = this.#tokens;
    const kind = kinds[at];
    const before = kinds[at - 1];
    if (this.#isOperator(at - 1) && this.#isOperator(at)) return isBalanced || !PREFIXES.has(texts[at]!);
    if (kind === Kind.string) return before === Kind.name || before === Kind.string;
    if (before === Kind.string) return kind === Kind.name;
    if (kind === Kind.open) return isBalanced && before !== Kind.operator && before !== Kind.open;
    return (kind === Kind.number && texts[at - 1] === ".") || (before === Kind.number && texts[at] === ".");
  }

  #column(at: Token): number {
    const { source, starts } = this.#tokens;
    return starts[at]! - source.lastIndexOf("\n", starts[at]) - 1;
  }

  /** How many blocks deep a line's first token is. */
  #depth(at: Token): number {
    const indents = this.#indents;
    const indent = this.#column(at);
    const isDedent = indent < indents.at(-1)!;
    while (indent < indents.at(-1)!) indents.pop();
    if (indent === indents.at(-1)) return indents.length;
    return indents.push(indent) + (isDedent ? MISALIGNED : 0);
  }

  #isTrailingComma(at: Token): boolean {
    const tokens = this.#tokens;
    const { trailingCommas = "", tuples } = this.#layout;
    if (!tokens.is(at + 1, Kind.close) || !trailingCommas.includes(tokens.text(at + 1))) return false;
    const open = tokens.enclosing[at]!;
    // A hole is an item, and a macro may take a comma for anything.
    if (at - 1 === open || tokens.text(at - 1) === "," || at < this.#macroEnd || at < this.#fieldEnd) return false;
    if (!tuples || tokens.text(open) === "{" || tokens.split(tokens.inside(open), true).length > 1) return true;
    const followsValue = tokens.endsOperand(open - 1) && !SOFT_KEYWORDS.has(tokens.text(open - 1));
    // Arguments and lists may end so, and `(a,)` and `table[a,]` hold a tuple.
    if (tokens.text(open) === "[") return !followsValue;
    return followsValue && tokens.isTight(open);
  }

  /** A line break in its place would end the statement too. */
  #isPlainSemicolon(at: Token): boolean {
    const tokens = this.#tokens;
    const bracket = tokens.text(tokens.enclosing[at]!);
    if (!this.#breaks?.optionalSemicolons || (bracket !== "" && bracket !== "{")) return false;
    const [before, next] = [tokens.text(at - 1), tokens.text(at + 1)];
    if (!tokens.endsOperand(at - 1) && !FINAL_WORDS.has(before)) return false;
    if (before === ")" && HEADERS.has(tokens.text(tokens.partners[at - 1]! - 1))) return false;
    if (next === "" || next === "}") return true;
    if (JOINING_WORDS.has(before) || JOINING_WORDS.has(next) || tokens.has(at - 1, Trait.modifier)) return false;
    return tokens.is(at + 1, Kind.name) || tokens.is(at + 1, Kind.keyword);
  }
}
