// The extensions of a name that some code can see, in the order in which they hide each other.
import type { Expr } from "@fovea/model";
import { extensionKey } from "../../store/file-rows.ts";
import { pathOf } from "../namespaces.ts";
import type { Program } from "../program.ts";
import { Key } from "../trace.ts";
import type { Unit } from "../unit.ts";
import { type Found, just, leadsTo, type Meaning, type Ref, UNKNOWN, withEvidence } from "../values.ts";
import { memberOf } from "./members.ts";
import { receiversAround } from "./receivers.ts";

export const isExtension = ({ unit, symbol }: Ref): boolean => unit.extendedType(symbol) !== "";

export function extensionLevels(program: Program, unit: Unit, expr: Expr, meaning: Meaning): Ref[][] {
  const levels =
    unit.semantics.extensions === "scoped" ? inScope(program, unit, expr, meaning) : inNamespaces(program, unit, expr);
  return levels.map((refs) => refs.filter(isExtension)).filter((refs) => refs.length > 0);
}

/** Those of the functions around, then those that the receivers around have as members, then the file's. */
function inScope(program: Program, unit: Unit, expr: Expr, meaning: Meaning): (readonly Ref[])[] {
  const { expressions: x, symbols } = unit;
  const name = x.text(expr);
  program.trace.add(Key.symbol(unit.pathHash, name));
  const around = new Set<number>();
  for (let outer = x.owner(expr); outer >= 0; outer = symbols[outer]!.parent) around.add(outer);
  const local = unit.named(name).filter((index) => symbols[index]!.local && around.has(symbols[index]!.parent));
  const members = Array.from(
    receiversAround(program, unit, expr),
    (receiver) => memberOf(program, unit, receiver, name, meaning).refs,
  );
  return [
    local.map((symbol) => ({ unit, symbol })),
    ...members,
    ...functionLevels(program, unit, name, meaning).map(({ refs }) => refs),
  ];
}

/** What a file has of a name from outside any type: imported by that name, then in its package, then by a wildcard. */
export function functionLevels(program: Program, unit: Unit, name: string, meaning: Meaning): readonly Found[] {
  const { functions } = program.known(unit);
  const key = `${meaning} ${name}`;
  if (!functions.has(key)) functions.set(key, searchLevels(program, unit, name, meaning));
  return functions.get(key)!;
}

function searchLevels(program: Program, unit: Unit, name: string, meaning: Meaning): Found[] {
  const { names, namespaces } = program;
  program.trace.add(Key.symbol(unit.pathHash, name));
  const imported = unit.importsNamed(name).map((index) => names.imported(unit, index, meaning));
  const own = namespaces.find(unit, [unit.facts.namespace], name, meaning);
  const wildcards = unit.facts.imports.flatMap(({ name: taken, specifier }) =>
    taken === "*" ? names.member(names.module(unit, specifier), name, meaning).refs : [],
  );
  const named = namespaces.likeliest(
    unit,
    leadsTo(
      imported.flatMap(({ refs }) => refs),
      "import",
    ),
  );
  // A library's function that is imported by name hides the package's.
  if (imported.length > 0 && named.refs.length === 0) return [];
  const isHere = own?.refs.every((ref) => ref.unit === unit);
  return [
    named,
    ...(own ? [isHere ? withEvidence(own, "scope") : own] : []),
    namespaces.visible(unit, leadsTo(wildcards, "import")),
  ];
}

/** Those of the types in each namespace around, and then in the namespaces that the file uses. */
function inNamespaces(program: Program, unit: Unit, expr: Expr): Ref[][] {
  const name = unit.expressions.text(expr);
  const all = program.declaring(extensionKey(name), unit.family).flatMap((file) => {
    const other = program.unit(file);
    program.trace.add(Key.symbol(other.pathHash, name));
    return other.named(name).map((symbol) => ({ unit: other, symbol }));
  });
  if (all.length === 0) return [];
  const resolver = program.resolver(unit.family);
  const within = (paths: readonly string[]): Ref[] => {
    const refs = all.filter(({ unit: other, symbol }) => {
      const { parent } = other.symbols[symbol]!;
      if (parent >= 0) program.consult({ unit: other, symbol: parent });
      return (
        parent >= 0 && [parent, other.symbols[parent]!.parent].some((holder) => paths.includes(pathOf(other, holder)))
      );
    });
    return [...program.namespaces.visible(unit, leadsTo(refs, "import")).refs];
  };
  const around = resolver.namespacesAround!(unit, unit.expressions.owner(expr));
  const used = resolver.namespacesUsed?.(unit) ?? [];
  return [...around.slice(0, -1).map((path) => within([path])), within(["", ...used])];
}

/** A member that its receiver does not have, which may still extend a library's type whose name is not known here. */
export function missedMember(missed: Found): Found {
  if (missed.value?.is === "external") return withEvidence(missed, "declaration");
  return missed.value?.is === "primitive" ? just(UNKNOWN) : missed;
}
