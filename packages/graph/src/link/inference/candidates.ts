// One signature, held against one call.
import { type Callable, type Expr, Gives, hasModifier, Op } from "@fovea/model";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import { ARRAY, type Bindings, type Ref, typeValue, UNKNOWN, type Value } from "../values.ts";
import { fillsAll, type Slot, slotsOf } from "./arguments.ts";
import { callbackOf, type CallbackType } from "./callbacks.ts";
import { callOperatorOf, type CallSite, constructorOf } from "./calls.ts";
import { rowKey, valueOf, valueOfSymbol } from "./evaluate.ts";
import { Fit, fitOf, fitOfFunction } from "./fit.ts";
import { typeNameOf } from "./library-types.ts";
import { declaredType, isDeclaredTop, isVariable, TOP, withVariables } from "./type-variables.ts";
import { expand, typesOf } from "./types.ts";

export interface Candidate {
  readonly ref: Ref;
  readonly signature: Signature | undefined;
  /** For the receiver of an extension, if there is one, and then for each argument. */
  readonly types: readonly Value[];
  readonly fits: readonly Fit[];
  readonly isGeneric: boolean;
  /** Its last parameter collects arguments, or would if there were more. */
  readonly collects: boolean;
  /** How many parameters are left to their defaults. */
  readonly omitted: number;
}

/** What else a lookup knows of a call. */
export interface CallContext {
  readonly bindings?: Bindings | undefined;
  /** What an extension would be called on. */
  readonly receiver?: Value | undefined;
}

interface Signature {
  readonly unit: Unit;
  readonly row: Expr;
  readonly bindings: Bindings | undefined;
  /** Where a class is called: the constructor, unless it is the one in the header. */
  readonly method?: Ref;
}

/** The ways in which a call could mean a definition. None if it surely cannot. */
export function candidatesOf(program: Program, ref: Ref, site: CallSite, context: CallContext): Candidate[] {
  program.consult(ref);
  const { kind, type } = ref.unit.symbols[ref.symbol]!;
  // In `val size by size()` the property is not what is called.
  const isBeingSet =
    (kind === "field" || kind === "decl") &&
    !type &&
    ref.unit === site.unit &&
    site.unit.expressions.owner(site.expr) === ref.symbol;
  if (isBeingSet || !isAccessible(ref, site.unit)) return [];
  const signatures = signaturesOf(program, ref, context.bindings);
  if (signatures) return signatures.flatMap((signature) => match(program, ref, signature, site, context) ?? []);
  const count = site.unit.expressions.itemCount(site.expr);
  const types = Array.from({ length: count + Number(context.receiver !== undefined) }, () => UNKNOWN);
  return [
    {
      ref,
      signature: undefined,
      types,
      fits: types.map(() => Fit.open),
      isGeneric: false,
      collects: false,
      omitted: 0,
    },
  ];
}

function isAccessible({ unit, symbol }: Ref, from: Unit): boolean {
  const member = unit.symbols[symbol]!;
  if (unit === from || !from.semantics.typing || !hasModifier(member, "private")) return true;
  return hasModifier(unit.symbolAt(member.parent) ?? {}, "partial");
}

/** What runs when a definition is called, or undefined if that is not known. */
function signaturesOf(program: Program, ref: Ref, bindings: Bindings | undefined): Signature[] | undefined {
  const { unit, symbol } = ref;
  const { kind, value = 0, type, primaryConstructor } = unit.symbols[symbol]!;
  const x = unit.expressions;
  if (x.op(value) === Op.function && !type) return [{ unit, row: value, bindings }];
  if (!unit.semantics.typing || (unit.semantics.separateCallables && kind === "field")) return undefined;
  if (kind === "class" || (kind === "type" && !type)) {
    const written = constructorOf(program, typeValue("type", unit, symbol))?.refs ?? [];
    const known = bindings ?? withVariables(program, unit, unit.symbols[symbol]!.typeParameters ?? [], undefined);
    const all = written.flatMap((method): Signature[] => {
      program.consult(method);
      const row = method.unit.symbols[method.symbol]!.value!;
      return [{ unit: method.unit, row, bindings: known, method }];
    });
    if (primaryConstructor) all.push({ unit, row: primaryConstructor, bindings: known });
    return all.length > 0 ? all : undefined;
  }
  if (kind === "interface" || kind === "type") return undefined;
  const held = expand(program, valueOfSymbol(program, ref, bindings));
  const func = held.is === "instance" ? callOperatorOf(program, held) : held;
  if (func.is === "function") return func.signatures.map((row) => ({ unit: func.unit, row, bindings: func.bindings }));
  return mayBeCalled(program, unit, held) ? undefined : [];
}

/** A variable that holds plain data does not hide a function of its name. */
export function mayBeCalled(program: Program, from: Unit, value: Value): boolean {
  const plain = expand(program, value);
  if (plain.is === "instance") return callOperatorOf(program, plain).is === "function";
  return plain.is !== "container" && fitOfFunction(program, from, plain) !== Fit.no;
}

function match(
  program: Program,
  ref: Ref,
  signature: Signature,
  site: CallSite,
  context: CallContext,
): Candidate | undefined {
  const { unit } = signature;
  const callable = unit.expressions.callable(signature.row);
  if (signature.method && !isAccessible(signature.method, site.unit)) return undefined;
  const x = site.unit.expressions;
  const slots = slotsOf(program, unit, callable, site);
  const written =
    x.op(site.expr) === Op.call && x.op(x.first(site.expr)) === Op.generic ? x.items(x.first(site.expr)) : undefined;
  const isFunction = ref.unit.symbols[ref.symbol]!.kind !== "class";
  if (!fillsAll(callable, slots) || (written && isFunction && written.length !== callable.typeParameters.length))
    return undefined;
  const bindings = new Map(withVariables(program, unit, callable.typeParameters, signature.bindings));
  for (const [at, given] of typesOf(program, site.unit, isFunction ? (written ?? []) : [], undefined).entries())
    bindings.set(rowKey(unit, callable.typeParameters[at]!), given);

  const [types, fits]: [Value[], Fit[]] = [[], []];
  const { owner } = ref.unit.symbols[ref.symbol]!;
  const given = bindings.size > 0 ? bindings : undefined;
  if (context.receiver) {
    types.push(declaredType(program, ref.unit, owner ?? 0, given));
    fits.push(fitOf(program, site.unit, context.receiver, types[0]!));
  }
  let collects = callable.rest >= 0;
  for (const [index, slot] of (slots as Slot[]).entries()) {
    const item = x.item(site.expr, index);
    let type = slot.type ? declaredType(program, unit, slot.type, given) : TOP;
    let fit = fitOfArgument(program, site.unit, item, type);
    if (slot.position === callable.rest && slot.type) {
      type = declaredType(program, unit, itemTypeOf(unit, slot.type), given);
      const isLone = slots.length === index + 1 && !slot.rest && takesWholeList(site.unit, item);
      if (isLone && fit >= Fit.likely) [type, collects] = [declaredType(program, unit, slot.type, given), false];
      else fit = eitherFit(isLone ? fit : Fit.no, fitOfArgument(program, site.unit, item, type));
      // Then it would be an exact match, which no other overload could beat.
      if (isLone && fitOfArgument(program, site.unit, item, declaredType(program, unit, slot.type, given)) === Fit.open)
        type = UNKNOWN;
    } else if (x.op(item) === Op.spread) return undefined;
    types.push(type);
    fits.push(fit);
  }
  if (fits.includes(Fit.no)) return undefined;
  const omitted = Math.max(0, callable.parameters.length - Number(callable.rest >= 0) - slots.length);
  return { ref, signature, types, fits, isGeneric: callable.typeParameters.length > 0, collects, omitted };
}

/** The `T` of `T[]` or `Span<T>`. */
const itemTypeOf = ({ expressions: x }: Unit, list: Expr): Expr =>
  x.op(list) === Op.generic ? x.item(list, 0) : x.first(list);

/** An argument that is no item may still be the whole list. */
const eitherFit = (asList: Fit, asItem: Fit): Fit => (asList === Fit.open && asItem === Fit.no ? Fit.open : asItem);

/** Where a list is not spread by a mark, it can stand for all the remaining arguments. */
const takesWholeList = ({ pack, expressions: x }: Unit, item: Expr): boolean =>
  !pack?.syntax.spreads || x.op(item) === Op.named;

function fitOfArgument(program: Program, from: Unit, item: Expr, type: Value): Fit {
  const x = from.expressions;
  const row = x.op(item) === Op.named ? x.first(item) : item;
  const wanted = expand(program, type);
  const takesAnything = wanted === TOP || isVariable(wanted);
  if (x.op(row) === Op.null) return fitOfAbsent(from, wanted);
  if (x.op(row) === Op.function && !takesAnything) return fitOfLambda(program, from, x.callable(row), wanted);
  if (
    x.op(row) === Op.wanted ||
    (x.op(row) === Op.function && from.semantics.typing?.lambdasImplement && wanted === TOP)
  )
    return Fit.open;
  return fitOf(program, from, isDeclaredTop(program, from, row) ? TOP : valueOf(program, from, row), wanted);
}

function fitOfAbsent(from: Unit, wanted: Value): Fit {
  const { neverAbsent, boxes } = from.semantics.typing!;
  const name = typeNameOf(from, wanted) ?? "";
  if (neverAbsent === "marked" || isVariable(wanted)) return Fit.open;
  if (neverAbsent.includes(name)) return Fit.no;
  const isReference =
    wanted === TOP ||
    name === ARRAY ||
    from.library.scalars?.[name] === "text" ||
    (wanted.is === "instance" && wanted.unit.symbols[wanted.symbol]!.kind === "interface");
  return isReference || boxes ? Fit.sure : Fit.open;
}

function fitOfLambda(program: Program, from: Unit, lambda: Callable, wanted: Value): Fit {
  const callback = from.semantics.typing && callbackOf(program, from, wanted);
  if (!callback) return fitOfFunction(program, from, wanted);
  const count = lambda.parameters.length;
  const mayBeImplicit = count === 0 && from.pack?.syntax.implicitParameter !== undefined;
  if (count === callback.parameters.length || (mayBeImplicit && callback.parameters.length === 1))
    return fitOfResult(program, from, lambda, callback);
  // `delegate { … }` and `fun T.() {}` need not list what they take.
  return count === 0 && !mayBeImplicit && !from.semantics.typing?.lambdasImplement ? Fit.open : Fit.no;
}

/** A lambda that has a value is passed where none is wanted only as a last resort. */
function fitOfResult(program: Program, from: Unit, lambda: Callable, { isVoid, result }: CallbackType): Fit {
  if (isVoid === undefined || from.pack?.syntax.implicitParameter) return Fit.likely;
  if (lambda.gives === (isVoid ? Gives.value : Gives.nothing)) return Fit.no;
  // With parameters, its value may depend on the overload that is being chosen.
  const value = lambda.parameters.length === 0 ? valueOf(program, from, lambda.returned) : UNKNOWN;
  const hasValue = lambda.gives === Gives.value || value.is === "instance" || typeNameOf(from, value) !== undefined;
  if (hasValue && isVoid) return Fit.boxed;
  return hasValue && isVariable(result) ? Fit.sure : Fit.likely;
}
