/**
 * A way of writing something that only some languages have. A language lists its own, and is read by no other. Each
 * has a reader of the same name in `extraction/src/source/forms`.
 */
export type Form = CallForm | MemberForm | ConstructionForm | ValueForm | TypeForm | DeclarationForm;

export type CallForm =
  /** `f(a, b)` */
  | "call"
  /** `f<T>(a)` and `list.<T>of()` */
  | "angle-arguments"
  /** `f { … }` and `f(a) do … end` pass a function. */
  | "trailing-lambda"
  /** `name!(…)`. Such a name, like that of a `#[name]`, is apart from all others. */
  | "macro-call"
  /** A string right after a name is passed to it, as in sql`…`. */
  | "tagged-string"
  /** `a |> f(b)` passes `a` first. */
  | "pipe"
  /** `&name/2` names a function by its number of arguments. */
  | "function-capture"
  /** `f a b`, and likewise `Tree a` in a type and `Just a` in a pattern. */
  | "juxtaposition"
  /** `<Name a={b} />` */
  | "markup-tag"
  /** A word refers to something only where a `call` rule says that it is a command. */
  | "command"
  /** `super` alone calls the method that the current one overrides. */
  | "implicit-super";

export type MemberForm =
  /** `items[0]` */
  | "index"
  /** The same, but `f [0]` passes a list. */
  | "tight-index"
  /** `pair.0` */
  | "numbered-field"
  /** `a..b()..c()` goes back to the first receiver. */
  | "cascade"
  /** `Outer.this` */
  | "qualified-self"
  /** `value.await` is the value, since a future is seen through. */
  | "postfix-await"
  /** `value?` takes what is inside it. */
  | "try-operator"
  /** `value!` is the same value. */
  | "non-null";

export type ConstructionForm =
  /** `Shop.new`, and `new` alone within the type. */
  | "new-member"
  /** `Shop::new` passes arguments that are not written. */
  | "constructor-reference"
  /** `outer.new Inner()` */
  | "inner-new"
  /** `new Item[3]` */
  | "array-creation"
  /** `new Item { Name = a }` */
  | "object-initialiser"
  /** `Item{…}`, `[]Item{…}` and `map[K]V{…}` */
  | "composite-literal"
  /** `Item { name: a }`, told from a block by the capital. */
  | "struct-literal"
  /** `make(T)`: one of `typeCalls`, whose first argument is the type of its result. */
  | "type-call";

export type ValueForm =
  /** `(T) x` */
  | "prefix-cast"
  /** `x.(T)` */
  | "type-assertion"
  /** `a if test else b` */
  | "infix-if"
  /** A lower-case name that is not called is a variable, though no rule declares it. */
  | "undeclared-variable"
  /** `a - b`, `a < b` and `a is T` have types, as `Typing` gives them. */
  | "typed-operators"
  /** `if`, `try`, `when` and `switch` give the value of a branch. */
  | "branch-values"
  /** `typeof(T)` and `default(T)` */
  | "type-operand"
  /** `new[] { a, b }` */
  | "implicit-array"
  /** A block gives its last expression, and `if a { … }` and `match a { … }` that of a branch. */
  | "block-values"
  /** `{ .name = a }` */
  | "designated-initialiser"
  /** `a->name = f` may put a function in a field. */
  | "stored-function"
  /** `a switch { … }` */
  | "switch-value"
  /** `out a`, `ref a` and `out var a` */
  | "reference-argument"
  /** A lambda of type `T.() -> R` has a `this` of its own. With it come `this@label` and `::name`. */
  | "receiver-lambda"
  /** Where `a is T` has held, `a` is a `T`. */
  | "smart-cast"
  /** `a, b` is a tuple. */
  | "bare-tuple"
  /** `{a, b}` is a list. */
  | "brace-list";

export type TypeForm =
  /** `T[]` and `T["key"]` */
  | "array-suffix"
  /** `[]T` */
  | "slice-type"
  /** `map[K]V` */
  | "map-type"
  /** `[T]` and `[K: V]` */
  | "bracket-collection"
  /** `struct { a, b T }` */
  | "struct-type"
  /** `typeof value` and `keyof T` */
  | "type-query"
  /** `A extends B ? C : D` and `x is T` */
  | "conditional-type"
  /** `"Config"` */
  | "quoted-type"
  /** `func() T` and `func() (n int, err error)`: results follow with no mark, and may have names. */
  | "result-list";

export type DeclarationForm =
  /** A macro may stand in a function's header, or paste its name together. */
  | "macro-definition"
  /** `class Shop;` and `typedef struct shop shop_t;` */
  | "forward-declaration"
  /** `List<T>::Name` */
  | "nested-type"
  /** `int a = 1, *b` */
  | "declarator-list"
  /** `Item a(1, 2)` */
  | "direct-initialisation"
  /** `Item a = new(1, 2)` */
  | "target-typed-new"
  /** `[In] int a` */
  | "parameter-attribute"
  /** Parameters in braces or square brackets are optional ones. */
  | "optional-group"
  /** A capitalised name in a pattern is a constant to compare with, and binds nothing. */
  | "constant-pattern";
