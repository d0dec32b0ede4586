import type { Comparison } from "./compare.ts";
import type { ChangedLines } from "./seeds.ts";
import type { Leftovers, NotCompared } from "./verdict.ts";

/** A file of a diff. A deleted one has the path that it had. */
export interface ChangedFile {
  readonly path: string;
  readonly status: "added" | "modified" | "deleted" | "renamed";
  readonly oldPath?: string;
  readonly hunks?: readonly ChangedLines[];
  /** Git is told to ignore edits to it. */
  readonly hidden?: true;
}

/** A diff, and the comparison of the graphs on its two sides. */
export interface ComparedChange {
  readonly changes: {
    /** The commits on the two sides. Without `from` there is none yet; without `to` the new side is not committed. */
    readonly from: string | undefined;
    readonly to: string | undefined;
    readonly files: readonly ChangedFile[];
  };
  readonly comparison: Comparison;
  /** The new side is the index. */
  readonly isStaged: boolean;
  /** Files whose text on disk is not the new side's, because that is HEAD or the index. */
  readonly leftOut: readonly string[];
  /** When the new side is the work tree and something is staged: the files that the index has otherwise. */
  readonly unstaged: readonly string[];
  /** Files in which, on proof, only comments or formatting changed. */
  readonly cosmetic: ReadonlySet<string>;
  readonly notCompared: readonly NotCompared[];
  readonly leftovers: Leftovers;
}
