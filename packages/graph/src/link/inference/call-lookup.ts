// Where a compiler looks further if what it found first does not fit the call: members, then extensions, then functions.
import { type Expr, Op, Use } from "@fovea/model";
import { bestCandidates, hasKnownArguments, refsOf } from "../overloads.ts";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import {
  builtin,
  external,
  type Found,
  just,
  leadsTo,
  type Meaning,
  type Ref,
  UNKNOWN,
  type Value,
  withEvidence,
  withRefs,
} from "../values.ts";
import { callbackOf } from "./callbacks.ts";
import type { CallSite } from "./calls.ts";
import { type Candidate, mayBeCalled } from "./candidates.ts";
import { ancestryOf } from "./conformity.ts";
import { find, valueOf } from "./evaluate.ts";
import { extensionLevels, functionLevels, isExtension, missedMember } from "./extensions.ts";
import { Fit, fitOf } from "./fit.ts";
import { typeNameOf } from "./library-types.ts";
import { memberOf } from "./members.ts";
import { OF_LIBRARY, receiversAround } from "./receivers.ts";
import { declaredType, isDeclaredTop, TOP, Unifier, withVariables } from "./type-variables.ts";
import { typeOf } from "./types.ts";

/** It may be a library's, or one of the repository's that could not be told. */
const doubted = (name: string): Found => withEvidence(just(external(name)), "declaration");

/** Offered the definitions of a name level by level, it keeps those of the first level that fits. */
class Lookup {
  readonly #program: Program;
  readonly #unit: Unit;
  readonly #site: CallSite | undefined;
  /** What may fit so far. While none is sure to, those of later levels are added. */
  #chosen: Found | undefined;
  isDone = false;
  /** An extension was offered that may or may not be for its receiver. */
  isInDoubt = false;
  /** What was chosen takes a type of the repository, which no method of a library declares. */
  namesOwnType = false;
  /** The first definitions that were offered and do not fit. A call that was left behind by an edit still means them. */
  unfit: Found | undefined;

  constructor(program: Program, unit: Unit, expr: Expr, meaning: Meaning) {
    this.#program = program;
    this.#unit = unit;
    const call = meaning === "call" ? unit.callOf(expr) : 0;
    this.#site = call && hasKnownArguments({ unit, expr: call }) ? { unit, expr: call } : undefined;
  }

  get chosen(): Found | undefined {
    return this.#chosen;
  }

  offer(found: Found, receiver?: Value): void {
    if (this.isDone || found.refs.length === 0) return;
    if (!this.#site || found.value) return this.#take(found, true);
    const best = bestCandidates(this.#program, found.refs, this.#site, { bindings: found.bindings, receiver });
    if (best.length === 0) return void (this.unfit ??= found);
    // Only on a receiver that is known does an extension count.
    if (receiver && receiver !== UNKNOWN && best.every(({ fits }) => fits[0]! < Fit.likely))
      return void (this.isInDoubt = true);
    const isSure = ({ fits }: Candidate): boolean => fits.every((fit) => fit >= Fit.likely);
    const refs = refsOf(best);
    this.namesOwnType = best.every((one) => isSure(one) && one.types.slice(1).some(({ is }) => is === "instance"));
    this.#take(
      refs.length > 1 ? withEvidence(withRefs(found, refs), "overload") : withRefs(found, refs),
      best.some(isSure),
    );
  }

  offerExtensions(refs: readonly Ref[], receiver: Value): void {
    if (this.isDone) return;
    const [program, from] = [this.#program, this.#unit];
    const unifier = new Unifier(program, from, undefined);
    const fitting = refs.flatMap((ref) => {
      const { unit, symbol } = ref;
      const { owner = 0, value = 0, typeParameters = [] } = unit.symbols[symbol]!;
      program.consult(ref);
      const variables =
        unit.expressions.op(value) === Op.function ? unit.expressions.callable(value).typeParameters : typeParameters;
      const type = declaredType(program, unit, owner, withVariables(program, unit, variables, undefined));
      const fit = fitOf(program, from, receiver, type);
      this.isInDoubt ||= fit === Fit.open;
      if (fit === Fit.no || (fit === Fit.open && !this.#site)) return [];
      unifier.unify(type, receiver);
      return [{ ref, type }];
    });
    // With no arguments to go by, the nearest type is meant.
    const yields = ({ type }: (typeof fitting)[number]): boolean =>
      fitting.some(
        (other) =>
          fitOf(program, from, other.type, type) >= Fit.sure && fitOf(program, from, type, other.type) < Fit.sure,
      );
    const kept = fitting.filter((one) => this.#site || !yields(one)).map(({ ref }) => ref);
    this.offer(leadsTo(kept, "receiver-type", unifier.bindings.size > 0 ? unifier.bindings : undefined), receiver);
  }

  #take(found: Found, isSure: boolean): void {
    const earlier = this.#chosen;
    const isNew = (ref: Ref): boolean =>
      !earlier!.refs.some((other) => other.unit === ref.unit && other.symbol === ref.symbol);
    const added = earlier ? found.refs.filter(isNew) : [];
    if (!earlier) this.#chosen = found;
    else if (added.length > 0)
      this.#chosen = leadsTo(
        [...earlier.refs, ...added],
        "overload",
        new Map([...(earlier.bindings ?? []), ...(found.bindings ?? [])]),
      );
    this.isDone = isSure;
  }
}

const withoutExtensions = (found: Found): Found =>
  found.refs.some(isExtension)
    ? withRefs(
        found,
        found.refs.filter((ref) => !isExtension(ref)),
      )
    : found;

const extendsLibrary = (program: Program, { unit, symbol }: Ref): boolean =>
  typeOf(program, unit, unit.symbols[symbol]!.owner!).is === "external";

/** A base from a library may have a method that fits where the type's own do not. */
function mayInheritMore(program: Program, from: Unit, receiver: Value): boolean {
  const { plainBases } = from.semantics.typing!;
  return ancestryOf(program, receiver).some(
    (base) => base.is !== "instance" && base.is !== "type" && !plainBases.includes(typeNameOf(from, base) ?? ""),
  );
}

/** The receiver is a library's, or extends one, and the library is known to have a method of that name. */
function mayBeInLibrary(program: Program, from: Unit, receiver: Value, name: string, members: Found): boolean {
  const isKnown = members.value?.is === "builtin" || !!from.semantics.typing!.commonMethods?.includes(name);
  return isKnown && mayInheritMore(program, from, receiver);
}

/** `receiver.name`, given the receiver's `members` of that name. */
export function memberOrExtension(
  program: Program,
  unit: Unit,
  expr: Expr,
  meaning: Meaning,
  receiver: Value,
  members: Found,
): Found {
  const name = unit.expressions.text(expr);
  const { extensions } = unit.semantics;
  const isStatic = receiver.is === "module" || (receiver.is === "type" && extensions !== "scoped");
  if (meaning === "type" || receiver.is === "module") return members;
  const callsIt =
    unit.semantics.typing!.callMethods.includes(name) && members.refs.length === 0 && receiver.is !== "container";
  if (callsIt && callbackOf(program, unit, receiver)) return just(receiver);
  const lookup = new Lookup(program, unit, expr, meaning);
  lookup.offer(isStatic ? members : withoutExtensions(members));
  const levels = lookup.isDone || isStatic || !extensions ? [] : extensionLevels(program, unit, expr, meaning);
  const isOwnMember = lookup.chosen !== undefined;
  const extended = isDeclaredTop(program, unit, unit.expressions.first(expr)) ? TOP : receiver;
  if (extended.is !== "unknown") for (const level of levels) lookup.offerExtensions(level, extended);
  // A type's own method comes before any extension.
  const isContested = !isOwnMember && mayBeInLibrary(program, unit, receiver, name, members);
  const isTold = lookup.namesOwnType || (extensions === "scoped" && lookup.isDone);
  if (lookup.chosen && isContested && !isTold)
    return members.value?.is === "builtin" ? withEvidence(members, "declaration") : doubted(name);
  if (lookup.chosen) return lookup.chosen;
  const outcome = unit.library.methods?.any?.[name];
  if (outcome) return just(builtin(outcome, receiver));
  if (lookup.unfit && members.value?.is !== "builtin")
    return lookup.isInDoubt || mayInheritMore(program, unit, receiver) ? doubted(name) : lookup.unfit;
  if (!extensions || isStatic) return members;
  if (members.refs.length > 0) return doubted(name);
  return missedMember(members);
}

/** A name alone, where it may be a member or an extension of any receiver around it. Undefined leaves it to the scopes. */
export function findByReceivers(program: Program, unit: Unit, expr: Expr, meaning: Meaning): Found | undefined {
  const { expressions: x, symbols } = unit;
  const bound = x.op(expr) === Op.symbol ? symbols[x.first(expr)] : undefined;
  if ((x.use(expr) !== Use.value && x.use(expr) !== Use.call) || (bound?.local && !bound.owner)) return undefined;
  const local = x.op(expr) === Op.free ? x.first(expr) : 0;
  if (local && mayBeCalled(program, unit, valueOf(program, unit, local))) return find(program, unit, local);
  const name = x.text(expr);
  const lookup = new Lookup(program, unit, expr, meaning);
  let levels: Ref[][] | undefined;
  let ofLibrary: Found | undefined;
  let [isHidden, isOpen, isInLibrary] = [false, false, false];
  for (const receiver of receiversAround(program, unit, expr)) {
    isInLibrary ||= receiver === OF_LIBRARY;
    if (receiver === OF_LIBRARY) continue;
    isHidden ||= receiver.is === "unknown" && lookup.chosen === undefined;
    isOpen ||= mayInheritMore(program, unit, receiver);
    const members = memberOf(program, unit, receiver, name, meaning);
    if (members.value?.is === "builtin" || (members.refs.length === 0 && members.value?.is === "container"))
      ofLibrary ??= members;
    lookup.offer(withoutExtensions(members));
    if (lookup.isDone) break;
    const isContested = !lookup.chosen && meaning === "call" && mayBeInLibrary(program, unit, receiver, name, members);
    if (receiver.is !== "unknown")
      for (const level of (levels ??= extensionLevels(program, unit, expr, meaning)))
        lookup.offerExtensions(level, receiver);
    if (lookup.isDone) break;
    // A method of the library's type hides what is further out.
    if (isContested && receiver.is !== "instance" && receiver.is !== "unknown")
      return ofLibrary ? withEvidence(ofLibrary, "declaration") : doubted(name);
  }
  // A nearer receiver, whose type is not known, may have a member of that name too.
  if (isHidden && lookup.chosen && !/^[A-Z]/.test(name)) return just(UNKNOWN);
  if (meaning === "call")
    for (const level of lookup.isDone ? [] : functionLevels(program, unit, name, meaning))
      lookup.offer(withoutExtensions(level));
  if (lookup.chosen) return lookup.chosen;
  if (ofLibrary) return ofLibrary;
  // Nothing else in scope has the name, so the library's lambda has the receiver that an extension needs.
  if (isInLibrary && !lookup.unfit && !unit.isBuiltIn(name))
    for (const level of (levels ??= extensionLevels(program, unit, expr, meaning)))
      lookup.offer(
        leadsTo(
          level.filter((ref) => extendsLibrary(program, ref)),
          "scope",
        ),
        UNKNOWN,
      );
  if (lookup.chosen) return lookup.chosen;
  if (lookup.unfit && unit.isBuiltIn(name)) return just(external(name));
  const isType = lookup.unfit?.refs.some((ref) => ref.unit.symbols[ref.symbol]!.kind === "class");
  if (lookup.unfit) return (isOpen || lookup.isInDoubt) && !isType ? doubted(name) : lookup.unfit;
  const hasOnlyExtensions = (levels ?? extensionLevels(program, unit, expr, meaning)).length > 0;
  if (!hasOnlyExtensions) return undefined;
  const [plain] = functionLevels(program, unit, name, meaning)
    .map(withoutExtensions)
    .filter(({ refs }) => refs.length > 0);
  return plain ?? (unit.isBuiltIn(name) ? just(external(name)) : just(UNKNOWN));
}
