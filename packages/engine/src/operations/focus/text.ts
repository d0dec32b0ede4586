import { findSymbols, nearestSymbols } from "@fovea/graph";
import { formatCount, line, markedRange, nameOf, plural, quoted, type Section, siteRows } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import { asSourceLines } from "../answering.ts";
import { gapNote, unreadGapsOf } from "../gaps.ts";
import type { Finding, FocusRequest, Interpreter } from "./finding.ts";
import { exactly, findMentions } from "./mentions.ts";

const MAX_SUGGESTIONS = 6;

/** A name that nothing defines but some files hold: a setting, a key, a library's function. */
export const asText: Interpreter = Effect.fnUntraced(function* (request: FocusRequest) {
  const { query, snapshot, filters } = request;
  const { graph } = snapshot;
  // A plain word is a question, and ranking serves it better than a list of lines.
  if (/\s/.test(query) || /^\p{Ll}+$/u.test(query) || filters.kind) return undefined;
  const { sites, lines, unread } = yield* findMentions(snapshot, query, exactly(query), filters);
  if (sites.length === 0) return undefined;
  const heading = (shown: number, total: number): string => {
    const count = `${unread > 0 ? "at least " : ""}${plural(total, "line")}`;
    const rest = unread > 0 ? `; ${plural(unread, "more file")} may hold it` : "";
    return `No definition is named ${quoted(query, 80)}. The text is on ${count} of the indexed files, ${shown < total ? `${formatCount(shown)} listed` : "all listed"}${rest}:`;
  };
  const rows = siteRows(
    graph,
    sites,
    asSourceLines(lines),
    ({ file }, position) => 1 + position * (graph.role(file) === "production" ? 1 : 2),
  );
  return {
    as: "text",
    sheet: [{ heading, keep: true, rows }],
    matches: [...new Set(sites.map(({ within }) => within))],
    rim: true,
  } satisfies Finding as Finding;
});

/** Says that nothing matched, and what comes nearest. */
export function miss({ query, snapshot, filters }: FocusRequest, ofPath = "does not exist"): Finding {
  const { graph } = snapshot;
  const isName = !/[\s/\\]/.test(query);
  const narrowed = Object.entries(filters).flatMap(([name, value]) => (value ? [`${name} ${quoted(value, 80)}`] : []));
  const unfiltered = isName && narrowed.length > 0 ? findSymbols(graph, query, {}) : undefined;
  const nearest = unfiltered
    ? [...unfiltered.best, ...unfiltered.others]
    : isName
      ? nearestSymbols(graph, query, filters, MAX_SUGGESTIONS)
      : [];
  const suggestions: Section = {
    heading: unfiltered ? "outside the filter:" : "nearest names:",
    rows: nearest.slice(0, MAX_SUGGESTIONS).map((node, at) => ({
      text: `${nameOf(graph, node)} ${markedRange(graph, node)}`,
      rank: 1 + at,
    })),
  };
  const isPath = /^[^\s/].*[/\\]/.test(query) && !/\s/.test(query);
  const sheet = [
    line(
      `Nothing matches ${quoted(query, 120)}${narrowed.length > 0 ? ` with ${narrowed.join(" and ")}` : ""}${isPath ? `: that path ${ofPath}` : ""}.`,
    ),
    suggestions,
    ...gapNote(unreadGapsOf(snapshot), "not searched"),
  ];
  return { as: "miss", sheet, matches: [], snapshot, namesGaps: true };
}
