import { type Expr, Op } from "@fovea/model";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import {
  ARRAY,
  asInstance,
  asType,
  type Bindings,
  container,
  either,
  libraryInstance,
  namedContainer,
  PRIMITIVE,
  type Ref,
  type TypeValue,
  typeValue,
  UNKNOWN,
  type Value,
} from "../values.ts";
import { resultOf } from "./calls.ts";
import { unwrap } from "./containers.ts";
import { find, inferOnce, rowKey, valueOf, valueOfFound } from "./evaluate.ts";

const MAX_ALIAS_HOPS = 12;

/** A value of the type that an expression names. */
export function typeOf(program: Program, unit: Unit, expr: Expr, bindings?: Bindings): Value {
  return inferOnce(program, unit, expr, bindings, "type", denote);
}

export const typesOf = (
  program: Program,
  unit: Unit,
  exprs: readonly Expr[],
  bindings: Bindings | undefined,
): Value[] => exprs.map((expr) => typeOf(program, unit, expr, bindings));

function denote(program: Program, unit: Unit, expr: Expr, bindings: Bindings | undefined): Value {
  const x = unit.expressions;
  switch (x.op(expr)) {
    case Op.free:
    case Op.symbol:
    case Op.import:
    case Op.member:
    case Op.module:
      return named(program, unit, expr, [], bindings);
    case Op.generic:
      return named(program, unit, x.first(expr), typesOf(program, unit, x.items(expr), bindings), bindings);
    case Op.index: {
      const key = x.second(expr);
      // `Item[].class`
      if (key === 0 && unit.semantics.typing)
        return namedContainer(ARRAY, "list", [typeOf(program, unit, x.first(expr), bindings)]);
      return named(
        program,
        unit,
        x.first(expr),
        typesOf(program, unit, x.op(key) === Op.list ? x.items(key) : [key], bindings),
        bindings,
      );
    }
    case Op.local:
      return typeOf(program, unit, x.first(expr), bindings);
    case Op.typeParameter:
      return bindings?.get(rowKey(unit, expr)) ?? typeOf(program, unit, x.first(expr));
    case Op.listOf:
      return namedContainer(ARRAY, "list", [typeOf(program, unit, x.first(expr), bindings)]);
    case Op.mapOf:
      return container(
        "record",
        typeOf(program, unit, x.first(expr), bindings),
        typeOf(program, unit, x.second(expr), bindings),
      );
    case Op.list:
      return container("tuple", ...typesOf(program, unit, x.items(expr), bindings));
    case Op.either:
      return either(typesOf(program, unit, x.items(expr), bindings));
    case Op.typeOf:
      return valueOf(program, unit, x.first(expr), bindings);
    case Op.object:
    case Op.function:
    case Op.primitive:
      return valueOf(program, unit, expr, bindings);
    default: {
      // `new this.Model()`, `new (await load()).Model()`.
      const value = valueOf(program, unit, expr, bindings);
      return value.is === "type"
        ? asInstance(value)
        : value.is === "instance" && x.op(expr) === Op.self
          ? value
          : UNKNOWN;
    }
  }
}

function named(
  program: Program,
  unit: Unit,
  expr: Expr,
  typeArguments: Value[],
  bindings: Bindings | undefined,
): Value {
  const found = find(program, unit, expr);
  const ref = found.refs[0];
  const symbol = ref?.unit.symbols[ref.symbol];
  if (ref && symbol?.kind === "decl" && symbol.value && ref.unit.library.typeVariable) {
    program.consult(ref);
    const bound = typeVariableBound(ref);
    if (bound === undefined) return typeOf(program, ref.unit, symbol.value);
    return bindings?.get(rowKey(ref.unit, symbol.value)) ?? typeOf(program, ref.unit, bound);
  }
  // A function with a prototype is a class.
  if (ref && symbol?.kind === "function" && ref.unit.semantics.prototypes)
    return typeValue("instance", ref.unit, ref.symbol);
  const value = valueOfFound(program, found);
  // `Self` in Python and `this` in a type are the type that is being declared.
  if (value.is === "external" && value.name.endsWith(".Self")) return enclosingInstance(unit, expr);
  return instanceOf(program, unit, value, typeArguments);
}

function enclosingInstance(unit: Unit, expr: Expr): Value {
  let symbol = unit.expressions.owner(expr);
  while (symbol >= 0 && unit.symbols[symbol]!.kind !== "class") symbol = unit.symbols[symbol]!.parent;
  return symbol < 0 ? UNKNOWN : typeValue("instance", unit, symbol);
}

/** For `T = TypeVar("T", bound=X)`, the bound, or 0 with none; undefined for any other variable. */
function typeVariableBound({ unit, symbol }: Ref): Expr | undefined {
  const x = unit.expressions;
  const value = unit.symbols[symbol]!.value ?? 0;
  if (
    x.op(value) !== Op.call ||
    x.op(x.first(value)) === Op.local ||
    x.text(x.first(value)) !== unit.library.typeVariable
  )
    return undefined;
  const bound = x.items(value).find((item) => x.op(item) === Op.named && x.text(item) === "bound");
  return bound === undefined ? 0 : x.first(bound);
}

/** The key that `Bindings` has for a type parameter, if the expression names one. */
export function parameterKey(program: Program, unit: Unit, expr: Expr): number | undefined {
  const op = unit.expressions.op(expr);
  if (op === Op.typeParameter) return rowKey(unit, expr);
  if (!unit.library.typeVariable || (op !== Op.symbol && op !== Op.import)) return undefined;
  const ref = find(program, unit, expr).refs[0];
  if (ref) program.consult(ref);
  return ref && typeVariableBound(ref) !== undefined
    ? rowKey(ref.unit, ref.unit.symbols[ref.symbol]!.value!)
    : undefined;
}

/** An instance of a type, where the language's library says what its own types hold. */
export function instanceOf(program: Program, unit: Unit, type: Value, typeArguments: readonly Value[]): Value {
  if (type.is === "type")
    return typeValue("instance", type.unit, type.symbol, typeArguments.length > 0 ? typeArguments : type.arguments);
  if (type.is === "unknown" || (type.is === "module" && unit.semantics.modulesAreTypes)) return type;
  // `type Foo = typeof Foo[number]` aside, a value that is named as a type is a class made by a call.
  if (type.is !== "external") return UNKNOWN;
  const given = typeArguments.length > 0 ? typeArguments : (type.arguments ?? []);
  const first = given[0] ?? UNKNOWN;
  const name = type.name.slice(type.name.lastIndexOf(".") + 1);
  const shape = unit.library.types[name];
  switch (shape) {
    case "list":
    case "wrapper":
    case "ref":
      return namedContainer(name, shape, [first]);
    case "map":
    case "record":
      return namedContainer(name, shape, [first, given[1] ?? UNKNOWN]);
    case "tuple":
      return namedContainer(name, "tuple", given);
    case "same":
      return given.length > 0 ? first : libraryInstance(type.name);
    case "either":
      return either(given);
    case "unwrapped":
      return unwrap(program, first);
    case "return-type":
      return resultOf(program, first);
    case "instance-type":
      return first.is === "type" ? asInstance(first) : UNKNOWN;
    case "class":
      return first.is === "instance" ? asType(first) : UNKNOWN;
    case "callable":
      return { is: "builtin", outcome: "element", receiver: container("tuple", first, given.at(-1) ?? UNKNOWN) };
    case "primitive":
      return PRIMITIVE;
    case "any":
      return UNKNOWN;
    default:
      return libraryInstance(type.name, given.length > 0 ? given : undefined);
  }
}

/** The keys of a type's parameters. In Python they are the type variables that its bases mention. */
export function parameterKeysOf(program: Program, { unit, symbol }: Ref): number[] {
  const { typeParameters, bases = [] } = unit.symbols[symbol]!;
  const x = unit.expressions;
  const rows = typeParameters ?? bases.flatMap((base) => (x.op(base) === Op.generic ? x.items(base) : []));
  return [...new Set(rows.flatMap((row) => parameterKey(program, unit, row) ?? []))];
}

export function bindingsOf(program: Program, type: TypeValue): Bindings | undefined {
  if (type.arguments.length === 0) return undefined;
  const pairs = parameterKeysOf(program, type).flatMap((key, index) => {
    const given = type.arguments[index];
    return given && given.is !== "unknown" ? [[key, given] as const] : [];
  });
  return pairs.length > 0 ? new Map(pairs) : undefined;
}

/** What an alias stands for, or undefined if the value is no instance of one. */
export function aliased(program: Program, value: Value): Value | undefined {
  if (value.is !== "instance" && value.is !== "type") return undefined;
  const { kind, type } = value.unit.symbols[value.symbol]!;
  program.consult(value);
  return kind === "type" && type ? typeOf(program, value.unit, type, bindingsOf(program, value)) : undefined;
}

/** The value with all aliases seen through. */
export function expand(program: Program, value: Value): Value {
  for (let hops = 0; hops < MAX_ALIAS_HOPS && value.is === "instance"; hops++) {
    const target = aliased(program, value);
    if (!target) break;
    value = target;
  }
  return value;
}
