import type { FileId } from "@fovea/graph";
import type { Uncertainty } from "@fovea/search";
import type { Span } from "../code.ts";

/** A line that writes or reads a table or a column. */
export interface Access {
  readonly file: FileId;
  readonly line: number;
  readonly writes: boolean;
  readonly doubt?: Uncertainty | undefined;
}

/** An access to a table, with the statement in which its columns are named. */
export interface Statement extends Access {
  readonly span: Span;
  readonly language: "sql" | "calls" | "linked";
  /** A call whose arguments only choose rows. */
  readonly filter?: RegExp | undefined;
}

/** One for each line. A line that does both writes, and what is sure goes before a guess. */
export function distinct<One extends Access>(accesses: readonly One[]): One[] {
  const weight = ({ writes, doubt }: Access): number => Number(writes) * 2 + Number(!doubt);
  const byLine = new Map(
    accesses.toSorted((a, b) => weight(a) - weight(b)).map((one) => [`${one.file} ${one.line}`, one]),
  );
  return [...byLine.values()].sort((a, b) => a.file - b.file || a.line - b.line);
}
