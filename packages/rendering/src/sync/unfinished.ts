import type { Break, Comparison, Lack } from "@fovea/impact";
import { counted, type SourceLines } from "../answers/phrases.ts";
import { line, type Sheet } from "../budget/sheet.ts";
import { breakRows } from "../impact/breaks.ts";
import { describeLack, missingRow } from "../impact/lacks.ts";
import { plural } from "../text/count.ts";

const RANK = 1;
/** It is read unasked, so it names the strongest few and leaves the rest to `impact`. */
const MAX_PLACES = 5;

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

/** What an agent is told when it is about to stop, of the places that have the siblings of what it added. */
export function forgottenSheet(lacks: readonly Lack[], impactCall: string): Sheet {
  const missing = lacks.flatMap(describeLack);
  const rest = missing.length - MAX_PLACES;
  return [
    line("fovea: what you added may be missing where its siblings are. Add it where it belongs; this is said once."),
    { heading: "probably missing:", rows: missing.slice(0, MAX_PLACES).map((one, at) => missingRow(one, RANK + at)) },
    ...(rest > 0 ? [line(`${plural(rest, "more place")}: ${impactCall}`, RANK)] : []),
  ];
}
