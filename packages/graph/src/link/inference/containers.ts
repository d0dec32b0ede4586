import { Op } from "@fovea/model";
import type { Outcome } from "@fovea/rules";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import {
  asInstance,
  type Bindings,
  builtin,
  container,
  type ContainerValue,
  either,
  external,
  type Found,
  just,
  type Meaning,
  namedContainer,
  PRIMITIVE,
  type Ref,
  type TypeValue,
  UNKNOWN,
  type Value,
} from "../values.ts";
import { basesOf } from "./bases.ts";
import { resultOf } from "./calls.ts";
import { step, valueOf, valueOfFound } from "./evaluate.ts";
import { memberOf } from "./members.ts";
import { bindingsOf, expand } from "./types.ts";

/** Applies `each` to a value with its aliases seen through, or to each of its choices. */
function over(program: Program, value: Value, each: (plain: Value) => Value): Value {
  const plain = expand(program, value);
  // Markup uses a cell as what it holds.
  if (plain.is === "container" && plain.shape === "cell")
    return step(program, UNKNOWN, () => over(program, plain.items[0]!, each));
  if (plain.is !== "either") return each(plain);
  return step(program, UNKNOWN, () => either(plain.choices.map((choice) => over(program, choice, each))));
}

/** What a library's own value holds is the library's too, unless it was given the repository's types. */
const opaque = (value: Value): Value =>
  value.is === "primitive" || (value.is === "external" && !value.arguments) ? value : UNKNOWN;

/** The method that the language runs on an instance for a piece of syntax. */
export function protocolOf(program: Program, instance: TypeValue, use: "index" | "iterate" | "enter" | "deref"): Value {
  const name = instance.unit.semantics.protocols?.[use];
  return name ? valueOfFound(program, memberOf(program, instance.unit, instance, name)) : UNKNOWN;
}

export const indexInto = (program: Program, value: Value): Value =>
  over(program, value, (plain) => {
    if (plain.is === "container") return plain.shape === "tuple" ? either(plain.items) : plain.items.at(-1)!;
    if (plain.is === "object")
      return either(
        plain.unit.expressions
          .items(plain.expr)
          .slice(0, 8)
          .map((entry) => valueOf(program, plain.unit, entry, plain.bindings)),
      );
    if (plain.is !== "instance") return opaque(plain);
    const getter = protocolOf(program, plain, "index");
    if (getter.is === "function") return resultOf(program, getter);
    const bases = basesOf(program, plain);
    if (plain.unit.semantics.pointers && bases.every(({ is }) => is === "instance")) return plain;
    return either(bases.map((base) => (base.is === "container" ? base.items.at(-1)! : UNKNOWN)));
  });

/** What a loop over the value yields. */
export const elementOf = (program: Program, unit: Unit | undefined, value: Value): Value =>
  over(program, value, (plain) => {
    if (plain.is === "container" && plain.items.length === 2 && plain.shape !== "tuple")
      return unit?.semantics.mapsYieldKeys ? plain.items[0]! : container("tuple", ...plain.items);
    const iterator = plain.is === "instance" ? protocolOf(program, plain, "iterate") : UNKNOWN;
    if (iterator.is !== "function" && plain.is === "instance" && plain.unit.semantics.pointers) return UNKNOWN;
    return indexInto(program, iterator.is === "function" ? resultOf(program, iterator) : plain);
  });

export function itemOf(program: Program, unit: Unit, value: Value, position: number): Value {
  const plain = expand(program, value);
  if (plain.is === "container" && plain.shape === "tuple") return plain.items[position] ?? UNKNOWN;
  if (plain.is === "instance" && unit.semantics.positionalFields) {
    // What has no numbered fields stands for a library's wrapper of it.
    const { kind, value: fields } = plain.unit.symbols[plain.symbol]!;
    if (kind === "class" && !fields && position === 0) return plain;
    return fieldAt(program, plain, position, bindingsOf(program, plain));
  }
  const header = plain.is === "instance" ? plain.unit.symbols[plain.symbol]!.primaryConstructor : undefined;
  if (plain.is === "instance" && header && unit.semantics.typing)
    return valueOf(
      program,
      plain.unit,
      plain.unit.expressions.callable(header).parameters[position] ?? 0,
      bindingsOf(program, plain),
    );
  if (unit.semantics.multipleResults) return position === 0 || plain.is === "external" ? value : PRIMITIVE;
  return over(program, plain, (one) => {
    if (one.is !== "container") return opaque(one);
    return one.shape === "tuple" ? (one.items[position] ?? UNKNOWN) : one.items.at(-1)!;
  });
}

/** Where types are declared, a container has only its own members. A map has those of a list of its entries too. */
export function typedContainerMember(
  program: Program,
  from: Unit,
  value: ContainerValue,
  name: string,
  meaning: Meaning,
): Found {
  const { methods } = from.library;
  const position = value.shape === "tuple" ? from.semantics.typing!.tupleMembers[name] : undefined;
  if (position !== undefined) {
    const item = value.items[position] ?? UNKNOWN;
    return just(meaning === "call" ? builtin("same", item) : item);
  }
  const own = methods?.[value.shape === "tuple" || value.shape === "record" ? "list" : value.shape]?.[name];
  const outcome = own ?? (value.shape === "map" ? methods?.list?.[name] : undefined);
  if (!outcome) return just(external(name, value.items));
  const receiver = own ? value : container("list", elementOf(program, from, value));
  return just(
    meaning === "call" ? builtin(outcome, receiver) : outcomeOf(program, from, outcome, receiver, () => UNKNOWN),
  );
}

/** A numbered field of a struct or variant. */
export function fieldAt(program: Program, ref: Ref, position: number, bindings?: Bindings): Value {
  const x = ref.unit.expressions;
  const fields = ref.unit.symbols[ref.symbol]!.value ?? 0;
  program.consult(ref);
  return x.op(fields) === Op.list ? valueOf(program, ref.unit, x.items(fields)[position] ?? 0, bindings) : UNKNOWN;
}

export function unwrap(program: Program, value: Value): Value {
  const plain = expand(program, value);
  if (plain.is === "either")
    return step(program, UNKNOWN, () => either(plain.choices.map((choice) => unwrap(program, choice))));
  return plain.is === "container" && plain.shape === "wrapper" ? plain.items[0]! : value;
}

/** What a library's method or function gives. `callback` evaluates the function that was passed to it. */
export function outcomeOf(
  program: Program,
  unit: Unit | undefined,
  outcome: Outcome,
  it: Value,
  callback: () => Value,
): Value {
  const plain = expand(program, it);
  const key = plain.is === "container" && plain.items.length === 2 ? plain.items[0]! : UNKNOWN;
  const shape = plain.is === "container" && plain.shape === "wrapper" ? "wrapper" : "list";
  switch (outcome) {
    case "same":
    case "tapped":
    case "selected":
    case "configured":
      return it;
    case "applied":
    case "run":
      return resultOf(program, callback());
    case "listed":
      return container("list", it);
    case "collected": {
      const collector = callback();
      return collector.is === "container" && collector.shape === "list"
        ? namedContainer(collector.name, "list", [indexInto(program, it)])
        : UNKNOWN;
    }
    case "paired":
      return container("tuple", it, callback());
    case "visited":
      return UNKNOWN;
    case "element":
      return indexInto(program, it);
    case "elements":
      return container("list", indexInto(program, it));
    case "iterated":
      return container("list", elementOf(program, unit, it));
    case "keys":
      return container("list", key);
    case "entries":
      return container("list", container("tuple", key, indexInto(program, it)));
    case "entry":
      return container("tuple", key, indexInto(program, it));
    case "numbered":
      return container("list", container("tuple", PRIMITIVE, elementOf(program, unit, it)));
    case "wrapped":
      return container("wrapper", it);
    case "wrapped-element":
      return container("wrapper", indexInto(program, it));
    case "mapped":
      return container(shape, resultOf(program, callback()));
    case "flat-mapped": {
      const result = resultOf(program, callback());
      const inner = expand(program, result);
      const flattens = inner.is === "container" && (shape === "list" || inner.shape === "wrapper");
      return container(shape, flattens ? indexInto(program, inner) : result);
    }
    case "called":
      return resultOf(program, it);
    case "in-ref":
      return container("ref", it);
    case "delivered":
      if (plain.is === "external") return plain.arguments?.[0] ?? UNKNOWN;
      return plain.is === "container" && plain.shape === "wrapper" ? plain.items[0]! : UNKNOWN;
    case "in-cell":
      // One that starts empty will hold anything.
      return container("cell", it.is === "primitive" ? UNKNOWN : it);
    case "called-in-cell":
      return container("cell", resultOf(program, it));
    case "in-cells":
      return container("cells", it);
    case "in-getter":
      return builtin("same", it.is === "primitive" ? UNKNOWN : it);
    case "called-in-getter":
      return builtin("same", resultOf(program, it));
    case "in-tuple":
      return container("tuple", plain.is === "function" ? resultOf(program, it) : it, PRIMITIVE);
    case "instance":
      if (it.is === "external" && it.name === unit?.library.classLiteral?.type) return it.arguments?.[0] ?? UNKNOWN;
      return it.is === "type" ? asInstance(it) : UNKNOWN;
    case "primitive":
      return PRIMITIVE;
  }
}
