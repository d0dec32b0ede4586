import { type Expr, Op } from "@fovea/model";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import type { Found } from "../values.ts";
import { findImported } from "./imported.ts";
import { findBound, findFree, findMember } from "./references.ts";

/** Where the name of a macro or an attribute leads, which no other kind of definition can be. */
export function findMacro(program: Program, unit: Unit, expr: Expr): Found {
  const op = unit.expressions.op(expr);
  if (op === Op.symbol) return findBound(program, unit, expr, "macro", undefined);
  if (op === Op.member) return findMember(program, unit, expr, "macro", undefined);
  const imported = op === Op.import ? findImported(program, unit, expr, "macro") : undefined;
  // The import may be of a function or module of the same name.
  if (imported && (imported.refs.length > 0 || imported.value?.is === "external")) return imported;
  return findFree(program, unit, expr, "macro");
}
