// What is known of the types of a language's library: their names, what they convert to, and what their members give.
import { type Expr, Op } from "@fovea/model";
import type { Typing } from "@fovea/rules";
import type { Program } from "../program.ts";
import type { Unit } from "../unit.ts";
import { ARRAY, external, libraryInstance, namedContainer, UNKNOWN, type Value } from "../values.ts";
import { valueOf } from "./evaluate.ts";
import { expand, instanceOf } from "./types.ts";

const CONSTRUCTION = /(?:^|\.)([A-Z]\w*)\(\)$/;

const canonical = ({ semantics }: Unit, name: string): string => semantics.typing?.synonyms?.[name] ?? name;
const lastName = (path: string): string => path.slice(path.lastIndexOf(".") + 1);

/** The name of a value's type in the library, where it is known. */
export function typeNameOf(from: Unit, value: Value): string | undefined {
  if (value.is === "container") return value.name && canonical(from, value.name);
  if (value.is !== "external") return undefined;
  if (value.isInstance) return canonical(from, lastName(value.name));
  const constructed = from.semantics.capitalisedFunctions ? undefined : CONSTRUCTION.exec(value.name)?.[1];
  return constructed && canonical(from, constructed);
}

export function isSubtype(typing: Typing, name: string, wanted: string): boolean {
  return name === wanted || !!typing.supertypes[name]?.some((base) => isSubtype(typing, base, wanted));
}

/** What the members of a value are listed under in `Typing.results`. */
function holderName(from: Unit, receiver: Value): string {
  if (receiver.is === "container") return receiver.shape;
  if (receiver.is === "type") return "enum";
  return receiver.is === "external" ? (typeNameOf(from, receiver) ?? canonical(from, lastName(receiver.name))) : "";
}

/** Gives the result of a library's member or function the type that the language lists for it. */
export function withListedType(
  program: Program,
  unit: Unit,
  name: Expr,
  result: Value,
  written: readonly Value[] = [],
): Value {
  const { expressions: x, semantics, library } = unit;
  const op = x.op(name);
  if (!semantics.typing || (op !== Op.member && op !== Op.free && op !== Op.import)) return result;
  const { results } = semantics.typing;
  const text = x.text(name);
  const receiver = op === Op.member ? expand(program, valueOf(program, unit, x.first(name))) : UNKNOWN;
  const holder = holderName(unit, receiver);
  // Of a value that is not known, only the methods that all values have.
  const isOpen = op === Op.member && receiver.is === "unknown" && library.scalars?.[results[text] ?? ""] === undefined;
  const type = results[`${holder}.${text}`] ?? (isOpen ? undefined : results[text]);
  if (result.is === "container") {
    const keepsType = result !== receiver || library.methods?.any?.[text] !== undefined;
    return type || !keepsType ? namedContainer(type, result.shape, result.items) : result;
  }
  if (!type) return result;
  // `Item::class.java` still stands for `Item`.
  if (receiver.is === "external" && holder === library.classLiteral?.type && !library.scalars?.[type])
    return libraryInstance(type, receiver.arguments);
  if (type === ARRAY) return namedContainer(ARRAY, "list", [UNKNOWN]);
  return library.types[type] ? instanceOf(program, unit, external(type), written) : libraryInstance(type);
}
