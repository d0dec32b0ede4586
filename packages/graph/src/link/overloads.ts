import { Op } from "@fovea/model";
import { UNCOUNTED } from "../store/vocabulary.ts";
import { argumentCount, type CallSite } from "./inference/calls.ts";
import { type CallContext, type Candidate, candidatesOf } from "./inference/candidates.ts";
import { areSameType, Fit, fitOf } from "./inference/fit.ts";
import { isVariable } from "./inference/type-variables.ts";
import type { Program } from "./program.ts";
import type { Unit } from "./unit.ts";
import type { Found, Ref } from "./values.ts";

/** What a call runs, of the definitions that its name leads to. A lookup that went by the arguments has chosen already. */
export const calleesOf = (program: Program, found: Found, site: CallSite): readonly Ref[] =>
  found.evidence === "overload" ? found.refs : chooseOverloads(program, found.refs, site, found);

/** Of functions that share a name, those that a call may mean. Where none fits, those that take as many arguments, or all. */
export function chooseOverloads(
  program: Program,
  refs: readonly Ref[],
  site: CallSite,
  context: CallContext = {},
): readonly Ref[] {
  if (refs.length < 2 || !site.unit.semantics.overloads || !hasKnownArguments(site)) return refs;
  const best = bestCandidates(program, refs, site, context);
  if (best.length > 0) return refsOf(best);
  const counted = refs.filter((ref) => program.graph.accepts(program.node(ref), argumentCount(site)));
  return counted.length > 0 ? counted : refs;
}

export const refsOf = (candidates: readonly Candidate[]): Ref[] => [...new Set(candidates.map(({ ref }) => ref))];

/** A list that is spread can only fill a parameter that takes the rest, where the compiler checks that. */
export function hasKnownArguments(site: CallSite): boolean {
  const { expressions: x, semantics } = site.unit;
  if (!semantics.typing) return argumentCount(site) !== UNCOUNTED;
  return x.items(site.expr).every((item) => x.op(item) !== Op.spread || x.first(item) !== 0);
}

/** Those that could fit the call, without any that another would surely be preferred to. */
export function bestCandidates(
  program: Program,
  refs: readonly Ref[],
  site: CallSite,
  context: CallContext,
): Candidate[] {
  const all = refs.flatMap((ref) => candidatesOf(program, ref, site, context));
  const best = all.filter((one) => !all.some((other) => other !== one && beats(program, site.unit, other, one)));
  return best.length > 0 ? best : all;
}

/** Whether `a` fits whenever `b` does, and is then the compiler's choice. */
function beats(program: Program, from: Unit, a: Candidate, b: Candidate): boolean {
  const isSame = a.types.map((type, at) => type.is !== "unknown" && areSameType(program, from, type, b.types[at]!));
  if (!a.fits.every((fit, at) => isSame[at] || fit >= Fit.boxed)) return false;
  const [phase, otherPhase] = [phaseOf(from, a), phaseOf(from, b)];
  if (phase !== otherPhase) return phase < otherPhase;
  const converts = (one: Candidate, other: Candidate, at: number): boolean =>
    fitOf(program, from, one.types[at]!, other.types[at]!) >= Fit.sure;
  let isBetter = false;
  for (const [at, fit] of a.fits.entries()) {
    if (isSame[at]) continue;
    const [isExact, isOtherExact] = [fit === Fit.exact, b.fits[at] === Fit.exact];
    if (isOtherExact && !isExact) return false;
    // What is not known to fit might fit exactly.
    const isCloser =
      isExact &&
      !isOtherExact &&
      b.types[at]!.is !== "unknown" &&
      (b.fits[at]! >= Fit.boxed || !isVariable(a.types[at]!));
    if (!isCloser && !converts(a, b, at)) return false;
    isBetter ||= isCloser || !converts(b, a, at);
  }
  if (isBetter) return true;
  const ties = [
    Number(a.isGeneric) - Number(b.isGeneric),
    Number(a.collects) - Number(b.collects),
    a.omitted - b.omitted,
  ];
  return (ties.find((difference) => difference !== 0) ?? 0) < 0;
}

/** A compiler may try all overloads without boxing, then with it, and only then those that collect arguments. */
function phaseOf({ semantics }: Unit, { collects, fits }: Candidate): number {
  if (collects && (semantics.typing?.restComesLast ?? !semantics.typing)) return 2;
  return Number(fits.includes(Fit.boxed));
}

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
  if (method.unit.semantics.typing && isGenericMethod(method) !== isGenericMethod(inherited)) return false;
  return (
    own.length === other.length &&
    other.every((type, at) => type === own[at] || type === "" || own[at] === "" || type.startsWith("*"))
  );
}

function isGenericMethod({ unit: { expressions: x, symbols }, symbol }: Ref): boolean {
  const { value = 0 } = symbols[symbol]!;
  return x.op(value) === Op.function && x.callable(value).typeParameters.length > 0;
}
