import type { Excerpt, Stage } from "./excerpt.ts";

/** One finding. Rows appear in the order of their sections, and are admitted in the order of their ranks. */
export interface Row {
  /** With none, the row is only its source. */
  readonly text: string;
  /** 0 is always shown. */
  readonly rank: number;
  /** A longer form, such as with its source text, shown once all rows that are not `extra` are. */
  readonly detail?: string | undefined;
  /** When the detail gets the budget, if later than other rows'. */
  readonly detailStage?: Stage | undefined;
  /** The line that its text or detail repeats, and what it says instead where the answer has that line as source. */
  readonly quote?: { readonly path: string; readonly line: number; readonly instead: string } | undefined;
  /** Numbered lines to put under it. They bring their row with them, even one that is `extra`. */
  readonly source?: Excerpt | undefined;
  /** How many things it lists, for its heading's count. Defaults to 1. */
  readonly count?: number;
  /** Context that was not asked for: leaving it out does not make the answer a cut one. */
  readonly extra?: boolean;
  /** The graph nodes that it discloses. */
  readonly nodes?: readonly number[];
  /** The files that it names without a node. */
  readonly paths?: readonly string[];
}

export interface Section {
  /** Given how many things are shown, how many there are, and how many of those shown are there only as source. */
  readonly heading?: string | ((shown: number, total: number, asSource: number) => string);
  readonly rows: readonly Row[];
  /** The rows follow the heading on its line, joined by this. */
  readonly inline?: string;
  /** The heading is a finding in itself, and stays with no rows. */
  readonly keep?: boolean;
  /** Parts of the same list, each under a heading of its own. */
  readonly groups?: readonly Section[];
}

/** An answer before it is fitted to a budget. */
export type Sheet = readonly Section[];

/** A section of one line that is always shown. */
export const line = (text: string, rank = 0): Section => ({ rows: [{ text, rank }] });

export const rowsOf = ({ rows, groups = [] }: Section): Row[] => [...rows, ...groups.flatMap(rowsOf)];

/** How much of the code an answer shows: none, the one line of each place, or as much as fits. */
export type Depth = "places" | "lines" | "source";

export function atDepth(sheet: Sheet, depth: Depth): Sheet {
  if (depth === "source") return sheet;
  const reduce = (row: Row): Row => ({
    ...row,
    source: undefined,
    detail: depth === "places" && row.quote && row.detail ? row.quote.instead : row.detail,
  });
  return sheet.map((section) => ({
    ...section,
    rows: section.rows.filter(({ text }) => text !== "").map(reduce),
    groups: atDepth(section.groups ?? [], depth),
  }));
}
