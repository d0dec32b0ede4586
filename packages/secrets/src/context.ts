/** What surrounds a place in source code: code, a comment, or the quote of the string that it is in. */
type Context = "code" | "comment" | '"' | "'" | "`" | '"""' | "'''";

/** `end` is just past the closing quote. */
interface Span {
  readonly context: Context;
  readonly start: number;
  readonly end: number;
}

const HASH_COMMENTS = /^(?:python|ruby|elixir|php|bash|toml|hcl|graphql|make|just|dockerfile|yaml|properties)$/;
const DASH_COMMENTS = /^(?:sql|lua|haskell)$/;
const SCRIPT = /^(?:typescript|tsx|javascript|jsx|vue|svelte|astro|html)$/;
const TOKEN = /["'`/#{}-]/g;
const REGEX = /(?<=[(,=:[!&|?>] ?|return )\/(?:[^\\/[\n]|\\.|\[(?:[^\\\]\n]|\\.){0,80}\]){1,400}\//y;
const RUST_CHARACTER = /'(?:[^\\]|\\.[^']{0,8})'/y;
const APOSTROPHE = /(?<=[A-Za-z]{2})(?<!\b(?:rb|br|rf|fr|return|case|from|import))'/y;
const ENDS: Readonly<Record<string, RegExp>> = {
  '"': /\\[^]|["\n]/g,
  "'": /\\[^]|['\n]/g,
  "`": /\\[^]|`|\$\{/g,
  '"""': /\\[^]|"""/g,
  "'''": /\\[^]|'''/g,
};

/**
 * A rough lexer that tells strings and comments from code. It runs only as far as it is asked, which for most
 * files is not at all. A one-line string ends with its line, whatever happens.
 */
export class ContextReader {
  readonly #text: string;
  readonly #language: string;
  /** The strings and comments read so far, and where the last one ends. */
  readonly #spans: Span[] = [];
  #end = 0;
  /** For each open brace, whether it began an interpolation. */
  readonly #braces: boolean[] = [];

  constructor(text: string, language: string) {
    this.#text = text;
    this.#language = language;
  }

  at(place: number): Context {
    const { start, context } = this.spanFrom(place);
    return place >= start ? context : "code";
  }

  /** The first string or comment that ends after a place. */
  spanFrom(place: number): Span {
    while (this.#end <= place) this.#advance();
    let [low, high] = [0, this.#spans.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#spans[middle]!.end > place) high = middle;
      else low = middle + 1;
    }
    return this.#spans[low]!;
  }

  #advance(): void {
    const text = this.#text;
    TOKEN.lastIndex = this.#end;
    while (TOKEN.test(text)) {
      const at = TOKEN.lastIndex - 1;
      const character = text[at]!;
      if (character === "{") this.#braces.push(false);
      else if (character === "}") {
        if (this.#braces.pop()) return this.#string("`", at + 1);
      } else if (text.startsWith("/*", at) && this.#hasSlashComments()) return this.#comment(at, "*/");
      else if (this.#startsLineComment(at)) return this.#comment(at, "\n");
      else if (character === "/") {
        if (SCRIPT.test(this.#language) && matchesAt(REGEX, text, at)) TOKEN.lastIndex = REGEX.lastIndex;
      } else if (character === "'" && this.#language === "rust") {
        if (matchesAt(RUST_CHARACTER, text, at)) TOKEN.lastIndex = RUST_CHARACTER.lastIndex;
      } else if (character === "`") {
        if (this.#language === "go") return this.#set("`", at + 1, this.#after("`", at + 1));
        if (SCRIPT.test(this.#language)) return this.#string("`", at + 1);
      } else if (character === '"' || (character === "'" && !matchesAt(APOSTROPHE, text, at))) {
        const quote = text.startsWith(character.repeat(3), at) ? character.repeat(3) : character;
        return this.#string(quote as Context, at + quote.length);
      }
    }
    this.#set("code", text.length, Infinity);
  }

  #hasSlashComments(): boolean {
    return !HASH_COMMENTS.test(this.#language) || this.#language === "php" || this.#language === "hcl";
  }

  #startsLineComment(at: number): boolean {
    if (this.#text[at] === "#") return HASH_COMMENTS.test(this.#language);
    if (this.#text.startsWith("--", at)) return DASH_COMMENTS.test(this.#language);
    return this.#text.startsWith("//", at) && this.#hasSlashComments();
  }

  #comment(start: number, closer: string): void {
    this.#set("comment", start, this.#after(closer, start + 1));
  }

  #string(quote: Context, start: number): void {
    const ends = ENDS[quote]!;
    ends.lastIndex = start;
    let found = ends.exec(this.#text);
    while (found?.[0].startsWith("\\")) found = ends.exec(this.#text);
    if (found?.[0] === "${") this.#braces.push(true);
    this.#set(quote, start, found ? ends.lastIndex : Infinity);
  }

  #after(closer: string, from: number): number {
    const at = this.#text.indexOf(closer, from);
    return at < 0 ? Infinity : at + closer.length;
  }

  #set(context: Context, start: number, end: number): void {
    this.#spans.push({ context, start, end });
    this.#end = end;
  }
}

/** Tries a sticky pattern at one place. After a match, its `lastIndex` is the match's end. */
export function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** The match of a sticky pattern at one place. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
