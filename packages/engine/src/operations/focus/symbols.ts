import type { Graph, NodeId, SymbolMatches } from "@fovea/graph";
import {
  candidateSection,
  line,
  type LineRange,
  longerNamesNote,
  nameOf,
  NOTHING_UNSURE,
  plural,
  quoted,
  restSheet,
  type Sheet,
  symbolSheet,
  usesSheet,
  type UsesRequest,
} from "@fovea/rendering";
import { escapePattern } from "@fovea/search";
import * as Effect from "effect/Effect";
import { gapNote } from "../gaps.ts";
import { type Accounting, accountingOf, isData } from "./accounting.ts";
import { reachOf } from "./anchors.ts";
import { BODY_SHARE, type Finding, type FocusRequest } from "./finding.ts";
import { counterpartsOf } from "./spellings.ts";

/** Up to this many equally likely symbols are each answered in full; more are listed to choose from. */
const MAX_IN_FULL = 2;
/** Up to this many candidates leave room to answer about one of them as well, if it has most of the uses. */
const MAX_BESIDE_FAVOURITE = 6;

interface Candidate {
  readonly node: NodeId;
  readonly uses: number;
}

/** The answer for the symbols that a query means. `asked` is the part of a body that it named. */
export const symbolFinding = Effect.fnUntraced(function* (
  request: FocusRequest,
  { how, best, others }: SymbolMatches,
  asked?: LineRange,
) {
  const { query, snapshot, call } = request;
  const { graph } = snapshot;
  const withUses = (nodes: readonly NodeId[]): Candidate[] =>
    nodes.map((node) => ({ node, uses: useCount(graph, node) }));
  const candidates = withUses(best).sort((a, b) => b.uses - a.uses);
  const matches = candidates.map(({ node }) => node);
  const first = matches[0]!;
  const name = graph.name(first);
  const isAmbiguous = best.length > MAX_IN_FULL || matches.some((node) => graph.name(node) !== name);
  const favourites = hasFavourite(candidates, others) ? [first] : [];
  const inFull = isAmbiguous ? favourites : matches;
  const accounting = yield* accountingOf(request, name, inFull);
  const { account, relations, gaps } = accounting;

  const sheet: Sheet[number][] = [];
  if (how !== "exact") sheet.push(line(`No symbol is named ${quoted(query, 80)}; this is ${nameOf(graph, first)}.`));
  if (isAmbiguous) {
    const example = call.wording.call("focus", { query: `${graph.pathOf(first)}:${graph.line(first)}` });
    const heading = `${quoted(query, 80)} could be ${plural(best.length + others.length, "definition")}. Choose one, as in ${example}`;
    sheet.push(candidateSection(graph, heading, [...candidates, ...withUses(others)], account, inFull));
    if (inFull.length > 0) sheet.push(line("The most used:"));
  } else if (best.length > 1) sheet.push(line(`${quoted(query, 80)} has ${best.length} definitions.`));

  for (const node of inFull) sheet.push(...fullSheet(request, accounting, node, asked));
  // What may mean any of them is said once.
  if (inFull.length !== 1) {
    const label = isAmbiguous ? "may mean any of them" : "may mean either";
    sheet.push(...usesSheet(graph, { ...usesRequest(request, accounting), label }));
  }

  const related = [...relations.values()].flatMap(({ contracts, implementations, callees, referred }) => [
    ...[...callees, ...referred].flatMap(({ to, evidence }) => (evidence === "convention" ? [to] : [])),
    ...contracts,
    ...implementations,
  ]);
  sheet.push(
    ...restSheet(graph, account, {
      namesakes: [...(isData(graph, first) ? counterpartsOf(graph, first) : []), ...others],
      named: new Set([
        ...best,
        ...related,
        ...inFull.flatMap((node) => graph.members(node)),
        ...(isAmbiguous ? others : []),
      ]),
      mayBeRelated: isData(graph, first),
      isPartial: gaps.length > 0,
    }),
    ...longerNamesNote(accounting.containing, name),
    ...gapNote(gaps),
  );
  const as = isAmbiguous ? "ambiguous" : "symbol";
  const occurrences = accounting.details;
  const lesser = isAmbiguous ? others : [];
  return {
    as,
    sheet,
    matches,
    lesser,
    snapshot,
    occurrences,
    namesGaps: true,
  } satisfies Finding as Finding;
});

const hasFavourite = (candidates: readonly Candidate[], others: readonly NodeId[]): boolean =>
  candidates.length + others.length <= MAX_BESIDE_FAVOURITE &&
  2 * candidates[0]!.uses > candidates.reduce((sum, { uses }) => sum + uses, 0);

/** A list of only the lines that are not sure. */
export const usesRequest = ({ call }: FocusRequest, { account, showing, gaps }: Accounting): UsesRequest => ({
  name: account.name,
  resolved: { uses: [], imports: [] },
  unsure: account,
  showing,
  label: "uses",
  none: undefined,
  isPartial: gaps.length > 0,
  listAll: call.wording.call("focus", { query: wordPattern(account.name), regex: true }),
});

const wordPattern = (name: string): string => escapePattern(name).replace(/^(?=\w)|(?<=\w)$/g, "\\b");

function fullSheet(request: FocusRequest, accounting: Accounting, node: NodeId, asked: LineRange | undefined): Sheet {
  const { graph } = request.snapshot;
  const { account, relations, showing } = accounting;
  const known = relations.get(node)!;
  const reach = reachOf(graph, node);
  const resolved = account.resolved.get(node)!;
  const isAlone = relations.size === 1;
  const unsure = [account.possible, account.text, account.weak.possible, account.weak.text];
  const isShared = !isAlone && unsure.some(({ length }) => length > 0);
  const isReached = reach.length + known.implementations.length + resolved.imports.length > 0;
  const used = usesSheet(graph, {
    ...usesRequest(request, accounting),
    home: graph.fileOf(node),
    resolved,
    unsure: isAlone ? account : NOTHING_UNSURE,
    label: isShared ? "resolved uses" : "uses",
    none: isReached ? "no others" : accounting.respelled.length > 0 ? "none by this name" : "none",
    isData: ["field", "decl"].includes(graph.kind(node)),
  });
  const [last] = [...relations.keys()].slice(-1);
  const respelled = node === last ? accounting.respelled : [];
  const room = (request.budget * BODY_SHARE) / relations.size;
  const callees = request.snapshot.earlyFor ? [] : known.callees;
  return symbolSheet(graph, { ...known, callees, node, used, respelled, reach, showing, room, asked });
}

const useCount = (graph: Graph, node: NodeId): number =>
  graph.edgesTo(node).filter(({ kind }) => kind === "calls" || kind === "constructs" || kind === "uses").length;
