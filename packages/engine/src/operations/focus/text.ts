import { fileMatches, findSymbols, isLanguage, isWithin } from "@fovea/graph";
import { languageOf } from "@fovea/extraction";
import { line, longerNames, matchSection, oneLine, quoted } from "@fovea/rendering";
import { classifyLines, compilePattern, holdsWord, type TextLine } from "@fovea/search";
import * as Effect from "effect/Effect";
import { readSources } from "../answering.ts";
import { gapNote, unsearchedGaps } from "../gaps.ts";
import { type FoundLines, hasAsWord, type LineSearch, searchLines } from "../occurrences.ts";
import { BadRequest } from "../operation.ts";
import type { Finding, FocusRequest, Interpreter } from "./finding.ts";
import { narrowing } from "./miss.ts";
import { occurrenceDetails } from "./occurrence-details.ts";

const MARGIN = 2;

/** A name that nothing defines but some files hold: a setting, a key, a library's function, or part of a longer name. */
export const asText: Interpreter = (request) =>
  // A plain word is a question, and ranking serves it better than a list of lines.
  isProse(request.query) ? Effect.succeed(undefined) : asLiteral(request);

const isProse = (query: string): boolean => /\s|^\p{Ll}+$/u.test(query);

/** Words that no ranking found may still be in a file that is only searched, or inside a longer word. */
export const asLastText: Interpreter = (request) =>
  isProse(request.query) && !request.query.includes("\n") ? asLiteral(request) : Effect.succeed(undefined);

/** The lines that hold a query as it is written. */
export const asLiteral: Interpreter = Effect.fnUntraced(function* (request: FocusRequest) {
  const { query, snapshot, filters } = request;
  if (filters.kind) return undefined;
  const holds = (text: string): boolean => text.includes(query);
  const found = yield* searchWithin(request, {
    mayHold: holds,
    matches: holds,
    word: /^\w+$/.test(query) ? query : undefined,
  });
  if (found.lines.length === 0) return undefined;
  const words = found.lines.filter((one) => hasAsWord(one, query));
  const inside = found.lines.filter((one) => !hasAsWord(one, query));
  const isDefined = findSymbols(snapshot.graph, query, {})?.how === "exact";
  const start = isDefined
    ? `The text ${quoted(query, 80)} is`
    : `No definition is named ${quoted(query, 80)}. The text is`;
  const longer = longerNames(inside, query);
  const lists = [
    { lead: `${start} on`, lines: words },
    {
      lead: `${words.length > 0 ? "It is also" : `${start} only`} inside longer names${longer && ` (${longer})`}, on`,
      lines: inside,
    },
  ];
  return {
    ...(yield* listing(request, "text", found, lists, () => query)),
    // That nothing defines it is a claim about the files that were parsed.
    namesGaps: isDefined,
    occurrences: occurrenceDetails(
      snapshot.graph,
      query,
      classifyLines(snapshot.graph, { name: query, nodes: [] }, words),
      found,
    ),
  };
});

/** The lines that match a regular expression, less those that hold one of the names in `answered`. */
export const patternFinding = Effect.fnUntraced(function* (
  request: FocusRequest,
  ignoreCase: boolean,
  answered: readonly string[] = [],
) {
  const { query, snapshot } = request;
  const pattern = yield* Effect.promise(() => compilePattern(query, ignoreCase));
  if (typeof pattern === "string")
    return yield* new BadRequest({ message: `the pattern ${quoted(query, 80)} cannot be used: ${oneLine(pattern)}` });
  const matches = (text: string): boolean => pattern.matches(text) && !answered.some((name) => holdsWord(text, name));
  const found = yield* searchWithin(request, { mayHold: pattern.mayHold, matches });
  const lead = answered.length > 0 ? "The pattern also matches" : `${quoted(query, 80)} matches`;
  if (found.lines.length > 0)
    return yield* listing(request, "pattern", found, [{ lead, lines: found.lines }], pattern.firstIn);
  const sheet = [
    line(`No line matches ${quoted(query, 120)}${narrowing(request)}.`),
    ...gapNote(unsearchedGaps(snapshot, found), "not searched"),
  ];
  return { as: "miss", sheet, matches: [], namesGaps: true } satisfies Finding as Finding;
});

function searchWithin({ snapshot, filters }: FocusRequest, search: LineSearch): ReturnType<typeof searchLines> {
  const { path: place, language } = filters;
  const wanted = (path: string, file: number): boolean =>
    file >= 0
      ? fileMatches(snapshot.graph, file, filters)
      : (!place || isWithin(place, path)) && (!language || isLanguage(languageOf(path) ?? "", language));
  return searchLines(snapshot, { ...search, wanted });
}

export const listing = Effect.fnUntraced(function* (
  { snapshot, call }: FocusRequest,
  as: "text" | "pattern",
  found: FoundLines,
  lists: readonly { readonly lead: string; readonly lines: readonly TextLine[] }[],
  sought: (line: string) => string | undefined,
  margin: number = MARGIN,
) {
  const { graph } = snapshot;
  const gaps = unsearchedGaps(snapshot, found);
  const shared = {
    showing: { sources: yield* readSources(snapshot, [], found.texts), sought, margin },
    isPartial: gaps.length > 0,
    foldsTests: as === "pattern",
    unfold: `${call.wording.option("path")} lists those of a file or folder`,
  };
  const sections = lists.flatMap((list) =>
    list.lines.length > 0 ? [matchSection(graph, { ...list, ...shared })] : [],
  );
  const holders = found.lines.flatMap(({ file, line: at }) => (file < 0 ? [] : [graph.nodeAt(file, at)]));
  const sheet = [...sections, ...gapNote(gaps, "not searched")];
  return { as, sheet, matches: [...new Set(holders)], namesGaps: true } satisfies Finding as Finding;
});
