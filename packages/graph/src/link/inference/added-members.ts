// What is added to a type from outside it.
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import {
  type External,
  type Found,
  leadsTo,
  type Ref,
  sameRef,
  type TypeValue,
  typeValue,
  type Value,
} from "../values.ts";
import { partsOf } from "./bases.ts";
import { find, valueOfFound } from "./evaluate.ts";
import { settle } from "./imported.ts";
import { typeOf } from "./types.ts";

export const isSameType = (program: Program, a: Value, b: Value): boolean =>
  a.is === "external"
    ? b.is === "external" && a.name === b.name
    : (a.is === "type" || a.is === "instance") &&
      (b.is === "type" || b.is === "instance") &&
      (sameRef(a, b) || (a.unit !== b.unit && partsOf(program, a).some((part) => sameRef(part, b))));

const nameOfType = (type: TypeValue | External): string =>
  type.is === "external" ? type.name.slice(type.name.lastIndexOf(".") + 1) : type.unit.symbols[type.symbol]!.name;

/** Members written outside their type: Go's methods, Rust's `impl` blocks, TypeScript's module augmentation. */
export function addedTo(program: Program, from: Unit, type: TypeValue | External, name: string): Found | undefined {
  if (from.semantics.typing) return undefined;
  const typeName = nameOfType(type);
  const { declaredMembers } = from.semantics;
  if (declaredMembers && (type.is === "external" || name === typeName)) return undefined;
  if (type.is === "external" && !/^[A-Z]/.test(typeName) && !from.library.scalars?.[typeName]) return undefined;
  const refs: Ref[] = [];
  for (const file of program.declaring(`${typeName}.${name}`, from.family)) {
    // A test is written as a member of its fixture, and no code names it.
    if (declaredMembers && program.graph.role(file) === "test") continue;
    const unit = program.unit(file);
    for (const symbol of unit.named(name)) {
      const { owner, ownerName, parent } = unit.symbols[symbol]!;
      const module = unit.symbolAt(unit.symbolAt(parent)?.parent ?? -1);
      let target: Value | undefined;
      if (ownerName === typeName) target = valueOfOwner(program, unit, owner!);
      else if (module?.kind === "module" && unit.symbols[parent]!.name === typeName)
        target = valueOfFound(
          program,
          settle(program, program.names.member(program.names.module(unit, module.name), typeName, "type")),
        );
      // Common code adds to each twin of a type.
      const isOnTwin =
        ownerName === typeName &&
        type.is !== "external" &&
        find(program, unit, owner!).refs.some((ref) => sameRef(ref, type));
      if (isOnTwin || (target && isSameType(program, type, target))) refs.push({ unit, symbol });
    }
  }
  if (refs.length === 0) return undefined;
  // A type's own method hides a trait's.
  const inherent = refs.filter(({ unit, symbol }) => !unit.symbols[symbol]!.contract);
  return leadsTo(inherent.length > 0 ? inherent : refs, "receiver-type");
}

/** The type that a member is added to, which may be a function used as a constructor. */
export function valueOfOwner(program: Program, unit: Unit, owner: number): Value {
  const ref = find(program, unit, owner).refs[0];
  return ref ? typeValue("instance", ref.unit, ref.symbol) : typeOf(program, unit, owner);
}
