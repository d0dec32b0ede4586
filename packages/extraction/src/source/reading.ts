import {
  type CaseList,
  type ConditionChange,
  type ConformanceFact,
  type ExportFact,
  type Expr,
  type ImportFact,
  Op,
  type SymbolFact,
  Use,
} from "@fovea/model";
import type { Form, LanguagePack, Semantics, Syntax } from "@fovea/rules";
import { conditionsOf } from "./conditions.ts";
import { Scopes } from "./declarations/scopes.ts";
import { TableBuilder } from "./expressions/table-builder.ts";
import type { Forms } from "./forms/index.ts";
import { Kind, type Span, type Token, type Tokens, Trait } from "./tokens/tokens.ts";

export type Draft<Fact> = { -readonly [Key in keyof Fact]: Fact[Key] };

/** The name under which a scope binds its enclosing type. No source can spell it. */
const ENCLOSING_TYPE = " type";

/**
 * The state of reading one source file. Declarations come first and bind every name; then types are read, then the
 * chains of names and calls, and last the values that declarations were waiting for.
 */
export class Reading {
  readonly pack: LanguagePack;
  readonly syntax: Syntax;
  readonly forms: Forms;
  readonly semantics: Semantics;
  readonly tokens: Tokens;
  readonly file: Span;
  readonly table: TableBuilder;
  readonly scopes: Scopes;
  readonly conditions: readonly ConditionChange[];
  readonly caseLists: CaseList[] = [];

  readonly symbols: Draft<SymbolFact>[] = [];
  readonly imports: ImportFact[] = [];
  readonly exports: ExportFact[] = [];
  readonly conformances: ConformanceFact[] = [];
  namespace = "";

  /** Tokens that are accounted for, and so start no reference. */
  readonly taken: Uint8Array;
  /** The innermost symbol around each token. */
  readonly owners: Int32Array;
  /** The expression that starts at each token, and the token after it; an end of 0 means not read. */
  readonly exprAt: Int32Array;
  readonly endAt: Int32Array;
  /** The symbol that each name token declares. */
  readonly declaredAt = new Map<Token, number>();
  /** Each object literal that was read, by its brace. */
  readonly objectAt = new Map<Token, Expr>();
  /** The call that each function is an argument of. */
  readonly passedTo = new Map<Expr, Expr>();
  /** The lambdas that stand after the brackets of their call. */
  readonly trailing = new Set<Expr>();
  /** The lambdas that may have a receiver, and the spans in which `this` is known to be of a narrower type. */
  readonly lambdas: { readonly row: Expr; readonly span: Span }[] = [];
  /** Each `a name b` by its name, with the call once that is read. */
  readonly infixCalls = new Map<Token, { readonly start: Token; call: Expr; end: Token }>();

  /** The arguments of calls written without parentheses, by the callee's token. `undefined` where they are not read. */
  readonly bareCalls = new Map<Token, Span | undefined>();
  /** The commas that belong to something within an item, with the first token of that. */
  readonly #innerCommas = new Map<Token, Token>();
  /** Commas that surely part two arguments. */
  readonly argumentEnds = new Set<Token>();
  /** The type of each cast written `(T) x`, by its bracket. */
  readonly casts = new Map<Token, Expr>();
  /** The type arguments among values, by their `<`. */
  readonly typeArguments = new Map<Token, { readonly types: Expr[]; readonly end: Token }>();
  /** Types that stand where a value could, such as the `[]T` of `[]T{…}`, by their first token. */
  readonly literalTypes = new Map<Token, { readonly type: Expr; readonly end: Token }>();
  /** The braces of `new T { A = 1 }`. */
  readonly initialisers = new Set<Token>();
  /** The braces of classes that are made on the spot, after which an expression goes on. */
  readonly instanceBodies = new Set<Token>();

  /** Work that waits for a later stage, in the order of the stages. */
  readonly afterDeclarations: (() => void)[] = [];
  readonly afterScopes: (() => void)[] = [];
  readonly afterChains: (() => void)[] = [];
  readonly lastOfAll: (() => void)[] = [];

  constructor(pack: LanguagePack, forms: Forms, tokens: Tokens) {
    const size = tokens.count + 2;
    this.pack = pack;
    this.syntax = pack.syntax;
    this.forms = forms;
    this.semantics = pack.semantics;
    this.tokens = tokens;
    this.file = { start: 0, end: tokens.count };
    this.table = new TableBuilder(tokens.count);
    this.scopes = new Scopes();
    this.conditions = pack.platforms ? conditionsOf(tokens, pack.platforms) : [];
    this.taken = new Uint8Array(size);
    this.owners = new Int32Array(size).fill(-1);
    this.exprAt = new Int32Array(size);
    this.endAt = new Int32Array(size);
  }

  has(form: Form): boolean {
    return this.forms.listed.has(form);
  }

  /** Something may still start at this token. */
  isUnread(token: Token): boolean {
    return !this.taken[token] && !this.tokens.is(token, Kind.close);
  }

  noteInnerCommas({ start, end }: Span): void {
    for (let at = start; at < end; at = this.tokens.after(at))
      if (this.tokens.texts[at] === ",") this.#innerCommas.set(at, start);
  }

  /** Whether a token is a comma between two items of the list whose first item starts at `first`. */
  partsItems(token: Token, first: Token): boolean {
    return this.tokens.texts[token] === "," && (this.#innerCommas.get(token) ?? -1) < first;
  }

  take({ start, end }: Span): void {
    this.taken.fill(1, start, end);
  }

  /** What the name at this token means, as a row. `isCallee` is for languages that keep functions and variables apart. */
  reference(token: Token, use: Use, name: string = this.tokens.text(token), isCallee = false): Expr {
    this.taken[token] = 1;
    if (this.tokens.rooted.size > 0 && this.tokens.rooted.has(token))
      return this.table.addNamed(Op.member, token, this.table.addNamed(Op.free, token, 0, ""), name, use);
    const asValue = isCallee ? "call" : "value";
    const binding = this.scopes.find(name, token, use === Use.type ? "type" : asValue);
    if (binding?.op === Op.local) return binding.target;
    if (binding) return this.table.addNamed(binding.op, token, binding.target, name, use);
    if (this.syntax.selfType?.includes(name)) return this.enclosingType(token);
    return this.table.addNamed(Op.free, token, 0, name, use);
  }

  enclosingType(token: Token): Expr {
    return this.scopes.find(ENCLOSING_TYPE, token, "type")?.target ?? 0;
  }

  /** A row for a symbol, which counts as no use of it. */
  symbolRow(symbol: number, token: Token): Expr {
    return this.table.addNamed(Op.symbol, token, symbol, this.symbols[symbol]!.name);
  }

  /** A field's name as its uses spell it. */
  fieldName(token: Token): string {
    const name = this.tokens.contents.get(token) ?? this.tokens.text(token);
    const sigil = this.syntax.fieldSigil;
    return sigil && name.startsWith(sigil) ? name.slice(sigil.length) : name;
  }

  /** The token after the annotation that starts here: `@A.B(…)`. */
  afterAnnotation(at: Token): Token {
    const { tokens } = this;
    for (at += 2; [".", ":"].includes(tokens.text(at));) at += 2;
    return tokens.text(at) === "(" && tokens.isTight(at) ? tokens.after(at) : at;
  }

  isMemberOperator(token: Token): boolean {
    return this.tokens.has(token, Trait.memberOperator);
  }
  isModifier(token: Token): boolean {
    return this.tokens.has(token, Trait.modifier);
  }
}

/** Says what `this` is an instance of within a span. */
export function bindEnclosingType({ scopes }: Reading, span: Span, target: Expr): void {
  scopes.bind(ENCLOSING_TYPE, span, { op: Op.local, target, meaning: "type", from: -1 });
}
