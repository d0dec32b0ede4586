// How well a value fits where a type is wanted. Both are as inference gives them, so the answer may be open.
import type { Program } from "../program.ts";
import { Key } from "../trace.ts";
import type { Unit } from "../unit.ts";
import { ARRAY, asInstance, type TypeValue, type Value } from "../values.ts";
import { callbackOf } from "./callbacks.ts";
import { ancestryOf, isOneType } from "./conformity.ts";
import { isSubtype, typeNameOf } from "./library-types.ts";
import { boundOf, isVariable, TOP } from "./type-variables.ts";
import { expand } from "./types.ts";

/** From the worst. `likely`: the type fits, and its arguments may. `boxed`: it fits after a conversion of last resort. */
export const Fit = { no: 0, open: 1, likely: 2, boxed: 3, sure: 4, exact: 5 } as const;
export type Fit = (typeof Fit)[keyof typeof Fit];

const least = (a: Fit, b: Fit): Fit => (a < b ? a : b);
const MAX_DEPTH = 4;

export function fitOf(program: Program, from: Unit, value: Value, type: Value, depth = 0): Fit {
  const [given, wanted] = [expand(program, value), expand(program, type)];
  if (wanted === TOP) return given === TOP ? Fit.exact : Fit.sure;
  if (isVariable(wanted)) {
    const bound = boundOf(wanted);
    const fit = bound === TOP ? Fit.exact : fitOf(program, from, given, bound, depth + 1);
    if (fit < Fit.sure) return fit;
    return from.semantics.typing?.inferredIsExact ? Fit.exact : Fit.sure;
  }
  if (isVariable(given)) return least(Fit.sure, fitOf(program, from, boundOf(given), wanted, depth + 1));
  if (wanted.is === "unknown" || wanted.is === "either" || depth > MAX_DEPTH) return Fit.open;
  if (given === TOP) return Fit.no;
  const fit = fitOfKnown(program, from, given, wanted, depth);
  return fit === Fit.no && [given, wanted].some((one) => converts(program, one)) ? Fit.open : fit;
}

function fitOfKnown(program: Program, from: Unit, given: Value, wanted: Value, depth: number): Fit {
  switch (given.is) {
    case "function":
      return fitOfFunction(program, from, wanted);
    case "instance":
      return fitOfOwn(program, from, given, wanted, depth);
    case "type": {
      // A singleton is named as its type is.
      const fit =
        from.semantics.extensions === "scoped" ? fitOfOwn(program, from, asInstance(given), wanted, depth) : Fit.no;
      return fit === Fit.no ? Fit.open : fit;
    }
    case "external":
    case "container":
      return fitOfLibrary(program, from, given, wanted, depth);
    default:
      return Fit.open;
  }
}

/** A type that declares conversions of its own. */
function converts(program: Program, type: Value): boolean {
  const name = type.is === "instance" ? type.unit.semantics.typing?.conversionMethod : undefined;
  if (type.is !== "instance" || !name) return false;
  program.trace.add(Key.symbol(type.unit.pathHash, name));
  return type.unit.children(type.symbol, name).length > 0;
}

/** Whether some function could stand for a type. Its parameters are not looked at. */
export function fitOfFunction(program: Program, from: Unit, wanted: Value): Fit {
  if (wanted.is === "function" || callbackOf(program, from, wanted)) return Fit.open;
  const { typing } = from.semantics;
  if (wanted.is === "instance") {
    const mayImplement = wanted.unit.symbols[wanted.symbol]!.kind === "interface" && typing?.lambdasImplement;
    return mayImplement || (!typing && wanted.unit.symbols[wanted.symbol]!.kind !== "class") ? Fit.open : Fit.no;
  }
  const name = typeNameOf(from, wanted) ?? "";
  const isData =
    wanted.is === "container" ? wanted.shape !== "wrapper" : isClosed(from, name) || typing?.supertypes[name];
  return isData ? Fit.no : Fit.open;
}

/** Nothing extends it. */
const isClosed = (from: Unit, name: string): boolean => name === ARRAY || from.library.scalars?.[name] !== undefined;

function fitOfOwn(program: Program, from: Unit, given: TypeValue, wanted: Value, depth: number): Fit {
  const ancestry = ancestryOf(program, given);
  if (wanted.is === "instance") {
    const at = ancestry.findIndex((type) => type.is === "instance" && isOneType(type, wanted));
    if (at < 0) return ancestry.some(({ is }) => is === "unknown") ? Fit.open : Fit.no;
    const fit = fitOfArguments(program, from, ancestry[at]!, wanted, depth);
    return at === 0 ? fit : least(Fit.sure, fit);
  }
  const name = typeNameOf(from, wanted) ?? "";
  if (isClosed(from, name)) return Fit.no;
  // An enum has bases that are not written.
  const isEnum = given.unit.symbols[given.symbol]!.kind === "type";
  if (isEnum && name === from.semantics.typing?.enumBase) return Fit.sure;
  let best: Fit =
    isEnum && wanted.is === "external" && !from.semantics.typing?.supertypes[name]?.length ? Fit.open : Fit.no;
  for (const base of ancestry) {
    const fit = base.is === "instance" ? Fit.no : least(Fit.sure, fitOfKnown(program, from, base, wanted, depth));
    if (fit > best) best = fit;
  }
  return best;
}

function fitOfLibrary(program: Program, from: Unit, given: Value, wanted: Value, depth: number): Fit {
  const [name, wantedName] = [typeNameOf(from, given), typeNameOf(from, wanted)];
  if (name === undefined) {
    if (given.is !== "container" || given.shape === "tuple") return Fit.open;
    if (wanted.is === "container")
      return given.shape === wanted.shape
        ? least(Fit.likely, fitOfArguments(program, from, given, wanted, depth))
        : Fit.open;
    return wanted.is === "instance" || wanted.is === "function" || from.library.scalars?.[wantedName ?? ""]
      ? Fit.no
      : Fit.open;
  }
  // A library's hierarchy holds none of the repository's types.
  if (wanted.is === "instance") return Fit.no;
  if (wanted.is === "function")
    return from.semantics.typing?.supertypes[name] || isClosed(from, name) ? Fit.no : Fit.open;
  if (wantedName === undefined) return Fit.open;
  const fit = fitOfName(from, name, wantedName);
  if (fit <= Fit.open) return fit;
  const isAlike =
    given.is === "container" && wanted.is === "container" ? given.shape === wanted.shape : name === wantedName;
  if (isAlike) return least(fit, fitOfArguments(program, from, given, wanted, depth));
  // A text or a map as a list, say. What its items are is not followed.
  const [item] = argumentsOf(wanted);
  if (wanted.is !== "container" || !item || item === TOP || isVariable(item)) return fit;
  const isCharacter = from.library.scalars?.[typeNameOf(from, item) ?? ""] === "character";
  if (from.library.scalars?.[name] !== "text" || item.is === "unknown") return Fit.open;
  return isCharacter ? fit : Fit.no;
}

function fitOfName({ semantics: { typing }, library: { scalars } }: Unit, name: string, wanted: string): Fit {
  if (name === wanted) return Fit.exact;
  const [kind, wantedKind] = [scalars?.[name], scalars?.[wanted]];
  if (!typing) {
    if (wantedKind === undefined) return kind !== undefined && wanted === ARRAY ? Fit.no : Fit.open;
    if (kind !== wantedKind) return Fit.no;
    return kind === "number" ? Fit.open : Fit.sure;
  }
  if (isSubtype(typing, name, wanted)) return Fit.sure;
  const box = typing.boxes?.[name];
  if (box !== undefined && isSubtype(typing, box, wanted)) return Fit.boxed;
  // A constant converts to a narrower number that holds it.
  if (kind === "number" && wantedKind === "number" && !typing.boxes) return Fit.open;
  const isListed = (type: string): boolean => type in typing.supertypes || type in typing.callbacks;
  if (wantedKind !== undefined || wanted === ARRAY || (isListed(name) && isListed(wanted))) return Fit.no;
  return kind !== undefined && !typing.conversionMethod ? Fit.no : Fit.open;
}

export function argumentsOf(value: Value): readonly Value[] {
  if (value.is === "container") return value.items;
  return (value.is === "instance" || value.is === "external" ? value.arguments : undefined) ?? [];
}

/** Variance is not recorded, so type arguments clash only where neither converts to the other. */
function fitOfArguments(program: Program, from: Unit, given: Value, wanted: Value, depth: number): Fit {
  let fit: Fit = Fit.exact;
  for (const [position, type] of argumentsOf(wanted).entries()) {
    const value = argumentsOf(given)[position];
    if (type.is === "unknown") continue;
    let one = value ? fitOf(program, from, value, type, depth + 1) : Fit.open;
    if (
      one === Fit.no &&
      !isVariable(type) &&
      !isVariable(value!) &&
      fitOf(program, from, type, value!, depth + 1) >= Fit.sure
    )
      one = Fit.open;
    if (one < Fit.boxed) fit = least(fit, one === Fit.no ? Fit.no : Fit.likely);
  }
  return fit;
}

/** Whether two types are surely the same, as far as they are known. */
export function areSameType(program: Program, from: Unit, one: Value, other: Value, depth = 0): boolean {
  const [a, b] = [expand(program, one), expand(program, other)];
  if (a === b || depth > MAX_DEPTH) return true;
  const same = (x: Value, y: Value): boolean => areSameType(program, from, x, y, depth + 1);
  if (isVariable(a) || isVariable(b)) return isVariable(a) && isVariable(b) && same(boundOf(a), boundOf(b));
  const areAlike = (xs: readonly Value[], ys: readonly Value[]): boolean =>
    xs.length === ys.length && xs.every((x, at) => same(x, ys[at]!));
  if (a.is === "function" && b.is === "function") {
    const [f, g] = [callbackOf(program, from, a)!, callbackOf(program, from, b)!];
    return areAlike([f.result, ...f.parameters], [g.result, ...g.parameters]);
  }
  const name = typeNameOf(from, a);
  const isSameHead =
    a.is === "instance" && b.is === "instance" ? isOneType(a, b) : name !== undefined && name === typeNameOf(from, b);
  return isSameHead && areAlike(argumentsOf(a), argumentsOf(b));
}
