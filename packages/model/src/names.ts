import type { Expr } from "./expressions.ts";

/** One end of a link that a framework makes by name: something declares a name in a space, and something refers to it. */
export interface NameFact {
  readonly does: "declares" | "refers";
  /** The id of a space in `rules`. */
  readonly space: string;
  readonly name: string;
  readonly line: number;
  /** The symbol that has the name, or that the reference is written in; or -1. */
  readonly symbol: number;
  /** What must qualify a declared name, such as the namespace of a route. */
  readonly scope?: string | undefined;
  /** The expression that it is about: the message that is sent or handled, or the name as code writes it. */
  readonly subject?: Expr | undefined;
  /** What a declared name leads to in place of `symbol`, where that is defined elsewhere. */
  readonly holder?: Expr | undefined;
  /** The code works even if the reference leads nowhere. */
  readonly optional?: boolean | undefined;
  /** The reference is not written. It follows from the name of `symbol`. */
  readonly implied?: boolean | undefined;
}

/** Is declared in place of a name that is computed, which may be any. */
export const ANY_NAME = "*";

/** No symbol has such a name, so the two can share an index. */
export const nameKey = (space: string, name: string): string => `${space} ${name}`;
