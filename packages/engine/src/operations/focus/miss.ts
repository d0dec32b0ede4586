import { findSymbols, nearestSymbols } from "@fovea/graph";
import { line, markedRange, nameOf, quoted, type Section } from "@fovea/rendering";
import { gapNote, unreadGapsOf } from "../gaps.ts";
import type { Finding, FocusRequest } from "./finding.ts";

const MAX_SUGGESTIONS = 6;

/** Says that nothing matched, and what comes nearest. */
export function miss(request: FocusRequest, ofPath = "does not exist"): Finding {
  const { query, snapshot, filters } = request;
  const { graph } = snapshot;
  const isName = !/[\s/\\]/.test(query);
  const narrowed = narrowing(request);
  const unfiltered = isName && narrowed ? findSymbols(graph, query, {}) : undefined;
  const alike = isName && !unfiltered ? nearestSymbols(graph, query, filters, MAX_SUGGESTIONS) : [];
  const nearest = unfiltered ? [...unfiltered.best, ...unfiltered.others] : alike;
  const suggestions: Section = {
    heading: unfiltered ? "outside the filter:" : "nearest names:",
    rows: nearest.slice(0, MAX_SUGGESTIONS).map((node, at) => ({
      text: `${nameOf(graph, node)} ${markedRange(graph, node)}`,
      rank: 1 + at,
    })),
  };
  const isPath = /^[^\s/].*[/\\]/.test(query) && !/\s/.test(query);
  const sheet = [
    line(`Nothing matches ${quoted(query, 120)}${narrowed}${isPath ? `: that path ${ofPath}` : ""}.`),
    suggestions,
    ...gapNote(unreadGapsOf(snapshot), "not searched"),
  ];
  return { as: "miss", sheet, matches: [], snapshot, namesGaps: true };
}

/** ` with path "api"`, or nothing for a query without filters. */
export function narrowing({ filters }: FocusRequest): string {
  const given = Object.entries(filters).flatMap(([name, value]) => (value ? [`${name} ${quoted(value, 80)}`] : []));
  return given.length > 0 ? ` with ${given.join(" and ")}` : "";
}
