import {
  type AnchorFact,
  codeUnits,
  countWords,
  type Expr,
  type ExpressionTable,
  type FileFacts,
  type FileFault,
  HASH_START,
  hashText,
  type Header,
  type ImportFact,
  Lines,
  type LiteralFact,
  type Manifest,
  mixHash,
  NO_EXPRESSIONS,
  NO_ZONES,
  Op,
  OWNER_UNIT,
  ROW_WIDTH,
  type SymbolFact,
  Use,
  USE_UNIT,
} from "@fovea/model";
import { catalogueSyntax } from "@fovea/rules";
import { saysGenerated } from "../text/generated.ts";
import { literalKind } from "../text/literals.ts";
import { summarize } from "../text/summary.ts";

/** Enough for a large locale file; a data dump says nothing more after this many. */
const MOST_LITERALS = 4000;
const LONGEST_SIGNATURE = 200;
/** A doc comment longer than this is read from its nearer end. */
const MOST_COMMENT_LINES = 200;

/** In a command or a template: an environment name, a quoted word, or a path from the root. */
const EMBEDDED = /\b[A-Z][A-Z\d]*_[A-Z\d_]+\b|["'][\w/.{][\w./:{}-]{3,160}["']| \/[a-z][\w./:{}-]*/g;
const ENVIRONMENT_NAME = /\b[A-Z][A-Z\d]*_[A-Z\d_]+\b/g;

/** A symbol whose end is not known until its members have been read. */
type OpenSymbol = { -readonly [Key in keyof SymbolFact]: SymbolFact[Key] };

/** One document, and the facts that its reader has found so far. */
export class Document {
  readonly text: string;
  readonly lines: Lines;
  /** It holds texts for people, whose keys are definitions. */
  readonly isCatalogue: boolean;
  readonly symbols: OpenSymbol[] = [];
  readonly imports: ImportFact[] = [];
  readonly anchors: AnchorFact[] = [];
  doc = "";
  namespace = "";
  digest: number = HASH_START;
  fault: FileFault | undefined;
  manifest: Manifest | undefined;
  readonly #language: string;
  readonly #literals: LiteralFact[] = [];
  readonly #seen = new Set<string>();
  readonly #types: { head: number; inner: Expr; name: string; line: number }[] = [];

  constructor(language: string, text: string) {
    this.#language = language;
    this.isCatalogue = catalogueSyntax(language) !== undefined;
    this.text = text.startsWith("\uFEFF") ? text.slice(1) : text;
    this.lines = new Lines(this.text);
  }

  /** Adds a token to the digest. */
  mix(token: string): void {
    this.digest = mixToken(this.digest, token);
  }

  /** Keeps the first occurrence of a string, if it is distinctive. */
  literal(text: string, offset: number): void {
    if (this.#literals.length >= MOST_LITERALS) return;
    const kind = literalKind(text);
    if (kind === undefined || this.#seen.has(text)) return;
    this.#seen.add(text);
    this.#literals.push({ text, kind, line: this.lines.at(offset) });
  }

  /** Keeps the literals inside a range that is no literal itself, such as a shell command. */
  literalsWithin(start: number, end: number): void {
    const text = this.text.slice(start, end);
    EMBEDDED.lastIndex = 0;
    for (let found = EMBEDDED.exec(text); found; found = EMBEDDED.exec(text)) {
      const [match] = found;
      const literal = match[0] === " " ? match.slice(1) : match[0]! < "A" ? match.slice(1, -1) : match;
      this.literal(literal, start + found.index);
    }
  }

  /** Keeps only environment names, for a file whose other strings are the names of packages. */
  environmentNames(): void {
    for (const found of this.text.matchAll(ENVIRONMENT_NAME)) this.literal(found[0], found.index);
  }

  /** Each line that names a table or a column is a use of it. */
  sqlWord(text: string, offset: number): void {
    if (this.#literals.length >= MOST_LITERALS) return;
    const line = this.lines.at(offset);
    const key = `${line} ${text}`;
    if (this.#seen.has(key)) return;
    this.#seen.add(key);
    this.#literals.push({ text, kind: "sql", line });
  }

  /** Adds a definition, which any other file may name, and gives its index. */
  define(symbol: Omit<SymbolFact, "exported">): number {
    const signature = symbol.signature.replace(/[\s\p{Cc}]+/gu, " ").trim();
    const header = headerOf(signature.replace(symbol.name, ""));
    return (
      this.symbols.push({ ...symbol, signature: signature.slice(0, LONGEST_SIGNATURE), header, exported: true }) - 1
    );
  }

  /** Records a use of a type by the symbol `owner`. */
  typeReference(name: string, line: number, owner: number): Expr {
    return this.#types.push({ head: Op.free + Use.type * USE_UNIT + (owner + 1) * OWNER_UNIT, inner: 0, name, line });
  }

  primitiveType(line: number): Expr {
    return this.#types.push({ head: Op.primitive, inner: 0, name: "", line });
  }

  listType(element: Expr, line: number): Expr {
    return this.#types.push({ head: Op.listOf, inner: element, name: "", line });
  }

  /** The summary of the comment that ends on the line above. `marker` starts a line comment. */
  commentAbove(line: number, marker: string): string {
    const comment: string[] = [];
    let inBlock = false;
    for (let above = line - 1; above >= Math.max(1, line - MOST_COMMENT_LINES); above--) {
      const text = this.lineText(above).trim();
      if (!inBlock && !text.startsWith(marker)) {
        if (!text.endsWith("*/")) break;
        inBlock = true;
      }
      // A comment after code belongs to that code.
      if (inBlock && text.indexOf("/*") > 0) break;
      comment.unshift(text);
      if (text.startsWith("/*")) inBlock = false;
    }
    return comment.length === 0 ? "" : summarize(comment.join("\n"));
  }

  lineText(line: number): string {
    return this.text.slice(this.lines.start(line), this.lines.start(line + 1));
  }

  /** Records the first fault. */
  malformed(line: number, cause: string): void {
    const summary = cause.split("\n", 1)[0]!.replace(/\p{Cc}/gu, " ");
    this.fault ??= { reason: "malformed", detail: `line ${line}: ${summary.slice(0, LONGEST_SIGNATURE)}` };
  }

  facts(): FileFacts {
    return {
      language: this.#language,
      lines: this.lines.count,
      doc: this.doc,
      namespace: this.namespace,
      digest: this.digest,
      generated: saysGenerated(this.text),
      ...(this.fault && { fault: this.fault }),
      ...(this.manifest && { manifest: this.manifest }),
      symbols: this.symbols,
      imports: this.imports,
      exports: [],
      conformances: [],
      literals: this.#literals,
      anchors: this.anchors,
      expressions: this.#expressions(),
      words: countWords(this.text),
      zones: NO_ZONES,
    };
  }

  #expressions(): ExpressionTable {
    if (this.#types.length === 0) return NO_EXPRESSIONS;
    const strings = new Map([["", 0]]);
    const rows = new Int32Array((this.#types.length + 1) * ROW_WIDTH);
    for (const [index, { head, inner, name, line }] of this.#types.entries()) {
      if (!strings.has(name)) strings.set(name, strings.size);
      rows.set([head, inner, strings.get(name)!, line], (index + 1) * ROW_WIDTH);
    }
    return { rows, lists: NO_EXPRESSIONS.lists, strings: [...strings.keys()] };
  }
}

/** The length keeps `ab c` apart from `a bc`. */
export const mixToken = (hash: number, token: string): number => mixHash(hashText(token, hash), token.length);

/** Hashes a range of prose or markup without its white space. */
function hashVisible(units: Uint16Array, start: number, end: number, seed: number): number {
  let hash = seed;
  for (let at = start; at < end; at++) {
    const code = units[at]!;
    if (code > 32) hash = mixHash(hash, code);
  }
  return hash;
}

/** The digest of Markdown or HTML. */
export function markupDigest(text: string): number {
  const units = codeUnits(text);
  let hash = HASH_START;
  for (let at = 0; ;) {
    const open = text.indexOf("<!--", at);
    const close = open < 0 ? -1 : text.indexOf("-->", open);
    if (close < 0) return hashVisible(units, at, text.length, hash);
    hash = hashVisible(units, at, open, hash);
    at = close + "-->".length;
  }
}

/** A reader writes a declaration in one way, so its text can be compared. A value or number follows `=`. */
function headerOf(declaration: string): Header {
  const whole = hashText(declaration.replaceAll(" ", ""));
  return { whole, words: whole, parameters: 0, result: hashText(declaration.split("=", 1)[0]!.replaceAll(" ", "")) };
}
