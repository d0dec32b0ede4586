import type { Comparison } from "./compare.ts";
import type { ChangedLines } from "./seeds.ts";

/** A file of a diff. A deleted one has the path that it had. */
export interface ChangedFile {
  readonly path: string;
  readonly status: "added" | "modified" | "deleted" | "renamed";
  readonly oldPath?: string;
  readonly hunks?: readonly ChangedLines[];
}

/** A diff, and the comparison of the graphs on its two sides. */
export interface ComparedChange {
  readonly changes: {
    /** The commits on the two sides. Without `from` there is none yet; without `to` the new side is not committed. */
    readonly from: string | undefined;
    readonly to: string | undefined;
    readonly files: readonly ChangedFile[];
    readonly submodules: readonly string[];
  };
  readonly comparison: Comparison;
  /** Files whose text on disk is not the new side's, because that is HEAD. */
  readonly dirty: ReadonlySet<string>;
  /** Changed source files that the graph does not have. */
  readonly unread: readonly string[];
}
