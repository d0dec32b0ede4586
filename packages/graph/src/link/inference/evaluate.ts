import { type Expr, type Expressions, Op, TEMPLATE, Use } from "@fovea/model";
import type { Program } from "../program.ts";
import { Key } from "../trace.ts";
import type { Unit } from "../unit.ts";
import {
  asType,
  type Bindings,
  container,
  either,
  external,
  fileModule,
  type Found,
  functionValue,
  just,
  libraryInstance,
  type Meaning,
  PRIMITIVE,
  type Ref,
  typeValue,
  UNKNOWN,
  type Value,
  withArguments,
} from "../values.ts";
import { basesOf } from "./bases.ts";
import { findByReceivers } from "./call-lookup.ts";
import { resultOf, resultOfCall } from "./calls.ts";
import { elementOf, indexInto, itemOf, protocolOf, unwrap } from "./containers.ts";
import { parameterValue } from "./expected.ts";
import { wantedValue } from "./expected-types.ts";
import { findImported, settle } from "./imported.ts";
import { withListedType } from "./library-types.ts";
import { findMacro } from "./macros.ts";
import { memberOf } from "./members.ts";
import { delegatedBy, oneOf, operationOn } from "./operators.ts";
import { selfInObject } from "./options.ts";
import { fieldInPattern } from "./patterns.ts";
import { onPlatform } from "./platforms.ts";
import { receiverOfLambda, selfInLambda } from "./receivers.ts";
import { findBound, findFree, findMember, findThroughSelf, isInStaticMethod, withArity } from "./references.ts";
import { instanceOf, typeOf, typesOf } from "./types.ts";
import { wrappedBy } from "./wrappers.ts";

/** No file has this many expressions, so file and row make one number. */
const ROWS_PER_FILE = 2 ** 24;

export const rowKey = (unit: Unit, expr: Expr): number => unit.file * ROWS_PER_FILE + expr;

/** Runs one step of inference, or gives `fallback` when the expression being linked has used up its share. */
export function step<Result>(program: Program, fallback: Result, run: () => Result): Result {
  return program.effort.enter() ? program.effort.leave(run()) : fallback;
}

/** One step that works out an expression. Without bindings, the result holds for every later asking. */
export function inferOnce(
  program: Program,
  unit: Unit,
  expr: Expr,
  bindings: Bindings | undefined,
  as: "value" | "type",
  infer: typeof evaluate,
): Value {
  if (expr === 0) return UNKNOWN;
  const known = bindings ? undefined : program.known(unit);
  const results = as === "value" ? known?.values : known?.types;
  const earlier = results?.get(expr);
  if (earlier) return earlier;
  // What is defined by itself is unknown.
  results?.set(expr, UNKNOWN);
  const value = program.effort.enter() ? program.effort.leave(infer(program, unit, expr, bindings)) : UNKNOWN;
  results?.set(expr, value);
  return value;
}

/** What an expression is, as far as declarations and light inference can tell. */
export function valueOf(program: Program, unit: Unit, expr: Expr, bindings?: Bindings): Value {
  return inferOnce(program, unit, expr, bindings, "value", evaluate);
}

const valuesOf = (program: Program, unit: Unit, exprs: readonly Expr[], bindings: Bindings | undefined): Value[] =>
  exprs.map((expr) => valueOf(program, unit, expr, bindings));

const isClass = (base: Value): boolean => base.is !== "instance" || base.unit.symbols[base.symbol]!.kind === "class";

function evaluate(program: Program, unit: Unit, expr: Expr, bindings: Bindings | undefined): Value {
  const x = unit.expressions;
  const first = x.first(expr);
  switch (x.op(expr)) {
    case Op.free:
    case Op.symbol:
    case Op.import:
    case Op.member:
    case Op.module: {
      const found = find(program, unit, expr, bindings);
      const value = valueOfFound(program, found);
      if (unit.semantics.typing && found.refs.length === 0 && x.op(expr) === Op.member && x.use(expr) === Use.value)
        return withListedType(program, unit, expr, value);
      const isCalled = value.is === "function" || value.is === "builtin";
      return isCalled && unit.semantics.callsByName && x.use(expr) === Use.value ? resultOf(program, value) : value;
    }
    case Op.local:
    case Op.named:
      return valueOf(program, unit, first, bindings);
    case Op.self: {
      const self =
        (unit.semantics.extensions === "scoped" && selfInLambda(program, unit, expr)) ||
        typeOf(program, unit, first, bindings);
      if (self.is === "object") return selfInObject(program, self);
      return self.is === "instance" && isInStaticMethod(unit, expr) ? asType(self) : self;
    }
    case Op.super: {
      const self = typeOf(program, unit, first, bindings);
      if (self.is !== "instance") return UNKNOWN;
      const bases = basesOf(program, self);
      const base = bases.find(isClass) ?? bases[0] ?? external("super");
      return base.is === "instance" && isInStaticMethod(unit, expr) ? asType(base) : base;
    }
    case Op.call:
      return resultOfCall(program, { unit, expr, bindings });
    case Op.construct: {
      const type = typeOf(program, unit, first, bindings);
      return type.is === "instance" && type.arguments.length === 0
        ? resultOf(program, asType(type), { unit, expr, bindings })
        : type;
    }
    case Op.index: {
      const object = valueOf(program, unit, first, bindings);
      const key = x.second(expr);
      if (x.op(key) === Op.string && object.is !== "container" && !unit.semantics.typing)
        return valueOfFound(program, memberOf(program, unit, object, x.text(key)));
      // Go and Python write type arguments as an index.
      if (object.is !== "type" && object.is !== "function") return indexInto(program, object);
      const items = x.op(key) === Op.list ? x.items(key) : [key];
      return withArguments(object, typesOf(program, unit, items, bindings));
    }
    case Op.generic: {
      const base = valueOf(program, unit, first, bindings);
      const takesArguments = base.is === "type" || base.is === "function" || base.is === "external";
      return takesArguments ? withArguments(base, typesOf(program, unit, x.items(expr), bindings)) : base;
    }
    case Op.element:
    case Op.spread:
      return elementOf(program, unit, valueOf(program, unit, first, bindings));
    case Op.item:
      return (
        fieldInPattern(program, unit, first, x.second(expr)) ??
        itemOf(program, unit, valueOf(program, unit, first, bindings), x.second(expr))
      );
    case Op.typeParameter: {
      const bound = unit.semantics.traits ? typeOf(program, unit, expr, bindings) : UNKNOWN;
      return bound.is === "instance" ? asType(bound) : UNKNOWN;
    }
    case Op.unwrap:
      return unwrap(program, valueOf(program, unit, first, bindings));
    case Op.entered: {
      const value = valueOf(program, unit, first, bindings);
      if (value.is === "type") return instanceOf(program, unit, value, []);
      if (value.is !== "instance") return value.is === "container" ? value.items.at(-1)! : value;
      const entered = resultOf(program, protocolOf(program, value, "enter"));
      return entered.is === "instance" ? entered : value;
    }
    case Op.either:
      if (unit.semantics.typing) return oneOf(program, unit, valuesOf(program, unit, x.items(expr), bindings));
      return either(valuesOf(program, unit, x.items(expr), bindings));
    case Op.arithmetic:
      return operationOn(program, unit, valuesOf(program, unit, x.items(expr), bindings), false);
    case Op.delegated:
      return delegatedBy(program, unit, first, bindings);
    case Op.within:
      return receiverOfLambda(program, unit, first);
    case Op.wanted:
      program.trace.add(Key.content(unit.pathHash));
      return wantedValue(program, unit, expr);
    case Op.list:
      return container("tuple", ...valuesOf(program, unit, x.items(expr), bindings));
    case Op.object:
      return { is: "object", unit, expr, bindings };
    case Op.function:
      return functionValue(unit, [expr], bindings);
    case Op.parameter:
      // It depends on the code around the function, which no symbol's digest covers.
      program.trace.add(Key.content(unit.pathHash));
      return parameterValue(program, unit, first, x.second(expr));
    case Op.typed: {
      const declared = typeOf(program, unit, first, bindings);
      return declared.is === "unknown" && x.second(expr) ? valueOf(program, unit, x.second(expr), bindings) : declared;
    }
    case Op.string:
    case Op.concat: {
      const name = unit.semantics.literalTypes?.string;
      if (unit.semantics.typing && x.op(expr) === Op.concat && first !== TEMPLATE)
        return operationOn(program, unit, valuesOf(program, unit, x.items(expr), bindings), true);
      return name && (unit.semantics.typing || holdsText(x, expr)) ? libraryInstance(name) : PRIMITIVE;
    }
    case Op.primitive:
    case Op.false:
      return PRIMITIVE;
    default:
      return UNKNOWN;
  }
}

const holdsText = (x: Expressions, expr: Expr): boolean =>
  x.op(expr) === Op.string || x.items(expr).some((part) => x.op(part) === Op.string);

/** Where a name or member leads. Any other expression leads just to its value. */
export function find(program: Program, unit: Unit, expr: Expr, bindings?: Bindings): Found {
  if (bindings) return narrowedSearch(program, unit, expr, bindings);
  const known = program.known(unit).found;
  let found = known.get(expr);
  if (!found) known.set(expr, (found = narrowedSearch(program, unit, expr, undefined)));
  return found;
}

function narrowedSearch(program: Program, unit: Unit, expr: Expr, bindings: Bindings | undefined): Found {
  const found = withArity(program, unit, expr, search(program, unit, expr, bindings));
  return onPlatform(program, unit, expr, found);
}

function search(program: Program, unit: Unit, expr: Expr, bindings: Bindings | undefined): Found {
  const x = unit.expressions;
  const { semantics } = unit;
  const isCalled =
    x.use(expr) === Use.call &&
    (semantics.separateCallables || semantics.overloads || (semantics.separateMethods && x.op(expr) === Op.member));
  // After `new` stands a type, though a member may have its name.
  const isConstructed = isCalled && semantics.typing && x.op(unit.callOf(expr)) === Op.construct;
  const asValue = isCalled ? "call" : "value";
  const meaning: Meaning = x.use(expr) === Use.type || isConstructed ? "type" : asValue;
  if (unit.namesMacro(expr)) return findMacro(program, unit, expr);
  const isName = x.op(expr) === Op.symbol || x.op(expr) === Op.import || x.op(expr) === Op.free;
  const byReceivers = isName && semantics.extensions === "scoped" && findByReceivers(program, unit, expr, meaning);
  if (byReceivers) return byReceivers;
  switch (x.op(expr)) {
    case Op.symbol:
      return findBound(program, unit, expr, meaning, bindings);
    case Op.import: {
      const imported = findImported(program, unit, expr, meaning);
      if (!program.namespaces.spanFiles(unit.family)) return imported;
      // A method hides a function that is imported.
      const own = meaning === "call" ? findThroughSelf(program, unit, expr, meaning) : undefined;
      return own ?? program.namespaces.likeliest(unit, imported);
    }
    case Op.module:
      return settle(program, program.names.whole(program.names.module(unit, x.text(expr)), meaning));
    case Op.free:
      return findFree(program, unit, expr, meaning);
    case Op.member:
      return findMember(program, unit, expr, meaning, bindings);
    case Op.local:
    case Op.generic:
    case Op.unwrap: {
      // `const { send } = require("./mail")` is another name for `send`.
      const inner = x.first(expr);
      const found = inner !== 0 && program.effort.enter() && program.effort.leave(find(program, unit, inner, bindings));
      return found && found.refs.length > 0 ? found : just(valueOf(program, unit, expr, bindings));
    }
    case Op.call:
      return (
        step(program, undefined, () => wrappedBy(program, unit, expr)) ?? just(valueOf(program, unit, expr, bindings))
      );
    default:
      return just(valueOf(program, unit, expr, bindings));
  }
}

export function valueOfFound(program: Program, { refs, value, bindings }: Found): Value {
  if (value || refs.length === 0) return value ?? UNKNOWN;
  const first = valueOfSymbol(program, refs[0]!, bindings);
  if (refs.length === 1 || first.is !== "function") return first;
  for (const ref of refs) program.consult(ref);
  const overloads = refs
    .filter(({ unit }) => unit === first.unit)
    .map(({ unit, symbol }) => unit.symbols[symbol]!.value ?? 0);
  return functionValue(
    first.unit,
    overloads.filter((expr) => first.unit.expressions.op(expr) === Op.function),
    first.bindings,
    first.arguments,
  );
}

export function valueOfSymbol(program: Program, ref: Ref, bindings?: Bindings): Value {
  const { unit, symbol } = ref;
  const { kind, type, value = 0, overloads, getter, parent } = unit.symbols[symbol]!;
  program.consult(ref);
  if (kind === "module" && !unit.semantics.openTypes) return fileModule(unit, symbol);
  if (kind === "module" || kind === "class" || kind === "interface" || kind === "type")
    return typeValue("type", unit, symbol);
  if (type) {
    const declared = typeOf(program, unit, type, bindings);
    const isBare = declared.is === "external" && /\b(Final|ClassVar|TypeAlias)$/.test(declared.name);
    if (declared.is !== "unknown" && !isBare) return declared;
  }
  if (unit.expressions.op(value) !== Op.function) {
    // A member of an enum is an instance of it.
    const outer = unit.symbolAt(parent);
    const isVariant =
      kind === "field" && !type && outer?.kind === "type" && !outer.type && !(value && unit.semantics.typing);
    return isVariant ? typeValue("instance", unit, parent) : valueOf(program, unit, value, bindings);
  }
  const callable = functionValue(unit, overloads ? [value, ...overloads] : [value], bindings);
  return getter ? resultOf(program, callable) : callable;
}
