// A function that is put in a struct's field may be what a call through that field runs.
import { type Expr, Op } from "@fovea/model";
import { find } from "./inference/evaluate.ts";
import { expectedAt } from "./inference/expected.ts";
import { memberOf } from "./inference/members.ts";
import { expand } from "./inference/types.ts";
import type { Program } from "./program.ts";
import { Key } from "./trace.ts";
import type { Unit } from "./unit.ts";
import type { Ref } from "./values.ts";

export interface StoredFunction {
  readonly field: Ref;
  readonly stored: Ref;
  readonly line: number;
}

/** Those of `ops->open = open_disk`, `{ .open = open_disk }` or `{ open_disk }`. */
export function storedFunctions(program: Program, unit: Unit, row: Expr): StoredFunction[] {
  const x = unit.expressions;
  return x.items(row).flatMap((item, position) => {
    const value = x.op(item) === Op.named ? x.first(item) : item;
    const named = x.op(value) === Op.symbol || x.op(value) === Op.free ? find(program, unit, value).refs : [];
    const functions = named.filter((ref) => ref.unit.symbols[ref.symbol]!.kind === "function");
    const fields = functions.length > 0 ? fieldsFilled(program, unit, row, position) : [];
    return fields.flatMap((field) => functions.map((stored) => ({ field, stored, line: x.line(value) })));
  });
}

function fieldsFilled(program: Program, unit: Unit, row: Expr, position: number): readonly Ref[] {
  const x = unit.expressions;
  if (x.op(row) === Op.stored) return find(program, unit, x.first(row)).refs;
  const type = expand(program, expectedAt(program, unit, row));
  if (type.is !== "instance") return [];
  const item = x.item(row, position);
  if (x.op(item) === Op.named) return memberOf(program, unit, type, x.text(item)).refs;
  if (x.op(row) === Op.object) return [];
  program.trace.add(Key.content(type.unit.pathHash));
  const { symbols } = type.unit;
  const fields: number[] = [];
  for (let at = type.symbol + 1; symbols[at] && symbols[at]!.line <= symbols[type.symbol]!.endLine; at++)
    if (symbols[at]!.parent === type.symbol && symbols[at]!.kind === "field") fields.push(at);
  return position < fields.length ? [{ unit: type.unit, symbol: fields[position]! }] : [];
}
