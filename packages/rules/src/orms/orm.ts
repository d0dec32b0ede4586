import type { Slot } from "../frameworks/framework.ts";

/** What is known of one way to declare, migrate and query tables. Its patterns see code with the insides of strings blanked, unless they name something. */
export interface Orm {
  readonly label: string;
  /** The family of languages that it is written in. */
  readonly family: string;
  readonly migrations?: Migrations;
  readonly models?: Models;
  readonly queries?: Queries;
}

export interface Migrations {
  /** Fits the text of one of its migrations. */
  readonly mark: RegExp;
  readonly calls: readonly SchemaCall[];
  /** Its migrations name models, whose tables are named so. */
  readonly naming?: Naming;
  /** Where the order is not that of the files' names: a migration's own id, and those of the ones before it. */
  readonly revisions?: { readonly own: RegExp; readonly earlier: RegExp };
  readonly columns?: ColumnNames;
}

/** A call that makes or changes a table. */
export interface SchemaCall {
  /** Fits up to its arguments. The group `type` is a column's type, and `field` its name if no argument gives one. */
  readonly callee: RegExp;
  /** `create` and `open` name the table of the calls in their arguments or block. `amend` changes a part of a column's definition. */
  readonly does:
    | "create"
    | "open"
    | "drop"
    | "rename"
    | "add"
    | "change"
    | "amend"
    | "remove"
    | "rename-column"
    | "unknown";
  /** Without it, the call counts only inside one that opens a table. */
  readonly table?: readonly Slot[];
  /** `all` is each name that stands before any other argument. */
  readonly column?: readonly Slot[] | "all";
  readonly to?: readonly Slot[];
  /** Positions count from the first argument that is a name, as a connection may come before it. */
  readonly startsAtName?: boolean;
  /** The columns that it stands for, if no argument names any. For `create`, those that every table gets. */
  readonly implied?: readonly string[];
  /** Each name stands for a column with each of these endings. */
  readonly endings?: readonly string[];
  /** It counts only if its statement fits, or does not. Of two rules for one call, the first that counts is taken. */
  readonly when?: RegExp;
  readonly unless?: RegExp;
}

/** How a field's declaration says what its column is. */
export interface ColumnNames {
  readonly none?: RegExp;
  /** Its group is the column's name. */
  readonly explicit?: RegExp;
  /** It holds another row's key, in a column that ends in `_id`. */
  readonly reference?: RegExp;
  /** The parts of it that say nothing of the column. */
  readonly noise?: RegExp;
}

/** How `OrderLine` in the app `shop` is called: `OrderLine`, `orderline`, `order_line`, `order_lines`, `shop_orderline`. */
export type Naming = "same" | "lower" | "snake" | "snake-plural" | "app-prefixed";

export interface Models {
  /** Fits a model's declaration, without its methods. */
  readonly mark: RegExp;
  /** The heirs of what `mark` fits are models too, unless they are `abstract`. */
  readonly isInherited?: boolean;
  readonly abstract?: RegExp;
  /** A model's heir is kept in the same table, unless it names another. */
  readonly sharesTable?: RegExp;
  /** Its group is the table that a declaration names. */
  readonly table?: RegExp;
  readonly naming: Naming;
  /** Code elsewhere that makes a class a model, with the groups `model` and `table`. An earlier one wins. */
  readonly registrations?: readonly RegExp[];
  /** A file that names a model's table holds one of these words. */
  readonly words: readonly string[];
  /** Fits the declaration of a field that is stored. Without it, only migrations know the columns. */
  readonly field?: RegExp;
  readonly columns?: ColumnNames;
  /** For a model that is a constant and no class, the calls that declare it. */
  readonly calls?: readonly SchemaCall[];
}

/** How code reaches a table through its model. A chain is the calls after a name without their arguments: `.where().first()`. */
export interface Queries {
  /** Fit the chain after a model, or after one of its handles. */
  readonly writes?: RegExp;
  readonly reads?: RegExp;
  /** Fit what stands before a model's name. */
  readonly writtenBy?: RegExp;
  readonly readBy?: RegExp;
  readonly savedBy?: RegExp;
  /** What stands before a model in the type of a handle: a field that queries go through, such as a repository. */
  readonly handle?: RegExp;
  /** Fits the declaration of a handle's own method that writes. */
  readonly writingMethod?: RegExp;
  /** A statement that stores one object, with the group `row` for the variable that holds it. */
  readonly saves?: RegExp;
  /** Queries in a model's own body, which need no receiver. */
  readonly own?: { readonly writes: RegExp; readonly reads?: RegExp };
  /** Its group is a further query that a model defines. */
  readonly defined?: RegExp;
  /** Other models have a member that is named after the table, and is queried like the model. */
  readonly hasCollections?: boolean;
  /** A call whose arguments only choose rows, even in a statement that writes. */
  readonly filter?: RegExp;
  /** A model's fields are named with no receiver in its body. */
  readonly hasBareFields?: boolean;
}
