import type { FileId } from "@fovea/graph";

export interface Place {
  readonly file: FileId;
  readonly line: number;
}

export interface Column extends Place {
  readonly name: string;
  /** What a model calls it, where a migration says so. */
  readonly field?: string | undefined;
  /** Its type and constraints, in the words of the file that declares it. */
  readonly definition: string;
  /** The last migration that changed it, after the one that added it. */
  readonly changed?: Place;
}

export type Action =
  | {
      readonly does: "create";
      readonly columns: Column[];
      readonly ifMissing?: boolean;
      readonly isView?: boolean;
    }
  | { readonly does: "drop" }
  | { readonly does: "rename"; readonly to: string }
  | { readonly does: "add"; readonly column: Column }
  | { readonly does: "change"; readonly name: string; readonly edit: (definition: string) => string }
  | { readonly does: "remove"; readonly name: string }
  | { readonly does: "rename-column"; readonly name: string; readonly to: string }
  /** It does something to the columns that its text does not say, as with a computed name. */
  | { readonly does: "unknown" };

/** One thing that a migration does to a table. `table` is "" where its name is computed. */
export type Change = Place & Action & { readonly table: string; readonly schema?: string | undefined };
