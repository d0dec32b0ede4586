// What a type is made of besides its own declaration: its other parts, and its bases.
import { hasModifier } from "@fovea/model";
import { pathOf } from "../namespaces.ts";
import type { Program } from "../program.ts";
import { Key } from "../trace.ts";
import type { Unit } from "../unit.ts";
import { asInstance, type Ref, sameRef, type TypeValue, typeValue, type Value } from "../values.ts";
import { isSameType, valueOfOwner } from "./added-members.ts";
import { find, valueOfSymbol } from "./evaluate.ts";
import { bindingsOf, typeOf } from "./types.ts";

/** Any part of a type may name bases. */
export const allBasesOf = (program: Program, type: TypeValue): Value[] =>
  hasModifier(type.unit.symbols[type.symbol]!, "partial")
    ? basesOfParts(program, type, partsOf(program, type))
    : basesOf(program, type);

export const basesOfParts = (program: Program, type: TypeValue, parts: readonly Ref[]): Value[] =>
  parts.flatMap(({ unit, symbol }) => basesOf(program, typeValue(type.is, unit, symbol, type.arguments)));

function namedIn(program: Program, unit: Unit, name: string): readonly number[] {
  program.trace.add(Key.symbol(unit.pathHash, name));
  return unit.named(name);
}

export function partsOf(program: Program, { unit, symbol }: Ref): Ref[] {
  const { name, parent, typeParameters } = unit.symbols[symbol]!;
  const isPart = (other: Unit, index: number): boolean =>
    ["class", "interface", "module"].includes(other.symbols[index]!.kind) &&
    (!unit.semantics.typesByArity || other.symbols[index]!.typeParameters?.length === typeParameters?.length);
  const parts = [{ unit, symbol }];
  if (unit.named(name).length > 1)
    for (const index of unit.children(parent, name))
      if (index !== symbol && isPart(unit, index)) parts.push({ unit, symbol: index });
  if (unit.semantics.openTypes)
    return [
      ...parts,
      ...program.namespaces.parts({ unit, symbol }).filter((part) => !parts.some((other) => sameRef(other, part))),
    ];
  if (!hasModifier(unit.symbols[symbol]!, "partial")) return parts;
  // Only the outermost type is among the names that files declare.
  let outermost = unit.symbols[symbol]!;
  while (outermost.parent >= 0 && unit.symbols[outermost.parent]!.kind !== "module")
    outermost = unit.symbols[outermost.parent]!;
  const others = program.declaring(outermost.name, unit.family).filter((file) => file !== unit.file);
  return [
    ...parts,
    ...others
      .map((file) => program.unit(file))
      .flatMap((other) =>
        namedIn(program, other, name)
          .filter((index) => isPart(other, index) && pathOf(other, index) === pathOf(unit, symbol))
          .map((index) => ({ unit: other, symbol: index })),
      ),
  ];
}

/** What a type inherits from, embeds or implements by declaration, as instances. */
export function basesOf(program: Program, type: TypeValue): Value[] {
  const { unit, symbol } = type;
  const { bases = [], name } = unit.symbols[symbol]!;
  program.consult(type);
  const bindings = bases.length > 0 ? bindingsOf(program, type) : undefined;
  const all = bases.map((base) => {
    const value = typeOf(program, unit, base, bindings);
    const [ref] = value.is === "unknown" ? find(program, unit, base).refs : [];
    // `const Base = mixin(Model)`, or a class held in a variable.
    const held = ref && valueOfSymbol(program, ref);
    return held?.is === "type" ? asInstance(held) : value;
  });
  for (const file of program.declaring(`${name}.`, unit.family)) {
    const other = program.unit(file);
    for (const conformance of other.facts.conformances)
      if (conformance.typeName === name && isSameType(program, type, valueOfOwner(program, other, conformance.type)))
        all.push(typeOf(program, other, conformance.base));
  }
  return all;
}
