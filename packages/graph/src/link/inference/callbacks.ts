// What a function must take and give to stand for a type: a function type, a library's, or an interface with one method.
import { Op } from "@fovea/model";
import type { Program } from "../program.ts";
import { Key } from "../trace.ts";
import type { Unit } from "../unit.ts";
import { type FunctionValue, type TypeValue, UNKNOWN, type Value } from "../values.ts";
import { resultOf } from "./calls.ts";
import { ancestryOf } from "./conformity.ts";
import { valueOf, valueOfSymbol } from "./evaluate.ts";
import { argumentsOf } from "./fit.ts";
import { typeNameOf } from "./library-types.ts";
import { bindingsOf, expand, typeOf } from "./types.ts";

export interface CallbackType {
  readonly parameters: readonly Value[];
  readonly result: Value;
  readonly receiver: Value | undefined;
  /** Known of the library's types only. */
  readonly isVoid: boolean | undefined;
}

/** With `withBody`, a function that declares no result gives what its body does. */
export function callbackOf(program: Program, from: Unit, type: Value, withBody = false): CallbackType | undefined {
  const plain = expand(program, type);
  if (plain.is === "function") return signatureOf(program, plain, withBody);
  if (plain.is === "instance")
    return from.semantics.typing?.lambdasImplement ? onlyMethodOf(program, from, plain) : undefined;
  const listed = from.semantics.typing?.callbacks[typeNameOf(from, plain) ?? ""];
  if (!listed) return undefined;
  const given = argumentsOf(plain);
  const { parameters, result } = listed;
  const leading = parameters === "all" ? given : given.slice(0, -1);
  return {
    parameters: typeof parameters === "string" ? leading : parameters.map((position) => given[position] ?? UNKNOWN),
    result: (result === undefined ? undefined : given.at(result)) ?? UNKNOWN,
    receiver: undefined,
    isVoid: listed.isVoid ?? false,
  };
}

function signatureOf(program: Program, func: FunctionValue, withBody: boolean): CallbackType {
  const { unit, bindings } = func;
  const x = unit.expressions;
  const { parameters, returnType, receiver } = x.callable(func.signatures[0] ?? 0);
  return {
    parameters: parameters.map((row) =>
      x.op(x.first(row)) === Op.typed ? valueOf(program, unit, row, bindings) : UNKNOWN,
    ),
    result: withBody ? resultOf(program, func) : typeOf(program, unit, returnType, bindings),
    receiver: receiver ? typeOf(program, unit, receiver, bindings) : undefined,
    isVoid: undefined,
  };
}

function onlyMethodOf(program: Program, from: Unit, type: TypeValue): CallbackType | undefined {
  if (type.unit.symbols[type.symbol]!.kind !== "interface") return undefined;
  for (const holder of ancestryOf(program, type)) {
    if (holder.is !== "instance") return callbackOf(program, from, holder);
    const { unit } = holder;
    program.trace.add(Key.content(unit.pathHash));
    const methods = unit.symbols.flatMap(({ parent, kind, abstract }, symbol) =>
      parent === holder.symbol && kind === "method" && abstract ? [{ unit, symbol }] : [],
    );
    if (methods.length > 1) return undefined;
    if (methods[0]) return callbackOf(program, from, valueOfSymbol(program, methods[0], bindingsOf(program, holder)));
  }
  return undefined;
}
