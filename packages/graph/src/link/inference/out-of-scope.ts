// What C and C++ find for a name that no scope around it has.
import type { Expr } from "@fovea/model";
import { pathOf } from "../namespaces.ts";
import type { Program } from "../program.ts";
import { Key } from "../trace.ts";
import type { Unit } from "../unit.ts";
import { type Found, leadsTo, type Meaning } from "../values.ts";
import { valueOf } from "./evaluate.ts";
import { expand } from "./types.ts";

export function findOutOfScope(program: Program, unit: Unit, name: Expr, meaning: Meaning): Found | undefined {
  if (meaning === "call") return unit.semantics.argumentLookup ? findByArguments(program, unit, name) : undefined;
  return unit.semantics.pointers ? findAnnounced(program, unit, name) : undefined;
}

/** A type that the file only declares, if one file defines it. */
function findAnnounced(program: Program, unit: Unit, row: Expr): Found | undefined {
  const x = unit.expressions;
  program.trace.add(Key.content(unit.pathHash));
  if (!unit.announces(x.text(row))) return undefined;
  for (const path of program.resolver(unit.family).namespacesAround!(unit, x.owner(row))) {
    const refs = program.namespaces.members(unit.family, path, x.text(row), "type");
    const classes = refs.filter((ref) => ref.unit.symbols[ref.symbol]!.kind === "class");
    if (classes.length > 0) return classes.length === 1 ? leadsTo(classes, "package") : undefined;
  }
  return undefined;
}

/** A function in the namespace of one of its arguments' types. */
function findByArguments(program: Program, unit: Unit, callee: Expr): Found | undefined {
  const x = unit.expressions;
  const call = unit.callOf(callee);
  // Most names that are left are a library's, and their arguments need not be worked out.
  if (!call || program.declaring(x.text(callee), unit.family).length === 0) return undefined;
  const paths = x.items(call).flatMap((argument) => {
    const type = expand(program, valueOf(program, unit, argument));
    if (type.is !== "instance") return [];
    let outer = type.symbol;
    while (outer >= 0 && type.unit.symbols[outer]!.kind !== "module") outer = type.unit.symbols[outer]!.parent;
    return [pathOf(type.unit, outer)];
  });
  return program.namespaces.find(unit, paths, x.text(callee), "call");
}
