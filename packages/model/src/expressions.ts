/** A row of a file's expression table. 0 is "nothing known". The id of anything else is refused in its place. */
export type Expr = number & { readonly id?: "expr" };

/**
 * The forms of expression that fovea follows, for values and types alike. Each comment gives the row's two operands.
 * Scopes are already resolved: a name is a `local`, a `symbol`, an `import`, or else `free`.
 */
export const Op = {
  unknown: 0,
  /** (local, name): bound nowhere in this file, or only by a local that hides functions if it can be called. */
  free: 1,
  /** (symbol index, name) */
  symbol: 2,
  /** (import index, name) */
  import: 3,
  /** (value, name): one row per variable or parameter, shared by all its uses. */
  local: 4,
  /** (type): an instance of the enclosing type. */
  self: 5,
  /** (type): the bases of the enclosing type. */
  super: 6,
  /** (object, name) */
  member: 7,
  /** (callee, arguments) */
  call: 8,
  /** (type, arguments): `new T()`, `T{}`. */
  construct: 9,
  /** (object, index) */
  index: 10,
  /** (collection): what a loop over it yields. */
  element: 11,
  /** (value, position): one part of a tuple or of several results. */
  item: 12,
  /** (value): the inside of a promise, result or optional. */
  unwrap: 13,
  /** (-, choices): a conditional, a default, a union or an intersection. */
  either: 14,
  /** (`TEMPLATE` or 0, parts): a template, or what `+` joins. */
  concat: 15,
  /** (-, text): the text is "" for prose, which is not kept. */
  string: 16,
  /** (-, specifier): `require("x")`, `import("x")`. */
  module: 17,
  /** (-, items): a list or tuple, as a value or a type. */
  list: 18,
  /** (`CAST` or 0, entries): an object literal or object type; entries are `named` or `spread`. */
  object: 19,
  /** (value, name): an entry or a keyword argument. */
  named: 20,
  /** (value) */
  spread: 21,
  /** (-, record): a function or function type; see `Expressions.callable`. */
  function: 22,
  /** (function, position): a parameter with no declared type. */
  parameter: 23,
  /** (type, value): a value of that type, by annotation or cast. */
  typed: 24,
  /** (type or function, type arguments) */
  generic: 25,
  /** (element type) */
  listOf: 26,
  /** (key type, value type) */
  mapOf: 27,
  /** (value): the type of that value. */
  typeOf: 28,
  /** (constraint, name) */
  typeParameter: 29,
  /** A number, boolean or other value that has no members of the repository's. */
  primitive: 30,
  /** (value): what a `with` statement binds. */
  entered: 31,
  /** The one primitive whose value is kept, since it turns options off. */
  false: 32,
  /** `null`, where it is a whole argument. */
  null: 40,
  /** (-, operands): `a - b`, `a * b` and their like. */
  arithmetic: 41,
  /** A value of the type that its place calls for, as `out var a` declares one. */
  wanted: 42,
  /** (function, or a narrower `self`; rows): the names, `this` and lambdas directly in a lambda, where lambdas can have receivers. */
  within: 43,
  /** (delegate): the value of a property that is declared `by` it. */
  delegated: 44,
  /** (name): marks the name as a macro's or an attribute's. */
  macro: 52,
  /** (member, one value): `member = value`, where the value may be a function. */
  stored: 53,
  /** (-, name): a type that is declared here, and defined in a file that need not be included. */
  announced: 54,
} as const;
export type Op = (typeof Op)[keyof typeof Op];

/** How the source uses the name of a row. Rows that are no occurrence of a name have `none`. */
export const Use = { none: 0, value: 1, type: 2, call: 3, import: 4 } as const;
export type Use = (typeof Use)[keyof typeof Use];

/** A row is a head, two operands and its line. The head is `op + use * USE_UNIT + (owner + 1) * OWNER_UNIT`. */
export const ROW_WIDTH = 4;
const USE_SHIFT = 6;
const OWNER_SHIFT = 9;
export const USE_UNIT = 1 << USE_SHIFT;
export const OWNER_UNIT = 1 << OWNER_SHIFT;

/** Flat arrays, because a large repository has millions of expressions and they must load without parsing. */
export interface ExpressionTable {
  readonly rows: Int32Array;
  /** Each list is its length followed by its items. Offset 0 is the empty list. */
  readonly lists: Int32Array;
  readonly strings: readonly string[];
}

export const NO_EXPRESSIONS: ExpressionTable = {
  rows: new Int32Array(ROW_WIDTH),
  lists: new Int32Array(1),
  strings: [""],
};

/** Marks an `object` that is cast to a type, and so is not checked against it. */
export const CAST = -1;

/** Marks a `concat` that is text whatever its parts are. */
export const TEMPLATE = -1;

/** A few items tell a list's type; a table of thousands says no more. */
export const MAX_LITERAL_ITEMS = 256;

/** The largest argument count, standing for "any number". */
export const VARIADIC = 255;

/** Whether a function's block returns a value. */
export const Gives = { unknown: 0, nothing: 1, value: 2 } as const;
export type Gives = (typeof Gives)[keyof typeof Gives];

export interface Callable {
  readonly returnType: Expr;
  /** What the body returns, when no type is declared. */
  readonly returned: Expr;
  /** The call that this function is an argument of, or 0. */
  readonly passedTo: Expr;
  readonly endLine: number;
  /** The fewest and most arguments that a call may pass, not counting the receiver. */
  readonly required: number;
  readonly accepted: number;
  readonly typeParameters: readonly Expr[];
  /** `local` rows, without the receiver. */
  readonly parameters: readonly Expr[];
  /** A bit for each of the first 32 parameters that has a default. */
  readonly defaults: number;
  /** The position of the parameter that takes any number of arguments, or -1. */
  readonly rest: number;
  /** The type that an extension function extends, or the `T` of a function type `T.() -> R`. */
  readonly receiver: Expr;
  /** A lambda that stands after the brackets of its call. */
  readonly isTrailing: boolean;
  readonly gives: Gives;
}

/** Reads an expression table. */
export class Expressions {
  readonly count: number;
  readonly #rows: ExpressionTable["rows"];
  readonly #lists: ExpressionTable["lists"];
  readonly #strings: readonly string[];

  constructor({ rows, lists, strings }: ExpressionTable) {
    this.count = (rows.length / ROW_WIDTH) | 0;
    this.#rows = rows;
    this.#lists = lists;
    this.#strings = strings;
  }

  op(expr: Expr): Op {
    return (this.#rows[expr * ROW_WIDTH]! & (USE_UNIT - 1)) as Op;
  }
  use(expr: Expr): Use {
    return ((this.#rows[expr * ROW_WIDTH]! & (OWNER_UNIT - 1)) >> USE_SHIFT) as Use;
  }
  first(expr: Expr): number {
    return this.#rows[expr * ROW_WIDTH + 1]!;
  }
  second(expr: Expr): number {
    return this.#rows[expr * ROW_WIDTH + 2]!;
  }
  line(expr: Expr): number {
    return this.#rows[expr * ROW_WIDTH + 3]!;
  }
  /** Index of the innermost symbol around the expression, or -1. */
  owner(expr: Expr): number {
    return (this.#rows[expr * ROW_WIDTH]! >> OWNER_SHIFT) - 1;
  }
  /** The second operand as a name or text. */
  text(expr: Expr): string {
    return this.#strings[this.second(expr)]!;
  }
  /** The second operand as a list. */
  items(expr: Expr): Expr[] {
    return this.#list(this.second(expr));
  }
  /** With `item`, reads that list without making an array. */
  itemCount(expr: Expr): number {
    return this.#lists[this.second(expr)]!;
  }
  item(expr: Expr, position: number): Expr {
    return this.#lists[this.second(expr) + 1 + position]!;
  }
  callable(expr: Expr): Callable {
    return {
      returnType: this.item(expr, 0),
      returned: this.item(expr, 1),
      passedTo: this.item(expr, 2),
      endLine: this.item(expr, 3),
      required: this.item(expr, 4),
      accepted: this.item(expr, 5),
      typeParameters: this.#list(this.item(expr, 6)),
      parameters: this.#list(this.item(expr, 7)),
      defaults: this.item(expr, 8),
      rest: this.item(expr, 9),
      receiver: this.item(expr, 10),
      isTrailing: this.item(expr, 11) === 1,
      gives: this.item(expr, 12) as Gives,
    };
  }

  #list(offset: number): Expr[] {
    const items: Expr[] = [];
    for (let at = 1, length = this.#lists[offset]!; at <= length; at++) items.push(this.#lists[offset + at]!);
    return items;
  }
}
