import type { Program } from "../program.ts";
import { Key } from "../trace.ts";
import type { Unit } from "../unit.ts";
import { type Found, just, leadsTo, type Ref, UNKNOWN, type Value, withEvidence } from "../values.ts";
import { distanceTo } from "./conformity.ts";
import { typeOf } from "./types.ts";

/** What becomes of a member that its receiver does not have, in a language where any type can be extended. */
export function extensionOf(
  program: Program,
  unit: Unit,
  receiver: Value,
  name: string,
  missed: Found,
): Found | undefined {
  const { extensions } = unit.semantics;
  if (!extensions || receiver.is === "module" || missed.value?.is === "builtin") return undefined;
  const candidates = extensions === "scoped" ? inScope(program, unit, name) : [];
  const distances = candidates.map((ref) => {
    program.consult(ref);
    const { owner } = ref.unit.symbols[ref.symbol]!;
    if (!owner || receiver.is === "unknown") return undefined;
    const extended = typeOf(program, ref.unit, owner);
    return extended.is === "unknown" ? Number.MAX_SAFE_INTEGER : distanceTo(program, receiver, extended);
  });
  const least = Math.min(...distances.map((distance) => distance ?? Infinity));
  if (least < Infinity)
    return leadsTo(
      candidates.filter((_, index) => distances[index] === least),
      "receiver-type",
    );
  // It may still be an extension of a library's type whose name is not known here.
  if (missed.value?.is === "external") return withEvidence(missed, "declaration");
  return missed.value?.is === "primitive" ? just(UNKNOWN) : undefined;
}

function inScope(program: Program, unit: Unit, name: string): Ref[] {
  program.trace.add(Key.content(unit.pathHash));
  const own = unit.named(name).map((symbol) => ({ unit, symbol }));
  const imported = unit.facts.imports.flatMap(({ alias }, index) =>
    alias === name ? program.names.imported(unit, index, "value").refs : [],
  );
  const others = [...imported, ...(program.names.free(unit, name, "value")?.refs ?? [])];
  return [...own, ...others.filter((ref) => ref.unit !== unit)];
}
