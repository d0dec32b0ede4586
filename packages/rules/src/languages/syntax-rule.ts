import type { SymbolKind } from "@fovea/model";

/** Tells the parser's node kinds apart as the facts that fovea records. */
export interface SyntaxRule {
  readonly id: string;
  readonly fact: Fact;
  /** The grammar's node kinds. */
  readonly kinds: readonly string[];
  /**
   * Where each part is, in source order. A selector is a field (`name`) or a child's kind (`@class_body`), and may
   * descend (`value>parameters`), offer choices (`name|alias`) and be optional (`return_type?`).
   */
  readonly parts?: Readonly<Partial<Record<Part, string>>>;
  /** A further ast-grep rule that the node must match. It may capture a part by its upper-case name, as `$SOURCE`. */
  readonly where?: Readonly<Record<string, unknown>>;
  /** The part that the fact is confined to, where the node holds more. */
  readonly extent?: Part;
  /** It ends with its first line, though the node takes in the comments after it. */
  readonly oneLine?: boolean;
  /** The node takes in the line break after it. */
  readonly withLineBreak?: boolean;
  /** Of an `opaque` node, only this many of its first characters are no code. */
  readonly opaqueLength?: number;
  /** The kind of symbol, where it is not the fact's own. A namespace is one only if the file has types outside it. */
  readonly symbol?: SymbolKind;
  /** What the type holds is defined beside it, and not in it. An extension's members are in scope in it. */
  readonly transparent?: boolean;
  /** A variable that is never a definition, wherever it stands. */
  readonly local?: boolean;
  /** A member of the type itself, which its instances do not have. For a module: other files see nothing in it. */
  readonly static?: boolean;
  /**
   * For a variable: what it is visible in. `block`, the default, is the nearest braces or `scope`. `header` is the same
   * for a pattern in a condition, `bracket` is for a comprehension, and `node` is the matched node itself.
   */
  readonly scope?: "block" | "header" | "function" | "bracket" | "node";
  /** For a scope: keywords of the node at which it ends early. */
  readonly until?: readonly string[];
  /** For a variable: how it is taken from `value`. `entry` yields a key and then an element; `matched` is what the `match` around it tests. */
  readonly from?: "element" | "entry" | "entered" | "matched" | "unknown";
  /** For a variable: in a `case` of the node that names one type, it has that type. */
  readonly typeCases?: boolean;
  /** The name is a property of an object, not a name in scope. A class with no name extends the type around it. */
  readonly property?: boolean;
  /** It is public, whatever its modifiers. An import of all names passes them on. */
  readonly exported?: boolean;
  /** Each bare name in the `pattern`, or else in the node, which is a bracketed list, is a variable. */
  readonly list?: boolean;
  /** Each name in the list reads the field that has this mark before it. */
  readonly reads?: string;
  /** The member has no body. A type is that of functions with its `params`, which give its `type`. */
  readonly abstract?: boolean;
  /** The function has a `this` of its own. */
  readonly ownSelf?: boolean;
  /** For an import or export: the name taken or given, when the source does not spell it. For a function: its keyword. */
  readonly name?: string;
  /** Its name is made up, and stands in no one place. */
  readonly namedByText?: boolean;
  /** For an import: what the specifier leaves unsaid at its start. */
  readonly prefix?: string;
  /** For an import: its path may start in any namespace around it. */
  readonly relative?: boolean;
  /** For an import with no alias: which segment of the specifier is bound. */
  readonly binds?: "first" | "last";
}

export type Fact =
  /** With a `name` a definition, without one a lambda. */
  | "function"
  | "class"
  | "interface"
  | "type"
  | "module"
  /** A block that adds members to `type`, or else to the type around it, for the trait in `bases`. */
  | "extension"
  /** A `pattern` or `name`: a definition at the top level, a field in a type, and otherwise a local. */
  | "variable"
  /** Gives a value to a variable declared with none, or to a field of the current instance. */
  | "assignment"
  /** A node with no braces of its own, whose variables end with it: a loop, a condition, an arm. */
  | "scope"
  /** A node with no brackets of its own, whose commas part no arguments: `<A, B>`, `|a, b|`. */
  | "inner-commas"
  /** A whole argument that looks like the start of a longer one, as `a<b` does in `f(a<b, c>(d))`. */
  | "argument"
  /** A base written among the members, as Go's embedded field. */
  | "base"
  | "decorator"
  /** The package that the file, or the rest of it, is in. */
  | "namespace"
  | "import"
  /** An import written as a path, which may branch: `a::{b, c as d}`, `a.b.*`. */
  | "import-path"
  | "export"
  /** A call whose callee is the last word of `name`, and whose arguments are not read. */
  | "call"
  /** `a name b` */
  | "infix-call"
  /** A `match` that ends with its arms in braces, which `Syntax.arms` describes. */
  | "cases"
  /** A getter or setter, which belongs to the variable before it. */
  | "accessor"
  /** The arguments of a call with no parentheses. The callee is the word before them. */
  | "arguments"
  /** Stands before a definition as a decorator does, and refers to nothing. */
  | "remark"
  /** Its `type` is one. With no such part, each capitalised name in it is a type, and the others refer to nothing. */
  | "types"
  /** Text that holds no code, and that the lexicon cannot delimit: a regex, a heredoc, text in markup. */
  | "opaque"
  | "markup-text";

export type Part =
  | "receiver"
  | "name"
  | "alias"
  | "source"
  | "pattern"
  | "generics"
  | "params"
  | "bases"
  | "interfaces"
  | "type"
  | "value"
  | "body";

type Where = NonNullable<SyntaxRule["where"]>;

/** Matches every node. The pattern `$_` does not, in a grammar where ast-grep spells `$` as `_`. */
export const ANY_NODE: Where = { regex: "^" };

/** Lets a capture in `where` be absent. */
export const optional = (rule: Where): Where => ({ any: [rule, ANY_NODE] });

export const anyKind = (...kinds: string[]): Where => ({ any: kinds.map((kind) => ({ kind })) });

/** A scope for each node of these kinds that passes a test. Test for a declaration: a match costs time. */
export const scopeRule = (
  id: string,
  kinds: readonly string[],
  where: Where,
  until?: readonly string[],
): SyntaxRule => ({
  id,
  fact: "scope",
  kinds,
  where,
  ...(until && { until }),
});

export const holding = (...kinds: string[]): Where => ({ has: { ...anyKind(...kinds), stopBy: "end" } });

/** Marks the commas in nodes of these kinds, where they stand within one of the `lists`. */
export const innerCommas = (kinds: readonly string[], lists: readonly string[]): SyntaxRule => ({
  id: "inner-commas",
  fact: "inner-commas",
  kinds,
  where: { all: [{ has: { regex: "^,$" } }, { inside: { ...anyKind(...lists), stopBy: "end" } }] },
});

/** Marks each `a<b` that is a whole argument in a list of this kind. */
export const comparedArgument = (list: string): SyntaxRule => ({
  id: "compared-argument",
  fact: "argument",
  kinds: ["binary_expression"],
  where: { all: [{ inside: { kind: list } }, { regex: "^[\\w.]+<" }] },
});

/** Captures the child that comes right after a mark, for grammars that give it no field. */
export const childAfter = (mark: string, capture: string): Where => ({
  has: { pattern: capture, follows: { regex: `^${mark}$` } },
});

/** Captures the last statement in a child of this kind as `value`, which is what a function gives. */
export const lastStatementOf = (kind: string): Where =>
  optional({ has: { kind, has: { pattern: "$VALUE", nthChild: { position: 1, reverse: true } } } });
