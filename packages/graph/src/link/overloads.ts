import { Op, VARIADIC } from "@fovea/model";
import { UNCOUNTED } from "../store/vocabulary.ts";
import { argumentCount, type CallSite, parameterFor } from "./inference/calls.ts";
import { ancestryOf, distanceTo, libraryTypeOf } from "./inference/conformity.ts";
import { indexInto } from "./inference/containers.ts";
import { valueOf } from "./inference/evaluate.ts";
import type { Program } from "./program.ts";
import type { Unit } from "./unit.ts";
import type { Ref, Value } from "./values.ts";

/** What an argument costs where it may or may not fit, where anything fits, as one of the rest, and where it cannot fit. */
const OPEN = 100;
const ANY = 150;
const SPREAD = 200;
const MISFIT = 1000;

/** Of functions that share a name, those that best fit a call: by the number of arguments, then by their types. */
export function chooseOverloads(program: Program, refs: readonly Ref[], site: CallSite): readonly Ref[] {
  const count = argumentCount(site);
  if (refs.length < 2 || count === UNCOUNTED || !site.unit.semantics.overloads) return refs;
  for (const ref of refs) program.consult(ref);
  const callee = site.unit.expressions.first(site.expr);
  const isWritten = site.unit.expressions.op(callee) === Op.generic && site.unit.expressions.op(site.expr) === Op.call;
  const takesTypes = ({ unit: { expressions, symbols }, symbol }: Ref): boolean => {
    const value = symbols[symbol]!.value ?? 0;
    return (
      expressions.op(value) !== Op.function ||
      expressions.callable(value).typeParameters.length === site.unit.expressions.items(callee).length
    );
  };
  const fitting = refs.filter(
    (ref) => program.graph.accepts(program.node(ref), count) && (!isWritten || takesTypes(ref)),
  );
  if (fitting.length < 2) return fitting.length > 0 ? fitting : refs;

  const x = site.unit.expressions;
  const given = x.items(site.expr).map((item) => valueOf(program, site.unit, item));
  const verdicts = fitting.map(({ unit, symbol }) => {
    const value = unit.symbols[symbol]!.value ?? 0;
    if (unit.expressions.op(value) !== Op.function) return given.map(() => OPEN);
    const callable = unit.expressions.callable(value);
    return given.map((argument, position) => {
      const parameter = parameterFor(unit, callable, site, position);
      if (!parameter) return MISFIT;
      const wanted = valueOf(program, unit, parameter.row);
      if (parameter.rest === undefined) return costOf(program, site.unit, argument, wanted);
      return argument.is === "container"
        ? costOf(program, site.unit, argument, wanted)
        : SPREAD + costOf(program, site.unit, argument, indexInto(program, wanted));
    });
  });
  const candidates = fitting
    .map((ref, index) => ({ ref, costs: verdicts[index]!, types: ref.unit.parameterTypes(ref.symbol) }))
    .filter(({ costs }) => costs.every((cost) => cost < MISFIT));
  // One yields only to another that is sure to fit wherever it does, no worse, and somewhere better.
  const beats = (a: (typeof candidates)[number], b: typeof a): boolean =>
    a.costs.every((cost, at) => cost <= b.costs[at]! && (cost % SPREAD !== OPEN || a.types[at] === b.types[at])) &&
    a.costs.some((cost, at) => cost < b.costs[at]!);
  const best = candidates.filter((one) => !candidates.some((other) => beats(other, one))).map(({ ref }) => ref);
  const fixed = best.filter((ref) => program.graph.tables.nodes.accepted[program.node(ref)] !== VARIADIC);
  return count === 0 && fixed.length > 0 ? fixed : best.length > 0 ? best : fitting;
}

/** How badly an argument fits a parameter: how far up its hierarchy that is, or one of the constants. */
function costOf(program: Program, from: Unit, argument: Value, parameter: Value): number {
  if (parameter.is === "unknown") return ANY;
  if (argument.is === "unknown" || argument.is === "either" || argument.is === "primitive") return OPEN;
  const name = libraryTypeOf(argument);
  if (argument.is === "external" && name === undefined) return OPEN;
  const distance = distanceTo(program, argument, parameter);
  if (distance !== undefined) return distance;
  const isClass = parameter.is === "instance" && parameter.unit.symbols[parameter.symbol]!.kind === "class";
  if (argument.is === "function")
    return isClass || (parameter.is === "container" && parameter.shape !== "wrapper") || isScalar(from, parameter)
      ? MISFIT
      : OPEN;
  if (parameter.is === "instance")
    return argument.is === "instance" || argument.is === "external" || argument.is === "container" ? MISFIT : OPEN;
  if (parameter.is !== "external" && parameter.is !== "container") return OPEN;
  // A box converts to its value and back, but one number may not fit in another.
  if (
    isScalar(from, argument) &&
    kindOf(from, argument) !== "number" &&
    kindOf(from, argument) === kindOf(from, parameter)
  )
    return 1;
  if (isScalar(from, parameter))
    return isScalar(from, argument) && kindOf(from, argument) === kindOf(from, parameter) ? OPEN : MISFIT;
  // A library's hierarchy is not known, but it holds none of the repository's types.
  const mayInherit = ancestryOf(program, argument).some(({ is }) => is !== "instance");
  return mayInherit && !(parameter.is === "container" && isScalar(from, argument)) ? OPEN : MISFIT;
}

const kindOf = (from: Unit, value: Value): string | undefined => from.library.scalars?.[libraryTypeOf(value) ?? ""];
const isScalar = (from: Unit, value: Value): boolean => kindOf(from, value) !== undefined;

/** Variants of one function, as for different builds, of which a call means whichever is there. */
export function areVariants(refs: readonly Ref[]): boolean {
  const spelling = ({ unit, symbol }: Ref): string => {
    const types = unit.parameterTypes(symbol);
    return `${unit.file} ${types.length} ${types.join()}`;
  };
  return !!refs[0]!.unit.semantics.variants && refs.every((ref) => spelling(ref) === spelling(refs[0]!));
}

/** Whether a method replaces an inherited namesake, and does not overload it. */
export function overrides(method: Ref, inherited: Ref): boolean {
  const own = method.unit.parameterTypes(method.symbol);
  const other = inherited.unit.parameterTypes(inherited.symbol);
  return (
    own.length === other.length &&
    other.every((type, at) => type === own[at] || type === "" || own[at] === "" || type.startsWith("*"))
  );
}
