import type { ChangedLines } from "../seeds.ts";

/** The two sides of one changed file of any kind, as lines. A side that does not exist has none. */
export interface Edit {
  readonly path: string;
  readonly old: readonly string[];
  readonly now: readonly string[];
  readonly hunks: readonly Hunk[];
  /** The lines of `now` that import something. */
  readonly imports?: ReadonlySet<number>;
}

export interface Hunk extends ChangedLines {
  readonly oldStart: number;
}

const range = (start: number, count: number): number[] => Array.from({ length: count }, (_, at) => start - 1 + at);

/** Positions in `now`, from 0. */
export const addedRows = ({ hunks, now }: Edit): number[] =>
  hunks.flatMap(({ newStart, newLines }) => range(newStart, newLines)).filter((row) => row < now.length);

export const removedLines = ({ hunks, old }: Edit): string[] =>
  hunks.flatMap(({ oldStart, oldLines }) => old.slice(oldStart - 1, oldStart - 1 + oldLines));

/** The unchanged lines that are within `reach` of a hunk. */
export const linesBeside = ({ hunks, now }: Edit, reach: number): string[] =>
  hunks.flatMap(({ newStart, newLines }) => {
    const first = newLines > 0 ? newStart - 1 : newStart;
    return [...now.slice(Math.max(0, first - reach), first), ...now.slice(first + newLines, first + newLines + reach)];
  });
