// The values whose members some code can name alone, where lambdas and extensions have receivers.
import { type Expr, Op } from "@fovea/model";
import type { Program } from "../program.ts";
import { Key } from "../trace.ts";
import type { Unit } from "../unit.ts";
import { external, libraryInstance, PRIMITIVE, typeValue, type Value } from "../values.ts";
import { callbackOf } from "./callbacks.ts";
import { agreed } from "./conformity.ts";
import { valueOf } from "./evaluate.ts";
import { expectedTypes } from "./expected-types.ts";
import { libraryOutcome } from "./library-calls.ts";
import { typeOf } from "./types.ts";

/** What a lambda has where it is not known to have a receiver. */
const NONE = PRIMITIVE;

/** A lambda that is passed to a library may have a receiver of the library's. */
export const OF_LIBRARY: Value = external("(receiver)");

/** The value of a `within` row. */
export function receiverOfLambda(program: Program, unit: Unit, lambda: Expr): Value {
  const x = unit.expressions;
  if (x.op(lambda) === Op.self) return typeOf(program, unit, x.first(lambda));
  const call = x.callable(lambda).passedTo;
  const callee = call ? valueOf(program, unit, x.first(call)) : NONE;
  if (callee.is === "builtin")
    return callee.outcome === "configured" || callee.outcome === "run" ? callee.receiver : NONE;
  if (callee.is === "external") {
    if (libraryOutcome(unit, callee) === "run") return valueOf(program, unit, x.item(call, 0));
    const listed = unit.semantics.typing?.lambdaReceivers?.[callee.name.slice(callee.name.lastIndexOf(".") + 1)];
    return listed ? libraryInstance(listed) : OF_LIBRARY;
  }
  const receivers = expectedTypes(program, unit, lambda).map(
    (type) => callbackOf(program, unit, type)?.receiver ?? NONE,
  );
  return receivers.every((one) => one === NONE) ? NONE : agreed(program, unit, receivers);
}

/** From the nearest outwards. */
export function* receiversAround(program: Program, unit: Unit, expr: Expr): Generator<Value> {
  const { expressions: x, symbols } = unit;
  let within = unit.lambdaAround(expr);
  // It depends on the code around the lambda, which no symbol's digest covers.
  if (within) program.trace.add(Key.content(unit.pathHash));
  for (let outer = x.owner(expr); ; outer = symbols[outer]!.parent) {
    for (; within && x.owner(within) >= outer; within = unit.lambdaAround(x.first(within))) {
      const receiver = valueOf(program, unit, within);
      if (receiver !== NONE) yield receiver;
    }
    if (outer < 0) return;
    const { kind, owner, contract } = symbols[outer]!;
    if (kind === "class" || kind === "interface" || kind === "type") yield typeValue("instance", unit, outer);
    if (owner) yield typeOf(program, unit, owner);
    if (contract) yield typeOf(program, unit, contract);
  }
}

/** What a `this` in a lambda means. */
export function selfInLambda(program: Program, unit: Unit, expr: Expr): Value | undefined {
  if (!unit.lambdaAround(expr)) return undefined;
  for (const receiver of receiversAround(program, unit, expr)) if (receiver !== OF_LIBRARY) return receiver;
  return undefined;
}
