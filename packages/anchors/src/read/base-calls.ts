import type { Unit } from "@fovea/graph/linking";
import { Op } from "@fovea/model";
import { type At, calleeOf, firstOf, nameOf, opOf, type Terms } from "./terms.ts";

const BASE_CALLS = new WeakMap<Unit, Map<number, At>>();

/** The call that a class makes of its base's constructor. */
export function baseCallOf(unit: Unit, type: number): At | undefined {
  if (!BASE_CALLS.has(unit)) {
    const [x, calls] = [unit.expressions, new Map<number, At>()];
    for (let expr = 1; expr < x.count; expr++) {
      const maker =
        x.op(expr) === Op.call && opOf(calleeOf({ unit, expr })) === Op.super
          ? unit.symbolAt(x.owner(expr))
          : undefined;
      if (maker && !calls.has(maker.parent)) calls.set(maker.parent, { unit, expr });
    }
    BASE_CALLS.set(unit, calls);
  }
  return BASE_CALLS.get(unit)!.get(type);
}

/** For `this.url`, what the class passes to the parameter of that name in its base's constructor. */
export function passedToBase(terms: Terms, member: At): At | undefined {
  if (opOf(member) !== Op.member || opOf(firstOf(member)) !== Op.self) return undefined;
  const type = member.unit.symbolAt(member.unit.expressions.owner(member.expr))?.parent ?? -1;
  const [call, field] = [baseCallOf(member.unit, type), terms.of(member).ref];
  if (!call || !field) return undefined;
  const { unit, symbol } = field;
  const { parent } = unit.symbols[symbol]!;
  const base = terms.of({ unit: member.unit, expr: member.unit.symbols[type]?.bases?.[0] ?? 0 }).ref;
  if (base?.unit !== unit || base.symbol !== parent) return undefined;
  terms.pin(unit);
  const [maker = -1] = (unit.semantics.constructors ?? []).flatMap((name) => unit.children(parent, name));
  const made = unit.symbolAt(maker)?.value;
  const position = made
    ? unit.expressions.callable(made).parameters.findIndex((expr) => nameOf({ unit, expr }) === nameOf(member))
    : -1;
  return position < 0 ? undefined : terms.argument(call, [position]);
}
