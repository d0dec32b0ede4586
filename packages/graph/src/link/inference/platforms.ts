// Keeps a lookup to the definitions that its line can be built with.
import { type Expr, Op } from "@fovea/model";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import { external, type Found, just, missing, typeValue, type Value, withRefs } from "../values.ts";

export function onPlatform(program: Program, unit: Unit, expr: Expr, found: Found): Found {
  if (found.refs.length === 0) return found;
  const x = unit.expressions;
  const refs = program.twins.meantAt(unit, x.line(expr), found.refs);
  if (refs === found.refs) return found;
  if (refs.length > 0) return withRefs(found, refs);
  if (x.op(expr) !== Op.member) return just(external(x.text(expr)));
  return missing(found.evidence === "receiver-type" ? "no-such-member" : "not-exported");
}

/** Common code hands on one twin of a type. A platform's own code gets its own, which may have more members. */
export function typeOnPlatform(program: Program, unit: Unit, expr: Expr, value: Value): Value {
  if ((value.is !== "instance" && value.is !== "type") || !unit.pack?.platforms) return value;
  const [own = value] = program.twins.meantAt(unit, unit.expressions.line(expr), [value]);
  return own === value ? value : typeValue(value.is, own.unit, own.symbol, value.arguments);
}
