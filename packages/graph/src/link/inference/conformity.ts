// Whether a value can stand where a type is wanted.
import { pathOf } from "../namespaces.ts";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import {
  type External,
  libraryInstance,
  namedContainer,
  type Ref,
  sameRef,
  UNKNOWN,
  type Value,
  withArguments,
} from "../values.ts";
import { allBasesOf } from "./bases.ts";
import { areSameType, argumentsOf } from "./fit.ts";
import { expand } from "./types.ts";

/** No hierarchy that people write has more types above one. */
const MAX_ANCESTORS = 64;

/** The name of a library's type; none for what a library's member or call gave. */
function libraryTypeOf(value: Value): string | undefined {
  if (value.is !== "external" || value.name.includes("(")) return undefined;
  const names = value.name.split(".");
  const last = names.at(-1)!;
  return names.length === 1 || /^[A-Z].*[a-z]/.test(last) ? last : undefined;
}

/** The parts of a type, and its definitions for other platforms or projects, have one full name. */
export function isOneType(a: Ref, b: Ref): boolean {
  if (a.unit === b.unit || !a.unit.semantics.typing) return sameRef(a, b);
  const [one, other] = [a.unit.symbols[a.symbol]!, b.unit.symbols[b.symbol]!];
  const isAlike = one.name === other.name && one.typeParameters?.length === other.typeParameters?.length;
  return isAlike && pathOf(a.unit, a.symbol) === pathOf(b.unit, b.symbol);
}

/** A value's type and those above it, nearest first. */
export function ancestryOf(program: Program, value: Value): readonly Value[] {
  const plain = expand(program, value);
  if (plain.is !== "instance" || plain.arguments.length > 0) return climb(program, plain);
  const { ancestries } = program.known(plain.unit);
  const types = ancestries.get(plain.symbol) ?? climb(program, plain);
  // A base that is not known may be one that is being worked out.
  if (types.every(({ is }) => is !== "unknown")) ancestries.set(plain.symbol, types);
  return types;
}

function climb(program: Program, from: Value): Value[] {
  const types = [from];
  for (const type of types) {
    if (type.is !== "instance" || types.length > MAX_ANCESTORS) continue;
    for (const base of allBasesOf(program, type))
      if (base.is !== "instance" || !types.some((other) => other.is === "instance" && sameRef(other, base)))
        types.push(base);
  }
  return types;
}

/** The type that all of these are, or else nothing known. */
export const agreed = (program: Program, from: Unit, values: readonly Value[]): Value =>
  values.length > 0 && values.every((value) => areSameType(program, from, values[0]!, value)) ? values[0]! : UNKNOWN;

/** The nearest type that all of these have. */
export function commonType(program: Program, from: Unit, values: readonly Value[]): Value {
  const [first = UNKNOWN] = values;
  if (values.every((value) => areSameType(program, from, first, value))) return first;
  const shared = ancestryOf(program, first).find((type) =>
    values.every((value) => distanceTo(program, value, type) !== undefined),
  );
  if (!shared) return UNKNOWN;
  // An argument that is not known, as that of an empty list, contradicts none.
  const others = values.map((value) => argumentsOf(ancestryOf(program, value)[distanceTo(program, value, shared)!]!));
  const given = argumentsOf(shared).map((_, at) =>
    agreed(
      program,
      from,
      others.flatMap((all) => (all[at] && all[at].is !== "unknown" ? [all[at]] : [])),
    ),
  );
  if (shared.is === "container") {
    const name = values.every((value) => value.is === "container" && value.name === shared.name)
      ? shared.name
      : undefined;
    return namedContainer(name, shared.shape, given);
  }
  if (given.length === 0) return shared;
  return shared.is === "instance" ? withArguments(shared, given) : libraryInstance((shared as External).name, given);
}

/** How far above a value's own type the wanted one is, or undefined if it is not known to be there. */
export function distanceTo(program: Program, value: Value, wanted: Value): number | undefined {
  const target = expand(program, wanted);
  const distance = ancestryOf(program, value).findIndex((type) => {
    if (type.is === "instance" || type.is === "type") return target.is === "instance" && isOneType(type, target);
    if (type.is === "container")
      return target.is === "container" && target.shape === (type.shape === "tuple" ? "list" : type.shape);
    return libraryTypeOf(type) !== undefined && libraryTypeOf(type) === libraryTypeOf(target);
  });
  return distance < 0 ? undefined : distance;
}
