/** `path` changed in `together` of the `of` commits that changed `source`. */
export interface SharedHistory {
  readonly source: string;
  readonly together: number;
  readonly of: number;
}

export interface Companion extends SharedHistory {
  readonly path: string;
  /** For ranking. Each changed file adds at most 1. */
  readonly score: number;
}

/** What earlier commits say of some changed files. */
export interface Past {
  /** The files of each commit, newest first. */
  readonly units: readonly { readonly files: readonly string[] }[];
  /** Every file that has changed with one of them. */
  partnersOf(sources: readonly string[]): readonly Companion[];
  /** The files that nearly always change with one of them. */
  expectedWith(sources: readonly string[]): readonly Companion[];
}
