/** What a language's standard library does with the repository's own types, so that inference can see through it. */
export interface Library {
  /** By the type's last name. */
  readonly types: Readonly<Record<string, TypeShape>>;
  /** What each method of a container gives. `any` holds methods that every value has, and `enum` those of an enum's type. */
  readonly methods?: Readonly<Partial<Record<Container | "any" | "enum", Readonly<Record<string, Outcome>>>>>;
  /** What each function gives, from its first argument. By its last name, by its last two, or as `.name` where it has no other. */
  readonly functions?: Readonly<Record<string, Outcome>>;
  /** What the methods give that a repository's type inherits from a library's base, or has as an enum. */
  readonly inherited?: Readonly<Record<string, Outcome>>;
  /** Functions by which a test makes an instance of the class that their first argument names, in snake case. */
  readonly factories?: readonly string[];
  /**
   * Functions whose result stands for a definition, by their last name. `direct`: `memo(Row)`. `curried`:
   * `connect(props)(Row)`. `loader`: `lazy(() => import("./Row"))`.
   */
  readonly wrappers?: Readonly<Record<string, "direct" | "curried" | "loader">>;
  /**
   * Functions that define a store, by the path that they are imported by. A `described` one is given options or a
   * function that sets it up. A `selected` one is given a function, within any `middleware`, and is read with selectors.
   */
  readonly stores?: readonly {
    readonly maker: RegExp;
    readonly form: "described" | "selected";
    readonly middleware?: RegExp;
  }[];
  /** The member of a `selected` store that gives all its state. */
  readonly stateGetter?: string;
  /** The keys of an object that describes an instance. */
  readonly options?: {
    /** Their entries are its members. Those of the first may be objects with methods. */
    readonly groups: readonly string[];
    /** So are the entries of what these return. */
    readonly factories: readonly string[];
    /** The instance is `this` in their methods, which are no members. */
    readonly hooks: readonly string[];
    /** Only markup can name their entries. */
    readonly registries: readonly string[];
  };
  /** Methods whose callback is given something else than an element, such as an error. */
  readonly otherCallbacks?: readonly string[];
  /** The members of a pair, in order. */
  readonly pairMembers?: readonly string[];
  /** Names that are always in scope. */
  readonly globals?: readonly string[];
  /** The top-level modules that come with the language. */
  readonly modules?: readonly string[];
  /** Types that nothing else converts to, except those of the same group. They tell overloads apart. */
  readonly scalars?: Readonly<Record<string, "number" | "character" | "text" | "boolean">>;
  /** The member that gives a type as a value, and the type of that value: `Item.class` is a `Class<Item>`. */
  readonly classLiteral?: { readonly member: string; readonly type: string };
  /** Functions with this decorator supply the parameters of their name, to each other and to tests. */
  readonly fixtures?: { readonly decorator: string; readonly testPrefix: string; readonly sharedFile: string };
  /** The function that makes a type variable. Where there is one, variables can also stand for types. */
  readonly typeVariable?: string;
  /** A third-party function does not hand back the repository's own types. */
  readonly opaqueResults?: boolean;
  /** Functions that wait take a context as their first argument. */
  readonly contextFirst?: boolean;
}

/**
 * `wrapper` is a promise, result or optional; `ref` holds its value in `current`. A `cell` holds it in `value`, and markup
 * uses it as that value. `cells` has a cell for each member of what it holds.
 */
export type Container = "list" | "map" | "wrapper" | "ref" | "cell" | "cells";

export type TypeShape =
  | Container
  /** A map that is read with brackets or dots only. */
  | "record"
  | "tuple"
  /** Has the members of its first argument: a smart pointer, `Readonly<T>`. */
  | "same"
  | "either"
  | "unwrapped"
  | "return-type"
  | "instance-type"
  /** The class itself, as Python's `type[T]`. */
  | "class"
  | "callable"
  | "primitive"
  /** Could be anything. */
  | "any";

/** "It" is the method's receiver, or the function's first argument. */
export type Outcome =
  | "same"
  | "element"
  /** A list of its elements, keys, entries, or pairs of position and element. */
  | "elements"
  | "keys"
  /** A list of what a loop over it yields. */
  | "iterated"
  | "entries"
  | "numbered"
  /** One key with its element. */
  | "entry"
  /** It, or one of its elements, in a wrapper. */
  | "wrapped"
  | "wrapped-element"
  /** The same container around what the callback returns; `flat-mapped` where that is a container already. */
  | "mapped"
  | "flat-mapped"
  /** The callback gets it whole. The result is it, or what the callback returns. */
  | "tapped"
  | "applied"
  /** The same two, where the callback gets it as its receiver. */
  | "configured"
  | "run"
  /** Its elements, if its argument is a list. */
  | "collected"
  /** A tuple of it and its argument. */
  | "paired"
  /** A list of it, or of all the function's arguments. */
  | "listed"
  /** What it returns when called. */
  | "called"
  | "in-ref"
  /** It, or what it returns, in a cell or behind a function with no parameters. */
  | "in-cell"
  | "in-cells"
  | "called-in-cell"
  | "in-getter"
  | "called-in-getter"
  /** It, or with a callback what that returns for it. */
  | "selected"
  /** What a stream or a promise delivers. */
  | "delivered"
  /** A tuple that starts with it. */
  | "in-tuple"
  /** An instance of the type that it names. */
  | "instance"
  /** Not known, though a callback gets its elements, or the type that is written after a function's name. */
  | "visited"
  /** Nothing of the repository's, though a callback gets its elements. */
  | "primitive";

/** Turns `{ list: "Array Set" }` into `{ Array: "list", Set: "list" }`. */
export function byName<Meaning extends string>(groups: Partial<Record<Meaning, string>>): Record<string, Meaning> {
  // No prototype, since the keys looked up are the repository's names and one may be `constructor`.
  const table: Record<string, Meaning> = Object.create(null);
  for (const [meaning, names] of Object.entries(groups) as [Meaning, string][])
    for (const name of names.trim().split(/\s+/)) table[name] = meaning;
  return table;
}
