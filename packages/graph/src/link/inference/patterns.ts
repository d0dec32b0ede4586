import { type Expr, Op, Use } from "@fovea/model";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import { UNKNOWN, type Value } from "../values.ts";
import { fieldAt } from "./containers.ts";
import { find, valueOf } from "./evaluate.ts";
import { bindingsOf, expand } from "./types.ts";

/** A numbered field of the struct or variant that a pattern names. Undefined if `whole` is no such pattern. */
export function fieldInPattern(program: Program, unit: Unit, whole: Expr, position: number): Value | undefined {
  const x = unit.expressions;
  const name = x.first(whole);
  if (x.op(whole) !== Op.typed || x.op(name) !== Op.local || x.use(x.first(name)) !== Use.type) return undefined;
  const [shape] = find(program, unit, name).refs;
  const matched = valueOf(program, unit, x.second(whole));
  // A library's wrapper, as in `State(shop): State<Shop>`.
  if (!shape) return unit.library.types[x.text(x.first(name))] === "same" ? matched : UNKNOWN;
  const plain = expand(program, matched);
  return fieldAt(program, shape, position, plain.is === "instance" ? bindingsOf(program, plain) : undefined);
}
