import { explainPath, resolvePathArgument } from "@fovea/discovery";
import { type Filters, isLanguage, NODE_KINDS, type NodeKind } from "@fovea/graph";
import { fitSheet, rimRows } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../../indexing/root-index.ts";
import { Sessions } from "../../sessions.ts";
import { answerOf, type Cut, deliver, nodeDetails, type NodeDetails, snapshotOf } from "../answering.ts";
import { type Gap, gapsOf, unreadCodeNote } from "../gaps.ts";
import { BadRequest, BUDGET, DEFAULT_BUDGET, type Operation } from "../operation.ts";
import { FOCUS, FOCUS_TIME, type FocusState, warmNodes } from "../warmth.ts";
import { asAnchor } from "./anchors.ts";
import { asPlace } from "./files.ts";
import type { Finding, Interpreter } from "./finding.ts";
import { asSymbol } from "./names.ts";
import { asPath } from "./path.ts";
import { asQuestion } from "./question.ts";
import { asText, miss } from "./text.ts";

/** The ways to read a query, from the most exact. */
const INTERPRETERS: readonly Interpreter[] = [
  asPath,
  asAnchor,
  asPlace(false),
  asSymbol,
  asPlace(true),
  asText,
  asQuestion,
];

/** The rim is an outline, not a second answer: a row for this many tokens of budget, if there is room for two. */
const RIM = { tokensPerRow: 128, leastRoom: 60 };
const MAX_MATCHES = 20;

export interface FocusInput {
  readonly query: string;
  readonly path?: string;
  readonly language?: string;
  readonly kind?: NodeKind;
  readonly fresh?: boolean;
  readonly budget?: number;
}

export interface FocusDetails extends Cut {
  /** What the query was read as. */
  readonly as: Finding["as"];
  readonly matches: readonly NodeDetails[];
  /** The files that the answer names, in its order. */
  readonly files: readonly string[];
  readonly gaps: readonly Gap[];
}

export const focus: Operation<FocusInput, FocusDetails> = {
  summary: "Answer about a symbol, path, route or question",
  tool: 'Definition, every use with its line, implementations, callees and the routes that reach it. Takes a name (`Service.Cancel`), a path or `path:line`, a route, `"A -> B"` for the call path, or a plain question or stack trace. Prefer it to grep for names: namesakes stay apart, and a `?` marks a guess.',
  parameters: {
    query: { type: "string", required: true, description: "What to find" },
    path: { type: "string", description: "Only definitions in this file or folder" },
    language: { type: "string", description: "Only this language" },
    kind: { type: "string", choices: NODE_KINDS, description: "Only this kind" },
    fresh: { type: "boolean", description: "Repeat what was already shown" },
    budget: BUDGET,
  },
  run: Effect.fnUntraced(function* ({ query: written, budget = DEFAULT_BUDGET, fresh, ...narrowing }, call) {
    const path = narrowing.path ? yield* resolvePathArgument(call.root.path, narrowing.path, call.cwd) : undefined;
    const filters: Filters = { ...narrowing, path };
    let snapshot = yield* snapshotOf(call, ["search"], path === undefined ? [] : [path]);
    yield* checkFilters(snapshot, filters);

    const query = written.trim().replace(/^`([^`]+)`$/, "$1");
    const request = { query, filters, budget, snapshot, call };
    let finding: Finding | undefined;
    for (const interpret of INTERPRETERS) finding ??= yield* interpret(request);
    finding ??= miss(request);
    snapshot = finding.snapshot ?? snapshot;
    const { graph } = snapshot;

    const session = (yield* Sessions).of(call.root, call.session);
    const seeds = finding.seeds ?? finding.matches.slice(0, MAX_MATCHES).map((node) => [node, 1] as const);
    const last = call.session === undefined || fresh ? undefined : yield* session.get(FOCUS);
    const isSame = last?.generation === graph.generation && JSON.stringify(last.seeds) === JSON.stringify(seeds);
    let state: FocusState = {
      query,
      generation: graph.generation,
      seeds,
      filters: { language: filters.language },
      time: FOCUS_TIME,
      disclosed: isSame ? last.disclosed : [],
    };

    let sheet = finding.namesGaps ? finding.sheet : [...finding.sheet, ...unreadCodeNote(snapshot)];
    const core = finding.rim ? fitSheet(sheet, budget, "") : undefined;
    if (core?.whole && budget - core.tokens >= RIM.leastRoom) {
      const warm = yield* warmNodes(
        graph,
        session,
        { ...state, disclosed: [...state.disclosed, ...core.disclosed] },
        Math.ceil(budget / RIM.tokensPerRow),
      );
      sheet = [
        ...sheet,
        { heading: `nearby (more with ${call.wording.call("dwell")}):`, rows: rimRows(graph, warm, true) },
      ];
    }
    const delivery = yield* deliver(sheet, budget);
    state = { ...state, disclosed: [...new Set([...state.disclosed, ...delivery.disclosed])] };
    if (finding.as !== "miss") yield* session.set(FOCUS, state);
    const details = {
      as: finding.as,
      matches: finding.matches.slice(0, MAX_MATCHES).map((node) => nodeDetails(graph, node)),
      files: [...new Set(delivery.disclosed.map((node) => graph.pathOf(node)))].filter(Boolean),
      gaps: gapsOf(snapshot).map((gap) => ({ ...gap, examples: gap.examples.slice(0, 3) })),
    };
    return answerOf(delivery, details, finding.as !== "miss");
  }),
};

/** A filter that can match nothing is a mistake to name, not an empty answer. */
const checkFilters = Effect.fnUntraced(function* ({ graph, discovery }: Snapshot, { path, language }: Filters) {
  const explanation = path ? yield* explainPath(discovery, path) : undefined;
  if (explanation && explanation.reason !== "included" && explanation.reason !== "folder")
    return yield* new BadRequest({ message: explanation.message });
  const present = [...new Set(graph.data.files.languages)].sort();
  if (language && !present.some((one) => isLanguage(one, language)))
    return yield* new BadRequest({
      message: `no indexed file is in ${JSON.stringify(language)}; there are ${present.join(", ")}`,
    });
});
