// What each kind of place holds. A file is a `Ref` whose symbol is -1.
import { type NameFact, Op } from "@fovea/model";
import type { Place } from "@fovea/rules";
import { basesOf } from "../inference/bases.ts";
import { indexInto } from "../inference/containers.ts";
import { find, valueOf, valueOfFound } from "../inference/evaluate.ts";
import { memberOf } from "../inference/members.ts";
import { joinNames, pathOf, prefixesOf } from "../namespaces.ts";
import { baseOf } from "../paths.ts";
import type { Program } from "../program.ts";
import { Key } from "../trace.ts";
import type { Unit } from "../unit.ts";
import { asInstance, just, leadsTo, type Ref, sameRef, type TypeValue, typeValue, type Value } from "../values.ts";
import { declarationsOf } from "./declarations.ts";

/** A reference, and the file that it is written in. */
export interface Asker {
  readonly program: Program;
  readonly unit: Unit;
  readonly reference: NameFact;
}

/** A type has fewer bases than this, unless they are cyclic. */
const MAX_BASES = 50;

export function lookIn(asker: Asker, place: Place): readonly Ref[] {
  const { program, unit, reference } = asker;
  const fileRef = (file: number): Ref => ({ unit: program.unit(file), symbol: -1 });
  switch (place.is) {
    case "declared":
      return declared(program, place);
    case "file":
      return program.pathsEndingIn(place.ending).map((path) => fileRef(program.graph.fileAt(path)));
    case "formats":
      return program
        .filesIn(place.folder)
        .filter((file) => baseOf(program.graph.paths[file]!).startsWith(`${place.stem}.`))
        .map(fileRef);
    case "member": {
      const type = reference.subject
        ? subjectType(program, unit, reference.subject)
        : typeAround(unit, reference.symbol);
      return methodsOf(program, unit, type, place.name);
    }
    case "fields":
      return fieldsAlong(asker, place);
    case "subject":
      return find(program, unit, reference.subject!).refs.filter(
        (ref) => ref.unit.symbols[ref.symbol]!.kind === "function",
      );
    case "handlers":
      return handlers(asker, place);
    case "type":
      return typeAt(asker, place);
    case "imported":
      return imported(program, unit, place.path);
    case "global":
      return globals(asker, place);
  }
}

function declared(program: Program, place: Place & { is: "declared" }): Ref[] {
  const { space, name, scope, files, family, member, given } = place;
  if (given && declarationsOf(program, given.space, given.name).length === 0) return [];
  return declarationsOf(program, space, name, family)
    .filter(({ unit, fact }) => (scope === undefined || fact.scope === scope) && (files?.test(unit.path) ?? true))
    .flatMap(({ unit, fact: { holder, symbol } }) => {
      if (member !== undefined) return methodsOf(program, unit, subjectType(program, unit, holder ?? 0), member);
      return holder ? find(program, unit, holder).refs : [{ unit, symbol }];
    });
}

function fieldsAlong({ program, unit, reference }: Asker, { space, path }: Place & { is: "fields" }): Ref[] {
  const fields: Ref[] = [];
  let holder: Value | undefined = subjectType(program, unit, reference.subject!);
  for (const name of path) {
    if (holder?.is !== "instance") return [];
    const found = memberOf(program, unit, holder, name, "value");
    const [field] = found.refs;
    if (!field) return [];
    // Every entity has an `id`, so only this one's file is asked.
    program.trace.add(Key.content(field.unit.pathHash));
    if (!field.unit.facts.names?.some((one) => one.space === space && one.symbol === field.symbol)) return [];
    fields.push(field);
    const value = valueOfFound(program, found);
    holder = value.is === "container" ? indexInto(program, value) : value;
  }
  return fields;
}

const methodsOf = (program: Program, from: Unit, type: TypeValue | undefined, name: string): readonly Ref[] =>
  type ? memberOf(program, from, type, name, from.semantics.separateCallables ? "call" : "value").refs : [];

/** The instances of the repository's type that an expression names, or is one of. */
export function subjectType(program: Program, unit: Unit, expr: number): TypeValue | undefined {
  const x = unit.expressions;
  const isClassLiteral = x.op(expr) === Op.member && x.text(expr) === "class";
  const value = valueOf(program, unit, isClassLiteral ? x.first(expr) : expr);
  return value.is === "instance" || value.is === "type" ? asInstance(value) : undefined;
}

function typeAround(unit: Unit, symbol: number): TypeValue | undefined {
  for (let outer = symbol; outer >= 0; outer = unit.symbols[outer]!.parent)
    if (["class", "module"].includes(unit.symbols[outer]!.kind)) return typeValue("instance", unit, outer);
  return undefined;
}

function handlers(
  { program, unit: from, reference }: Asker,
  { space, method = "" }: Place & { is: "handlers" },
): Ref[] {
  const sent = subjectType(program, from, reference.subject!);
  const types = sent ? [sent] : [];
  for (const type of types)
    for (const base of types.length < MAX_BASES ? basesOf(program, type) : [])
      if (base.is === "instance" && !types.some((other) => sameRef(other, base))) types.push(base);
  return types.flatMap((type) =>
    declarationsOf(program, space, type.unit.symbols[type.symbol]!.name).flatMap(({ unit, fact }) => {
      const handled = subjectType(program, unit, fact.subject!);
      if (!handled || !sameRef(handled, type)) return [];
      if (!fact.holder) return [{ unit, symbol: fact.symbol }];
      return methodsOf(program, unit, subjectType(program, unit, fact.holder), method);
    }),
  );
}

function typeAt(
  { program, unit, reference }: Asker,
  { family, path, member, relative }: Place & { is: "type" },
): readonly Ref[] {
  for (const outer of relative ? prefixesOf(pathOf(unit, reference.symbol)) : [""]) {
    const segments = joinNames(outer, path).split(".");
    const types = program.namespaces.members(family, segments.slice(0, -1).join("."), segments.at(-1)!, "type");
    const [type] = program.namespaces.likeliest(unit, leadsTo(types, "package")).refs;
    if (!type) continue;
    return member === undefined
      ? [type]
      : memberOf(program, type.unit, typeValue("instance", type.unit, type.symbol), member, "call").refs;
  }
  return [];
}

function imported(program: Program, unit: Unit, path: string): readonly Ref[] {
  const [first = "", ...rest] = path.split(".");
  let found = just(program.names.module(unit, first));
  for (const name of rest) found = memberOf(program, unit, valueOfFound(program, found), name);
  return found.refs.length > 0 ? found.refs : moduleFile(found.value);
}

const moduleFile = (value: Value | undefined): Ref[] =>
  value?.is === "module" && value.unit ? [{ unit: value.unit, symbol: -1 }] : [];

function globals({ program, unit: from }: Asker, { name, files, root }: Place & { is: "global" }): Ref[] {
  const named = program
    .declaring(name, from.family)
    .filter((file) => files.test(program.graph.paths[file]!))
    .map((file) => program.unit(file))
    .flatMap((unit) =>
      unit
        .children(-1, name)
        .slice(0, 1)
        .map((symbol) => ({ unit, symbol })),
    );
  const chosen = declarationsOf(program, root.space, root.name, from.family).flatMap(({ unit, fact }) =>
    imported(program, unit, `${unit.expressions.text(fact.subject!)}.${name}`),
  );
  return [...named, ...chosen];
}
