import { CALL_SIGNATURE, type Callable, type Expr, Op, Use } from "@fovea/model";
import { UNCOUNTED } from "../../store/vocabulary.ts";
import { bestCandidates, calleesOf } from "../overloads.ts";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import {
  asInstance,
  asType,
  type Bindings,
  either,
  type Found,
  type FunctionValue,
  functionValue,
  PRIMITIVE,
  type Ref,
  type TypeValue,
  typeValue,
  UNKNOWN,
  type Value,
  withArguments,
  withRefs,
} from "../values.ts";
import { slotsOf } from "./arguments.ts";
import { callbackOf } from "./callbacks.ts";
import { commonType, distanceTo } from "./conformity.ts";
import { indexInto, outcomeOf } from "./containers.ts";
import { find, rowKey, step, valueOf, valueOfFound } from "./evaluate.ts";
import { queryAt, resultOfQuery } from "./generated-client.ts";
import { fromLibrary } from "./library-calls.ts";
import { withListedType } from "./library-types.ts";
import { memberOf } from "./members.ts";
import { typedBindings } from "./type-variables.ts";
import { bindingsOf, expand, parameterKey, parameterKeysOf, typeOf, typesOf } from "./types.ts";

/** A call or construction, where it is written. */
export interface CallSite {
  readonly unit: Unit;
  readonly expr: Expr;
  readonly bindings?: Bindings | undefined;
}

export function argumentCount({ unit: { expressions: x, semantics }, expr }: CallSite): number {
  if (semantics.looseArguments === "all") return UNCOUNTED;
  const count = x.itemCount(expr);
  for (let position = 0; position < count; position++) {
    const op = x.op(x.item(expr, position));
    if (op === Op.spread || (semantics.looseArguments && (op === Op.named || op === Op.function))) return UNCOUNTED;
  }
  return Math.min(count, UNCOUNTED);
}

/** What a call that is written in the source gives. */
export function resultOfCall(program: Program, site: CallSite): Value {
  const { unit, expr, bindings } = site;
  const x = unit.expressions;
  const callee = x.first(expr);
  const query = queryAt(program, unit, expr);
  if (query?.model) return resultOfQuery(query, query.model);
  const name = x.op(callee) === Op.generic ? x.first(callee) : callee;
  if (unit.semantics.overloads && x.use(name) === Use.call) {
    const found = find(program, unit, name, bindings);
    const ref = found.refs[0];
    if (!ref) {
      const written = name === callee ? [] : typesOf(program, unit, x.items(callee), bindings);
      return withListedType(
        program,
        unit,
        name,
        resultOf(program, valueOf(program, unit, callee, bindings), site),
        written,
      );
    }
    // The accessor of a record's field.
    if (!found.value && unit.semantics.separateCallables && ref.unit.symbols[ref.symbol]!.kind === "field")
      return valueOfFound(program, found);
    if (found.refs.length > 1 && !found.value) {
      const results = functionsCalled(program, found, site).map((one) => resultOf(program, one, site));
      const isAgreed = results.every(
        (result) => result === results[0] || distanceTo(program, result, results[0]!) === 0,
      );
      if (!isAgreed) return UNKNOWN;
      return unit.semantics.typing ? commonType(program, unit, results) : results[0]!;
    }
  }
  return resultOf(program, valueOf(program, unit, callee, bindings), site);
}

/** Each overload that a call may mean, with the type arguments that the call writes. */
export function functionsCalled(program: Program, found: Found, site: CallSite): Value[] {
  const x = site.unit.expressions;
  const callee = x.first(site.expr);
  const written = x.op(callee) === Op.generic ? typesOf(program, site.unit, x.items(callee), site.bindings) : undefined;
  return calleesOf(program, found, site).map((ref) => {
    const value = valueOfFound(program, withRefs(found, [ref]));
    return written && (value.is === "function" || value.is === "type") ? withArguments(value, written) : value;
  });
}

/** What calling a value gives. */
export function resultOf(program: Program, callee: Value, site?: CallSite): Value {
  return step(program, UNKNOWN, () => {
    const plain = expand(program, callee);
    const argument = (position: number): Value => {
      const item = site?.unit.expressions.items(site.expr).at(position);
      return site && item ? valueOf(program, site.unit, item, site.bindings) : UNKNOWN;
    };
    switch (plain.is) {
      case "function":
        return returnedBy(program, plain, site);
      case "type":
        return constructed(program, plain, site);
      case "instance": {
        const operator = callOperatorOf(program, plain);
        // Calling an enum's variant makes one.
        return operator.is === "function"
          ? returnedBy(program, operator, site)
          : plain.unit.symbols[plain.symbol]!.kind === "type"
            ? plain
            : UNKNOWN;
      }
      case "either":
        return either(plain.choices.map((choice) => resultOf(program, choice, site)));
      case "builtin":
        if (plain.receiver.is === "container" && plain.receiver.shape === "tuple" && site && !site.unit.library.methods)
          return UNKNOWN;
        if (plain.outcome === "selected")
          return site && site.unit.expressions.itemCount(site.expr) > 0
            ? resultOf(program, argument(0))
            : plain.receiver;
        return outcomeOf(program, site?.unit, plain.outcome, plain.receiver, () => argument(0));
      case "external":
        if (site && plain.isInstance && site.unit.semantics.typing)
          return callbackOf(program, site.unit, plain)?.result ?? UNKNOWN;
        return site ? fromLibrary(program, plain, site, argument) : UNKNOWN;
      case "primitive":
        return PRIMITIVE;
      default:
        return UNKNOWN;
    }
  });
}

export function callOperatorOf(program: Program, instance: TypeValue): Value {
  const name = instance.unit.semantics.callOperator ?? CALL_SIGNATURE;
  return valueOfFound(program, memberOf(program, instance.unit, instance, name));
}

/** The method that runs when a type is constructed, which may be inherited. */
export function constructorOf(program: Program, type: TypeValue): Found | undefined {
  const { unit, symbol } = type;
  const own = unit.symbols[symbol]!.name;
  // Where a type has constructors without writing any, it does not inherit them.
  const isOwn = (ref: Ref): boolean => {
    const { ownerName, parent } = ref.unit.symbols[ref.symbol]!;
    return (ownerName ?? ref.unit.symbols[parent]?.name) === own;
  };
  const names = unit.semantics.constructors ?? (unit.semantics.implicitSelf ? [own] : []);
  return names
    .map((name) => memberOf(program, unit, name === own ? asType(type) : asInstance(type), name))
    .find(({ refs: [ref] }) => ref && (!unit.semantics.implicitConstructors || isOwn(ref)));
}

/** The constructors that a call may mean, where one may be written in the class's header. */
export function constructorsCalled(program: Program, type: TypeValue, site: CallSite): Value[] {
  const bindings = bindingsOf(program, type);
  return bestCandidates(program, [type], site, { bindings }).flatMap(({ signature }) =>
    signature ? [functionValue(signature.unit, [signature.row], bindings)] : [],
  );
}

function constructed(program: Program, type: TypeValue, site: CallSite | undefined): Value {
  const keys = site && type.arguments.length === 0 ? parameterKeysOf(program, type) : [];
  const found = keys.length > 0 ? constructorOf(program, type) : undefined;
  const [typed] = site && keys.length > 0 && type.unit.semantics.typing ? constructorsCalled(program, type, site) : [];
  const initialiser = typed ?? (found && valueOfFound(program, found));
  if (initialiser?.is !== "function") return asInstance(type);
  const declared = initialiser.unit.expressions.callable(initialiser.signatures[0]!);
  const callable = typed
    ? { ...declared, typeParameters: type.unit.symbols[type.symbol]!.typeParameters ?? [] }
    : declared;
  const bindings = inferBindings(program, initialiser, callable, site, true);
  return typeValue(
    "instance",
    type.unit,
    type.symbol,
    keys.map((key) => bindings?.get(key) ?? UNKNOWN),
  );
}

/** The signatures that take the call's number of arguments, or all of them if none does. */
export function fittingSignatures({ unit, signatures }: FunctionValue, site: CallSite | undefined): Callable[] {
  const all = signatures.map((signature) => unit.expressions.callable(signature));
  if (!site || all.length < 2) return all;
  const count = argumentCount(site);
  const fitting = all.filter(
    ({ required, accepted }) => count === UNCOUNTED || (count >= required && count <= accepted),
  );
  return fitting.length > 0 ? fitting : all;
}

function returnedBy(program: Program, callee: FunctionValue, site: CallSite | undefined): Value {
  for (const callable of fittingSignatures(callee, site).slice(0, 3)) {
    if (!callable.returnType && !callable.returned) continue;
    const bindings = inferBindings(program, callee, callable, site, true);
    const result = callable.returnType
      ? typeOf(program, callee.unit, callable.returnType, bindings)
      : // Without bindings the body's answer is remembered, which also ends recursion.
        valueOf(program, callee.unit, callable.returned);
    if (result.is !== "unknown") return result;
  }
  return UNKNOWN;
}

/** Binds a function's type parameters: as written at the call, or else from its arguments. */
export function inferBindings(
  program: Program,
  callee: FunctionValue,
  callable: Callable,
  site: CallSite | undefined,
  withCallbacks: boolean,
): Bindings | undefined {
  const { unit } = callee;
  const x = unit.expressions;
  const isGeneric =
    callable.typeParameters.length > 0 ||
    unit.library.typeVariable !== undefined ||
    site?.unit.expressions.op(site.expr) === Op.construct;
  if (!isGeneric) return callee.bindings;
  if (unit.semantics.typing) return typedBindings(program, callee, callable, site, withCallbacks);
  const bindings = new Map(callee.bindings);
  for (const [index, given] of (callee.arguments ?? []).entries())
    if (callable.typeParameters[index] && given.is !== "unknown")
      bindings.set(rowKey(unit, callable.typeParameters[index]), given);

  const unify = (type: Expr, given: () => Value, depth: number): void => {
    const key = parameterKey(program, unit, type);
    if (key !== undefined) {
      const value = bindings.has(key) ? UNKNOWN : given();
      if (value.is !== "unknown" && value.is !== "primitive") bindings.set(key, value);
    } else if (depth > 3) return;
    else if (x.op(type) === Op.listOf) unify(x.first(type), () => indexInto(program, given()), depth + 1);
    else if (x.op(type) === Op.either) for (const choice of x.items(type)) unify(choice, given, depth + 1);
    else if (x.op(type) === Op.function && withCallbacks)
      unify(x.callable(type).returnType, () => resultOf(program, given()), depth + 1);
    else if (x.op(type) === Op.generic)
      for (const [index, item] of x.items(type).entries()) unify(item, () => typeArgumentOf(given(), index), depth + 1);
  };
  const slots = site ? slotsOf(program, unit, callable, site) : [];
  for (const [position, item] of site ? site.unit.expressions.items(site.expr).entries() : []) {
    if (!withCallbacks && [Op.function, Op.object].includes(site!.unit.expressions.op(item) as never)) continue;
    const declared = slots[position]?.type;
    if (declared) unify(declared, () => valueOf(program, site!.unit, item, site!.bindings), 0);
  }
  return bindings.size > 0 ? bindings : undefined;
}

function typeArgumentOf(value: Value, index: number): Value {
  if (value.is === "type") return asInstance(value);
  if (value.is === "container") return value.shape === "tuple" ? either(value.items) : (value.items[index] ?? UNKNOWN);
  return (value.is === "instance" || value.is === "external" ? value.arguments?.[index] : undefined) ?? UNKNOWN;
}
