import { type Expr, Op } from "@fovea/model";
import { ANGULAR_BINDINGS, ANGULAR_NAMES } from "@fovea/rules";
import { memberOf } from "../inference/members.ts";
import { ancestorsOf, baseOf, folderOf, isWithin, joinPath } from "../paths.ts";
import type { Program } from "../program.ts";
import { Key } from "../trace.ts";
import type { Unit } from "../unit.ts";
import { either, external, type Found, just, leadsTo, type Ref, typeValue, UNKNOWN, withEvidence } from "../values.ts";
import { selectorsOf } from "./selectors.ts";

/** A template's component, or the class or pipe that has a selector. `name` is one of `ANGULAR_NAMES`. */
export function findBySelector(program: Program, unit: Unit, expr: Expr, name: string): Found {
  if (name === ANGULAR_NAMES.component)
    return just(either(ownersOf(program, unit, expr).map((owner) => typeValue("instance", owner.unit, owner.symbol))));
  if (name.endsWith(ANGULAR_NAMES.bindings)) return just(UNKNOWN);
  // A test's stand-in has the selector of the real thing.
  const all = classesNamed(program, unit, name).filter(
    (ref) => ref.unit === unit || program.graph.role(ref.unit.file) !== "test",
  );
  const [chosen, rival] = nearestOf(unit, all);
  if (!chosen || rival) return just(chosen ? UNKNOWN : external(name));
  if (!name.startsWith(ANGULAR_NAMES.pipe("").slice(0, -1)))
    return leadsTo([{ unit: chosen.unit, symbol: chosen.symbol }], "rule");
  return withEvidence(
    memberOf(program, unit, typeValue("instance", chosen.unit, chosen.symbol), ANGULAR_NAMES.pipeMethod),
    "rule",
  );
}

/** The input or output that an attribute of a tag names. Undefined for any other member expression. */
export function findBinding(program: Program, unit: Unit, member: Expr): Found | undefined {
  const x = unit.expressions;
  const tag = x.first(member);
  if (!unit.semantics.selectors || x.op(tag) !== Op.free || !x.text(tag).endsWith(ANGULAR_NAMES.bindings))
    return undefined;
  const [owner] = findBySelector(program, unit, tag, x.text(tag).slice(0, -ANGULAR_NAMES.bindings.length)).refs;
  if (!owner) return just(external(x.text(member)));
  const found = memberOf(program, unit, typeValue("instance", owner.unit, owner.symbol), x.text(member));
  // It may also be an alias, a directive's input or a property of the element.
  return found.refs.some((ref) => isBinding(program, ref)) ? found : just(UNKNOWN);
}

function isBinding(program: Program, { unit, symbol }: Ref): boolean {
  const x = unit.expressions;
  const { decorators = [], value = 0 } = unit.symbols[symbol]!;
  program.trace.add(Key.content(unit.pathHash));
  return [...decorators, value].some((written) => {
    let root = written;
    while ([Op.call, Op.generic, Op.member].includes(x.op(root) as never)) root = x.first(root);
    return x.op(root) === Op.import && ANGULAR_BINDINGS.includes(x.text(root));
  });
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
