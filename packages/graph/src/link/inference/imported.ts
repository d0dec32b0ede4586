// Where an imported name leads.
import type { Expr } from "@fovea/model";
import type { Program } from "../program.ts";
import { Key } from "../trace.ts";
import type { Unit } from "../unit.ts";
import { type Found, just, type Meaning, UNKNOWN, withEvidence, withRefs, withValue } from "../values.ts";
import { find, step, valueOf } from "./evaluate.ts";
import { memberOf } from "./members.ts";

const MEANINGS: readonly Meaning[] = ["value", "type", "call", "macro"];

/** What an imported name leads to, through each import that binds it in some build. */
export function findImported(program: Program, unit: Unit, expr: Expr, meaning: Meaning): Found {
  const x = unit.expressions;
  if (!unit.facts.conditions) return findImport(program, unit, x.first(expr), meaning);
  const all = program.twins
    .importsAt(unit, x.line(expr), x.first(expr))
    .map((index) => findImport(program, unit, index, meaning));
  const own = all.filter(({ refs }) => refs.length > 0);
  return own.length > 1
    ? withRefs(
        own[0]!,
        own.flatMap(({ refs }) => refs),
      )
    : (own[0] ?? all[0]!);
}

function findImport(program: Program, unit: Unit, index: number, meaning: Meaning): Found {
  const known = program.known(unit).imports;
  const key = index * MEANINGS.length + MEANINGS.indexOf(meaning);
  let found = known.get(key);
  if (!found) known.set(key, (found = settle(program, program.names.imported(unit, index, meaning))));
  return found;
}

/** Evaluates what a module exports as an expression. */
export function settle(program: Program, found: Found): Found {
  if (!found.deferred) return found;
  const { unit, expr, member } = found.deferred;
  program.trace.add(Key.content(unit.pathHash));
  const settled = step(program, just(UNKNOWN), () =>
    member === undefined ? find(program, unit, expr) : memberOf(program, unit, valueOf(program, unit, expr), member),
  );
  return withEvidence(withValue(settled, found.value ?? settled.value), "import");
}
