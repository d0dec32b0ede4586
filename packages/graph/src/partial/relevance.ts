import { type Expr, Op } from "@fovea/model";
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
}

/** What in one file may lead to the definitions that are sought. It errs on the side of too much. */
export class Relevance implements Selection {
  readonly #unit: Unit;
  readonly #aliases: Aliases;
  readonly #lines: ReadonlySet<number>;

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
    const { line, endLine, owner = 0, contract = 0, bases = [] } = this.#unit.symbols[index]!;
    if ([owner, contract, ...bases].some((row) => row !== 0 && this.hasRow(row))) return true;
    for (const held of this.#lines) if (line <= held && held <= endLine) return true;
    return false;
  }

  hasRow(row: Expr): boolean {
    const x = this.#unit.expressions;
    const op = x.op(row);
    if (this.#lines.has(x.line(row))) return true;
    if (op !== Op.call && op !== Op.construct && op !== Op.object) return this.#isOwnType(row) || this.#carries(row, 0);
    const hasKey = x.items(row).some((item) => x.op(item) === Op.named && this.#lines.has(x.line(item)));
    return hasKey || (op !== Op.object && x.first(row) !== 0 && this.#isCallee(x.first(row)));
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

  #isCallee(callee: Expr): boolean {
    const x = this.#unit.expressions;
    const inner = x.op(callee) === Op.generic || x.op(callee) === Op.index ? x.first(callee) : callee;
    return this.#lines.has(x.line(inner)) || this.#isOwnType(inner) || this.#carries(inner, 0);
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
