// What a call of a library's function gives.
import { Op } from "@fovea/model";
import { type Outcome, pascalCase } from "@fovea/rules";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import { ARRAY, container, type External, external, typeValue, UNKNOWN, type Value } from "../values.ts";
import type { CallSite } from "./calls.ts";
import { commonType } from "./conformity.ts";
import { indexInto, outcomeOf } from "./containers.ts";
import { instanceOf } from "./types.ts";
import { storeMadeBy } from "./wrappers.ts";

/** The last name of a library's path, and the one before it. Read backwards, since paths grow long. */
const LAST_NAMES = /$(?<=(?:([^./:]*)(?:[./]|::))?([^./:]*))/y;

function lastNames({ name }: External): [outer: string | undefined, last: string] {
  LAST_NAMES.lastIndex = name.length;
  const { 1: outer, 2: last = "" } = LAST_NAMES.exec(name)!;
  return [outer, last];
}

export function libraryOutcome({ library }: Unit, callee: External): Outcome | undefined {
  const [outer, last] = lastNames(callee);
  return library.functions?.[`${outer ?? ""}.${last}`] ?? library.functions?.[last];
}

/** A type argument says what is given, where an argument says how to get it. */
const WITH_WRITTEN_TYPE: Partial<Record<Outcome, Outcome>> = {
  called: "same",
  instance: "same",
  "called-in-cell": "in-cell",
  "called-in-getter": "in-getter",
};

/** `create(:line_item)` in a test makes a `LineItem`. */
function madeByFactory(program: Program, { unit, expr }: CallSite): Value | undefined {
  const x = unit.expressions;
  const name = x.itemCount(expr) > 0 ? x.item(expr, 0) : 0;
  if (x.op(x.first(expr)) !== Op.free || x.op(name) !== Op.string || program.graph.role(unit.file) !== "test")
    return undefined;
  const type = program.namespaces.find(unit, [""], pascalCase(x.text(name)), "type")?.refs[0];
  return type && typeValue("instance", type.unit, type.symbol);
}

export function fromLibrary(
  program: Program,
  callee: External,
  site: CallSite,
  argument: (position: number) => Value,
): Value {
  const { library, expressions: x, semantics } = site.unit;
  const store = library.stores && storeMadeBy(program, callee, site);
  if (store) return store;
  const [, last] = lastNames(callee);
  const made = library.factories?.includes(last) && madeByFactory(program, site);
  if (made) return made;
  const outcome = libraryOutcome(site.unit, callee);
  const explicit = callee.arguments?.[0];
  const isWritten = explicit && x.op(x.first(site.expr)) === Op.generic;
  if (outcome === "listed" && !isWritten) {
    const items = x.items(site.expr).map((_, position) => argument(position));
    const isArray = items.length === 1 && items[0]!.is === "container" && items[0]!.name === ARRAY;
    return container("list", isArray ? indexInto(program, items[0]!) : commonType(program, site.unit, items));
  }
  // Where no keyword marks a construction, a type is called.
  if (semantics.typing && semantics.callOperator && library.types[last] && !outcome)
    return instanceOf(program, site.unit, callee, []);
  if (outcome)
    return outcomeOf(
      program,
      site.unit,
      isWritten ? (WITH_WRITTEN_TYPE[outcome] ?? outcome) : outcome,
      isWritten ? explicit : argument(0),
      () => argument(1),
    );
  // A generic library function may hand back what it was given.
  const isGivenOurs =
    callee.arguments ||
    x.items(site.expr).some((item) => ![Op.string, Op.concat, Op.primitive, Op.false].includes(x.op(item) as never));
  const isConstruction = /^[A-Z]/.test(last) && !site.unit.semantics.capitalisedFunctions;
  return callee.arguments || (isGivenOurs && !library.opaqueResults && !isConstruction)
    ? UNKNOWN
    : external(`${callee.name}()`);
}
