import { type Expr, hasModifier, Op, type SymbolFact } from "@fovea/model";
import { accessorNames, type LanguagePack, propertyNames } from "@fovea/rules";
import type { Selection } from "../link/link-file.ts";
import { stemOf } from "../link/paths.ts";
import type { Unit } from "../link/unit.ts";

/** A value that is wrapped more often than this has been lost to the linker too. */
const MAX_DEPTH = 16;
const NAMED: ReadonlySet<Op> = new Set([Op.free, Op.symbol, Op.member, Op.import]);
const PASSING_FIRST: ReadonlySet<Op> = new Set([
  Op.local,
  Op.named,
  Op.spread,
  Op.unwrap,
  Op.element,
  Op.item,
  Op.generic,
  Op.index,
  Op.typeOf,
  Op.entered,
]);
/** An export under one of these names is imported under any name. */
const NAMELESS = ["default", "="];

/** All that may stand for the definitions that are sought. */
export interface Aliases {
  readonly names: Set<string>;
  /** The modules whose default export may be one of them, by the stem of their file. */
  readonly modules: Set<string>;
  /** The languages of the repository, some of which may know a member by another name. */
  readonly packs: readonly LanguagePack[];
  /** Whether a text holds one of the names, in any spelling. */
  areIn(text: string): boolean;
}

/** What in one file may lead to the definitions that are sought. It errs on the side of too much. */
export class Relevance implements Selection {
  readonly #unit: Unit;
  readonly #aliases: Aliases;
  readonly #lines: ReadonlySet<number>;
  /** For each of the file's strings, whether it holds an alias. */
  readonly #spelled: boolean[] = [];

  /** `lines` are those that hold one of the aliases, in any spelling. */
  constructor(unit: Unit, aliases: Aliases, lines: ReadonlySet<number>) {
    this.#unit = unit;
    this.#aliases = aliases;
    this.#lines = lines;
  }

  hasLine(line: number): boolean {
    return this.#lines.has(line);
  }

  hasSymbol(index: number): boolean {
    const x = this.#unit.expressions;
    const { name, owner = 0, contract = 0, bases = [], value = 0, decorators = [] } = this.#unit.symbols[index]!;
    // A parameter may ask for a definition by its name, as a test does for a fixture.
    const parameters = x.op(value) === Op.function ? x.callable(value).parameters : [];
    return (
      this.#aliases.names.has(name) ||
      [owner, contract, ...bases].some((row) => this.#isCallee(row)) ||
      decorators.some((row) => this.hasRow(row)) ||
      parameters.some((row) => this.#spellsName(row))
    );
  }

  hasRow(row: Expr): boolean {
    const x = this.#unit.expressions;
    const op = x.op(row);
    if (op === Op.module) return this.#lines.has(x.line(row));
    if (op !== Op.call && op !== Op.construct && op !== Op.object) return this.#mayName(row);
    return this.#hasNamingItem(row, 0) || (op !== Op.object && this.#isCallee(x.first(row)));
  }

  /** A key may name a field, and a string anything at all. */
  #hasNamingItem(row: Expr, depth: number): boolean {
    const x = this.#unit.expressions;
    return x.items(row).some((item) => {
      const value = x.op(item) === Op.named ? x.first(item) : item;
      if (x.op(item) === Op.named && this.#spellsName(item)) return true;
      if (x.op(value) === Op.string) return this.#spellsName(value);
      return x.op(value) === Op.list && depth < MAX_DEPTH && this.#hasNamingItem(value, depth + 1);
    });
  }

  #mayName(row: Expr): boolean {
    const op = this.#unit.expressions.op(row);
    return (
      ((NAMED.has(op) || op === Op.string) && this.#spellsName(row)) || this.#isOwnType(row) || this.#carries(row, 0)
    );
  }

  #spellsName(row: Expr): boolean {
    const position = this.#unit.expressions.second(row);
    return (this.#spelled[position] ??= this.#aliases.areIn(this.#unit.expressions.text(row)));
  }

  /** Adds the further names under which this file hands a sought definition on. */
  addAliases(): void {
    const { symbols, facts, expressions: x, path } = this.#unit;
    const { names, modules } = this.#aliases;
    for (const { name, kind, value = 0, type = 0, local } of symbols) {
      const { decoratorSuffix } = this.#unit.semantics;
      if (decoratorSuffix && names.has(name) && name.endsWith(decoratorSuffix) && name !== decoratorSuffix)
        names.add(name.slice(0, -decoratorSuffix.length));
      const isPassedOn = this.#carries(value, 0) || (kind === "type" && this.#carries(type, 0));
      // No other file can name a local, and `#carries` follows it in this one.
      if (isPassedOn && !local) names.add(name);
    }
    for (const symbol of symbols)
      if (names.has(symbol.name)) for (const name of this.#generatedNames(symbol)) names.add(name);
    for (let row = 1; row < x.count; row++)
      if (x.op(row) === Op.object)
        for (const entry of x.items(row))
          if (x.op(entry) === Op.named && this.#carries(entry, 0)) names.add(x.text(entry));
    for (const { name, alias } of facts.imports) if (alias !== "" && names.has(name)) names.add(alias);
    for (const { name, value } of facts.exports) {
      if (name === "*" || !this.#carries(value, 0)) continue;
      if (NAMELESS.includes(name)) modules.add(stemOf(path));
      else names.add(name);
    }
  }

  /** A field's accessors, and the property that a getter is to another language. */
  #generatedNames(symbol: SymbolFact): string[] {
    const {
      pack,
      family,
      semantics: { typing },
    } = this.#unit;
    if (!typing) return [];
    const others = this.#aliases.packs.filter((other) => other.family === family && other !== pack);
    if (symbol.kind === "method")
      return others.flatMap(({ semantics }) => (semantics.typing ? propertyNames(semantics.typing, symbol.name) : []));
    const isCalled = others.length > 0 || !!typing.accessors?.some(({ decorators }) => decorators);
    return isCalled && hasModifier(symbol, "accessors") ? accessorNames(typing, symbol.name) : [];
  }

  #isCallee(callee: Expr): boolean {
    const x = this.#unit.expressions;
    const isApplied = x.op(callee) === Op.generic || x.op(callee) === Op.index;
    return callee !== 0 && this.#mayName(isApplied ? x.first(callee) : callee);
  }

  /** `Self` or `cls` may be a type that this file names elsewhere. */
  #isOwnType(row: Expr): boolean {
    const x = this.#unit.expressions;
    return (x.op(row) === Op.self || x.op(row) === Op.typeOf) && this.#carries(x.first(row), 0);
  }

  /** Whether an expression's value may be a sought definition itself, or a wrapper of it. */
  #carries(row: Expr, depth: number): boolean {
    if (row === 0 || depth > MAX_DEPTH) return false;
    const { expressions: x, facts, symbols } = this.#unit;
    const { names, modules } = this.#aliases;
    const op = x.op(row);
    const inner = (other: Expr): boolean => this.#carries(other, depth + 1);
    if (NAMED.has(op) && names.has(x.text(row))) return true;
    if (PASSING_FIRST.has(op)) return inner(x.first(row));
    switch (op) {
      case Op.import: {
        const { name, specifier } = facts.imports[x.first(row)]!;
        return names.has(name) || (["", ...NAMELESS].includes(name) && modules.has(stemOf(specifier)));
      }
      case Op.module:
        return modules.has(stemOf(x.text(row)));
      case Op.member:
        return NAMELESS.includes(x.text(row)) && inner(x.first(row));
      case Op.symbol: {
        const { name, local, value = 0 } = symbols[x.first(row)]!;
        return names.has(name) || (!!local && inner(value));
      }
      case Op.typed:
        return inner(x.second(row));
      case Op.function:
        return inner(x.callable(row).returned);
      case Op.object:
        return x
          .items(row)
          .some((entry) => x.op(entry) === Op.named && NAMELESS.includes(x.text(entry)) && inner(entry));
      case Op.either:
      case Op.list:
        return x.items(row).some(inner);
      case Op.call:
        return this.#mayWrap(row) && x.items(row).some(inner);
      default:
        return false;
    }
  }

  /** `memo(Page)` gives its argument back, as far as links go. `run(task, 3)` is not followed to `task`. */
  #mayWrap(call: Expr): boolean {
    return this.#unit.expressions.itemCount(call) <= 2;
  }
}
