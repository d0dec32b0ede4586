import { ANY_NAME, type Expr, type NameFact, type SymbolFact, type SymbolKind } from "@fovea/model";
import type { Space } from "./space.ts";

/** A value as it is written. */
export interface Term {
  readonly expr: Expr;
  readonly line: number;
  /** Of a string that is not computed. */
  readonly text: string | undefined;
  /** A number, a truth value or a word for nothing. */
  readonly isPrimitive: boolean;
  /** The last name of a type or variable, also of a type that is constructed or declared here; or "". */
  readonly name: string;
  /** Of a list, or the type arguments of a type. */
  readonly items: readonly Term[];
  /** The entries that have a key. */
  readonly options: ReadonlyMap<string, Term>;
}

/** A call or a decorator. A member that is named alone is a call, where the language says so. */
export interface Call {
  readonly name: string;
  /** The names before it, joined by dots, which start with the module of an import. It is "" for a bare name. */
  readonly on: string;
  readonly line: number;
  /** The name of the definition that it is in, or "". */
  readonly within: string;
  readonly arguments: readonly Term[];
  readonly options: ReadonlyMap<string, Term>;
  /** The call that gave its receiver, or that gave the function itself. */
  readonly after: Call | undefined;
  /** What its chain starts from. */
  readonly receiver: Term | undefined;
}

/** A call, with those that are written in the function that it is given. */
export interface Block extends Call {
  readonly inner: readonly Block[];
}

export interface Definition {
  readonly symbol: number;
  readonly name: string;
  readonly kind: SymbolKind;
  readonly line: number;
  readonly isAbstract: boolean;
  readonly parent: Definition | undefined;
  readonly bases: readonly Term[];
  readonly decorators: readonly Call[];
  readonly parameters: readonly Term[];
}

/** All of a file, for names that no one place states in full. */
export interface WholeFile {
  /** Its comments are blank. */
  readonly text: string;
  /** It remembers them, so it may be asked for each definition. The pattern has the flag `g`. */
  readonly matchesOf: (pattern: RegExp) => readonly RegExpExecArray[];
  readonly lineAt: (offset: number) => number;
  readonly blocks: () => readonly Block[];
  /** The expression for a name on a line. */
  readonly nameAt: (line: number, name: string) => Expr | undefined;
}

/** A fact as a rule finds it. Without a `symbol`, it belongs to the one around its line. */
export interface Mark extends Omit<NameFact, "symbol"> {
  readonly symbol?: number;
  /** The declaration is a definition of its own, and is no other name for a symbol. A `field` is one of the type around it. */
  readonly defines?: {
    readonly name?: string;
    readonly endLine?: number;
    readonly kind?: "field";
    /** The dotted name of a field's type. */
    readonly type?: string | undefined;
  };
}

interface CallRule {
  /** Separated by spaces. */
  readonly names: string;
  /** What `Call.on` must match. */
  readonly on?: RegExp;
  readonly marks: (call: Call) => readonly Mark[];
}

/** For strings that refer to a space wherever they are passed. Of the rules that fit one, the first counts. */
interface StringRule {
  /** Matches the key or the variable that it is given to. That is "" at a file's top, and "()" in a function. */
  readonly givenTo: RegExp;
  readonly pattern?: RegExp;
  readonly space: Space;
  readonly optional?: boolean;
}

/** For what is no code to fovea. */
interface TextRule {
  /** Captures `name`, and has the flag `g`. */
  readonly pattern: RegExp;
  /** It counts only inside a match of this. */
  readonly within?: RegExp;
  readonly space: Space;
  readonly optional?: boolean;
}

export interface Member {
  readonly name: string;
  readonly kind: string;
  readonly signature: string;
}

/** A way to write a member in which its own name does not stand as a word. It is found as text, since no type is known there. */
export interface Respelling {
  /** What every such line holds. */
  readonly word: string;
  readonly pattern: RegExp;
  /** Where it is written so, if not in the member's family of languages. */
  readonly files?: RegExp;
  /** A column of that name answers to it just as well. */
  readonly mayBeColumn?: boolean;
}

/** How one framework's names are written in some languages. Facts never depend on a path, so neither does this. */
export interface Convention {
  /** Languages, or families of them. */
  readonly languages: readonly string[];
  /** What the file must have somewhere. */
  readonly needs?: RegExp;
  /** The comments of a language that has no pack. It has the flag `g`. */
  readonly comments?: RegExp;
  readonly calls?: readonly CallRule[];
  /** Names in code that refer to a space. */
  readonly names?: readonly { readonly pattern: RegExp; readonly on: RegExp; readonly space: Space }[];
  readonly strings?: readonly StringRule[];
  readonly definitions?: (definition: Definition, file: WholeFile) => readonly Mark[];
  readonly patterns?: readonly TextRule[];
  /** References that do not hold its name may lead to it, though it declares nothing. So they take the whole graph to find. */
  readonly isReachedUnnamed?: (symbol: SymbolFact, path: string) => boolean;
  readonly respelled?: (member: Member) => readonly Respelling[];
  /** The places that a layout offers, and those that a template fills. */
  readonly slots?: (file: WholeFile) => readonly Mark[];
  readonly whole?: (file: WholeFile) => readonly Mark[];
}

type Placed = { readonly line: number };

export const refers = (space: Space, name: string, { line }: Placed, more?: Partial<Mark>): Mark => ({
  does: "refers",
  space: space.id,
  name,
  line,
  ...more,
});

export const declares = (space: Space, name: string, at: Placed, more?: Partial<Mark>): Mark =>
  refers(space, name, at, { does: "declares", ...more });

/** Declares a name that is a definition of its own. Without a name, it may be any. */
export const defines = (space: Space, name: string | undefined, at: Placed, more?: Partial<Mark>): Mark =>
  name === undefined ? declares(space, ANY_NAME, at) : declares(space, name, at, { defines: {}, ...more });

/** The first of these positions and keywords that the call has. */
export const argumentOf = (call: Call, ...keys: (number | string)[]): Term | undefined =>
  keys.map((key) => (typeof key === "number" ? call.arguments[key] : call.options.get(key))).find(Boolean);

/** The strings that a value is, or lists. */
export const stringsOf = (term: Term | undefined): (Term & { text: string })[] =>
  (term ? [term, ...term.items] : []).filter((one): one is Term & { text: string } => one.text !== undefined);

/** For a call whose argument, at the first of these keys, refers to a space. */
export const referringTo =
  (space: Space, ...keys: (number | string)[]): CallRule["marks"] =>
  (call) =>
    stringsOf(argumentOf(call, ...keys)).map((term) => refers(space, term.text, term));

/** For a call that sends its first argument as a message. */
export const sending =
  (space: Space): CallRule["marks"] =>
  ({ arguments: [message], line }) =>
    message ? [refers(space, message.name, { line }, { subject: message.expr })] : [];

/** Says that a method handles the messages of a type. */
export const handles = (space: Space, { name, expr }: Term, method: Definition): Mark =>
  declares(space, name, method, { subject: expr, symbol: method.symbol });
