import type { Expr } from "@fovea/model";
import type { Container, Outcome } from "@fovea/rules";
import type { DoubtReason, Evidence } from "../store/vocabulary.ts";
import type { Unit } from "./unit.ts";

/** A symbol. */
export interface Ref {
  readonly unit: Unit;
  readonly symbol: number;
}

/** What each type parameter in scope stands for, by `parameterKey`. */
export type Bindings = ReadonlyMap<number, Value>;

/** What an expression is known to be. */
export type Value =
  | { readonly is: "unknown"; readonly reason: DoubtReason }
  | { readonly is: "primitive" }
  | External
  | Module
  /** A type itself, or an instance of it. */
  | TypeValue
  | FunctionValue
  | { readonly is: "object"; readonly unit: Unit; readonly expr: Expr; readonly bindings?: Bindings | undefined }
  | ContainerValue
  | { readonly is: "either"; readonly choices: readonly Value[] }
  /** A library method, waiting for its call. */
  | { readonly is: "builtin"; readonly outcome: Outcome; readonly receiver: Value };

/** Belongs to a library. `name` is the path that it was reached by, such as `express.Router`. */
export interface External {
  readonly is: "external";
  readonly name: string;
  readonly arguments: readonly Value[] | undefined;
  /** It is known to be of the type that `name` names, and is not just something reached by that path. */
  readonly isInstance: boolean;
}

/** The last item is the element; a map's first is its key. */
export interface ContainerValue {
  readonly is: "container";
  readonly shape: Container | "record" | "tuple";
  readonly items: readonly Value[];
  /** Its type in the library, where that is known. */
  readonly name: string | undefined;
}

export interface FunctionValue {
  readonly is: "function";
  readonly unit: Unit;
  readonly signatures: readonly Expr[];
  readonly bindings: Bindings | undefined;
  readonly arguments: readonly Value[] | undefined;
}

export interface TypeValue extends Ref {
  readonly is: "type" | "instance";
  readonly arguments: readonly Value[];
}

/** A file, a module inside one (`within`), or a package: the files to which the family's resolver gives this `key`. */
export interface Module {
  readonly is: "module";
  readonly family: string;
  readonly unit: Unit | undefined;
  readonly within: number;
  readonly key: string | undefined;
}

/** Where a name leads. */
export interface Found {
  /** The definitions that it may mean; usually one, and none where it leads to a plain `value`. */
  readonly refs: readonly Ref[];
  readonly value: Value | undefined;
  /** An exported expression that is yet to be evaluated, and the member of it that was asked for. */
  readonly deferred: { readonly unit: Unit; readonly expr: Expr; readonly member: string | undefined } | undefined;
  readonly bindings: Bindings | undefined;
  readonly evidence: Evidence | undefined;
}

/** `call` is a value that is being called, in languages where that decides between namesakes. So for `macro`. */
export type Meaning = "value" | "type" | "call" | "macro";

export const UNKNOWN: Value = { is: "unknown", reason: "type-unknown" };
export const UNRESOLVED: Value = { is: "unknown", reason: "import-unresolved" };
export const PRIMITIVE: Value = { is: "primitive" };
export const NO_REFS: readonly Ref[] = [];
const NO_ARGUMENTS: readonly Value[] = [];

// Values are made here and never by a spread, whose copies V8 gives new shapes and recompiles the linker for.
export const external = (name: string, given?: readonly Value[]): External => ({
  is: "external",
  name,
  arguments: given,
  isInstance: false,
});
export const libraryInstance = (name: string, given?: readonly Value[]): External => ({
  is: "external",
  name,
  arguments: given,
  isInstance: true,
});
export const typeValue = (
  is: TypeValue["is"],
  unit: Unit,
  symbol: number,
  given: readonly Value[] = NO_ARGUMENTS,
): TypeValue => ({ is, unit, symbol, arguments: given });
export const asInstance = (type: TypeValue): TypeValue => typeValue("instance", type.unit, type.symbol, type.arguments);
export const asType = (type: TypeValue): TypeValue => typeValue("type", type.unit, type.symbol, type.arguments);
export const functionValue = (
  unit: Unit,
  signatures: readonly Expr[],
  bindings: Bindings | undefined,
  given?: readonly Value[],
): FunctionValue => ({ is: "function", unit, signatures, bindings, arguments: given });
export const namedContainer = (
  name: string | undefined,
  shape: ContainerValue["shape"],
  items: readonly Value[],
): Value => ({
  is: "container",
  shape,
  items,
  name,
});
export const builtin = (outcome: Outcome, receiver: Value): Value => ({ is: "builtin", outcome, receiver });
export const container = (shape: ContainerValue["shape"], ...items: Value[]): Value =>
  namedContainer(undefined, shape, items);
/** The name of an array's type. */
export const ARRAY = "[]";
export const fileModule = (unit: Unit, within = -1): Module => ({
  is: "module",
  family: unit.family,
  unit,
  within,
  key: undefined,
});
export const packageModule = (family: string, key: string, unit?: Unit): Module => ({
  is: "module",
  family,
  unit,
  within: -1,
  key,
});

export function withArguments(value: TypeValue | FunctionValue | External, given: readonly Value[]): Value {
  if (value.is === "external") return external(value.name, given);
  if (value.is === "function") return functionValue(value.unit, value.signatures, value.bindings, given);
  return typeValue(value.is, value.unit, value.symbol, given);
}

export const leadsTo = (
  refs: readonly Ref[],
  evidence: Evidence | undefined,
  bindings?: Bindings,
  value?: Value,
  deferred?: Found["deferred"],
): Found => ({ refs, value, deferred, bindings, evidence });
export const just = (value: Value): Found => leadsTo(NO_REFS, undefined, undefined, value);
export const missing = (reason: DoubtReason): Found => just({ is: "unknown", reason });
export const deferredTo = (unit: Unit, expr: Expr, member?: string): Found =>
  leadsTo(NO_REFS, undefined, undefined, undefined, { unit, expr, member });
export const withRefs = (found: Found, refs: readonly Ref[]): Found =>
  leadsTo(refs, found.evidence, found.bindings, found.value, found.deferred);
export const withEvidence = (found: Found, evidence: Evidence): Found =>
  leadsTo(found.refs, evidence, found.bindings, found.value, found.deferred);
export const withValue = (found: Found, value: Value | undefined): Found =>
  leadsTo(found.refs, found.evidence, found.bindings, value, found.deferred);

/** A library's type that is given one of the repository's may pass a use on to it, as `State<Arc<Hub>>` does. */
export const wrapsOwnType = (value: External): boolean =>
  !!value.arguments?.some((inner) => inner.is === "instance" || (inner.is === "external" && wrapsOwnType(inner)));

export const sameRef = (a: Ref, b: Ref): boolean => a.unit === b.unit && a.symbol === b.symbol;

/** More choices than this say nothing more about a value. */
const MAX_CHOICES = 12;

/** Unknown and primitive choices are dropped, as `T | null` has the members of `T`. */
export function either(values: readonly Value[]): Value {
  const choices: Value[] = [];
  for (const value of values) addChoice(choices, value);
  if (choices.length > 1) return { is: "either", choices };
  return choices[0] ?? (values.length > 0 && values.every(({ is }) => is === "primitive") ? PRIMITIVE : UNKNOWN);
}

function addChoice(choices: Value[], value: Value): void {
  if (value.is === "unknown" || value.is === "primitive" || choices.length >= MAX_CHOICES) return;
  if (value.is === "either") for (const choice of value.choices) addChoice(choices, choice);
  else if (
    !choices.some(
      (other) => other === value || (other.is === "instance" && value.is === "instance" && sameRef(other, value)),
    )
  )
    choices.push(value);
}
