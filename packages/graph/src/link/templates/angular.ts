import type { Expr } from "@fovea/model";
import { ANGULAR_NAMES } from "@fovea/rules";
import { memberOf } from "../inference/members.ts";
import { ancestorsOf, baseOf, folderOf, isWithin, joinPath } from "../paths.ts";
import type { Program } from "../program.ts";
import { Key } from "../trace.ts";
import type { Unit } from "../unit.ts";
import { either, type Found, just, leadsTo, type Ref, typeValue, UNKNOWN, withEvidence } from "../values.ts";
import { selectorsOf } from "./selectors.ts";

/** A template's component, or the class or pipe that has a selector. `name` is one of `ANGULAR_NAMES`. */
export function findBySelector(program: Program, unit: Unit, expr: Expr, name: string): Found {
  if (name === ANGULAR_NAMES.component)
    return just(either(ownersOf(program, unit, expr).map((owner) => typeValue("instance", owner.unit, owner.symbol))));
  // A test's stand-in has the selector of the real thing.
  const all = classesNamed(program, unit, name).filter(
    (ref) => ref.unit === unit || program.graph.role(ref.unit.file) !== "test",
  );
  const [chosen, rival] = nearestOf(unit, all);
  if (!chosen || rival) return just(UNKNOWN);
  if (!name.startsWith(ANGULAR_NAMES.pipe("").slice(0, -1)))
    return leadsTo([{ unit: chosen.unit, symbol: chosen.symbol }], "rule");
  return withEvidence(
    memberOf(program, unit, typeValue("instance", chosen.unit, chosen.symbol), ANGULAR_NAMES.pipeMethod),
    "rule",
  );
}

function ownersOf(program: Program, unit: Unit, expr: Expr): Ref[] {
  if (unit.template)
    return classesNamed(program, unit, ANGULAR_NAMES.owner(baseOf(unit.path))).filter(
      (owner) => joinPath(folderOf(owner.unit.path), owner.setting) === unit.path,
    );
  const symbol = unit.expressions.owner(expr);
  return unit.symbolAt(symbol)?.kind === "class" ? [{ unit, symbol }] : [];
}

function classesNamed(program: Program, from: Unit, name: string): (Ref & { setting: string })[] {
  return program.declaring(name, from.family).flatMap((file) => {
    const unit = program.unit(file);
    program.trace.add(Key.content(unit.pathHash));
    return selectorsOf(unit.facts).flatMap((one) =>
      one.name === name ? { unit, symbol: one.symbol, setting: one.setting } : [],
    );
  });
}

/** Those that share the most folders with a file. */
function nearestOf(from: Unit, refs: readonly Ref[]): Ref[] {
  const within = (folder: string): Ref[] => refs.filter(({ unit }) => isWithin(folder, unit.path));
  return within(ancestorsOf(folderOf(from.path)).find((folder) => within(folder).length > 0) ?? "");
}
