import { codeUnits, HASH_START, mixHash } from "@fovea/model";
import type { StringForm } from "@fovea/rules";
import { ASCII, type LexerTables, pairOf, type TokenPattern } from "./lexer-tables.ts";
import type { OpaqueRange } from "./opaque.ts";
import { Kind, mapColumns, QUOTE, type TokenColumns, type TokenNotes, Tokens, Trait } from "./tokens.ts";

const codeOf = (character: string): number => character.charCodeAt(0);
const NEWLINE = codeOf("\n");
const SPACE = codeOf(" ");
const ZERO = codeOf("0");
const NINE = codeOf("9");
const NO_BREAK_SPACE = 0xa0;
const BACKSLASH = codeOf("\\");
const QUOTE_ENTRY = codeOf(QUOTE);
/** By a character's code: the bracket that closes it, itself if it is a closing one, or else 0. */
const CLOSERS = Uint8Array.from({ length: ASCII }, (_, code) =>
  ")]})]}".charCodeAt("([{)]}".indexOf(String.fromCharCode(code))),
);
/** How far out a stray closing bracket looks for its partner. */
const BRACKET_RECOVERY = 3;

/** Splits text into tokens, which hold until the next call. Any text has a result: what cannot be read becomes operators. */
export function tokenize(source: string, tables: LexerTables, opaque: readonly OpaqueRange[]): Tokens {
  return new Lexer(source, tables).run(opaque);
}

class Lexer {
  readonly #source: string;
  readonly #units: Uint16Array;
  readonly #tables: LexerTables;
  readonly #notes: TokenNotes = { contents: new Map(), comments: [], skipped: [], rooted: new Set() };
  /** The string that goes on when an interpolation closes, by its opening bracket. */
  readonly #resumes = new Map<number, StringForm>();
  /** The innermost open bracket. Until it closes, its partner is the code of the character that will close it. */
  #bracket = -1;
  #count = 0;
  #at = 0;
  #line = 1;

  constructor(source: string, tables: LexerTables) {
    this.#source = source;
    this.#units = codeUnits(source);
    this.#tables = tables;
  }

  run(opaque: readonly OpaqueRange[]): Tokens {
    for (const { start, end, markup } of opaque) {
      this.#readUpTo(start);
      this.#skipSpace();
      if (this.#at < end) this.#pushEntry(markup ? Kind.text : Kind.string, QUOTE_ENTRY, end);
    }
    this.#readUpTo(this.#source.length);
    this.#leaveUpTo(-1, this.#count - 1);
    return new Tokens(this.#source, this.#count, this.#tables.columns, this.#tables.spellings, this.#notes);
  }

  /** Reads the tokens that start before an offset. */
  #readUpTo(limit: number): void {
    const units = this.#units;
    const { mayOpen, inName } = this.#tables;
    for (let at = this.#skipSpace(); at < limit; at = this.#skipSpace()) {
      const code = units[at]!;
      if (code < ASCII && mayOpen[pairOf(code, units[at + 1]!)] === 1 && this.#opener(code)) continue;
      if (code >= ASCII || inName[code] === 1) this.#name(code);
      else if (CLOSERS[code] === code) this.#close(code, 1);
      else if (CLOSERS[code] !== 0) this.#open(code, at + 1, CLOSERS[code]!);
      else if (code === BACKSLASH && units[at + 1] === NEWLINE) this.#at++;
      else this.#pushEntry(Kind.operator, code, at + 1);
    }
  }

  #skipSpace(): number {
    const units = this.#units;
    const { length } = this.#source;
    let at = this.#at;
    for (; at < length && (units[at]! <= SPACE || units[at] === NO_BREAK_SPACE); at++)
      if (units[at] === NEWLINE) this.#line++;
    return (this.#at = at);
  }

  #pushEntry(kind: Kind, entry: number, end: number): number {
    const tables = this.#tables;
    const token = this.#count++;
    if (token === tables.columns.kinds.length) tables.columns = doubled(tables.columns);
    const { columns } = tables;
    columns.kinds[token] = kind;
    columns.entries[token] = entry;
    columns.starts[token] = this.#at;
    columns.ends[token] = end;
    columns.lines[token] = this.#line;
    columns.partners[token] = -1;
    columns.enclosing[token] = this.#bracket;
    this.#at = end;
    return token;
  }

  #pushString(content: string, end: number): void {
    this.#notes.contents.set(this.#pushEntry(Kind.string, QUOTE_ENTRY, end), content);
  }

  #opener(code: number): boolean {
    const openers = this.#tables.openers[code]!;
    for (let index = 0; index < openers.length; index++) {
      const opener = openers[index]!;
      if (!this.#isAt(opener.text, this.#at)) continue;
      if (opener.is === "operator") this.#pushEntry(Kind.operator, opener.entry, this.#at + opener.text.length);
      else if (opener.is === "pattern") {
        if (!this.#pattern(opener.regex, opener.gives)) continue;
      } else if (opener.is === "string") {
        if (!this.#string(opener.form, false)) continue;
      } else {
        // In `f"{n:#x}"` the mark is a format, not a comment.
        if (this.#resumes.get(this.#bracket)?.interpolation === "{") continue;
        this.#comment(opener.text, opener.close);
      }
      return true;
    }
    return false;
  }

  #isAt(text: string, at: number): boolean {
    for (let index = 0; index < text.length; index++)
      if (text.charCodeAt(index) !== this.#units[at + index]) return false;
    return true;
  }

  #pattern(regex: RegExp, gives: TokenPattern["is"]): boolean {
    const notes = this.#notes;
    const { spellings } = this.#tables;
    regex.lastIndex = this.#at;
    const match = regex.exec(this.#source);
    if (!match) return false;
    const text = match.groups?.["text"] ?? match[0];
    const end = regex.lastIndex;
    const [from, to] = match.indices!.groups?.["text"] ?? [this.#at, end];
    const endLine = this.#line + match[0].split("\n").length - 1;
    if (gives === "comment")
      notes.comments.push({ start: from, end: to, line: this.#line, endLine, before: this.#count });
    else if (gives === "space")
      notes.skipped.push({ start: from, end: to, line: this.#line, endLine, before: this.#count });
    else if (gives === "string") this.#pushString(text, end);
    else if (gives === "rooted") notes.rooted.add(this.#pushEntry(Kind.name, spellings.add(text), end));
    // The space keeps it apart from the operator that the same characters usually are.
    else if (gives === "operator") this.#pushEntry(Kind.operator, spellings.add(`${text} `), end);
    else if (gives === "words") {
      this.#open(codeOf("["), from, codeOf("]"));
      for (const { 0: word, index } of text.matchAll(/\S+/g)) {
        this.#at = from + index;
        this.#pushString(word, this.#at + word.length);
        this.#pushEntry(Kind.operator, codeOf(","), this.#at);
      }
      this.#at = to;
      this.#line = endLine;
      this.#close(codeOf("]"), end - to);
    }
    this.#at = end;
    this.#line = endLine;
    return true;
  }

  #name(code: number): void {
    const units = this.#units;
    const { inName, lexicon, spellings, columns } = this.#tables;
    let end = this.#at + 1;
    let hash = mixHash(HASH_START, code);
    for (let next = units[end]!; next < ASCII ? inName[next] === 1 : next !== NO_BREAK_SPACE; next = units[++end]!)
      hash = mixHash(hash, next);
    if (lexicon.nameEndings?.includes(this.#source[end] ?? " ") && this.#source[end + 1] !== "=")
      hash = mixHash(hash, units[end++]!);
    const entry = spellings.find(this.#source, units, this.#at, end, hash);
    const before = this.#count > 0 ? spellings.traits[columns.entries[this.#count - 1]!]! : 0;
    const isKeyword = (spellings.traits[entry]! & Trait.keyword) !== 0 && (before & Trait.memberOperator) === 0;
    const word = isKeyword ? Kind.keyword : Kind.name;
    this.#pushEntry(code >= ZERO && code <= NINE ? Kind.number : word, entry, end);
  }

  #open(entry: number, end: number, closer: number): void {
    this.#bracket = this.#pushEntry(Kind.open, entry, end);
    this.#tables.columns.partners[this.#bracket] = closer;
  }

  #close(closer: number, length: number): void {
    const { partners, enclosing } = this.#tables.columns;
    let open = this.#bracket;
    for (let skipped = 0; open >= 0 && partners[open] !== closer && skipped < BRACKET_RECOVERY; skipped++)
      open = enclosing[open]!;
    if (open < 0 || partners[open] !== closer) return void this.#pushEntry(Kind.operator, closer, this.#at + length);
    this.#leaveUpTo(enclosing[open]!, this.#count);
    const token = this.#pushEntry(Kind.close, closer, this.#at + length);
    this.#tables.columns.partners[token] = open;
    const form = this.#resumes.size > 0 ? this.#resumes.get(open) : undefined;
    if (form && this.#resumes.delete(open)) this.#string(form, true);
  }

  /** Ends the open brackets inside `outer` at a token. */
  #leaveUpTo(outer: number, partner: number): void {
    const { partners, enclosing } = this.#tables.columns;
    for (; this.#bracket !== outer; this.#bracket = enclosing[this.#bracket]!) partners[this.#bracket] = partner;
  }

  #comment(open: string, close: string): void {
    const source = this.#source;
    const start = this.#at;
    const line = this.#line;
    let end = this.#next(close, close === "\n" ? start : start + open.length);
    if (close !== "\n") {
      // Each opening mark before the closing one takes a closing mark of its own.
      for (let inner = start; this.#tables.lexicon.nestedComments && end < source.length;) {
        const within = source.slice(inner + open.length, end).indexOf(open);
        if (within < 0) break;
        inner += open.length + within;
        end = this.#next(close, end + close.length);
      }
      end = Math.min(end + close.length, source.length);
      for (let at = start; at < end; at++) if (this.#units[at] === NEWLINE) this.#line++;
    }
    this.#at = end;
    this.#notes.comments.push({ start, end, line, endLine: this.#line, before: this.#count });
  }

  /** Where a text next stands, or else the end. */
  #next(text: string, from: number): number {
    const at = this.#source.indexOf(text, from);
    return at < 0 ? this.#source.length : at;
  }

  /** Reads a string, or the part of a template up to its next interpolation. False if the quote starts no string. */
  #string(form: StringForm, resumed: boolean): boolean {
    const source = this.#source;
    const units = this.#units;
    const { close = form.open, interpolation = "" } = form;
    const closeCode = close.charCodeAt(0);
    const codeMark = interpolation ? interpolation.charCodeAt(0) : -1;
    const from = resumed ? this.#at : this.#at + form.open.length;
    let end = from;
    let newlines = 0;
    let stop = "";
    for (; end < source.length; end++) {
      const code = units[end]!;
      if (code === closeCode && this.#isAt(close, end)) stop = close;
      else if (code === codeMark && this.#isAt(interpolation, end)) {
        if (interpolation === "{" && source[end + 1] === "{") end++;
        else stop = interpolation;
      } else if (code === BACKSLASH && !form.raw) newlines += Number(units[++end] === NEWLINE);
      else if (code === NEWLINE) {
        if (!form.multiline) break;
        newlines++;
      } else if (form.character && end > from + 1 && units[from] !== BACKSLASH) break;
      if (stop) break;
    }
    end = Math.min(end, source.length);
    if (!stop && !resumed && !form.multiline) return false;

    const isTemplate = resumed || (stop !== close && stop !== "");
    if (isTemplate && !resumed) this.#open(QUOTE_ENTRY, from, QUOTE_ENTRY);
    if (!isTemplate || end > from) this.#pushString(source.slice(from, end), isTemplate ? end : end + stop.length);
    this.#line += newlines;
    if (!isTemplate) return true;
    if (stop === close || stop === "") this.#close(QUOTE_ENTRY, stop.length);
    else {
      this.#open(this.#tables.interpolation, end + stop.length, CLOSERS[stop.charCodeAt(stop.length - 1)]!);
      this.#resumes.set(this.#bracket, form);
    }
    return true;
  }
}

const doubled = (columns: TokenColumns): TokenColumns =>
  mapColumns((name) => {
    const larger = new Int32Array(columns[name].length * 2);
    larger.set(columns[name]);
    return larger;
  });
