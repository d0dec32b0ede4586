// Which parameter each argument of a call goes to.
import { type Callable, type Expr, Op, VARIADIC } from "@fovea/model";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import type { CallSite } from "./calls.ts";
import { valueOf } from "./evaluate.ts";

export interface Slot {
  /** The parameter's position, or -1 for the receiver. */
  readonly position: number;
  /** Its declared type, or 0. */
  readonly type: Expr;
  /** The argument's position within it, if it takes the rest. */
  readonly rest: number | undefined;
}

/** A slot for each argument, and none for one that no parameter takes. */
export function slotsOf(program: Program, callee: Unit, callable: Callable, site: CallSite): (Slot | undefined)[] {
  const { parameters, accepted } = callable;
  const [x, y] = [site.unit.expressions, callee.expressions];
  const last = parameters.length - 1;
  const restAt = callee.semantics.typing || accepted !== VARIADIC ? callable.rest : last;
  const shift = Number(passesReceiver(program, callee, callable, site));
  const slot = (position: number, rest?: number): Slot | undefined => {
    const row = parameters[position];
    if (row === undefined) return undefined;
    return { position, type: y.op(y.first(row)) === Op.typed ? y.first(y.first(row)) : 0, rest };
  };
  return x.items(site.expr).map((item, index) => {
    const position = index - shift;
    if (position < 0) return { position, type: callable.receiver, rest: undefined };
    if (x.op(item) === Op.named) return slot(parameters.findIndex((row) => y.text(row) === x.text(item)));
    if (site.unit.semantics.typing && x.op(item) === Op.function && x.callable(item).isTrailing) return slot(last);
    return restAt >= 0 && position >= restAt ? slot(restAt, position - restAt) : slot(position);
  });
}

/** The first argument is the receiver: of an extension that is called as a plain function, or of a `T.() -> R`. */
function passesReceiver(program: Program, callee: Unit, callable: Callable, { unit, expr }: CallSite): boolean {
  if (!callable.receiver) return false;
  const x = unit.expressions;
  const isFunctionType = callable.endLine === 0;
  if (isFunctionType) return x.itemCount(expr) > callable.accepted;
  if (
    callee.family !== unit.family ||
    (unit.semantics.extensions === "scoped" && callee.semantics.extensions === "scoped")
  )
    return false;
  const name = x.op(x.first(expr)) === Op.generic ? x.first(x.first(expr)) : x.first(expr);
  return x.op(name) !== Op.member || valueOf(program, unit, x.first(name)).is === "type";
}

/** Whether every parameter that needs an argument gets one, and none gets two. */
export function fillsAll(callable: Callable, slots: readonly (Slot | undefined)[]): boolean {
  const filled = new Set<number>();
  for (const slot of slots) {
    if (!slot || (filled.has(slot.position) && !slot.rest)) return false;
    filled.add(slot.position);
  }
  return callable.parameters.every(
    (_, position) => filled.has(position) || position === callable.rest || (callable.defaults & (1 << position)) !== 0,
  );
}
