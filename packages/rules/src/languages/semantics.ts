import type { BreakRules } from "./breaks.ts";
import type { Typing } from "./typing.ts";

/** What a language means by its names: how they are looked up, how overloads are told apart, and what breaks them. */
export interface Semantics {
  /**
   * How functions are added to a type from outside it, library types included. `scoped`: `fun T.f()`, found as any
   * function is. `parameter`: `f(this T t)`. `block`: by an `extension` rule.
   */
  readonly extensions?: "scoped" | "parameter" | "block";
  /** Members can be named without a receiver inside their type. */
  readonly implicitSelf?: boolean;
  /** Inside a type, its declarations can be named alone, but not what a `property` rule declares. */
  readonly scopedMembers?: boolean;
  /** A file is a type, whose members are its top-level names. */
  readonly modulesAreTypes?: boolean;
  /** Several functions can share a name, told apart by their arguments. */
  readonly overloads?: boolean;
  /** Definitions of one name that follow each other are one function, even where there are overloads. */
  readonly clauses?: boolean;
  /** A file can define one function several times, for different builds or inputs. */
  readonly variants?: boolean;
  /** Variables and functions do not hide each other. */
  readonly separateCallables?: boolean;
  /** Only fields and methods do not. */
  readonly separateMethods?: boolean;
  /** A type and its instances may each have a member of one name; the type's has a mark from `statics`. */
  readonly separateStatics?: boolean;
  /** Naming a function calls it. */
  readonly callsByName?: boolean;
  /** Calls whose arguments need not match the parameters in number: those with keywords or blocks, or all. */
  readonly looseArguments?: "keywords" | "all";
  /** The types of literals, which tell overloads apart. */
  readonly literalTypes?: Readonly<Record<"string" | "integer" | "decimal" | "boolean" | "character", string>>;
  readonly typing?: Typing;
  /** Overloads can differ in the names of their parameters alone. */
  readonly argumentLabels?: boolean;
  /** The `params` of a type or variant are the types of its numbered fields. */
  readonly positionalFields?: boolean;
  /** How a definition is made public: by an `export` rule, by its name, or by a modifier's presence or absence. */
  readonly visibility:
    | "exports"
    | "capitalised"
    | "no-underscore"
    | { readonly with: readonly string[] }
    | { readonly without: readonly string[] };
  /** Methods that run when a type is constructed, and when an instance is called. */
  readonly constructors?: readonly string[];
  readonly callOperator?: string;
  /** A type may have constructors besides those that are written as methods. */
  readonly implicitConstructors?: boolean;
  /** Methods that run when an instance is indexed, looped over, entered by `with`, or lacks a member. */
  readonly protocols?: Readonly<Partial<Record<"index" | "iterate" | "enter" | "deref", string>>>;
  /** Types of one name differ by their number of type parameters. */
  readonly typesByArity?: boolean;
  /** A function is a class too, with its methods on its prototype. */
  readonly prototypes?: boolean;
  /** Any file can add to a class or module, and a module can be a base. */
  readonly openTypes?: boolean;
  /** What a decorator's name may leave off the end of its class's name. */
  readonly decoratorSuffix?: string;
  /** Functions return several values, and a look-up may add a second: `v, ok := m[k]`. */
  readonly multipleResults?: boolean;
  /** A type implements an interface by having its methods. */
  readonly structuralInterfaces?: boolean;
  /** A loop over a map yields its keys, not its entries. */
  readonly mapsYieldKeys?: boolean;
  /** A value can be built by listing its fields, which runs no constructor: `Item{name: n}`. */
  readonly fieldLiterals?: boolean;
  /** A module and a function may share a name, since a path to a module is written in its own way. */
  readonly separateModules?: boolean;
  /** `T::name` is a member of the bound of `T`, and a type may implement a generic trait several times. */
  readonly traits?: boolean;
  /** A type's body declares all its members. What is written outside only defines one, or an inner type. */
  readonly declaredMembers?: boolean;
  /** A function is also looked for in the namespaces of its arguments' types. */
  readonly argumentLookup?: boolean;
  /** A pointer or an array has the type of what it holds, and a field may point to a function. */
  readonly pointers?: boolean;
  /** Functions are capitalised as types are, so a capital does not mark a construction. */
  readonly capitalisedFunctions?: boolean;
  /** A call that is not resolved may mean a function that takes another number of arguments. */
  readonly unsureArgumentCounts?: boolean;
  /** A name that nothing binds is a global, and never a member. */
  readonly unboundIsGlobal?: boolean;
  /** A module that is imported by a call comes in a promise. */
  readonly modulePromises?: boolean;
  /** Templates reach a class by the selector that its decorator gives it. */
  readonly selectors?: boolean;
  /** Keys and values in braces make a map, with a map's methods. */
  readonly objectsAreMaps?: boolean;
  readonly breaks?: BreakRules;
}
