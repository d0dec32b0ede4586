// A function's own type parameters, while a call is matched against it.
import { type Callable, type Expr, Op, Use } from "@fovea/model";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import { ARRAY, type Bindings, type External, external, type FunctionValue, UNKNOWN, type Value } from "../values.ts";
import { slotsOf } from "./arguments.ts";
import { callbackOf } from "./callbacks.ts";
import type { CallSite } from "./calls.ts";
import { ancestryOf, commonType, isOneType } from "./conformity.ts";
import { elementOf, indexInto } from "./containers.ts";
import { find, rowKey, valueOf } from "./evaluate.ts";
import { argumentsOf } from "./fit.ts";
import { typeNameOf } from "./library-types.ts";
import { expand, typeOf } from "./types.ts";

const MARK = "*";
const MAX_DEPTH = 4;

/** The type that all others convert to. Elsewhere in inference it is just unknown. */
export const TOP: Value = external("(top)");

export const isVariable = (value: Value): boolean => value.is === "external" && value.name.startsWith(MARK);
const keyOf = (variable: Value): number => Number((variable as External).name.slice(MARK.length));
export const boundOf = (variable: Value): Value => (variable as External).arguments![0]!;

/** Bindings under which a declared type is a pattern: each of these type parameters stands for itself. */
export function withVariables(
  program: Program,
  unit: Unit,
  parameters: readonly Expr[],
  outer: Bindings | undefined,
): Bindings | undefined {
  if (parameters.length === 0) return outer;
  const bindings = new Map(outer);
  const set = (row: Expr, bound: Value): unknown =>
    bindings.set(rowKey(unit, row), external(MARK + rowKey(unit, row), [bound.is === "unknown" ? TOP : bound]));
  for (const row of parameters) set(row, TOP);
  // A bound may name the variables, its own too.
  for (const row of parameters) set(row, typeOf(program, unit, unit.expressions.first(row), bindings));
  return bindings;
}

/** A declared type, in which the top type is told from one that is not known. */
export function declaredType(program: Program, unit: Unit, type: Expr, bindings: Bindings | undefined): Value {
  const value = typeOf(program, unit, type, bindings);
  const isTop = value.is === "unknown" && (!unit.semantics.typing || namesTop(unit, type));
  return isTop ? TOP : value;
}

/** A variable, field or cast that is declared to be of the top type, or of a type parameter with no bound. */
export function isDeclaredTop(program: Program, unit: Unit, expr: Expr): boolean {
  const x = unit.expressions;
  while (x.op(expr) === Op.local) expr = x.first(expr);
  if (!unit.semantics.typing) return false;
  if (x.use(expr) === Use.value) {
    const [field] = find(program, unit, expr).refs;
    if (field) program.consult(field);
    return !!field && namesTop(field.unit, field.unit.symbols[field.symbol]!.type ?? 0);
  }
  if (x.op(expr) !== Op.typed) return false;
  const type = x.first(expr);
  return x.op(type) === Op.typeParameter ? x.first(type) === 0 || namesTop(unit, x.first(type)) : namesTop(unit, type);
}

function namesTop({ expressions: x, semantics }: Unit, type: Expr): boolean {
  while (x.op(type) === Op.local) type = x.first(type);
  return x.op(type) === Op.free && !!semantics.typing?.top.includes(x.text(type));
}

/** Binds a function's type parameters as written at the call, or else from its arguments, and from lambdas last. */
export function typedBindings(
  program: Program,
  callee: FunctionValue,
  callable: Callable,
  site: CallSite | undefined,
  withCallbacks: boolean,
): Bindings {
  const { unit } = callee;
  const unifier = new Unifier(program, site?.unit ?? unit, callee.bindings);
  for (const [index, given] of (callee.arguments ?? []).entries())
    if (callable.typeParameters[index]) unifier.bindings.set(rowKey(unit, callable.typeParameters[index]), given);
  if (!site) return unifier.bindings;
  const x = site.unit.expressions;
  const variables = withVariables(program, unit, callable.typeParameters, callee.bindings);
  const slots = slotsOf(program, unit, callable, site);
  for (const takesLambdas of withCallbacks ? [false, true] : [false])
    for (const [position, slot] of slots.entries()) {
      const item = x.item(site.expr, position);
      const row = x.op(item) === Op.named ? x.first(item) : item;
      if (!slot?.type || (x.op(row) === Op.function) !== takesLambdas || x.op(row) === Op.wanted) continue;
      const [type, value] = [
        typeOf(program, unit, slot.type, variables),
        valueOf(program, site.unit, row, site.bindings),
      ];
      const isItem =
        slot.rest !== undefined && !(value.is === "container" && value.name === ARRAY && x.op(row) !== Op.spread);
      unifier.unify(isItem ? indexInto(program, type) : type, value);
    }
  return unifier.bindings;
}

/** Learns what the variables in a pattern stand for, from a value that has to fit it. */
export class Unifier {
  readonly bindings: Map<number, Value>;
  readonly #program: Program;
  readonly #from: Unit;
  /** Variables that an argument itself was matched with, so that the next may widen them. */
  readonly #widening = new Set<number>();

  constructor(program: Program, from: Unit, known: Bindings | undefined) {
    this.#program = program;
    this.#from = from;
    this.bindings = new Map(known);
  }

  unify(type: Value, value: Value, depth = 0): void {
    const [program, from] = [this.#program, this.#from];
    const [pattern, given] = [expand(program, type), expand(program, value)];
    if (given.is === "unknown" || given.is === "primitive" || depth > MAX_DEPTH) return;
    if (isVariable(pattern)) {
      this.#bind(keyOf(pattern), given, depth);
      return this.unify(boundOf(pattern), given, depth + 1);
    }
    if (given.is === "function") {
      const wanted = callbackOf(program, from, pattern);
      if (wanted && this.#isOpen(wanted.result))
        this.unify(wanted.result, callbackOf(program, from, given, true)!.result, depth + 1);
      return;
    }
    const patterns = argumentsOf(pattern);
    if (patterns.length === 0) return;
    const match = ancestryOf(program, given).find((base) => {
      if (pattern.is === "instance") return base.is === "instance" && isOneType(base, pattern);
      if (pattern.is === "container") return base.is === "container" && base.shape === pattern.shape;
      return typeNameOf(from, base) === typeNameOf(from, pattern);
    });
    if (match)
      for (const [at, inner] of patterns.entries()) this.unify(inner, argumentsOf(match)[at] ?? UNKNOWN, depth + 1);
    else if (pattern.is === "container" && pattern.shape === "list" && given.is === "container")
      this.unify(patterns[0]!, elementOf(program, from, given), depth + 1);
  }

  #isOpen(pattern: Value, depth = 0): boolean {
    if (isVariable(pattern)) return !this.bindings.has(keyOf(pattern));
    return depth < MAX_DEPTH && argumentsOf(pattern).some((inner) => this.#isOpen(inner, depth + 1));
  }

  #bind(key: number, given: Value, depth: number): void {
    const earlier = this.bindings.get(key);
    if (!earlier && depth === 0) this.#widening.add(key);
    if (!earlier) this.bindings.set(key, given);
    else if (this.#widening.has(key)) this.bindings.set(key, commonType(this.#program, this.#from, [earlier, given]));
  }
}
