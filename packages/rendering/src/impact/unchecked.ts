import type { Graph } from "@fovea/graph";
import type { Retyped } from "@fovea/impact";
import type { SourceLines } from "../answers/phrases.ts";
import { quoting, siteRows } from "../answers/sites.ts";
import { definitionLine } from "../answers/symbol.ts";
import type { Section } from "../budget/sheet.ts";
import { formatCount } from "../text/count.ts";

/** Past so many functions, and rows for each, the rest is context that a budget may leave out. */
const FIRM = { functions: 3, rows: 4 };

/** The uses of functions whose types changed. Ranks lie between `rank` and `rank + 1`. */
export const uncheckedSections = (
  graph: Graph,
  retyped: readonly Retyped[],
  rank: number,
  source: SourceLines,
): Section[] =>
  retyped.map(({ node, uses }, position) => ({
    heading: (shown, total) =>
      `${definitionLine(graph, node, 160)}\nchanged in types or order, which is not checked; used at (${shown < total ? `${formatCount(shown)} of ` : ""}${formatCount(total)}):`,
    rows: siteRows(graph, uses, quoting(graph, source), () => rank).map((row, at) => ({
      ...row,
      rank: rank + (at + position) / (at + position + 1),
      extra: at >= FIRM.rows || position >= FIRM.functions,
    })),
  }));
