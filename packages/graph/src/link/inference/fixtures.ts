// Parameters that a test framework fills by their names, as pytest does.
import { type Expr, Op } from "@fovea/model";
import { ancestorsOf, folderOf, joinPath } from "../paths.ts";
import type { Program } from "../program.ts";
import { Key } from "../trace.ts";
import type { Unit } from "../unit.ts";
import { type Ref, sameRef } from "../values.ts";

/** For each parameter of a test or fixture, the fixture that supplies it. Any other symbol has none. */
export function fixturesOf(program: Program, taker: Ref): (Ref | undefined)[] {
  const { unit, symbol } = taker;
  const { fixtures } = unit.library;
  if (!fixtures) return [];
  const { name, value = 0, parent, decorators = [] } = unit.symbols[symbol]!;
  const x = unit.expressions;
  if (x.op(value) !== Op.function || !(name.startsWith(fixtures.testPrefix) || isFixture(taker))) return [];
  const shared = ancestorsOf(folderOf(unit.path)).flatMap(
    (folder) => program.firstUnit([joinPath(folder, fixtures.sharedFile)]) ?? [],
  );
  const places = [{ unit, parent }, ...[unit, ...shared].map((file) => ({ unit: file, parent: -1 }))];
  // `parametrize("a,b", …)` supplies the names that it lists.
  const listed = decorators.flatMap((row) => (x.op(row) === Op.call ? namesIn(unit, x.items(row)[0] ?? 0) : []));
  return x.callable(value).parameters.map((row) => {
    for (const place of listed.includes(x.text(row)) ? [] : places) {
      // A decorator is no part of a symbol's surface.
      program.trace.add(Key.content(place.unit.pathHash));
      const refs = place.unit.children(place.parent, x.text(row)).map((index) => ({ unit: place.unit, symbol: index }));
      const found = refs.find((ref) => isFixture(ref) && !sameRef(ref, taker));
      if (found) return found;
    }
    return undefined;
  });
}

function namesIn(unit: Unit, expr: Expr): string[] {
  const x = unit.expressions;
  if (x.op(expr) === Op.list) return x.items(expr).flatMap((item) => namesIn(unit, item));
  return x.op(expr) === Op.string ? x.text(expr).split(",") : [];
}

function isFixture({ unit: { symbols, expressions: x, library }, symbol }: Ref): boolean {
  if (x.op(symbols[symbol]!.value ?? 0) !== Op.function) return false;
  return (symbols[symbol]!.decorators ?? []).some((row) => {
    const callee = x.op(row) === Op.call ? x.first(row) : row;
    return (
      [Op.member, Op.import, Op.free].includes(x.op(callee) as never) && x.text(callee) === library.fixtures?.decorator
    );
  });
}
