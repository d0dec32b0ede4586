import { uncapitalised } from "../templates/spelling.ts";
import { words } from "./words.ts";

/** How a compiler that goes by declared types picks what a call means. Library types go by their last name. */
export interface Typing {
  /** The word for no value. */
  readonly absent: string;
  /** The types that cannot be absent, or `marked` where only those with a mark can. */
  readonly neverAbsent: readonly string[] | "marked";
  /** The type that all others convert to. */
  readonly top: readonly string[];
  /** A number's type, by its suffix in lower case. */
  readonly numberSuffixes: Readonly<Record<string, string>>;
  /** The types of arithmetic, from the narrowest. */
  readonly promotions: readonly string[];
  /** The type of `typeof(T)`. */
  readonly typeOfType?: string;
  /** The method that `a + b` calls on a type of the repository. */
  readonly plusMethod?: string;
  /** The name of the object that holds a type's static members. */
  readonly companion?: string;
  readonly enumBase: string;
  /** The type of `a..b`. */
  readonly rangeType?: string;
  /** Other names for library types. */
  readonly synonyms?: Readonly<Record<string, string>>;
  /**
   * What each library type converts to directly, by inheritance or widening. Among the types that stand here, on either
   * side, there is no other conversion. An array is `[]`.
   */
  readonly supertypes: Readonly<Record<string, readonly string[]>>;
  /** Conversions, in both directions, that count only where no overload fits without them. */
  readonly boxes?: Readonly<Record<string, string>>;
  /** Library bases that have no method which a type's own could overload. */
  readonly plainBases: readonly string[];
  /** Methods that many library types have. On those, an extension of such a name is a guess unless its arguments tell. */
  readonly commonMethods?: readonly string[];
  /** The type that a library's member or function gives: by its name, or by `Type.name`, where `list` is any list. */
  readonly results: Readonly<Record<string, string>>;
  /** The position that each member of a pair or tuple reads. */
  readonly tupleMembers: Readonly<Record<string, number>>;
  readonly callbacks: Readonly<Record<string, Callback>>;
  /** The methods that call a function value. */
  readonly callMethods: readonly string[];
  /** For a container's method: the parameters of its callback that get an element, if not just the first. */
  readonly elementParameters?: Readonly<Record<string, readonly number[]>>;
  /** The type of the receiver that a library's function gives its lambda. */
  readonly lambdaReceivers?: Readonly<Record<string, string>>;
  /** A lambda can stand for an interface that has one abstract method. */
  readonly lambdasImplement?: boolean;
  /** The name of the methods by which a type declares conversions of its own. */
  readonly conversionMethod?: string;
  /** An overload that takes any number of arguments counts only where no other fits. */
  readonly restComesLast?: boolean;
  /** A parameter whose type is inferred is an exact match, and so better than a base type. */
  readonly inferredIsExact?: boolean;
  /** Methods that the compiler, or an annotation processor, writes for a field. */
  readonly accessors?: readonly Accessor[];
  /** A generated builder: `start` gives it, it has a method for each field, and `finish` gives the instance. */
  readonly builder?: {
    readonly decorators: readonly string[];
    readonly start: readonly string[];
    readonly finish: string;
  };
  /** What a property that is declared `by` a delegate holds: what this method gives, or the last argument of these types. */
  readonly delegates?: { readonly method: string; readonly types: readonly string[] };
  /** Another language's method with one of these prefixes is read as a property. */
  readonly getterPrefixes?: readonly string[];
}

/** A library's function type, by the positions of its type arguments. */
export interface Callback {
  readonly parameters: readonly number[] | "all" | "all-but-last";
  /** -1 is the last. */
  readonly result?: number;
  readonly isVoid?: boolean;
}

export interface Accessor {
  /** It stands before the field's name, which it capitalises. */
  readonly prefix: string;
  /** The field or its class needs one of these. */
  readonly decorators?: readonly string[];
  readonly gives: "field" | "owner";
}

/** Turns `{ "List Set": "Collection" }` into `{ List: ["Collection"], Set: ["Collection"] }`, with the bases as keys too. */
export function hierarchy(groups: Readonly<Record<string, string>>): Record<string, readonly string[]> {
  const table: Record<string, string[]> = Object.create(null);
  for (const [names, written] of Object.entries(groups)) {
    const bases = written === "" ? [] : words(written);
    for (const name of words(names)) (table[name] ??= []).push(...bases);
    for (const base of bases) table[base] ??= [];
  }
  return table;
}

/** The same value for each name. The table has no prototype, since a repository's names are looked up in it. */
export function tableOf<Value>(...groups: readonly (readonly [names: string, value: Value])[]): Record<string, Value> {
  const table: Record<string, Value> = Object.create(null);
  for (const [names, value] of groups) for (const name of words(names)) table[name] = value;
  return table;
}

/** Each of the members as `Type.member`. */
export const membersOf = (type: string, members: string): string =>
  words(members)
    .map((member) => `${type}.${member}`)
    .join(" ");

export const accessorName = ({ prefix }: Pick<Accessor, "prefix">, field: string): string =>
  prefix + field.charAt(0).toUpperCase() + field.slice(1);

/** The methods that may stand for a field. `isOpen` is set by `setOpen`. */
export const accessorNames = ({ accessors = [] }: Typing, field: string): string[] => [
  ...new Set(
    accessors.flatMap((accessor) =>
      [field, field.replace(/^is(?=[A-Z])/, "")].map((stem) => accessorName(accessor, stem)),
    ),
  ),
];

/** The property that another language may read a method as. */
export function propertyNames({ getterPrefixes = [] }: Typing, method: string): string[] {
  const stems = getterPrefixes.flatMap((prefix) => (method.startsWith(prefix) ? [method.slice(prefix.length)] : []));
  return stems.filter((stem) => /^[A-Z]/.test(stem)).map(uncapitalised);
}
