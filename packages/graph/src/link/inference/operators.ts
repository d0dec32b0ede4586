// What operators, branches and delegates give, where types are declared.
import { type Expr, Op } from "@fovea/model";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import { type Bindings, libraryInstance, UNKNOWN, type Value } from "../values.ts";
import { resultOf } from "./calls.ts";
import { agreed, ancestryOf, commonType } from "./conformity.ts";
import { valueOf, valueOfFound, valueOfSymbol } from "./evaluate.ts";
import { argumentsOf } from "./fit.ts";
import { libraryOutcome } from "./library-calls.ts";
import { typeNameOf } from "./library-types.ts";
import { memberOf } from "./members.ts";

/** Text joins with anything, numbers take the widest type among them, and a list that is added to stays one. */
export function operationOn(program: Program, unit: Unit, operands: readonly Value[], joinsText: boolean): Value {
  const { typing, literalTypes } = unit.semantics;
  const names = operands.map((operand) => typeNameOf(unit, operand) ?? "");
  const kinds = names.map((name) => unit.library.scalars?.[name]);
  // Where operators are methods, the left operand decides.
  const deciding = unit.semantics.callOperator ? kinds.slice(0, 1) : kinds;
  if (joinsText && deciding.includes("text")) return libraryInstance(literalTypes!.string);
  if (joinsText && typing!.plusMethod && operands[0]?.is === "instance") {
    const { refs, bindings } = memberOf(program, unit, operands[0], typing!.plusMethod, "call");
    const results = refs.map((ref) => resultOf(program, valueOfSymbol(program, ref, bindings)));
    return operands.length === 2 ? agreed(program, unit, results) : UNKNOWN;
  }
  if (kinds.every((kind) => kind === "boolean")) return operands[0]!;
  if (operands[0]?.is === "container") return operands[0];
  if (!kinds.every((kind) => kind === "number")) return UNKNOWN;
  const { promotions, boxes } = typing!;
  const widths = names.map((name) => Math.max(promotions.indexOf(name), promotions.indexOf(boxes?.[name] ?? "")));
  return widths.includes(-1) ? UNKNOWN : libraryInstance(promotions[Math.max(...widths)]!);
}

/** A branch whose type is not known may throw, or be absent, and is left out. */
export function oneOf(program: Program, unit: Unit, branches: readonly Value[]): Value {
  const isKnown = (value: Value): boolean =>
    value.is === "external"
      ? typeNameOf(unit, value) !== undefined
      : value.is !== "unknown" && value.is !== "primitive";
  const known = branches.filter(isKnown);
  return known[0]?.is === "function" ? known[0] : commonType(program, unit, known);
}

/** What a property holds that is declared `by` an expression. */
export function delegatedBy(program: Program, unit: Unit, expr: Expr, bindings: Bindings | undefined): Value {
  const x = unit.expressions;
  const delegate = valueOf(program, unit, expr, bindings);
  const callee = x.op(expr) === Op.call ? valueOf(program, unit, x.first(expr), bindings) : UNKNOWN;
  // What the library lists for `lazy` and its like is the value already.
  if (callee.is === "external" && libraryOutcome(unit, callee)) return delegate;
  const { method, types } = unit.semantics.typing!.delegates!;
  const holder = ancestryOf(program, delegate).find((type) => types.includes(typeNameOf(unit, type) ?? ""));
  if (holder) return argumentsOf(holder).at(-1) ?? UNKNOWN;
  const getter =
    delegate.is === "instance" ? valueOfFound(program, memberOf(program, unit, delegate, method, "call")) : UNKNOWN;
  return getter.is === "function" ? resultOf(program, getter) : UNKNOWN;
}
