import { Lines } from "@fovea/model";
import { clientOfSchema, type Lexicon, packOf } from "@fovea/rules";
import { escapePattern } from "@fovea/search";

/** A half-open range of offsets. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Argument extends Span {
  /** The name that it is passed by. */
  readonly key: string | undefined;
}

/** Stands for each character inside a string, line breaks too, so that a string is one token on one line. */
const FILLER = "\x01";
/** A statement or a chain is read no further than this. */
const LONGEST = 20_000;
const MAX_NESTING = 4;
const NEVER = "(?!)";
const OPENING = "([{";
const CLOSING = ")]}";
const HEREDOC = String.raw`(?<![\w)])<<[<~-]?["']?(?<tag>[A-Z][A-Z_]+)["']?.*\n(?<document>[^]*?)^[ \t]*\k<tag>\b`;
const RAW = String.raw`"""[^]*?"""|'''[^]*?'''|(?<=\br)(?<hashes>#+)"[^]*?"\k<hashes>|(?<=@\$?)"(?:[^"]|"")*"|(?<=%[iw])\[[^\]]*\]`;
const SQL_VERBS = "select|insert|update|delete|create|alter|with|drop";
/** A lone quote may be part of a pattern or of markup, so only one that opens SQL or ends its line runs on. */
const RUNS_ON = String.raw`(?=[ \t\\]*\n|\s*(?:${SQL_VERBS}|${SQL_VERBS.toUpperCase()})\s)`;
const quoted = (quote: string): string =>
  String.raw`${quote}(?:[^${quote}\\\n]|\\[^])*${quote}|${quote}${RUNS_ON}(?:[^${quote}\\]|\\[^])*${quote}`;
const KEY = /^(?::?(\w+)\s*=>|(\w+)\s*(?::(?!:)|=(?![=>])))\s*/;
const LINK = /\s*(?:[?!&]?\.|\??->|::)(\w+[!?]?)(?:<[\w<>., ?]*>(?=\())?/y;

function tokensOf({ lineComments, blockComments = [], strings }: Lexicon): RegExp {
  const comments = [
    ...lineComments.map((mark) => `${escapePattern(mark)}.*`),
    ...blockComments.map(([open, close]) => `${escapePattern(open)}[^]*?(?:${escapePattern(close)}|(?![^]))`),
  ];
  const single = strings.some(({ open, character }) => open === "'" && !character) ? quoted("'") : "'(?:\\\\.|[^'])'";
  const backticks = strings.some(({ open }) => open === "`") ? ["`[^`]*`"] : [];
  const all = [`(?<comment>${comments.join("|") || NEVER})`, HEREDOC, RAW, quoted('"'), single, ...backticks];
  return new RegExp(all.join("|"), "dgm");
}

/** A file's text, for reading the calls and strings that the index does not keep. */
export class Code {
  readonly file: number;
  readonly text: string;
  readonly lines: Lines;
  /** The text with its comments and the insides of its strings blanked. */
  readonly bare: string;
  /** The text with only its comments blanked. */
  readonly plain: string;
  /** The insides of its strings. */
  readonly strings: Span[] = [];
  #closers: Map<number, number> | undefined;

  constructor(file: number, language: string, text: string) {
    this.file = file;
    this.text = text;
    this.lines = new Lines(text);
    const lexicon = packOf(clientOfSchema(language)?.family ?? language)?.lexicon;
    const comments: Span[] = [];
    for (const { 0: token, index, groups, indices } of lexicon ? text.matchAll(tokensOf(lexicon)) : []) {
      const [start, end] = indices!.groups!["document"] ?? [index, index + token.length];
      const quotes = groups!["tag"] ? 0 : /^(?:"""|'''|#*.)/.exec(token)![0].length;
      if (groups!["comment"] === undefined) this.strings.push({ start: start + quotes, end: end - quotes });
      else comments.push({ start, end });
    }
    this.plain = blanked(text, comments, (part) => part.replace(/./g, " "));
    this.bare = blanked(this.plain, this.strings, (part) => FILLER.repeat(part.length));
  }

  placeAt(offset: number): { file: number; line: number } {
    return { file: this.file, line: this.lines.at(offset) };
  }

  /** The span of some lines. */
  span(first: number, last: number = first): Span {
    return { start: this.lines.start(first), end: Math.min(this.text.length, this.lines.start(last + 1)) };
  }

  slice({ start, end }: Span): string {
    return this.plain.slice(start, end);
  }

  /** Where the expression that starts here ends: at a line's end unless it goes on, or at a mark of the code around it. */
  endOf(start: number, stops = ";"): number {
    const { bare } = this;
    let last = "";
    for (let at = start; at < bare.length; at++) {
      const character = bare[at]!;
      if (OPENING.includes(character)) at = this.#closer(at);
      else if (CLOSING.includes(character) || stops.includes(character)) return at;
      else if (character === "\n" && last !== "," && last !== "." && !this.#goesOn(at)) return at;
      if (character > " " || character === FILLER) last = character;
    }
    return bare.length;
  }

  #goesOn(at: number): boolean {
    return /^\s*(?:[?&]?\.(?!\.)|\??->)/.test(this.bare.slice(at, at + 200));
  }

  /** Where the statement that starts here ends, with the lines that are indented below it. */
  blockEnd(start: number): number {
    const { bare } = this;
    const indent = /^[ \t]*/.exec(bare.slice(bare.lastIndexOf("\n", start) + 1, start + 1))![0].length;
    const next = /\n(?:[ \t]*\n)*([ \t]*)(\S)/y;
    for (let end = this.endOf(start); ;) {
      next.lastIndex = end;
      const found = next.exec(bare);
      if (!found || (found[1]!.length <= indent && found[2] !== "{")) return end;
      end = this.endOf(next.lastIndex - 1, "");
    }
  }

  /** The arguments after a callee, in parentheses or not, and where they end. */
  argumentsAt(offset: number): { all: Argument[]; end: number } {
    const { bare } = this;
    const isEnclosed = bare[offset] === "(";
    const closed = isEnclosed ? this.#closer(offset) : this.endOf(offset);
    // What is not closed would run on to the end of the file, for each call in it.
    const end = isEnclosed && closed === bare.length ? this.span(this.lines.at(offset)).end : closed;
    const all: Argument[] = [];
    for (let at = offset + Number(isEnclosed), from = at; at <= end; at++) {
      if (at < end && OPENING.includes(bare[at]!)) at = Math.min(this.#closer(at), end - 1);
      if (at < end && bare[at] !== ",") continue;
      const written = bare.slice(from, at).replace(/\sdo\s*(?:\|[^|]*\|)?\s*$/, "");
      const start = from + written.length - written.trimStart().length;
      const key = KEY.exec(written.trimStart());
      if (written.trim() !== "") all.push({ start, end: from + written.trimEnd().length, key: key?.[1] ?? key?.[2] });
      from = at + 1;
    }
    return { all, end: end + Number(isEnclosed) };
  }

  /** The names in an argument that is a string, a symbol or a list of them. */
  namesIn(argument: Argument): string[] {
    const value = this.slice(argument).replace(argument.key === undefined ? "" : KEY, "");
    const words = /^\*?%[iw]\[([\w\s]*)\]$/.exec(value)?.[1];
    if (words !== undefined) return words.trim().split(/\s+/);
    const names = (/^\[([^]*)\]$/.exec(value)?.[1]?.split(",") ?? [value])
      .filter((item) => item.trim() !== "")
      .map((item) => /^(?::(\w+)|:?["'`]([\p{L}\d_. -]+)["'`])$/u.exec(item.trim()));
    return names.every(Boolean) ? names.map((found) => found![1] ?? found![2]!) : [];
  }

  /** The members and calls after an offset, without their arguments, and where they end. */
  chainAt(offset: number): { chain: string; end: number } {
    let [chain, at] = ["", offset];
    while (at - offset < LONGEST) {
      LINK.lastIndex = at;
      const link = LINK.exec(this.bare);
      if (link) [chain, at] = [`${chain}.${link[1]}`, LINK.lastIndex];
      else if (this.bare[at] === "(") [chain, at] = [`${chain}()`, this.#closer(at) + 1];
      else if (this.bare[at] === ")" && chain === "") [chain, at] = [")", at + 1];
      else break;
    }
    return { chain, end: at };
  }

  /** The start of the annotations or attributes that stand on the lines before an offset. */
  annotationsStart(offset: number): number {
    const from = Math.max(0, offset - LONGEST / 4);
    let flat = this.bare.slice(from, offset);
    for (let depth = 0; depth < MAX_NESTING; depth++)
      flat = flat.replace(/\([^()]*\)/g, (part) => "_".repeat(part.length));
    const lines = flat.split("\n").slice(0, -1);
    const last = lines.findLastIndex((line) => !/^\s*(?:@[\w.:@ ]+|(?:\[[\w., ]+\]\s*)+)?\s*$/.test(line));
    return from + lines.slice(0, last + 1).reduce((sum, { length }) => sum + length + 1, 0);
  }

  /** The code before an offset, as far back as a pattern needs. */
  before(offset: number): string {
    return this.bare.slice(Math.max(0, offset - 120), offset);
  }

  /** The code before each parenthesis that is open at an offset, from `start` on. */
  calleesAround(offset: number, start: number): string[] {
    const open: number[] = [];
    for (let at = start; at < offset; at++) {
      if (this.bare[at] === "(") open.push(at);
      else if (this.bare[at] === ")") open.pop();
    }
    return open.map((at) => this.before(at));
  }

  /** The bracket that closes one, or the end of the text. */
  #closer(open: number): number {
    if (!this.#closers) {
      this.#closers = new Map();
      const opened: number[] = [];
      for (const { 0: bracket, index } of this.bare.matchAll(/[()[\]{}]/g))
        if (OPENING.includes(bracket)) opened.push(index);
        else if (opened.length > 0) this.#closers.set(opened.pop()!, index);
    }
    return this.#closers.get(open) ?? this.bare.length;
  }
}

export function blanked(text: string, spans: readonly Span[], blank: (part: string) => string): string {
  let [result, at] = ["", 0];
  for (const { start, end } of spans) {
    result += text.slice(at, start) + blank(text.slice(start, end));
    at = end;
  }
  return result + text.slice(at);
}

export const everywhere = (pattern: RegExp): RegExp => new RegExp(pattern, `${pattern.flags.replace("g", "")}g`);

export const holds = ({ start, end }: Span, offset: number): boolean => start <= offset && offset < end;
