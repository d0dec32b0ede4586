// An object of options, such as a Vue component or a Pinia store, describes an instance that has their members.
import { type Expr, Op } from "@fovea/model";
import type { Program } from "../program.ts";
import { Key } from "../trace.ts";
import { either, type Value } from "../values.ts";
import { resultOf } from "./calls.ts";
import { valueOf } from "./evaluate.ts";

type ObjectValue = Value & { is: "object" };

/** `watch: { total: { handler() {} } }` is the deepest. */
const MAX_NESTING = 2;

/** What `this` is in a method of an object literal. */
export function selfInObject(program: Program, object: ObjectValue): Value {
  const { unit } = object;
  const { expressions: x, library } = unit;
  if (!library.options) return object;
  // It depends on the code around the object, which no symbol's digest covers.
  program.trace.add(Key.content(unit.pathHash));
  const { groups, hooks } = library.options;
  for (let inner: Expr = object.expr, depth = 0; depth < MAX_NESTING; depth++) {
    const entry = unit.holderOf(inner) ?? 0;
    const outer = entry > 0 && x.op(entry) === Op.named ? (unit.holderOf(entry) ?? 0) : 0;
    if (outer <= 0 || x.op(outer) !== Op.object) break;
    if (hooks.includes(x.text(entry)) || (depth === 0 && groups.includes(x.text(entry))) || x.text(entry) === groups[0])
      return optionsInstance(program, { is: "object", unit, expr: outer, bindings: undefined });
    inner = outer;
  }
  const isOptions = x.items(object.expr).some((entry) => x.op(entry) === Op.named && groups.includes(x.text(entry)));
  const instance = optionsInstance(program, object);
  return isOptions && instance.is !== "unknown" ? instance : either([instance, object]);
}

/** With `forMarkup`, it also has what only the markup can name. */
export function optionsInstance(program: Program, { unit, expr, bindings }: ObjectValue, forMarkup = false): Value {
  const { expressions: x, library } = unit;
  const { groups = [], factories = [], registries = [] } = library.options ?? {};
  const parts = x.items(expr).flatMap((entry) => {
    const key = x.op(entry) === Op.named ? x.text(entry) : "";
    if (groups.includes(key) || (forMarkup && registries.includes(key))) return valueOf(program, unit, entry, bindings);
    return factories.includes(key) ? resultOf(program, valueOf(program, unit, entry, bindings)) : [];
  });
  return either(parts.filter(({ is }) => is === "object" || is === "instance" || is === "either"));
}
