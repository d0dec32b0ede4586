// Members that are not written: accessors and builders made for fields, and what every enum has.
import { hasModifier } from "@fovea/model";
import { accessorName, uncapitalised } from "@fovea/rules";
import { decoratorNames } from "../decorators.ts";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import {
  asInstance,
  builtin,
  type External,
  type Found,
  just,
  leadsTo,
  libraryInstance,
  type Meaning,
  type Ref,
  type TypeValue,
  type Value,
} from "../values.ts";
import { resultOf } from "./calls.ts";
import { ancestryOf } from "./conformity.ts";
import { outcomeOf } from "./containers.ts";
import { valueOfFound } from "./evaluate.ts";
import { memberOf } from "./members.ts";

/** The name of a generated builder's type. Its one argument is what it builds. */
const BUILDER = "(builder)";

/** A method that gives this value. */
const methodGiving = (result: Value): Value => builtin("same", result);

function isDecorated(program: Program, ref: Ref, names: readonly string[]): boolean {
  program.consult(ref);
  return decoratorNames(ref.unit.expressions, ref.unit.symbols[ref.symbol]!).some((name) => names.includes(name));
}

function fieldOf(program: Program, type: TypeValue, name: string): Found | undefined {
  const found = memberOf(program, type.unit, asInstance(type), name);
  return found.refs[0]?.unit.symbols[found.refs[0].symbol]!.kind === "field" ? found : undefined;
}

/** What a name means on a receiver, where that is not one of the members which were `found` under it. */
export function generatedMember(
  program: Program,
  from: Unit,
  receiver: Value,
  name: string,
  meaning: Meaning,
  found: Found,
): Found | undefined {
  if (receiver.is === "external" && receiver.name === BUILDER) return ofBuilder(program, receiver, name);
  if (receiver.is === "type" && name === receiver.unit.semantics.typing?.companion && found.refs.length === 0)
    return just(receiver);
  if ((receiver.is !== "instance" && receiver.is !== "type") || meaning === "type") return undefined;
  const [first] = found.refs;
  if (
    meaning === "value" &&
    (!first || (first.unit.pack !== from.pack && hasModifier(first.unit.symbols[first.symbol]!, "private")))
  ) {
    const getter = getterAsProperty(program, from, receiver, name);
    if (getter) return getter;
  }
  if (first) return undefined;
  const isEnum = receiver.is === "type" && receiver.unit.symbols[receiver.symbol]!.kind === "type";
  const outcome = isEnum ? from.library.methods?.enum?.[name] : undefined;
  if (outcome) {
    const value = outcomeOf(program, from, outcome, asInstance(receiver), () => receiver);
    return just(meaning === "call" ? methodGiving(value) : value);
  }
  if (meaning !== "call") return undefined;
  const builder = receiver.unit.semantics.typing?.builder;
  if (builder?.start.includes(name) && isDecorated(program, receiver, builder.decorators))
    return just(methodGiving(libraryInstance(BUILDER, [asInstance(receiver)])));
  return accessorOf(program, from, receiver, name);
}

function ofBuilder(program: Program, builder: External, name: string): Found | undefined {
  const built = builder.arguments![0] as TypeValue;
  if (name === built.unit.semantics.typing!.builder!.finish) return just(methodGiving(built));
  const refs = fieldOf(program, built, name)?.refs ?? [];
  return leadsTo(refs, refs.length > 0 ? "receiver-type" : "declaration", undefined, methodGiving(builder));
}

function accessorOf(program: Program, from: Unit, receiver: TypeValue, name: string): Found | undefined {
  const languages = new Set(
    ancestryOf(program, receiver).flatMap((type) =>
      "symbol" in type ? (type.unit.semantics.typing?.accessors ?? []) : [],
    ),
  );
  for (const accessor of languages) {
    const { prefix, decorators, gives } = accessor;
    const stem = name.startsWith(prefix) ? name.slice(prefix.length) : "";
    if (!/^\p{Lu}/u.test(stem)) continue;
    // `URL` keeps its capital, and `isOpen` its prefix.
    const spellings = [uncapitalised(stem), stem, `is${stem}`];
    const field = spellings.map((spelling) => fieldOf(program, receiver, spelling)).find(Boolean);
    const ref = field?.refs[0];
    if (!ref?.unit.semantics.typing?.accessors?.includes(accessor)) continue;
    const holder = { unit: ref.unit, symbol: ref.unit.symbols[ref.symbol]!.parent };
    const isMade = decorators
      ? [ref, holder].some((one) => isDecorated(program, one, decorators))
      : ref.unit.pack !== from.pack;
    if (isMade)
      return leadsTo(
        [ref],
        "receiver-type",
        undefined,
        methodGiving(gives === "field" ? valueOfFound(program, field!) : asInstance(receiver)),
      );
  }
  return undefined;
}

function getterAsProperty(program: Program, from: Unit, receiver: TypeValue, name: string): Found | undefined {
  for (const prefix of from.semantics.typing?.getterPrefixes ?? []) {
    const found = memberOf(program, from, receiver, accessorName({ prefix }, name), "call");
    const refs = found.refs.filter((ref) => ref.unit.pack !== from.pack && program.graph.accepts(program.node(ref), 0));
    if (refs.length > 0)
      return leadsTo(
        refs,
        "receiver-type",
        undefined,
        resultOf(program, valueOfFound(program, leadsTo(refs, undefined, found.bindings))),
      );
  }
  return undefined;
}
