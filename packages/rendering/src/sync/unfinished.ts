import type { Break, Comparison } from "@fovea/impact";
import { counted, type SourceLines } from "../answers/phrases.ts";
import { line, type Sheet } from "../budget/sheet.ts";
import { breakRows } from "../impact/breaks.ts";

const RANK = 1;

/** What an agent is told when it is about to stop, of the changes whose breaks it has left. */
export const unfinishedSheet = (
  changes: readonly { readonly comparison: Comparison; readonly breaks: readonly Break[] }[],
  source: SourceLines,
): Sheet => [
  line("fovea: your change has left code broken. Mend it, or tell the user why it stays so."),
  {
    heading: counted("still broken"),
    rows: changes.flatMap(({ comparison, breaks }) => breakRows(comparison, breaks, RANK, source)),
  },
];
