import { explainPath, resolvePathArgument } from "@fovea/discovery";
import { type Filters, type Graph, isLanguage, isWithin, NODE_KINDS, type NodeKind } from "@fovea/graph";
import { atDepth, type Depth, sharedTextRows } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../../indexing/root-index.ts";
import { Sessions } from "../../sessions.ts";
import { answerOf, type Cut, deliver, enter, nodeDetails, type NodeDetails, snapshotOf } from "../answering.ts";
import { coverageOf } from "../coverage.ts";
import { type Gap, gapsOf, unreadCodeNote } from "../gaps.ts";
import { BadRequest, BUDGET, type Call, FOCUS_BUDGET, type Operation } from "../operation.ts";
import { FOCUS, FOCUS_TIME, type FocusState } from "../warmth.ts";
import { areAllAnswered, earlyNote, earlySnapshot } from "./early.ts";
import type { Finding, FocusRequest } from "./finding.ts";
import type { OccurrenceDetails } from "./occurrence-details.ts";
import { type Answered, findAll, joinSheets } from "./queries.ts";
import { sharedTextsOf } from "./related.ts";
import { LineMemory, SHOWN_LINES } from "./shown-lines.ts";

const MAX_MATCHES = 20;
const MAX_QUERIES = 16;

export interface FocusInput {
  readonly query: string;
  readonly also?: readonly string[];
  readonly regex?: boolean;
  readonly ignoreCase?: boolean;
  readonly path?: string;
  readonly language?: string;
  readonly kind?: NodeKind;
  readonly brief?: boolean;
  readonly fresh?: boolean;
  readonly budget?: number;
}

export interface QueryDetails {
  /** What the query was read as. */
  readonly as: Finding["as"];
  readonly matches: readonly NodeDetails[];
  /** For a name: every line that holds it, by what it is there. */
  readonly occurrences?: OccurrenceDetails;
}

export interface FocusDetails extends QueryDetails, Cut {
  /** The further queries, and the further names of `A|B|C`. */
  readonly also?: readonly (QueryDetails & { readonly query: string })[];
  /** The index was not ready. The definitions and uses are whole, and the answer says what it lacks. */
  readonly early?: true;
  /** The files that the answer names, in its order. */
  readonly files: readonly string[];
  readonly gaps: readonly Gap[];
}

export const focus: Operation<FocusInput, FocusDetails> = {
  summary: "Answer about a symbol, path, route, pattern or question",
  tool: "Use in place of grep and read. A name (`Service.Cancel`) gets its source and every line that holds it: uses, `?` guesses, text, namesakes. Also takes a path, `path:10-40`, a route, `A -> B` (call path), or a question or stack trace.",
  parameters: {
    query: { type: "string", required: true, description: "What to find" },
    also: { type: "strings", verbatim: true, description: "More queries" },
    regex: { type: "boolean", description: "Queries are patterns" },
    ignoreCase: { type: "boolean", description: "Match text in any case" },
    path: { type: "string", description: "Only definitions or matches in this file or folder" },
    language: { type: "string", description: "Only this language" },
    kind: { type: "string", choices: NODE_KINDS, description: "Only this kind" },
    brief: { type: "boolean", description: "Places without source" },
    fresh: { type: "boolean", description: "Repeat what was already shown" },
    budget: BUDGET,
  },
  run: (input, call) => answerFocus(input, call, input.brief ? "places" : "source"),
};

export const answerFocus = Effect.fnUntraced(function* (input: FocusInput, call: Call, depth: Depth) {
  const { budget = FOCUS_BUDGET, fresh, language, kind } = input;
  const queries = yield* queriesOf(input);
  const path = input.path ? yield* resolvePathArgument(call.root.path, input.path, call.cwd) : undefined;
  const filters: Filters = { path, language, kind };
  const { answered, snapshot } = yield* findInGraph({ filters, budget, call }, queries, input);
  const isEarly = snapshot.earlyFor !== undefined;
  const { graph } = snapshot;
  const findings = answered.map(({ finding }) => finding);
  call.onMatches?.(
    graph,
    findings.flatMap(({ matches, lesser = [] }) => [...matches, ...lesser]),
  );

  const session = (yield* Sessions).of(call.root, call.session);
  const hasMemory = call.session !== undefined;
  const seeds = findings.flatMap(
    (one) => one.seeds ?? one.matches.slice(0, MAX_MATCHES).map((node) => [node, 1] as const),
  );
  const last = hasMemory && !fresh ? yield* session.get(FOCUS) : undefined;
  const isSame = last?.generation === graph.generation && JSON.stringify(last.seeds) === JSON.stringify(seeds);
  const state: FocusState = {
    query: queries[0]!,
    generation: graph.generation,
    seeds,
    filters: { language },
    time: FOCUS_TIME,
    disclosed: isSame ? last.disclosed : [],
    ...(isEarly && { early: input }),
  };
  const shown = hasMemory ? yield* session.get(SHOWN_LINES) : undefined;
  const memory = new LineMemory(shown ?? [], `${call.wording.option("fresh")} repeats them`);
  const earlier = fresh ? undefined : memory;

  const unread = findings.every(({ namesGaps }) => namesGaps) ? [] : unreadCodeNote(snapshot);
  const notes = isEarly ? earlyNote(answered) : unread;
  const subject =
    depth === "source" && findings.length === 1 && findings[0]!.as === "symbol" ? findings[0]!.matches[0] : undefined;
  const shared = subject === undefined || isEarly ? [] : sharedTextsOf(snapshot, subject, new Set(state.disclosed));
  const sheet = atDepth([...joinSheets(answered), ...notes, { rows: sharedTextRows(graph, shared) }], depth);
  const delivery = yield* deliver(sheet, budget, earlier);

  const isFound = findings.some(({ as }) => as !== "miss");
  if (isFound)
    yield* session.set(FOCUS, { ...state, disclosed: [...new Set([...state.disclosed, ...delivery.disclosed])] });
  if (hasMemory && delivery.source.size > 0) yield* session.set(SHOWN_LINES, memory.with(delivery.source));
  const named = delivery.rows.flatMap(({ nodes = [], paths = [] }) => [
    ...nodes.map((node) => graph.pathOf(node)),
    ...paths,
  ]);
  const [first, ...further] = answered;
  const details = {
    ...queryDetails(graph, first!),
    ...(further.length > 0 && { also: further.map((one) => ({ query: one.query, ...queryDetails(graph, one) })) }),
    ...(isEarly && { early: true as const }),
    files: [...new Set(named)].filter(Boolean),
    gaps: gapsOf(snapshot).map((gap) => ({ ...gap, examples: gap.examples.slice(0, 3) })),
  };
  return answerOf(delivery, details, isFound);
});

/** Answers from an early graph if the caller lets it and that will do, and otherwise from the whole one. */
const findInGraph = Effect.fnUntraced(function* (
  shared: Omit<FocusRequest, "query" | "snapshot">,
  queries: readonly string[],
  input: FocusInput,
) {
  const { call, filters } = shared;
  const first = call.early && !input.regex && !input.ignoreCase ? yield* earlySnapshot(queries, call) : undefined;
  if (first?.earlyFor) {
    const found = yield* findAll({ ...shared, snapshot: first }, queries, input);
    if (found.snapshot === first && areAllAnswered(first, found.answered)) {
      call.onCoverage?.(coverageOf(first));
      return found;
    }
  }
  if (call.early?.otherwise) yield* call.early.otherwise;
  const entered = filters.path === undefined ? [] : [filters.path];
  const isCurrent = first && !first.earlyFor && !call.early?.otherwise;
  const before = yield* isCurrent ? enter(first, call, ["search"], entered) : snapshotOf(call, ["search"], entered);
  yield* checkFilters(before, filters);
  const found = yield* findAll({ ...shared, snapshot: before }, queries, input);
  // A later query brought a nested repository in, and the earlier ones must be answered from the same graph.
  const isMixed = found.snapshot !== before && found.answered.length > 1;
  return isMixed ? yield* findAll({ ...shared, snapshot: found.snapshot }, queries, input) : found;
});

function queriesOf({ query, also = [], regex }: FocusInput): Effect.Effect<string[], BadRequest> {
  // The spaces at the ends of a pattern are part of it.
  const tidy = (text: string): string => (regex ? text : text.trim().replace(/^`([^`]+)`$/, "$1"));
  const queries = [...new Set([query, ...also.filter((text) => text.trim() !== "")].map(tidy))];
  return queries.length > MAX_QUERIES
    ? Effect.fail(new BadRequest({ message: `one call takes at most ${MAX_QUERIES} queries, not ${queries.length}` }))
    : Effect.succeed(queries);
}

const queryDetails = (graph: Graph, { finding: { as, matches, occurrences } }: Answered): QueryDetails => ({
  as,
  matches: matches.slice(0, MAX_MATCHES).map((node) => nodeDetails(graph, node)),
  ...(occurrences && { occurrences }),
});

/** A filter that can match nothing is a mistake to name, not an empty answer. */
const checkFilters = Effect.fnUntraced(function* ({ graph, discovery }: Snapshot, { path, language }: Filters) {
  const isListed = discovery.others.some((other) => isWithin(path ?? "", other));
  const explanation = path && !isListed ? yield* explainPath(discovery, path) : undefined;
  if (explanation && explanation.reason !== "included" && explanation.reason !== "folder")
    return yield* new BadRequest({ message: explanation.message });
  const present = [...new Set(graph.paths.map((_, file) => graph.language(file)))].sort();
  if (language && !present.some((one) => isLanguage(one, language)))
    return yield* new BadRequest({
      message: `no indexed file is in ${JSON.stringify(language)}; there are ${present.join(", ")}`,
    });
});
