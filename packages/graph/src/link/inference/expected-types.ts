// What a call wants of a lambda or an `out` variable, where overloads are chosen by declared types.
import { type Expr, Op } from "@fovea/model";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import { asInstance, UNKNOWN, type Value } from "../values.ts";
import { slotsOf } from "./arguments.ts";
import { callbackOf } from "./callbacks.ts";
import {
  callOperatorOf,
  type CallSite,
  constructorsCalled,
  fittingSignatures,
  functionsCalled,
  inferBindings,
} from "./calls.ts";
import { agreed } from "./conformity.ts";
import { elementOf, indexInto } from "./containers.ts";
import { find, step, valueOf } from "./evaluate.ts";
import { expectedAt } from "./expected.ts";
import { libraryOutcome } from "./library-calls.ts";
import { expand, typeOf } from "./types.ts";

/** A parameter that has no written type. */
export function lambdaParameter(program: Program, unit: Unit, lambda: Expr, position: number): Value {
  const x = unit.expressions;
  const { passedTo, parameters } = x.callable(lambda);
  const callee = passedTo ? valueOf(program, unit, x.first(passedTo)) : UNKNOWN;
  const outcome = callee.is === "external" ? libraryOutcome(unit, callee) : undefined;
  if (callee.is === "external" && outcome === "visited") return callee.arguments?.[0] ?? UNKNOWN;
  const given = callee.is === "builtin" ? callee.outcome : outcome;
  const callbacks =
    callee.is === "builtin" ? [] : expectedTypes(program, unit, lambda).map((type) => callbackOf(program, unit, type));
  const takesNothing =
    given === "configured" ||
    given === "run" ||
    (callbacks.length > 0 && callbacks.every((one) => one?.parameters.length === 0));
  if (takesNothing && parameters.length === 0) {
    // Its `it` is that of a lambda around it.
    const outer = x.first(unit.lambdaAround(lambda));
    return x.op(outer) === Op.function && x.callable(outer).parameters.length === 0
      ? valueOfImplicit(program, unit, outer)
      : UNKNOWN;
  }
  if (callee.is !== "builtin")
    return agreed(
      program,
      unit,
      callbacks.map((callback) => callback?.parameters[position] ?? UNKNOWN),
    );
  const { receiver } = callee;
  if (given === "tapped" || given === "applied") return receiver;
  if (receiver.is === "container" && receiver.shape === "map")
    return parameters.length === 2 || given === "element"
      ? (receiver.items[position] ?? UNKNOWN)
      : elementOf(program, unit, receiver);
  const name = x.op(x.first(passedTo)) === Op.member ? x.text(x.first(passedTo)) : "";
  return (unit.semantics.typing!.elementParameters?.[name] ?? [0]).includes(position)
    ? indexInto(program, receiver)
    : UNKNOWN;
}

const valueOfImplicit = (program: Program, unit: Unit, lambda: Expr): Value =>
  step(program, UNKNOWN, () => lambdaParameter(program, unit, lambda, 0));

/** The value of a `wanted` row. What a container's method fills in is an element. */
export function wantedValue(program: Program, unit: Unit, expr: Expr): Value {
  const x = unit.expressions;
  const holder = unit.holderOf(expr) ?? 0;
  const callee = holder > 0 && x.op(holder) === Op.call ? valueOf(program, unit, x.first(holder)) : UNKNOWN;
  return callee.is === "builtin" ? indexInto(program, callee.receiver) : expectedAt(program, unit, expr);
}

/** What each overload that a call may mean wants for an argument. In any other place, the one type that is wanted. */
export function expectedTypes(program: Program, unit: Unit, expr: Expr): Value[] {
  const x = unit.expressions;
  const holder = unit.holderOf(expr) ?? -1;
  if (holder > 0 && x.op(holder) === Op.named) return expectedTypes(program, unit, holder);
  if (holder < 0 || (x.op(holder) !== Op.call && x.op(holder) !== Op.construct))
    return [expectedAt(program, unit, expr)];
  const site = { unit, expr: holder };
  const position = x.items(holder).indexOf(expr);
  return targetsOf(program, site).map((func) => {
    if (func.is !== "function") return func.is === "instance" ? func : UNKNOWN;
    const [callable] = fittingSignatures(func, site);
    const slot = callable && slotsOf(program, func.unit, callable, site)[position];
    if (!slot) return UNKNOWN;
    const type = typeOf(program, func.unit, slot.type, inferBindings(program, func, callable, site, false));
    return slot.rest === undefined ? type : indexInto(program, type);
  });
}

/** The functions that a call may run. An interface that is called with a lambda stands for itself. */
function targetsOf(program: Program, site: CallSite): Value[] {
  const { unit, expr } = site;
  const x = unit.expressions;
  const callee = x.first(expr);
  const found = find(program, unit, x.op(callee) === Op.generic ? x.first(callee) : callee);
  const isConstruction = x.op(expr) === Op.construct || x.op(callee) === Op.super || x.op(callee) === Op.self;
  let values =
    found.refs.length > 1 && !found.value ? functionsCalled(program, found, site) : [valueOf(program, unit, callee)];
  if (x.op(expr) === Op.construct) values = [typeOf(program, unit, callee)];
  return values.flatMap((value): Value[] => {
    const plain = expand(program, value);
    if (plain.is !== "type" && plain.is !== "instance") return [plain];
    if (plain.is === "instance" && !isConstruction) return [callOperatorOf(program, plain)];
    const isInterface = plain.unit.symbols[plain.symbol]!.kind === "interface";
    return isInterface ? [asInstance(plain)] : constructorsCalled(program, plain, site);
  });
}
