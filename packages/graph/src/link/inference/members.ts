import { Op } from "@fovea/model";
import { preferring } from "../names.ts";
import { pathOf } from "../namespaces.ts";
import { overrides } from "../overloads.ts";
import type { Program } from "../program.ts";
import { Key } from "../trace.ts";
import type { Unit } from "../unit.ts";
import {
  asInstance,
  asType,
  builtin,
  container,
  either,
  external,
  type Found,
  just,
  leadsTo,
  type Meaning,
  missing,
  PRIMITIVE,
  type Ref,
  sameRef,
  type TypeValue,
  UNKNOWN,
  type Value,
  withEvidence,
  withRefs,
  withValue,
} from "../values.ts";
import { addedTo } from "./added-members.ts";
import { basesOfParts, partsOf } from "./bases.ts";
import { resultOf } from "./calls.ts";
import { protocolOf, typedContainerMember } from "./containers.ts";
import { find, valueOf, valueOfFound } from "./evaluate.ts";
import { settle } from "./imported.ts";
import { withOwnItems } from "./traits.ts";
import { aliased, bindingsOf } from "./types.ts";

const NOT_FOUND = missing("no-such-member");
const GIVEN_UP = just(UNKNOWN);

/** A member of a value. `from` is the file that asks, whose language says what the library's containers do. */
export function memberOf(program: Program, from: Unit, value: Value, name: string, meaning: Meaning = "value"): Found {
  const isPlainType = (value.is === "instance" || value.is === "type") && value.arguments.length === 0;
  const found = isPlainType
    ? rememberedMember(program, from, value, name, meaning)
    : searchFor(program, from, value, name, meaning);
  const outcome = found.refs.length === 0 ? from.library.methods?.any?.[name] : undefined;
  return outcome ? just({ is: "builtin", outcome, receiver: value }) : found;
}

/** A file asks for the same few members again and again. */
function rememberedMember(program: Program, from: Unit, type: TypeValue, name: string, meaning: Meaning): Found {
  const { members } = program.known(type.unit);
  const earlier = members.get(name) ?? members.set(name, []).get(name)!;
  for (const entry of earlier)
    if (
      entry.type.symbol === type.symbol &&
      entry.type.is === type.is &&
      entry.meaning === meaning &&
      entry.family === from.family
    )
      return entry.found;
  const found = searchFor(program, from, type, name, meaning);
  // A miss may be of a search that ran into itself, or out of steps. Where types are declared, only a search for a type does that.
  const isSettled = !!from.semantics.typing && meaning !== "type" && found !== GIVEN_UP;
  if (found.refs.length > 0 || isSettled) earlier.push({ type, meaning, family: from.family, found });
  return found;
}

const searchFor = (program: Program, from: Unit, value: Value, name: string, meaning: Meaning): Found =>
  program.effort.enter() ? program.effort.leave(lookIn(program, from, value, name, meaning, [])) : GIVEN_UP;

function lookIn(program: Program, from: Unit, value: Value, name: string, meaning: Meaning, seen: Ref[]): Found {
  switch (value.is) {
    case "unknown":
      return value.reason === "import-unresolved" ? just(value) : GIVEN_UP;
    case "primitive":
      return just(PRIMITIVE);
    case "builtin":
      if (value.outcome !== "selected") return just(PRIMITIVE);
      // Code may add members to a store's function.
      return name === from.library.stateGetter ? just(builtin("same", value.receiver)) : GIVEN_UP;
    case "function":
      return ["call", "apply", "bind"].includes(name) ? just(value) : GIVEN_UP;
    case "external":
      return addedTo(program, from, value, name) ?? just(external(`${value.name}.${name}`, value.arguments));
    case "module":
      return settle(program, program.names.member(value, name, meaning));
    case "container": {
      if (from.semantics.typing) return typedContainerMember(program, from, value, name, meaning);
      const element = value.items.at(-1) ?? UNKNOWN;
      const shape = value.shape;
      if (shape === "ref" && name === "current") return just(element);
      if (shape === "cell")
        return name === "value" ? just(element) : lookIn(program, from, element, name, meaning, seen);
      if (shape === "cells") {
        const found = lookIn(program, from, element, name, meaning, seen);
        const held = valueOfFound(program, found);
        const isCell = held.is === "container" && held.shape === "cell";
        return held.is === "unknown" || isCell ? found : withValue(found, container("cell", held));
      }
      const part = shape === "tuple" ? value.items[from.library.pairMembers?.indexOf(name) ?? -1] : undefined;
      if (part) return just(part);
      const outcome = from.library.methods?.[shape === "tuple" ? "list" : shape === "record" ? "map" : shape]?.[name];
      if (outcome) return just({ is: "builtin", outcome, receiver: value });
      // A guard or a promise that was not unwrapped in so many words.
      if (shape === "wrapper")
        return preferFound(lookIn(program, from, element, name, meaning, seen), just(external(name)));
      return just(shape === "record" ? element : external(name, value.items));
    }
    case "either":
      return inChoices(program, from, value.choices, name, meaning, seen);
    case "object":
      return entryOf(program, from, value, name);
    default:
      return program.effort.enter()
        ? program.effort.leave(inType(program, from, value, name, meaning, seen))
        : GIVEN_UP;
  }
}

const preferFound = (found: Found, otherwise: Found): Found =>
  found.refs.length > 0 || found.value?.is === "builtin" ? found : otherwise;

function inChoices(
  program: Program,
  from: Unit,
  choices: readonly Value[],
  name: string,
  meaning: Meaning,
  seen: Ref[],
): Found {
  const all = choices.map((choice) => lookIn(program, from, choice, name, meaning, [...seen]));
  const hits = all.filter(({ refs, value }) => refs.length > 0 || value?.is !== "unknown");
  if (hits.length <= 1) return hits[0] ?? all.find((found) => found !== NOT_FOUND) ?? NOT_FOUND;
  const refs = hits
    .flatMap((found) => found.refs)
    .filter((ref, index, list) => list.findIndex((other) => sameRef(other, ref)) === index);
  return leadsTo(refs, "receiver-type", undefined, either(hits.map((found) => valueOfFound(program, found))));
}

function entryOf(
  program: Program,
  from: Unit,
  { unit, expr, bindings }: Value & { is: "object" },
  name: string,
): Found {
  const x = unit.expressions;
  let outcome = NOT_FOUND;
  for (const entry of x.items(expr).reverse()) {
    if (x.op(entry) === Op.named && x.text(entry) === name) {
      const value = x.first(entry);
      const found = find(program, unit, value, bindings);
      // An entry that copies a function is that function; one that copies a field is not the field.
      const isSame = found.refs.some((ref) => ref.unit.symbols[ref.symbol]!.kind !== "field") || x.use(value) === 0;
      return isSame ? withEvidence(found, "receiver-type") : just(valueOfFound(program, found));
    }
    if (x.op(entry) !== Op.spread) continue;
    const found = memberOf(program, from, valueOf(program, unit, x.first(entry), bindings), name);
    if (found.refs.length > 0 || found.value?.is !== "unknown") return found;
    if (found !== NOT_FOUND) outcome = found;
  }
  return outcome;
}

function inType(program: Program, from: Unit, type: TypeValue, name: string, meaning: Meaning, seen: Ref[]): Found {
  if (seen.some((other) => sameRef(other, type))) return NOT_FOUND;
  seen.push(type);
  const { unit, symbol } = type;
  const declaration = unit.symbols[symbol]!;
  program.consult(type);
  program.trace.add(Key.symbol(unit.pathHash, name));

  // An interface, a class and a namespace of one name are one type, and a partial class may span files.
  const parts = declaration.type || declaration.kind === "function" ? [] : partsOf(program, type);
  const own = ownMembers(program, type, parts, name, meaning);
  const isOverloaded = meaning === "call" && unit.semantics.overloads && name !== declaration.name;
  const isExtended = own.length === 0 || (unit.semantics.overloads && unit.semantics.extensions === "block");
  const added = isExtended ? addedTo(program, unit, type, name) : undefined;
  const declared: Found | undefined =
    own.length > 0
      ? leadsTo(
          added ? [...own, ...added.refs.filter((ref) => !own.some((other) => overrides(other, ref)))] : own,
          "receiver-type",
          bindingsOf(program, type),
        )
      : added;
  if (declared && !isOverloaded) return declared;
  if (declared) {
    const inherited = basesOfParts(program, type, parts).map((base) =>
      lookIn(program, from, base, name, meaning, seen),
    );
    return withRefs(declared, withInherited(declared.refs, inherited));
  }
  // `class Outer::Inner` is written outside its type.
  const inner =
    unit.semantics.openTypes &&
    /^[A-Z]/.test(name) &&
    program.namespaces.find(from, [pathOf(unit, symbol)], name, meaning);
  if (inner) return inner;
  const mayBeType = unit.semantics.declaredMembers && (meaning === "type" || /^[A-Z]/.test(name));
  const nested = mayBeType ? program.namespaces.members(unit.family, pathOf(unit, symbol), name, "type") : [];
  const classes = nested.filter((ref) => ref.unit.symbols[ref.symbol]!.kind === "class");
  if (classes.length > 0) return program.namespaces.likeliest(unit, leadsTo(classes, "package"));

  const alias = aliased(program, type);
  let outcome = NOT_FOUND;
  for (const base of alias ? [alias] : basesOfParts(program, type, parts)) {
    const side = unit.semantics.openTypes ? sideOf(type, base) : withOwnItems(program, type, base, name);
    const found = side ? lookIn(program, from, side, name, meaning, seen) : NOT_FOUND;
    if (alias || found.refs.length > 0 || found.value?.is === "builtin") return found;
    if (found !== NOT_FOUND && outcome.value?.is !== "external") outcome = found;
  }
  const derefs = unit.semantics.protocols?.deref;
  if (derefs && name !== derefs && type.is === "instance" && meaning !== "type") {
    const found = lookIn(program, from, resultOf(program, protocolOf(program, type, "deref")), name, meaning, seen);
    if (found.refs.length > 0 || found.value?.is === "builtin") return found;
  }
  const isLibrarys = outcome.value?.is === "external" || declaration.kind === "type";
  // A base is searched with its own type, which is not the one that the method gives.
  const inherited = isLibrarys && sameRef(seen[0]!, type) ? from.library.inherited?.[name] : undefined;
  if (inherited) return withEvidence(just(builtin(inherited, type)), "declaration");
  // A library's base may have the member, yet so may a subclass or a narrowed type.
  return outcome.value?.is === "external" ? withEvidence(outcome, "declaration") : outcome;
}

/** A class inherits its superclass's own methods, and has those of a module that it is extended with, which is a `type`. */
function sideOf(type: TypeValue, base: Value): Value | undefined {
  if (base.is === "type") return type.is === "type" ? asInstance(base) : undefined;
  if (base.is !== "instance" || type.is === "instance") return base;
  return base.unit.symbols[base.symbol]!.kind === "class" ? asType(base) : undefined;
}

/** The members of a name that are written inside a type. */
function ownMembers(program: Program, type: TypeValue, parts: readonly Ref[], name: string, meaning: Meaning): Ref[] {
  const { name: typeName, kind: typeKind } = type.unit.symbols[type.symbol]!;
  const refs: Ref[] = [];
  for (const { unit, symbol } of parts) {
    program.trace.add(Key.symbol(unit.pathHash, name));
    const members = unit.named(name).filter((index) => {
      const { parent, kind, value = 0, local } = unit.symbols[index]!;
      // A method in a block of an open module's body, as in `included do`, is there for what includes the module.
      const isMixedIn = unit.semantics.openTypes && typeKind === "module" && kind === "function";
      if (parent !== symbol || (local && !unit.symbols[symbol]!.local && !isMixedIn)) return false;
      // `void IJob.Run()` is reached through the interface alone.
      if (unit.semantics.extensions === "parameter" && unit.symbols[index]!.owner && !unit.extendedType(index))
        return false;
      if (name === typeName && kind === "method") return type.is === "type" && meaning !== "type";
      // A variant is called to make one.
      if (meaning === "call" && kind === "field" && unit.semantics.separateMethods) return typeKind === "type";
      // Only a field that is declared as a parameter has an accessor.
      if (meaning === "call" && kind === "field" && unit.semantics.separateCallables)
        return unit.expressions.op(value) === Op.local;
      if (meaning === "type" && unit.semantics.implicitSelf) return kind !== "field" && kind !== "method";
      if (!unit.semantics.openTypes || kind !== "method") return true;
      // A module's methods may be its own too, by `module_function` or `extend`.
      return unit.isStatic(index) ? type.is === "type" : type.is === "instance" || typeKind === "module";
    });
    const sided = members.filter((index) =>
      unit.semantics.separateStatics ? !!unit.symbols[index]!.static === (type.is === "type") : unit.isStatic(index),
    );
    if (members.length > 0) refs.push(...preferring(unit, sided.length > 0 ? sided : members, meaning));
    if (refs.length > 0 && !(meaning === "call" && unit.semantics.overloads)) break;
  }
  return refs;
}

/** A type's methods of one name, with the inherited ones that they do not override. */
function withInherited(own: readonly Ref[], inherited: readonly Found[]): Ref[] {
  const refs = [...own];
  for (const ref of inherited.flatMap((found) => found.refs))
    if (!refs.some((other) => overrides(other, ref))) refs.push(ref);
  return refs;
}
