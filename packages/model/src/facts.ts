import type { ConditionChange } from "./conditions.ts";
import { type Expr, type ExpressionTable, NO_EXPRESSIONS } from "./expressions.ts";
import type { Header } from "./header.ts";
import type { Manifest } from "./manifest.ts";
import type { NameFact } from "./names.ts";
import { NO_ZONES } from "./zones.ts";

/**
 * `decl` is a variable or constant, `module` a namespace inside a file, `element` an id in markup. A `name` is
 * one that only a framework knows, such as a route's or a translation's.
 */
export const SYMBOL_KINDS = [
  "function",
  "method",
  "class",
  "interface",
  "type",
  "field",
  "decl",
  "module",
  "table",
  "element",
  "name",
] as const;
export type SymbolKind = (typeof SYMBOL_KINDS)[number];

/** The name of the member that stands for calling an instance of an interface. */
export const CALL_SIGNATURE = "()";

/** A named definition. Lines start at 1 and include both ends. A parent comes before its members. */
export interface SymbolFact {
  readonly name: string;
  readonly kind: SymbolKind;
  readonly line: number;
  readonly endLine: number;
  /** Index of the enclosing symbol in the same file, or -1. */
  readonly parent: number;
  /** The declaration on one line, without its body. It is for display: nothing is learnt from its text. */
  readonly signature: string;
  readonly header?: Header;
  /** Bits of `Modifier`. */
  readonly modifiers?: number;
  /** The start of the author's own comment, or "". */
  readonly doc: string;
  /** Hash of the definition's text, blind to comments and formatting. */
  readonly digest: number;
  /** Visible outside its file or package: under its own name, or only through an entry of `exports`. */
  readonly exported?: true | "listed";
  /** Declared inside a function, so no other file can name it. */
  readonly local?: boolean;
  /** A member with no body, which implementations must supply. */
  readonly abstract?: boolean;
  /** A member that implementations may leave out. */
  readonly optional?: boolean;
  /** Further signatures of the same function, after the one in `value`. */
  readonly overloads?: readonly Expr[];
  /** A field that exists only because a method assigns to it. */
  readonly assigned?: boolean;
  /** A member of the type itself, where its instances may have another of the same name. */
  readonly static?: boolean;
  /** A method that is read like a field. */
  readonly getter?: boolean;
  /** The type that a member belongs to when it is written outside that type: a Go receiver, a Rust `impl`. */
  readonly owner?: Expr;
  readonly ownerName?: string;
  /** The trait of the `impl` block that holds this member. */
  readonly contract?: Expr;
  /** The declared type of a variable or field, or what an alias stands for. */
  readonly type?: Expr;
  /** The initialiser. For a function or method, its `function` expression. */
  readonly value?: Expr;
  /** The `function` row of a constructor that is written in a class's header. */
  readonly primaryConstructor?: Expr;
  readonly bases?: readonly Expr[];
  readonly typeParameters?: readonly Expr[];
  /** Decorators, annotations and attributes. */
  readonly decorators?: readonly Expr[];
}

/** One binding made by an import, or one bare import. */
export interface ImportFact {
  /** The module as written: `./price`, `..tax`, `example.com/store`, `crate::paint`. */
  readonly specifier: string;
  /** The name taken from it; "" for the module itself and "*" for all of its names. */
  readonly name: string;
  /** The name it has here, or "" when nothing is bound. */
  readonly alias: string;
  readonly line: number;
  /** The enclosing `module` symbol, or -1. */
  readonly within: number;
  /** Its path may start in any namespace around it. */
  readonly isRelative?: true;
  /** The macros that the module defines are in scope after it. */
  readonly bringsMacros?: true;
}

/** An export that is not simply an exported definition. */
export interface ExportFact {
  /** The public name; "*" passes on all names of `value`, and "=" makes `value` the module itself. */
  readonly name: string;
  readonly value: Expr;
  readonly line: number;
}

/** `impl Trait for Type`, and other ways of adding a base to a type from outside it. */
export interface ConformanceFact {
  readonly type: Expr;
  readonly typeName: string;
  readonly base: Expr;
  readonly line: number;
}

/** `sql` is a word of a SQL statement, which may name a table or a column. */
export const LITERAL_KINDS = ["path", "env", "identifier", "sql"] as const;
export type LiteralKind = (typeof LITERAL_KINDS)[number];

/** A string distinctive enough to tie together the files that share it. */
export interface LiteralFact {
  readonly text: string;
  readonly kind: LiteralKind;
  readonly line: number;
}

export const ANCHOR_KINDS = ["route", "rpc", "graphql", "trpc", "orpc", "channel"] as const;
export type AnchorKind = (typeof ANCHOR_KINDS)[number];

/** `declares` is a contract, such as a proto method or an OpenAPI path. */
export const ANCHOR_ROLES = ["serves", "calls", "declares"] as const;
export type AnchorRole = (typeof ANCHOR_ROLES)[number];

/** A route or protocol id that one file states in full. */
export interface AnchorFact {
  /** Such as `GET /users/{*}` or `RPC users.v1.Users/GetUser`. */
  readonly id: string;
  readonly kind: AnchorKind;
  readonly role: AnchorRole;
  readonly line: number;
  /** Index of the symbol that it belongs to, or -1. */
  readonly symbol: number;
}

/** A `match` whose arms all name their cases, so that none takes the rest. */
export interface CaseList {
  readonly line: number;
  /** What it tests, if that is one name in brackets. */
  readonly subject: Expr;
  /** The `qualifier` is the name before a case's own, or "". */
  readonly cases: readonly { readonly name: string; readonly qualifier: string; readonly line: number }[];
}

/** Why a file's facts may be incomplete. */
export interface FileFault {
  readonly reason: "syntax-error" | "misread" | "parser-failed" | "malformed";
  readonly detail: string;
}

/** All that fovea keeps of one file. It depends on the file's content and language alone. */
export interface FileFacts {
  readonly language: string;
  readonly lines: number;
  /** What the file says of itself: its header comment, or a document's first sentence. */
  readonly doc: string;
  /** The package or namespace that the file declares, or "". */
  readonly namespace: string;
  /** Hash of the content, blind to comments and formatting. */
  readonly digest: number;
  /** The file says that a program wrote it. */
  readonly generated: boolean;
  readonly fault?: FileFault;
  readonly manifest?: Manifest;
  /** In the order of their lines. Absent where the text puts no condition on any code. */
  readonly conditions?: readonly ConditionChange[];
  readonly symbols: readonly SymbolFact[];
  readonly imports: readonly ImportFact[];
  readonly exports: readonly ExportFact[];
  readonly conformances: readonly ConformanceFact[];
  readonly literals: readonly LiteralFact[];
  readonly anchors: readonly AnchorFact[];
  readonly names?: readonly NameFact[];
  readonly caseLists?: readonly CaseList[];
  readonly expressions: ExpressionTable;
  /** The file's words for text search; see `countWords`. */
  readonly words: Uint32Array;
  /** Where its code, comments and strings are; see `ZoneWriter`. */
  readonly zones: Uint8Array;
  /** Where its secrets are; see `MaskPlaces`. Absent if they were not looked for. */
  readonly masks?: readonly number[];
}

const NO_WORDS = new Uint32Array();

/** The facts of a file that holds nothing. */
export const emptyFacts = (language: string): FileFacts => ({
  language,
  lines: 0,
  doc: "",
  namespace: "",
  digest: 0,
  generated: false,
  symbols: [],
  imports: [],
  exports: [],
  conformances: [],
  literals: [],
  anchors: [],
  expressions: NO_EXPRESSIONS,
  words: NO_WORDS,
  zones: NO_ZONES,
});
