import { type Expr, Op } from "@fovea/model";
import type { DoubtReason } from "../store/vocabulary.ts";
import { valueOf } from "./inference/evaluate.ts";
import type { Program } from "./program.ts";
import type { Unit } from "./unit.ts";
import { type Found, wrapsOwnType } from "./values.ts";

/** Why a name that leads to no definition may still mean one. */
export function doubtAbout(
  program: Program,
  unit: Unit,
  row: Expr,
  name: string,
  { value, evidence }: Found,
): DoubtReason | undefined {
  const x = unit.expressions;
  const op = x.op(row);
  if (value?.is === "unknown") {
    // A member of an inline type, or of a plain object, is known and is no symbol.
    const isOnObject =
      op === Op.member && value.reason === "type-unknown" && valueOf(program, unit, x.first(row)).is === "object";
    return isOnObject ? undefined : value.reason;
  }
  if (evidence === "declaration" && (value?.is === "external" || value?.is === "builtin")) return "type-unknown";
  if (value?.is !== "external") return undefined;
  if (op === Op.import) return program.namespaces.looksOwn(unit, x.first(row)) ? "not-exported" : undefined;
  if (op === Op.free) return value.name === name && !unit.isBuiltIn(name) ? "unbound" : undefined;
  return wrapsOwnType(value) ? "type-unknown" : undefined;
}
