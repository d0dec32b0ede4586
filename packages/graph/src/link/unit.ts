import {
  ALWAYS,
  type Condition,
  type Expr,
  Expressions,
  type FileFacts,
  hashText,
  Op,
  type SymbolFact,
} from "@fovea/model";
import {
  GENERATED_CLIENTS,
  type GeneratedClient,
  type LanguagePack,
  type Library,
  packOf,
  type Semantics,
  type Template,
  templateOf,
} from "@fovea/rules";
import { groupBy } from "../group.ts";
import type { FileId } from "../store/ids.ts";
import { Key } from "./trace.ts";

const NO_LIBRARY: Library = { types: {} };
const NO_SEMANTICS: Semantics = { visibility: { with: [] } };
const BUILT_IN = new WeakMap<Library, ReadonlySet<string>>();
const NONE: readonly number[] = [];

/** One file, opened for linking. */
export class Unit {
  readonly file: FileId;
  readonly path: string;
  readonly pathHash: number;
  readonly facts: FileFacts;
  readonly symbols: readonly SymbolFact[];
  readonly expressions: Expressions;
  readonly pack: LanguagePack | undefined;
  readonly template: Template | undefined;
  readonly family: string;
  readonly semantics: Semantics;
  readonly library: Library;
  readonly client: GeneratedClient | undefined;
  /** The builds that its path says it is for. */
  readonly pathCondition: Condition;
  #traceKeys: Int32Array | undefined;
  #members: Map<string, number[]> | undefined;
  #imports: Map<string, number[]> | undefined;
  #typeArguments: Map<Expr, number> | undefined;
  #holders: Int32Array | undefined;
  #inputCalls: Expr[] | undefined;
  #calls: Int32Array | undefined;
  #lambdas: Int32Array | undefined;
  #macros: Set<Expr> | undefined;
  #announced: Set<string> | undefined;

  constructor(file: FileId, path: string, facts: FileFacts) {
    this.file = file;
    this.path = path;
    this.pathHash = hashText(path);
    this.facts = facts;
    this.symbols = facts.symbols;
    this.expressions = new Expressions(facts.expressions);
    this.pack = packOf(facts.language);
    this.template = templateOf(facts.language);
    this.family = this.pack?.family ?? facts.language;
    this.semantics = this.pack?.semantics ?? NO_SEMANTICS;
    this.library = this.pack?.library ?? NO_LIBRARY;
    this.client = GENERATED_CLIENTS.get(this.family);
    this.pathCondition = this.pack?.platforms?.ofPath?.(path) ?? ALWAYS;
  }

  /** The symbols of a name directly in `parent`, which is -1 for the file. Members written outside their type are not among them. */
  children(parent: number, name: string): readonly number[] {
    const all = this.named(name);
    if (all.length === 0) return all;
    return all.filter((index) => {
      const symbol = this.symbols[index]!;
      return symbol.parent === parent && symbol.owner === undefined && (parent >= 0 || !symbol.local);
    });
  }

  /** Undefined for -1, which stands for the file. */
  symbolAt(index: number): SymbolFact | undefined {
    return index < 0 ? undefined : this.symbols[index];
  }

  /** A type or other name that the language always has in scope. */
  isBuiltIn(name: string): boolean {
    const { library } = this;
    if (!BUILT_IN.has(library))
      BUILT_IN.set(library, new Set([...Object.keys(library.types), ...(library.globals ?? [])]));
    return BUILT_IN.get(library)!.has(name);
  }

  traceKeyOf(symbol: number): number {
    return ((this.#traceKeys ??= new Int32Array(this.symbols.length))[symbol] ||= Key.symbol(
      this.pathHash,
      this.symbols[symbol]!.name,
    ));
  }

  named(name: string): readonly number[] {
    if (!this.#members) {
      this.#members = new Map();
      for (let index = 0; index < this.symbols.length; index++) {
        const { name: own, kind } = this.symbols[index]!;
        // No code can reach a framework's name by the language's rules.
        if (kind === "name") continue;
        if (!this.#members.get(own)?.push(index)) this.#members.set(own, [index]);
      }
    }
    return this.#members.get(name) ?? NONE;
  }

  /** The positions of the imports that bind a name. */
  importsNamed(alias: string): readonly number[] {
    const { imports } = this.facts;
    return (this.#imports ??= groupBy(imports.keys(), (index) => imports[index]!.alias)).get(alias) ?? NONE;
  }

  /** The last name of each parameter's type as written; "*" for a type parameter, and "" where there is none. */
  parameterTypes(symbol: number): string[] {
    const x = this.expressions;
    const value = this.symbols[symbol]!.value ?? 0;
    const parameters = x.op(value) === Op.function ? x.callable(value).parameters : [];
    return parameters.map((row) => this.#nameOfType(row) + (this.semantics.argumentLabels ? ` ${x.text(row)}` : ""));
  }

  /** The last name of the type that an extension extends, as written; "" for any other symbol. */
  extendedType(symbol: number): string {
    const { owner, value = 0 } = this.symbols[symbol]!;
    if (!owner || !this.semantics.extensions) return "";
    const x = this.expressions;
    const isExtension =
      this.semantics.extensions === "scoped" || (x.op(value) === Op.function && x.callable(value).receiver);
    return isExtension ? this.#nameOfType(owner) || "?" : "";
  }

  #nameOfType(type: Expr): string {
    const x = this.expressions;
    const op = x.op(type);
    if (op === Op.local || op === Op.typed || op === Op.generic) return this.#nameOfType(x.first(type));
    if (op === Op.listOf) return `${this.#nameOfType(x.first(type))}[]`;
    if (op === Op.typeParameter) return "*";
    if (op === Op.function && this.semantics.typing) return `(${x.callable(type).parameters.length})`;
    return op === Op.free || op === Op.symbol || op === Op.import || op === Op.member ? x.text(type) : "";
  }

  /** The call or construction that a name is the callee of, or 0. */
  callOf(name: Expr): Expr {
    if (!this.#calls) {
      const x = this.expressions;
      this.#calls = new Int32Array(x.count);
      for (let row = 1; row < x.count; row++) {
        if (x.op(row) !== Op.call && x.op(row) !== Op.construct) continue;
        const callee = x.first(row);
        this.#calls[x.op(callee) === Op.generic ? x.first(callee) : callee] = row;
      }
    }
    return this.#calls[name]!;
  }

  /** Whether the file declares a type of this name without defining it. */
  announces(name: string): boolean {
    if (!this.#announced) {
      const x = this.expressions;
      this.#announced = new Set();
      for (let row = 1; row < x.count; row++) if (x.op(row) === Op.announced) this.#announced.add(x.text(row));
    }
    return this.#announced.has(name);
  }

  /** Whether a name is written as a macro's or an attribute's. */
  namesMacro(name: Expr): boolean {
    if (!this.#macros) {
      const x = this.expressions;
      const count = this.pack?.syntax.macroImport ? x.count : 0;
      this.#macros = new Set();
      for (let row = 1; row < count; row++) if (x.op(row) === Op.macro) this.#macros.add(x.first(row));
    }
    return this.#macros.size > 0 && this.#macros.has(name);
  }

  /** The `within` row of the nearest lambda around a name, a `this` or another lambda; or 0. */
  lambdaAround(expr: Expr): Expr {
    if (!this.#lambdas) {
      const x = this.expressions;
      this.#lambdas = new Int32Array(x.count);
      for (let row = 1; row < x.count; row++)
        if (x.op(row) === Op.within) for (const inner of x.items(row)) this.#lambdas[inner] = row;
    }
    return this.#lambdas[expr]!;
  }

  /** How many type arguments are written after a name. */
  typeArgumentCount(name: Expr): number {
    const x = this.expressions;
    if (!this.#typeArguments) {
      this.#typeArguments = new Map();
      for (let row = 1; row < x.count; row++)
        if (x.op(row) === Op.generic) this.#typeArguments.set(x.first(row), x.items(row).length);
    }
    return this.#typeArguments.get(name) ?? 0;
  }

  /** The calls by which a template declares its inputs with a type. */
  get inputCalls(): readonly Expr[] {
    const x = this.expressions;
    const names = this.template?.scope.inputCalls;
    const declaresInputs = (row: Expr): boolean =>
      x.op(row) === Op.call && x.op(x.first(row)) === Op.generic && names!.includes(x.text(x.first(x.first(row))));
    return (this.#inputCalls ??= Array.from({ length: names ? x.count : 0 }, (_, row) => row).filter(declaresInputs));
  }

  /** A member that is written with its own type as receiver, so that instances do not have it: `def self.open`. */
  isStatic(symbol: number): boolean {
    return !!this.semantics.openTypes && this.symbols[symbol]?.owner !== undefined;
  }

  /** The expression that a function, call, object or list is part of; or for a symbol's own value, minus one minus its index. */
  holderOf(expr: Expr): Expr | undefined {
    return (this.#holders ??= this.#findHolders())[expr] || undefined;
  }

  #findHolders(): Int32Array {
    const { expressions: x, symbols } = this;
    const holders = new Int32Array(x.count);
    const hold = (inner: Expr, holder: Expr): void => {
      const op = x.op(inner);
      if (
        op === Op.function ||
        op === Op.object ||
        op === Op.named ||
        op === Op.list ||
        op === Op.either ||
        op === Op.call ||
        op === Op.wanted
      )
        holders[inner] = holder;
    };
    for (let index = 0; index < symbols.length; index++) hold(symbols[index]!.value ?? 0, -1 - index);
    for (let row = 1; row < x.count; row++) {
      const op = x.op(row);
      if (op === Op.call || op === Op.construct || op === Op.object || op === Op.list || op === Op.either)
        for (let position = 0; position < x.itemCount(row); position++) hold(x.item(row, position), row);
      else if (op === Op.typed) hold(x.second(row), row);
      else if (op === Op.function) hold(x.callable(row).returned, row);
      else if (op === Op.named) {
        const value = x.first(row);
        // An object's own method is a symbol, but it is the entry that says what is expected of it.
        const symbol = x.op(value) === Op.symbol && x.use(value) === 0 ? symbols[x.first(value)] : undefined;
        hold(symbol?.kind === "method" ? (symbol.value ?? 0) : value, row);
      }
    }
    return holders;
  }
}
