// What a type has through the traits that it implements.
import { type Expr, Op } from "@fovea/model";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import { container, type Found, missing, type Ref, sameRef, type TypeValue, type Value, withRefs } from "../values.ts";
import { resultOf } from "./calls.ts";
import { indexInto, protocolOf } from "./containers.ts";
import { valueOf } from "./evaluate.ts";
import { expand, typeOf } from "./types.ts";

export function isForGenericTrait({ unit: { symbols, expressions: x }, symbol }: Ref): boolean {
  const { contract = 0 } = symbols[symbol]!;
  return x.op(x.first(contract)) === Op.generic;
}

function areSame(a: Value, b: Value): boolean {
  if (a.is === "instance") return b.is === "instance" && sameRef(a, b);
  return a.is === "external" && b.is === "external" && a.name === b.name;
}

/** One type may implement a generic trait several times, as with `From<A>` and `From<B>`. The argument decides. */
export function forArgument(program: Program, unit: Unit, member: Expr, receiver: Value, found: Found): Found {
  const x = unit.expressions;
  if (found.refs.length === 0 || found.value || !found.refs.every(isForGenericTrait)) return found;
  const call = unit.callOf(member);
  const given = call && x.itemCount(call) > 0 ? expand(program, valueOf(program, unit, x.item(call, 0))) : undefined;
  const fitting = found.refs.filter((ref) => {
    program.consult(ref);
    const other = ref.unit.expressions;
    const { value = 0 } = ref.unit.symbols[ref.symbol]!;
    const [parameter = 0] = other.op(value) === Op.function ? other.callable(value).parameters : [];
    return given && areSame(given, expand(program, typeOf(program, ref.unit, other.first(other.first(parameter)))));
  });
  if (fitting.length > 0) return withRefs(found, fitting);
  // A library's type has implementations of its own.
  return receiver.is === "external" ? missing("type-unknown") : found;
}

/** An iterator says what it yields by one method, and the library's other methods yield the same. */
export function withOwnItems(program: Program, type: TypeValue, base: Value, name: string): Value {
  const { traits, protocols } = type.unit.semantics;
  if (!traits || base.is !== "container" || base.shape !== "list" || name === protocols?.iterate) return base;
  return container("list", indexInto(program, resultOf(program, protocolOf(program, type, "iterate"))));
}
