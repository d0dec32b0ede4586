import { familyOf, type Graph, type NodeId, type Relations, relationsOf } from "@fovea/graph";
import { bodiesFor, type Showing } from "@fovea/rendering";
import {
  type Account,
  accountFor,
  classifyLines,
  holdsWord,
  isDistinctive,
  placeKey,
  roleOfText,
  type TextLine,
} from "@fovea/search";
import * as Effect from "effect/Effect";
import { readSources } from "../answering.ts";
import { type Gap, mayHideCode, unsearchedGaps } from "../gaps.ts";
import { hasAsWord, linesContaining } from "../occurrences.ts";
import { respelledLines, respellingsOfNode } from "../respellings.ts";
import type { FocusRequest } from "./finding.ts";
import { occurrenceDetails, type OccurrenceDetails } from "./occurrence-details.ts";
import { mentionsOf } from "./spellings.ts";

/** About the cost of a row with its source text. No more files are read for their source than rows can be shown. */
const TOKENS_PER_ROW = 14;
/** The lines on each side of a use. */
const MARGIN = 2;

/** All that the files say of one name. */
export interface Accounting {
  readonly account: Account;
  /** Every line that holds the name as a word. */
  readonly lines: readonly TextLine[];
  readonly relations: ReadonlyMap<NodeId, Relations>;
  /** The lines that have a field's or a table's name in another spelling, or a member as a framework lets code write it. */
  readonly respelled: readonly TextLine[];
  /** The lines of production code that may have the name inside a longer one. */
  readonly containing: readonly TextLine[];
  readonly showing: Showing;
  readonly gaps: readonly Gap[];
  readonly details: OccurrenceDetails;
}

export const isData = (graph: Graph, node: NodeId): boolean => ["field", "table"].includes(graph.kind(node));

/** Accounts for every line that holds a name. Its definitions that are not among `nodes` count as namesakes. */
export const accountingOf = Effect.fnUntraced(function* (
  request: FocusRequest,
  name: string,
  nodes: readonly NodeId[],
) {
  const { snapshot, budget, query } = request;
  const { graph } = snapshot;
  const relations = new Map(nodes.map((node) => [node, relationsOf(graph, node)]));
  const homes = [...relations].flatMap(([node, { implementations }]) =>
    [node, ...bodiesFor(graph, node, implementations)].map((one) => graph.fileOf(one)),
  );
  const sites = [...relations.values()].flatMap(({ uses, importedBy }) => [...uses, ...importedBy]);
  const wanted = [...new Set([...homes, ...sites.filter(({ doubt }) => !doubt).map(({ file }) => file)])];
  const found = yield* linesContaining(snapshot, name, wanted);

  const families = new Set(nodes.map((node) => familyOf(graph, graph.fileOf(node))));
  const [family] = families.size === 1 ? families : [];
  const subject = {
    name,
    nodes: [...relations].flatMap(([node, { contracts, implementations }]) =>
      ["method", "field"].includes(graph.kind(node)) ? [node, ...contracts, ...implementations] : [node],
    ),
    home: family === undefined ? undefined : { path: graph.pathOf(nodes[0]!), family },
  };
  const words = found.lines.filter((line) => hasAsWord(line, name));
  const occurrences = classifyLines(graph, subject, words);

  const data = nodes.find((node) => isData(graph, node));
  const mentions = data === undefined ? undefined : yield* mentionsOf(request, data, sites);
  const accounted = new Set(words.map(placeKey));
  const respellings = nodes.flatMap((node) => respellingsOfNode(graph, node));
  const byFramework = yield* respelledLines(snapshot, family ?? "", respellings);
  const bySpelling = (mentions?.sites ?? [])
    .filter((site) => !accounted.has(placeKey(site)))
    .map(({ file, line }) => ({ file, line, path: graph.paths[file]!, text: mentions!.lines.get(file)![line - 1]! }))
    // The lines that hold the query as it was spelled have a list of their own.
    .filter(({ text }) => !holdsWord(text, query));
  const others = [...bySpelling, ...byFramework.lines.filter((one) => !accounted.has(placeKey(one)))];
  const respelled = [...new Map(others.map((one) => [placeKey(one), one])).values()];
  const texts = new Map([
    ...[...(mentions?.lines ?? [])].map(([file, lines]) => [graph.paths[file]!, lines] as const),
    ...byFramework.texts,
    ...found.texts,
  ]);
  const sources = yield* readSources(snapshot, wanted.slice(0, homes.length + budget / TOKENS_PER_ROW), texts);
  const spelling = {
    reason: "left unread, which may hold it in another spelling",
    count: (mentions?.unread ?? 0) + byFramework.passedOver,
    examples: [],
  };
  return {
    account: accountFor(graph, { name, relations, occurrences, confirmed: mentions?.sites }),
    lines: words,
    relations,
    respelled,
    containing: isDistinctive(name) ? found.lines.filter((line) => roleOfText(graph, line) === "production") : [],
    showing: { sources, sought: () => name, margin: MARGIN },
    gaps: [
      ...unsearchedGaps(snapshot, found).filter((gap) => !gap.reason.includes("sparse") || mayHideCode(gap, family)),
      ...(spelling.count > 0 ? [spelling] : []),
    ],
    details: occurrenceDetails(graph, name, occurrences, found),
  } satisfies Accounting as Accounting;
});
