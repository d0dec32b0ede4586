import { familyOf, filesHolding, type Graph, type NodeId, relationsOf, type SymbolMatches } from "@fovea/graph";
import {
  candidateSection,
  line,
  nameOf,
  namesakeSection,
  plural,
  quoted,
  type Sheet,
  symbolSheet,
} from "@fovea/rendering";
import * as Effect from "effect/Effect";
import { asSourceLines, readLines } from "../answering.ts";
import { gapNote, gapsOf, mayHideCode } from "../gaps.ts";
import { reachOf } from "./anchors.ts";
import type { Finding, FocusRequest } from "./finding.ts";
import { counterpartsOf, mentionsOf } from "./spellings.ts";

/** Up to this many equally likely symbols are each answered in full; more are listed to choose from. */
const MAX_IN_FULL = 2;
/** Up to this many candidates leave room to answer about one of them as well, if it has most of the uses. */
const MAX_BESIDE_FAVOURITE = 6;
/** About the cost of a row with its source text. With more rows than fit, no source is read. */
const TOKENS_PER_ROW = 14;

export const symbolFinding = Effect.fnUntraced(function* (request: FocusRequest, { how, best, others }: SymbolMatches) {
  const { query, snapshot, call } = request;
  const { graph } = snapshot;
  const withUses = (nodes: readonly NodeId[]) => nodes.map((node) => ({ node, uses: useCount(graph, node) }));
  const candidates = withUses(best).sort((a, b) => b.uses - a.uses);
  const matches = candidates.map(({ node }) => node);
  const first = matches[0]!;
  const sheet: Sheet[number][] = [];
  const finding = (as: Finding["as"]): Finding => ({ as, sheet, matches, snapshot, rim: as === "symbol" });
  if (how !== "exact") sheet.push(line(`No symbol is named ${quoted(query, 80)}; this is ${nameOf(graph, first)}.`));

  const isAmbiguous = best.length > MAX_IN_FULL;
  if (isAmbiguous) {
    const example = call.wording.call("focus", { query: `${graph.pathOf(first)}:${graph.line(first)}` });
    const hasFavourite =
      best.length + others.length <= MAX_BESIDE_FAVOURITE &&
      2 * candidates[0]!.uses > candidates.reduce((sum, { uses }) => sum + uses, 0);
    const heading = `${quoted(query, 80)} could be ${plural(best.length + others.length, "definition")}. Choose one, as in ${example}`;
    sheet.push(candidateSection(graph, heading, [...candidates, ...withUses(others)], !hasFavourite));
    if (!hasFavourite) return finding("ambiguous");
    sheet.push(line("The most used:"));
  } else if (best.length > 1) sheet.push(line(`${quoted(query, 80)} has ${best.length} definitions.`));

  const holders = new Set(filesHolding(graph, graph.name(first)));
  const family = familyOf(graph, graph.fileOf(first));
  const gaps = gapsOf(snapshot, (file) => holders.has(file)).filter((gap) => mayHideCode(gap, family));
  const related = new Set(isAmbiguous ? [...best, ...others] : best);
  for (const node of isAmbiguous ? [first] : matches) {
    const relations = relationsOf(graph, node);
    const { uses, importedBy, contracts, implementations } = relations;
    for (const other of [...contracts, ...implementations]) related.add(other);
    const mentions = yield* mentionsOf(request, node, [...uses, ...importedBy]);
    const rows = new Set(uses.map(({ file, within }) => `${file} ${graph.roleOf(within) === "production" && within}`))
      .size;
    const unread = rows > request.budget / TOKENS_PER_ROW ? [] : uses.filter(({ file }) => !mentions.lines.has(file));
    const source = asSourceLines(
      new Map([
        ...(yield* readLines(
          snapshot,
          unread.map(({ file }) => file),
        )),
        ...mentions.lines,
      ]),
    );
    const isPartial = gaps.length > 0 || mentions.unread > 0;
    sheet.push(
      ...symbolSheet(
        graph,
        { ...relations, node, mentions: mentions.sites, reach: reachOf(graph, node) },
        source,
        isPartial,
      ),
    );
    if (mentions.unread > 0)
      sheet.push(line(`${plural(mentions.unread, "more file")} may hold the name in some spelling.`));
  }

  const isData = ["field", "table"].includes(graph.kind(first));
  const namesakes = [...new Set([...(isData ? counterpartsOf(graph, first) : []), ...others])].filter(
    (node) => !related.has(node),
  );
  sheet.push(
    namesakeSection(graph, isData ? "same name elsewhere" : "same name, other definitions", withUses(namesakes)),
  );
  sheet.push(...gapNote(gaps));
  return { ...finding(isAmbiguous ? "ambiguous" : "symbol"), namesGaps: true };
});

const useCount = (graph: Graph, node: NodeId): number =>
  graph.edgesTo(node).filter(({ kind }) => kind === "calls" || kind === "constructs" || kind === "uses").length;
