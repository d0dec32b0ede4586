import { find, type Found, Key, type Program, type Ref, rowKey, type Unit, valueOf } from "@fovea/graph/linking";
import { type Expr, type Expressions, Op } from "@fovea/model";
import type { Slot } from "@fovea/rules";

/** An expression of some file. */
export interface At {
  readonly unit: Unit;
  readonly expr: Expr;
}

/** The expression that a value was first written as, behind all variables, imports and fields. */
export interface Term extends At {
  /** The last symbol on the way. Where it has no value, `expr` is 0. */
  readonly ref?: Ref | undefined;
  /** The first type that was declared on the way. */
  readonly type?: At | undefined;
}

const termAt = ({ unit, expr }: At, ref: Term["ref"], type: Term["type"]): Term => ({ unit, expr, ref, type });

/** Far more steps than lie between any router or constant and its use. */
export const MAX_DEPTH = 60;

export const opOf = ({ unit, expr }: At): Op => unit.expressions.op(expr);
export const firstOf = ({ unit, expr }: At): At => ({ unit, expr: unit.expressions.first(expr) });
export const itemsOf = ({ unit, expr }: At): At[] => unit.expressions.items(expr).map((item) => ({ unit, expr: item }));
export const isCall = (at: At): boolean => opOf(at) === Op.call || opOf(at) === Op.construct;

function nameAt(x: Expressions, row: Expr): string {
  const op = x.op(row);
  const hasName =
    op === Op.member || op === Op.local || op === Op.import || op === Op.free || op === Op.symbol || op === Op.named;
  return hasName ? x.text(row) : "";
}

/** The last name in an expression as it is written, or "". */
export const nameOf = ({ unit, expr }: At): string => nameAt(unit.expressions, expr);

/** What a call calls, without type arguments. A decorator with no arguments is its own callee. */
export const calleeOf = ({ unit, expr }: At): At => ({ unit, expr: calleeRow(unit.expressions, expr) });

function calleeRow(x: Expressions, call: Expr): Expr {
  let callee = x.op(call) === Op.call || x.op(call) === Op.construct ? x.first(call) : call;
  while (x.op(callee) === Op.generic) callee = x.first(callee);
  return callee;
}

/** `nameOf(calleeOf(…))`, for the loops over all of a file's calls. */
export const calledName = (x: Expressions, call: Expr): string => nameAt(x, calleeRow(x, call));

export function receiverOf(call: At): At | undefined {
  const callee = calleeOf(call);
  return opOf(callee) === Op.member ? firstOf(callee) : undefined;
}

export const positionalOf = (call: At): At[] =>
  isCall(call)
    ? itemsOf(call).filter((item) => opOf(item) !== Op.named && (opOf(item) !== Op.spread || firstOf(item).expr !== 0))
    : [];

/** Traces values to where they were written. It lives as long as one file is read, so that every step is traced. */
export class Terms {
  readonly program: Program;
  #known = new Map<number, Term>();
  #depth = 0;

  constructor(program: Program) {
    this.program = program;
  }

  of(at: At): Term {
    const key = rowKey(at.unit, at.expr);
    let term = this.#known.get(key);
    if (term || at.expr === 0 || this.#depth > MAX_DEPTH) return term ?? at;
    this.#known.set(key, at);
    this.#depth++;
    this.#known.set(key, (term = this.#follow(at)));
    this.#depth--;
    return term;
  }

  /** Runs `read` as if some variables each held one value. */
  assuming<Result>(values: readonly (readonly [variable: At, value: At])[], read: () => Result): Result {
    const outer = this.#known;
    this.#known = new Map(
      values.map(([variable, value]) => [rowKey(variable.unit, variable.expr), this.#traced(value)]),
    );
    const result = read();
    this.#known = outer;
    return result;
  }

  /** Notes that the file being read depends on how another file's rows and symbols are numbered. */
  pin(unit: Unit): void {
    this.program.trace.add(Key.content(unit.pathHash));
  }

  /** What the repository's own function returns, for a call of one. */
  returnedBy(call: At): At | undefined {
    const callee = opOf(call) === Op.call ? this.of(calleeOf(call)) : undefined;
    if (!callee || opOf(callee) !== Op.function) return undefined;
    this.pin(callee.unit);
    return { unit: callee.unit, expr: callee.unit.expressions.callable(callee.expr).returned };
  }

  /** The argument in the first of these slots that is filled. */
  argument(call: At, slots: readonly Slot[] = []): At | undefined {
    for (const slot of isCall(call) ? slots : []) {
      const found = typeof slot === "number" ? positionalOf(call).at(slot) : this.#keyword(call, slot);
      if (found) return found;
    }
    return undefined;
  }

  entry(object: At, name: string, depth = 0): At | undefined {
    for (const item of itemsOf(object).reverse()) {
      if (opOf(item) === Op.named && nameOf(item) === name) return firstOf(item);
      const spread = opOf(item) === Op.spread && depth < 4 ? this.of(firstOf(item)) : undefined;
      const found = spread && opOf(spread) === Op.object ? this.entry(spread, name, depth + 1) : undefined;
      if (found) return found;
    }
    return undefined;
  }

  /** A value as a path from its import, type or class: `express.Router()`. "" if nothing says what it is. */
  libraryOf(at: At, depth = 0): string {
    if (depth > MAX_DEPTH / 4) return "";
    const term = this.of(at);
    return (term.type && this.libraryOf(term.type, depth + 1)) || this.madeBy(term, depth);
  }

  /** As `libraryOf`, whatever type was declared. */
  madeBy(term: Term, depth = 0): string {
    const inner = (at: At): string => this.libraryOf(at, depth + 1);
    const after = (path: string, suffix: string): string => path && path + suffix;
    if (term.expr === 0) return term.ref ? this.#classPath(term.ref, depth) : "";
    switch (opOf(term)) {
      case Op.call:
      case Op.construct:
        return after(inner(calleeOf(term)), "()");
      case Op.member:
        return after(inner(firstOf(term)), `.${nameOf(term)}`);
      case Op.generic:
      case Op.self:
        return inner(firstOf(term));
      case Op.function: {
        const { returnType } = term.unit.expressions.callable(term.expr);
        return returnType ? inner({ unit: term.unit, expr: returnType }) : "";
      }
      case Op.either:
        return itemsOf(term).reduce((path, choice) => path || inner(choice), "");
      case Op.import:
      case Op.module:
      case Op.free: {
        const value = valueOf(this.program, term.unit, term.expr);
        return value.is === "external" ? value.name.replaceAll("::", ".") : nameOf(term);
      }
      default:
        return "";
    }
  }

  /** A term that is traced already keeps the symbol and type that were met on the way. */
  #traced(value: At | Term): Term {
    return "ref" in value ? value : this.of(value);
  }

  /** A class of the repository goes by its first base, or else by its own name. */
  #classPath({ unit, symbol }: Ref, depth: number): string {
    const { bases = [], kind, name } = unit.symbols[symbol]!;
    if (kind !== "class" && kind !== "interface" && kind !== "type") return "";
    const paths = bases.slice(0, 3).map((expr) => this.libraryOf({ unit, expr }, depth + 1));
    return paths.find((path) => /[./]/.test(path)) ?? name;
  }

  #keyword(call: At, name: string): At | undefined {
    let found = this.entry(call, name);
    for (const item of found ? [] : positionalOf(call)) {
      let options: At = this.of(item);
      // `createRoute({ path })` gives back what it is given.
      if (opOf(options) === Op.call && /^(?:create|define)Route$/.test(nameOf(calleeOf(options))))
        options = positionalOf(options)[0] ?? options;
      if (opOf(options) === Op.object || opOf(options) === Op.list) found ??= this.entry(options, name);
    }
    return found;
  }

  #follow(at: At): Term {
    const { unit, expr } = at;
    const x = unit.expressions;
    const { names } = this.program;
    switch (x.op(expr)) {
      case Op.local: {
        const value = firstOf(at);
        const isTyped = opOf(value) === Op.typed && x.second(value.expr) === 0;
        // A parameter is known by its own row.
        if (isTyped) return termAt(at, undefined, firstOf(value));
        return value.expr === 0 || opOf(value) === Op.parameter ? at : this.of(value);
      }
      case Op.named:
      case Op.unwrap:
      case Op.entered:
        return this.of(firstOf(at));
      case Op.item: {
        const whole = this.of(firstOf(at));
        const item = opOf(whole) === Op.list ? itemsOf(whole)[x.second(expr)] : undefined;
        return item ? this.of(item) : x.second(expr) === 0 && isCall(whole) ? whole : at;
      }
      case Op.typed: {
        const term: Term = x.second(expr) ? this.of({ unit, expr: x.second(expr) }) : at;
        return termAt(term, term.ref, firstOf(at));
      }
      case Op.import:
        return this.#found(at, names.imported(unit, x.first(expr), "value"));
      case Op.module:
        return this.#found(at, names.whole(names.module(unit, x.text(expr)), "value"));
      case Op.member: {
        const object = this.of(firstOf(at));
        const entry = opOf(object) === Op.object ? this.entry(object, nameOf(at)) : this.#field(object, at);
        if (entry) return this.of(entry);
        const outer = valueOf(this.program, unit, x.first(expr));
        return this.#found(
          at,
          outer.is === "module" ? names.member(outer, nameOf(at), "value") : find(this.program, unit, expr),
        );
      }
      case Op.symbol:
      case Op.free:
        return this.#found(at, find(this.program, unit, expr));
      default:
        return at;
    }
  }

  /** What a struct literal gives a field, by name or by position. */
  #field(object: At, member: At): At | undefined {
    if (opOf(object) !== Op.construct || !object.unit.semantics.fieldLiterals) return undefined;
    const [field] = positionalOf(object).length > 0 ? find(this.program, member.unit, member.expr).refs : [];
    const declared = field?.unit.symbols[field.symbol];
    if (!field || declared?.kind !== "field") return this.entry(object, nameOf(member));
    this.pin(field.unit);
    return positionalOf(object)[field.symbol - declared.parent - 1];
  }

  #found(at: At, { refs: [ref], deferred }: Found): Term {
    if (deferred) {
      this.pin(deferred.unit);
      const whole = this.of({ unit: deferred.unit, expr: deferred.expr });
      if (deferred.member === undefined) return whole;
      const entry = opOf(whole) === Op.object ? this.entry(whole, deferred.member) : undefined;
      return entry ? this.of(entry) : at;
    }
    if (!ref) return at;
    this.program.consult(ref);
    const { unit } = ref;
    const { value = 0, type, kind } = unit.symbols[ref.symbol]!;
    const term = this.of({ unit, expr: kind === "class" ? 0 : value });
    return termAt(term, term.ref ?? ref, type ? { unit, expr: type } : term.type);
  }
}
