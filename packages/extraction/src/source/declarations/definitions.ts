import { type Expr, Modifier, type SymbolFact, type SymbolKind, wholeSymbol } from "@fovea/model";
import type { Accessor } from "@fovea/rules";
import { attributesAt } from "../attributes.ts";
import type { Draft, Reading } from "../reading.ts";
import type { Site } from "../sites.ts";
import type { Digests } from "../tokens/digest.ts";
import { Kind, type Span, type Token } from "../tokens/tokens.ts";
import { Docs, signatureOf } from "./describe.ts";
import { headerOf, modifiersOf, parameterModifiers, withoutOpeners } from "./headers.ts";
import type { Parameter } from "./parameters.ts";

/** A function, type or module that the walk is inside. */
export interface Container extends Span, ContainerKind {
  readonly is: "function" | "type" | "module";
  /** Its symbol, or -1 for a lambda, an extension or a class with no name. */
  readonly symbol: number;
  readonly parent: Container | undefined;
  /** Some function encloses it, or it is one. */
  readonly inFunction: boolean;
}

/** What only some containers have. */
export interface ContainerKind {
  /** For a type or extension: a row for the type. */
  readonly type?: Expr | undefined;
  /** For a class that is made on the spot: what it extends. */
  readonly contract?: Expr | undefined;
  /** Its members belong to the type itself, or for a module to the file. */
  readonly static?: boolean | undefined;
  readonly extension?:
    | { readonly typeName: string; readonly contract: Expr; readonly transparent: boolean }
    | undefined;
}

export interface Definition {
  readonly kind: SymbolKind;
  readonly name: string;
  readonly nameToken: Token;
  readonly span: Span;
  /** Where the signature ends and the body starts. */
  readonly body?: number | undefined;
  readonly parent: number;
  readonly local: boolean;
}

const MAX_WORDS_BEFORE = 6;

/** Records symbols, with what stands around each in the source: modifiers, decorators and comments. */
export class Definitions {
  readonly docs: Docs;
  readonly #reading: Reading;
  readonly #digests: Digests;
  /** Decorator sites by their first token, and by the token after them. */
  readonly #decoratorFrom = new Map<Token, Site>();
  readonly #decoratorBefore = new Map<Token, Site>();
  /** The first symbol of each name, by its parent. */
  readonly #byName = new Map<number, Map<string, number>>();
  /** Each symbol's tokens, and the words and decorator names that stand before its name. */
  readonly spans: Span[] = [];
  readonly #marks: string[][] = [];
  /** The same without decorators and body. */
  readonly #declarations: Span[] = [];

  constructor(reading: Reading, sites: readonly Site[], digests: Digests) {
    this.#reading = reading;
    this.#digests = digests;
    this.docs = new Docs(reading);
    for (const site of sites) {
      if (site.rule.fact !== "decorator" && site.rule.fact !== "remark") continue;
      this.#decoratorFrom.set(site.start, site);
      this.#decoratorBefore.set(site.end, site);
    }
  }

  find(parent: number, name: string): number | undefined {
    return this.#byName.get(parent)?.get(name);
  }

  isMarked(symbol: number, words: readonly string[] | undefined): boolean {
    return words !== undefined && symbol >= 0 && this.#marks[symbol]!.some((mark) => words.includes(mark));
  }

  add({ kind, name, nameToken, span, body, parent, local }: Definition): number {
    const reading = this.#reading;
    const { tokens, symbols } = reading;
    const { first, start, decorators, marks } = this.#surroundings(span.start, nameToken);
    const whole = { start: first, end: span.end };
    const firstLineEnd = Math.min(span.end, tokens.firstOnLine(tokens.lines[nameToken]! + 1));
    const isFunction = kind === "function" || kind === "method";
    const declaration = withoutOpeners(tokens, { start, end: body ?? (isFunction ? span.end : firstLineEnd) });
    const symbol: Draft<SymbolFact> = wholeSymbol({
      name,
      kind,
      line: tokens.lines[start]!,
      endLine: this.#lastLine(span),
      parent,
      signature: signatureOf(tokens, declaration),
      header: headerOf(tokens, declaration, { name, isVariable: kind === "field" || kind === "decl" }),
      modifiers: modifiersOf(reading, marks, declaration) || undefined,
      doc: this.docs.of(whole, body) || (first < start ? this.docs.of({ start, end: span.end }, undefined) : ""),
      digest: this.#digests.of(whole),
    });
    const index = symbols.push(symbol) - 1;
    this.spans.push(whole);
    this.#marks.push(marks);
    this.#declarations.push(declaration);
    const isConditional = decorators.some(({ start: at }) => attributesAt(reading, at).isConditional);
    if (isConditional && (kind === "field" || kind === "method")) symbol.optional = true;
    const { accessWords, unwrittenMembers } = reading.syntax;
    const isInHeader = (word: string): boolean => tokens.find(word, { start, end: body ?? span.end }) >= 0;
    if (kind === "class" && unwrittenMembers?.some(isInHeader)) this.modify(index, Modifier.unwrittenMembers);
    if (accessWords && kind === "method" && symbols[parent]?.kind === "class" && !this.isMarked(index, accessWords))
      this.modify(index, Modifier.private);
    const isReached = ({ decorators: needed }: Accessor): boolean =>
      !needed || this.isMarked(index, needed) || this.isMarked(parent, needed);
    if (kind === "field" && reading.semantics.typing?.accessors?.some(isReached))
      this.modify(index, Modifier.accessors);
    if (local) symbol.local = true;
    else if (this.#isPublic(index)) symbol.exported = true;
    if (decorators.length > 0)
      reading.afterChains.push(() => (symbol.decorators = decorators.flatMap((site) => this.#calls(site))));
    if (!this.#byName.has(parent)) this.#byName.set(parent, new Map());
    if (this.find(parent, name) === undefined) this.#byName.get(parent)!.set(name, index);
    reading.owners.fill(index, first, span.end);
    reading.declaredAt.set(nameToken, index);
    reading.taken[nameToken] = 1;
    return index;
  }

  /** Adds bits of `Modifier` to a symbol, if there is one. */
  modify(index: number, modifiers: number): void {
    const symbol = this.#reading.symbols[index];
    if (symbol && modifiers !== 0) symbol.modifiers = (symbol.modifiers ?? 0) | modifiers;
  }

  /** Tells the parameters in a symbol's header from the rest. Those of a later signature are no part of it. */
  noteParameters(index: number, list: Span, parameters: readonly Parameter[], hasResult: boolean): void {
    const reading = this.#reading;
    const [symbol, declaration] = [reading.symbols[index], this.#declarations[index]];
    if (!symbol || !declaration || list.start >= declaration.end) return;
    symbol.header = headerOf(reading.tokens, declaration, { name: symbol.name, isVariable: false }, list, parameters);
    this.modify(index, parameterModifiers(reading, parameters, hasResult));
  }

  /** Joins another signature of the same function, or a property's setter, to the symbol before it. */
  extend(index: number, span: Span, nameToken: Token, signature: Expr): void {
    const reading = this.#reading;
    const symbol = reading.symbols[index]!;
    const whole = (this.spans[index] = { start: this.spans[index]!.start, end: span.end });
    const { first } = this.#surroundings(span.start, nameToken);
    const body = reading.tokens.firstOnLine(reading.tokens.lines[nameToken]! + 1);
    symbol.doc ||= this.docs.of({ start: first, end: span.end }, body);
    symbol.endLine = this.#lastLine(span);
    symbol.digest = this.#digests.of(whole);
    symbol.overloads = [...(symbol.overloads ?? []), signature];
    reading.owners.fill(index, first, span.end);
    reading.taken[nameToken] = 1;
  }

  #lastLine({ end }: Span): number {
    const { tokens } = this.#reading;
    return tokens.lines[end - 1]! + (tokens.contents.get(end - 1)?.split("\n").length ?? 1) - 1;
  }

  /** `first` is the first token of all, and `start` the first after the leading decorators. */
  #surroundings(siteStart: Token, nameToken: Token) {
    const reading = this.#reading;
    const { tokens } = reading;
    let first = siteStart;
    for (let words = 0; words < MAX_WORDS_BEFORE;) {
      const decorator = this.#decoratorBefore.get(first);
      if (decorator) first = decorator.start;
      else if (reading.isModifier(first - 1) && !tokens.startsLine(first)) {
        first--;
        words++;
      } else break;
    }
    const decorators: Site[] = [];
    const marks: string[] = [];
    let start = -1;
    for (let at = first; at < nameToken;) {
      const decorator = this.#decoratorFrom.get(at);
      if (decorator) {
        if (decorator.rule.fact === "decorator") decorators.push(decorator);
        marks.push(this.#nameOf(decorator));
      } else {
        if (start < 0) start = at;
        marks.push(tokens.text(at));
        if (reading.isModifier(at) || reading.syntax.getters?.includes(tokens.text(at))) reading.taken[at] = 1;
      }
      // A macro's brackets may hold the whole header.
      const holdsName = tokens.text(at) === "(" && tokens.after(at) > nameToken;
      at = decorator?.end ?? (holdsName ? at + 1 : tokens.after(at));
    }
    return { first, start: start < 0 ? nameToken : start, decorators, marks };
  }

  /** The last name before the arguments of `@a.b(…)` or `#[b(…)]`. */
  #nameOf(decorator: Site): string {
    const { tokens } = this.#reading;
    const written = tokens.text(decorator.start) === "#" ? tokens.inside(decorator.start + 1) : decorator;
    const open = tokens.find("(", written);
    return tokens.text((open < 0 ? written.end : open) - 1);
  }

  /** The expressions of `@a(…)`, `#[a(…)]` or `[A, B(…)]`. */
  #calls(site: Site): Expr[] {
    const { tokens, exprAt } = this.#reading;
    let at = site.start;
    while (at < site.end - 1 && tokens.is(at, Kind.operator)) at++;
    const starts = tokens.text(at) === "[" ? tokens.split(tokens.inside(at)).map(({ start }) => start) : [at];
    return starts.map((start) => exprAt[start]!).filter((expr) => expr !== 0);
  }

  #isPublic(index: number): boolean {
    const { visibility } = this.#reading.semantics;
    const { name } = this.#reading.symbols[index]!;
    if (visibility === "exports") return false;
    if (visibility === "capitalised") return /^\p{Lu}/u.test(name);
    if (visibility === "no-underscore") return !name.startsWith("_");
    return "with" in visibility ? this.isMarked(index, visibility.with) : !this.isMarked(index, visibility.without);
  }
}
