import { type NameFact, nameKey } from "@fovea/model";
import { groupBy } from "../../group.ts";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";

const BY_KEY = new WeakMap<Unit, ReadonlyMap<string, NameFact[]>>();

/** Every declaration of a name in a space, in one family of languages or in all. */
export function declarationsOf(
  program: Program,
  space: string,
  name: string,
  family?: string,
): { unit: Unit; fact: NameFact }[] {
  const key = nameKey(space, name);
  return program.declaring(key, family).flatMap((file) => {
    const unit = program.unit(file);
    if (!BY_KEY.has(unit)) {
      const facts = (unit.facts.names ?? []).filter(({ does }) => does === "declares");
      BY_KEY.set(
        unit,
        groupBy(facts, (fact) => nameKey(fact.space, fact.name)),
      );
    }
    return (BY_KEY.get(unit)!.get(key) ?? []).map((fact) => ({ unit, fact }));
  });
}
