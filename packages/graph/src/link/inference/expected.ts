import { type Expr, Op } from "@fovea/model";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import { builtin, either, type Ref, UNKNOWN, type Value } from "../values.ts";
import { slotsOf } from "./arguments.ts";
import { callOperatorOf, type CallSite, constructorOf, fittingSignatures, inferBindings, resultOf } from "./calls.ts";
import { agreed } from "./conformity.ts";
import { indexInto, unwrap } from "./containers.ts";
import { step, valueOf, valueOfFound, valueOfSymbol } from "./evaluate.ts";
import { expectedTypes, lambdaParameter } from "./expected-types.ts";
import { fixturesOf } from "./fixtures.ts";
import { memberOf } from "./members.ts";
import { expand, typeOf } from "./types.ts";
import { isStoreLibrary, selectionWith, stateInitialisedBy } from "./wrappers.ts";

/** An interface may have dozens of call signatures; the first few that fit tell what a callback gets. */
const MAX_SIGNATURES = 4;

/** An untyped parameter gets its type from what is expected where its function is written. */
export function parameterValue(program: Program, unit: Unit, func: Expr, position: number): Value {
  const x = unit.expressions;
  const holder = unit.library.fixtures ? (unit.holderOf(func) ?? 0) : 0;
  const fixture = holder < 0 ? fixturesOf(program, { unit, symbol: -1 - holder })[position] : undefined;
  if (fixture) return suppliedBy(program, fixture);
  if (unit.semantics.typing) return lambdaParameter(program, unit, func, position);
  const call = selectionWith(program, unit, func) ?? x.callable(func).passedTo;
  const callee = call ? valueOf(program, unit, x.first(call)) : UNKNOWN;
  if (callee.is === "builtin") {
    const method = x.op(x.first(call)) === Op.member ? x.text(x.first(call)) : "";
    if (position > 0 || unit.library.otherCallbacks?.includes(method)) return UNKNOWN;
    return ["tapped", "applied", "selected"].includes(callee.outcome)
      ? callee.receiver
      : indexInto(program, callee.receiver);
  }
  // The second parameter of a store's initialiser gets its state.
  if (position === 1 && isStoreLibrary(unit, callee)) return builtin("same", stateInitialisedBy(program, unit, func));
  return parameterOf(program, expectedAt(program, unit, func), position);
}

/** What a fixture returns, or yields if it is declared as a generator. */
function suppliedBy(program: Program, fixture: Ref): Value {
  const result = resultOf(program, valueOfSymbol(program, fixture));
  const { expressions: x, symbols } = fixture.unit;
  const { returnType } = x.callable(symbols[fixture.symbol]!.value!);
  const isGenerator = x.op(returnType) === Op.generic && /(?:Generator|Iterator)$/.test(x.text(x.first(returnType)));
  return isGenerator ? indexInto(program, result) : result;
}

function parameterOf(program: Program, expected: Value, position: number): Value {
  return step(program, UNKNOWN, () => {
    const plain = expand(program, expected);
    if (plain.is === "either") return either(plain.choices.map((choice) => parameterOf(program, choice, position)));
    const func = plain.is === "instance" ? callOperatorOf(program, plain) : plain;
    if (func.is !== "function") return UNKNOWN;
    const row = func.unit.expressions.callable(func.signatures[0]!).parameters[position] ?? 0;
    return func.unit.expressions.op(func.unit.expressions.first(row)) === Op.typed
      ? valueOf(program, func.unit, row, func.bindings)
      : UNKNOWN;
  });
}

/** The type that the code around a function, object or list literal wants there. */
export function expectedAt(program: Program, unit: Unit, expr: Expr): Value {
  const x = unit.expressions;
  const holder = unit.holderOf(expr);
  if (holder === undefined) return UNKNOWN;
  if (holder < 0) return typeOf(program, unit, unit.symbols[-1 - holder]!.type ?? 0);
  return step(program, UNKNOWN, () => {
    const outer = (): Value => expectedAt(program, unit, holder);
    switch (x.op(holder)) {
      case Op.typed:
        return typeOf(program, unit, x.first(holder));
      case Op.either:
      case Op.named:
        return outer();
      case Op.list:
        return indexInto(program, outer());
      case Op.object:
        return x.op(expr) === Op.named
          ? valueOfFound(program, memberOf(program, unit, outer(), x.text(expr)))
          : UNKNOWN;
      case Op.function: {
        const { returnType } = x.callable(holder);
        return unwrap(program, returnType ? typeOf(program, unit, returnType) : resultOf(program, outer()));
      }
      default:
        if (unit.semantics.typing) return agreed(program, unit, expectedTypes(program, unit, expr));
        return expectedArgument(program, valueOf(program, unit, x.first(holder)), { unit, expr: holder }, expr);
    }
  });
}

function expectedArgument(program: Program, callee: Value, site: CallSite, argument: Expr): Value {
  const x = site.unit.expressions;
  const state = isStoreLibrary(site.unit, callee) ? stateInitialisedBy(program, site.unit, argument) : UNKNOWN;
  if (state.is === "instance") return builtin("same", state);
  let func = expand(program, callee);
  if (func.is === "type" || (func.is === "instance" && x.op(x.first(site.expr)) === Op.super)) {
    const found = constructorOf(program, func);
    if (!found && x.op(argument) === Op.named)
      return valueOfFound(program, memberOf(program, site.unit, func, x.text(argument)));
    func = found ? valueOfFound(program, found) : UNKNOWN;
  } else if (func.is === "instance") func = callOperatorOf(program, func);
  if (func.is !== "function") return UNKNOWN;

  const position = x.items(site.expr).indexOf(argument);
  for (const callable of fittingSignatures(func, site).slice(0, MAX_SIGNATURES)) {
    const parameter = slotsOf(program, func.unit, callable, site)[position];
    if (!parameter?.type) continue;
    let expected = typeOf(program, func.unit, parameter.type, inferBindings(program, func, callable, site, false));
    if (parameter.rest !== undefined)
      expected =
        expected.is === "container" && expected.shape === "tuple"
          ? (expected.items[parameter.rest] ?? UNKNOWN)
          : indexInto(program, expected);
    if (expected.is !== "unknown" && expected.is !== "primitive") return expected;
  }
  return UNKNOWN;
}
