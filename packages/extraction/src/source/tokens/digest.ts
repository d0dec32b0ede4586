import { HASH_START, hashText, mixHash } from "@fovea/model";
import type { LanguagePack, Lexicon } from "@fovea/rules";
import { LayoutReader } from "./layout.ts";
import { Kind, QUOTE, type Span, type Token, type Tokens } from "./tokens.ts";

const BASE = 0x01000193;
/** A shebang, and the marks of tools that serve many languages. */
const COMMON_DIRECTIVES = String.raw`^#!|NOLINT|NOSONAR|nosemgrep|\bnosec\b|@generated\b`;
const NO_BREAK_SPACE = "\u00a0";

export const directivesOf = ({ layout }: Lexicon): RegExp =>
  new RegExp(layout?.directives ? `${COMMON_DIRECTIVES}|${layout.directives}` : COMMON_DIRECTIVES, "m");

/** Hashes that stay the same only while nothing but plain comments and formatting changes. When in doubt, they change. */
export class Digests {
  readonly ofFile: number;
  readonly #tokens: Tokens;
  readonly #lexicon: Lexicon;
  readonly #directives: RegExp;
  /** The running hash and its number of parts, at the start and at the end of each token. */
  readonly #marks: Record<"start" | "end", { readonly hashes: Int32Array; readonly lengths: Int32Array }>;
  /** A program that reads its docstrings does what they say. */
  readonly #skipsDocstrings: boolean;
  #hash = 0;
  #length = 0;
  #comment = 0;
  #skipped = 0;

  constructor(tokens: Tokens, pack: LanguagePack, directives: RegExp) {
    const columns = () => ({ hashes: new Int32Array(tokens.count + 1), lengths: new Int32Array(tokens.count + 1) });
    const { start, end } = (this.#marks = { start: columns(), end: columns() });
    this.#tokens = tokens;
    this.#lexicon = pack.lexicon;
    this.#directives = directives;
    this.#skipsDocstrings = pack.lexicon.docstrings === true && !tokens.source.includes("__doc__");
    const layout = new LayoutReader(tokens, pack);
    for (let at = 0; at < tokens.count; at++) {
      const counts = !layout.isOptional(at) && !this.#isDocstring(at, layout);
      const space = counts ? layout.before(at) : 0;
      if (space !== 0) this.#add(space);
      this.#addSkipped(at);
      start.hashes[at] = this.#hash;
      start.lengths[at] = this.#length;
      this.#addDirectives(at);
      if (counts) this.#addToken(at);
      end.hashes[at + 1] = this.#hash;
      end.lengths[at + 1] = this.#length;
    }
    this.#addSkipped(tokens.count);
    this.#addDirectives(tokens.count);
    this.ofFile = hashText(this.#unread(), this.#hash);
  }

  /** Takes near constant time. */
  of(span: Span): number {
    const { start, end } = this.#marks;
    const length = end.lengths[span.end]! - start.lengths[span.start]!;
    return (end.hashes[span.end]! - Math.imul(start.hashes[span.start]!, power(length))) | 0;
  }

  #add(part: number): void {
    this.#hash = (Math.imul(this.#hash, BASE) + part) | 0;
    this.#length++;
  }

  #written(at: Token): string {
    const { source, starts, ends } = this.#tokens;
    return source.slice(starts[at], ends[at]);
  }

  #addToken(at: Token): void {
    const tokens = this.#tokens;
    const kind = tokens.kinds[at];
    if (kind === Kind.string) this.#add(hashText(this.#withOneQuote(at)));
    // Wrapping moves words between lines, so each is a token of its own.
    else if (kind === Kind.text) for (const word of this.#written(at).split(" ")) this.#add(hashText(word));
    else {
      // A template's prefix and the mark of a rooted name are not in the token's text.
      const isSpelledOut = tokens.ends[at]! - tokens.starts[at]! === tokens.texts[at]!.length;
      const isPlain = isSpelledOut && (kind !== Kind.open || tokens.texts[at] !== QUOTE);
      this.#add(isPlain ? tokens.hash(at) : hashText(this.#written(at)));
    }
  }

  #withOneQuote(at: Token): string {
    const written = this.#written(at);
    const content =
      this.#lexicon.layout?.eitherQuote && written.endsWith("'") ? this.#tokens.contents.get(at) : undefined;
    return content === undefined || /['"\\$]|#[{@]/.test(content) ? written : written.replaceAll("'", '"');
  }

  #isDocstring(at: Token, layout: LayoutReader): boolean {
    const tokens = this.#tokens;
    if (!this.#skipsDocstrings || tokens.kinds[at] !== Kind.string || !layout.standsAlone(at)) return false;
    return !this.#directives.test(this.#written(at));
  }

  /** What the lexer passed over is no comment: `#if`, or the page around the code. */
  #addSkipped(at: Token): void {
    const { skipped, source } = this.#tokens;
    for (; this.#skipped < skipped.length && skipped[this.#skipped]!.before === at; this.#skipped++)
      this.#add(hashText(source.slice(skipped[this.#skipped]!.start, skipped[this.#skipped]!.end)));
  }

  /** A directive counts, and so do the comments after it, which may carry it on. */
  #addDirectives(at: Token): void {
    const { comments, source, starts, lines } = this.#tokens;
    if (this.#comment === comments.length || comments[this.#comment]!.before !== at) return;
    const lead = this.#lexicon.layout?.commentsAreCodeBefore;
    let counts = lead !== undefined && source.startsWith(lead, starts[at]);
    for (; this.#comment < comments.length && comments[this.#comment]!.before === at; this.#comment++) {
      const { start, end, line, endLine } = comments[this.#comment]!;
      const text = source.slice(start, end);
      counts ||= this.#directives.test(text);
      if (!counts) continue;
      // A directive may hold only at the start of the file, for its own line, or for the next.
      const place = [start === 0, line === lines[at - 1], endLine + 1 === lines[at]];
      this.#add(
        hashText(
          text,
          place.reduce((hash, holds) => mixHash(hash, Number(holds)), HASH_START),
        ),
      );
    }
  }

  /** The text in which the lexer cannot tell code from the rest, and where therefore all counts. */
  #unread(): string {
    const { source, texts, kinds } = this.#tokens;
    const { strings, layout } = this.#lexicon;
    const hasStray = (quote: string): boolean => {
      let at = texts.indexOf(quote);
      while (at >= 0 && kinds[at] !== Kind.operator) at = texts.indexOf(quote, at + 1);
      return at >= 0;
    };
    const quotesStrings = strings.some(({ open, character }) => open === "'" && !character);
    if (hasStray('"') || (quotesStrings && hasStray("'")) || this.#hasOddSpace()) return source;
    return layout?.codeStart ? source.split(layout.codeStart, 1)[0]! : "";
  }

  /** A no-break space outside strings and comments is no space to most languages. */
  #hasOddSpace(): boolean {
    const { source, starts, ends, count } = this.#tokens;
    if (!source.includes(NO_BREAK_SPACE)) return false;
    for (let at = 0; at < count; at++)
      if (source[starts[at]! - 1] === NO_BREAK_SPACE && (ends[at - 1] ?? 0) < starts[at]!) return true;
    return false;
  }
}

function power(exponent: number): number {
  let result = 1;
  for (let base = BASE, left = exponent; left > 0; left >>>= 1, base = Math.imul(base, base))
    if (left & 1) result = Math.imul(result, base);
  return result;
}
