import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import type { Value } from "../values.ts";
import { memberOf } from "./members.ts";
import { expand } from "./types.ts";

const MAX_NESTING = 4;

/**
 * Whether a library's type is given one of the repository's that has this member. The library may pass the use on, as a
 * `State<Arc<Hub>>` does to its `Hub`.
 */
export function mayPassOn(program: Program, from: Unit, receiver: Value, name: string, depth = 0): boolean {
  const value = expand(program, receiver);
  if (value.is === "instance") return depth > 0 && memberOf(program, from, value, name).refs.length > 0;
  const held = value.is === "external" && depth < MAX_NESTING ? value.arguments : undefined;
  return !!held?.some((inner) => mayPassOn(program, from, inner, name, depth + 1));
}
