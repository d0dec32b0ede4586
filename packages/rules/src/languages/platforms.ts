import type { Condition } from "@fovea/model";

/**
 * How a language says which builds some code is for. Definitions of one name for different builds are twins: common
 * code calls each of them, and a platform's own code only its own.
 */
export interface Platforms {
  /**
   * A build has one target from each of these tables, or one that none lists. Beside each target are the other tags that
   * hold for it. A tag that no table has may be set or not, whatever the rest.
   */
  readonly targets: readonly Readonly<Record<string, string>>[];
  /** Tags that no build sets. */
  readonly neverSet?: readonly string[];
  readonly ofPath?: (path: string) => Condition;
  /** From the comments before a file's first token. */
  readonly ofHeader?: (comments: readonly string[]) => Condition;
  /** Lines between `#if` and `#endif` have a condition. */
  readonly directives?: boolean;
  /** The attribute that gives a condition to what follows it. */
  readonly attribute?: {
    readonly name: string;
    /** The keys whose values are tags by themselves. */
    readonly plainKeys: readonly string[];
    /** After one of these, a comma does not end what the attribute is on. */
    readonly itemWords: readonly string[];
  };
  /** The compiler itself goes by these rules, so another platform's definition is out of reach even if it is the only one. */
  readonly exact?: boolean;
  /** A build script picks the files, so those whose paths give overlapping conditions can be twins too. */
  readonly chosenByScript?: boolean;
}

/** Targets that have the same other tags. */
export const targetsOf = (names: readonly string[], tags = ""): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, tags]));
