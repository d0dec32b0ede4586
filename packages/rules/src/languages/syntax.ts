import type { Modifier } from "@fovea/model";
import type { Form } from "./forms.ts";
import type { Lexicon } from "./lexicon.ts";
import type { SyntaxRule } from "./syntax-rule.ts";

/** How a language is written: all that it takes to turn one file into facts. */
export interface Notation {
  readonly lexicon: Lexicon;
  readonly syntax: Syntax;
  readonly rules: readonly SyntaxRule[];
  /** Valid code that the grammar rejects, and what to parse in its place. A repair keeps every line where it is. */
  readonly repairs?: readonly { readonly pattern: string; readonly replacement: string }[];
  /** The lines, from 0, that no parser could read together with the rest. They are searched as text. */
  readonly unreadLines?: (text: string) => ReadonlySet<number>;
  /** Valid code that the grammar rejects. The parser alone is shown each of its characters as `filler`. */
  readonly disguises?: readonly { readonly pattern: string; readonly filler: string }[];
  /** A repair that no pattern can make. What it takes out must leave a trace among the tokens. */
  readonly repair?: (text: string) => string;
  /** A disguise that no pattern can make. Every character keeps its place. */
  readonly disguise?: (text: string) => string;
}

/** How expressions, parameters and types are written: the forms that they take, and the words in those. */
export interface Syntax {
  readonly forms: readonly Form[];
  readonly memberOperators: readonly string[];
  /** The member operator that follows a module or type, and never a variable. */
  readonly pathOperator?: string;
  /** Words for the current instance, the current type and its bases. */
  readonly self?: readonly string[];
  readonly selfType?: readonly string[];
  readonly super?: readonly string[];
  /** A method's first parameter is its receiver. */
  readonly explicitSelf?: boolean;
  /** Decorators, and names for that parameter, which make it the class and not an instance. */
  readonly classReceivers?: readonly string[];
  /** A mark that a field has where it is declared, and not where it is used. */
  readonly fieldSigil?: string;
  /** A variable exists only after its declaration, so `let x = x + 1` reads an earlier `x`. */
  readonly sequentialScopes?: boolean;
  /** `colon`: `name: Type`. `name-first`: `name Type`. `type-first`: `Type name`. `patterns`: no commas. */
  readonly parameters: "colon" | "name-first" | "type-first" | "untyped" | "patterns";
  /** What stands before a parameter's default, where `=` does not. */
  readonly defaultMark?: string;
  /** The name of the one parameter of a lambda that lists none. */
  readonly implicitParameter?: string;
  /** A rest parameter is annotated with the list's type, not its element's. */
  readonly restTypeIsList?: boolean;
  /** In a function type, a lone word is a parameter's name, not its type. */
  readonly namesInSignatures?: boolean;
  /** Where `name:` is a key. By default only at the start of an item or statement. `equals`: keys are `{ name = … }`. */
  readonly labels?: "anywhere" | "nowhere" | "equals";
  /** The keywords that a statement's label follows. */
  readonly jumps?: readonly string[];
  /** Prefixes that spread an argument, besides `...` and `..`. */
  readonly spreads?: readonly string[];
  /** Operators that join types. Defaults to `|` and `&`. */
  readonly typeJoiners?: readonly string[];
  /** Tests that give a variable a type in the block that they guard: `x instanceof T`, `isinstance(x, T)`. */
  readonly typeTests?: readonly string[];
  /** Words before a parameter or declaration that are no part of its name or type. */
  readonly modifiers?: readonly string[];
  /** The words before a definition's name that say something of it. */
  readonly modifierWords?: readonly (readonly [word: string, means: Modifier])[];
  /** The words that start a property's setter, and the name of its parameter where that is not written after them. */
  readonly setter?: { readonly words: readonly string[]; readonly parameter?: string };
  /** Functions that return only if their argument holds. */
  readonly assertions?: readonly string[];
  /** A class's method with none of these words is private. */
  readonly accessWords?: readonly string[];
  /** Built-in types that have another spelling. */
  readonly synonymTypes?: readonly string[];
  /** In a `match`: what follows a pattern, what parts its choices, and what stands before a type that is tested for. */
  readonly arms?: { readonly arrow: string; readonly or: string; readonly typeTest?: string };
  /** Words in a type's header that give it members which its body does not show. */
  readonly unwrittenMembers?: readonly string[];
  /** The type of a parameter that needs no argument. */
  readonly omittableType?: string;
  /** Modifiers that make a constructor's parameter a field too. */
  readonly fieldModifiers?: readonly string[];
  /** The bracket that opens type arguments. */
  readonly generics?: "<" | "[";
  /** Words that start a function type, as `func(…) R`. */
  readonly functionTypes?: readonly string[];
  /** Infix words followed by a type, as `x as T`. */
  readonly casts?: readonly string[];
  /** Built-in functions whose first argument is the type of their result. */
  readonly typeCalls?: readonly string[];
  /** Macros that take a format string, by its position among their arguments. */
  readonly formatMacros?: Readonly<Record<string, number>>;
  /** The attribute by which a module's macros stay in scope after its declaration. */
  readonly macroImport?: string;
  /** Functions that take a specifier and give a module. */
  readonly moduleCalls?: readonly string[];
  /** A variable set to one of these, called on a function, is that function. */
  readonly functionWrappers?: readonly string[];
  /** Decorators or modifiers that make a method read like a field, take no receiver, or need an implementation. */
  readonly getters?: readonly string[];
  readonly statics?: readonly string[];
  readonly abstracts?: readonly string[];
}
