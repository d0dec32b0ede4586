import { findSymbols } from "@fovea/graph";
import { line, questionSheet, quoted } from "@fovea/rendering";
import {
  asksForFlow,
  catalogueFor,
  isBareName,
  quotedLabel,
  rankFiles,
  type Ranking,
  readHits,
  trailOf,
} from "@fovea/search";
import * as Effect from "effect/Effect";
import { readLines, readSources } from "../answering.ts";
import { historyOf } from "../past.ts";
import type { Finding, FocusRequest, Interpreter } from "./finding.ts";
import { findMentions } from "./mentions.ts";

/** The files that are listed even without a passage: one for so many tokens of the budget. */
const LISTED = { tokensEach: 800, least: 5, most: 12 };
/** Reading can change the order, and a late file can have a good passage, so more are read than listed. */
const READ_BEYOND = 12;
const READ_ASIDES = 3;
const ROUTE = /^(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS) +(\/\S*)$/i;

type Question = Omit<FocusRequest, "call">;

/** Plain language, an issue's text or a stack trace: the best passages, under their files. */
export const asQuestion: Interpreter = Effect.fnUntraced(function* (request: FocusRequest) {
  const { query, snapshot } = request;
  const { graph } = snapshot;
  // A name that is misspelt or filtered out is better served by the miss, which offers the nearest ones.
  const isName = isBareName(query);
  if (isName ? !/:\d/.test(query) : !/\s/.test(query) && findSymbols(graph, query, {})) return undefined;
  // No route had this path. Its words may still lead somewhere, but every route has a verb.
  const [, route] = ROUTE.exec(query) ?? [];
  const answer = yield* answerQuestion({ ...request, query: route ?? query }, { heat: true });
  if (!answer || (isName && !answer.shown[0]!.clues.some(({ kind }) => kind === "frame"))) return undefined;
  const matches = answer.shown.map(({ file, spots }) => spots[0]?.node ?? graph.fileNode(file));
  const seeds = matches.map((node, at) => [node, 1 / (1 + at)] as const);
  const lead = route === undefined ? [] : [line(`No known route matches ${quoted(query, 80)}.`)];
  // One word may be meant as a name, and a ranking is no list of its lines.
  const listAll = /^\w+$/.test(query) && request.call.wording.call("focus", { query: `\\b${query}\\b`, regex: true });
  const tail = listAll ? [line(`Nothing defines this word. For every line that holds it: ${listAll}`)] : [];
  return { as: "question", sheet: [...lead, ...answer.sheet, ...tail], matches, seeds } satisfies Finding as Finding;
});

/**
 * Ranks files by their text and their past, then reads the best. With `heat`, those that are linked warm each other.
 * @public `bench/locate.mjs` measures it without heat.
 */
export const answerQuestion = Effect.fnUntraced(function* (request: Question, { heat }: { readonly heat: boolean }) {
  const { query, snapshot, filters, budget } = request;
  const { root, graph } = snapshot;
  // History only refines the order, so a repository whose commits cannot be read still gets its answer.
  const past = yield* historyOf(root).pipe(
    Effect.map(({ units }) => units),
    Effect.orElseSucceed(() => []),
  );
  const ranking = rankFiles(graph, query, { filters, past, withoutHeat: !heat });

  const limit = Math.min(LISTED.most, Math.max(LISTED.least, Math.round(budget / LISTED.tokensEach)));
  const files = ranking.hits.map(({ file }) => file);
  const lines = yield* readLines(snapshot, [
    ...files.slice(0, limit),
    ...files.filter((file) => graph.role(file) === "production").slice(0, limit + READ_BEYOND),
    ...files.filter((file) => graph.role(file) !== "production").slice(0, READ_ASIDES),
  ]);
  const hits = readHits(graph, query, ranking, lines, filters.kind);
  if (hits.length === 0) return undefined;
  const label = yield* followLabel(request, ranking);
  const trail = asksForFlow(query) && !filters.kind ? trailOf(graph, ranking, hits.slice(0, limit)) : [];
  const unread = trail.flatMap(({ file }) => (lines.has(file) ? [] : [file]));
  const source = yield* readSources(
    snapshot,
    unread,
    new Map([...lines].map(([file, all]) => [graph.paths[file]!, all])),
  );
  return questionSheet(graph, { ranking, hits, label, trail, source, limit, budget });
});

/** What a user sees is in a file of translations, and the code has only its key. */
const followLabel = Effect.fnUntraced(function* ({ query, snapshot, filters }: Question, ranking: Ranking) {
  const { graph } = snapshot;
  const file = filters.kind ? undefined : catalogueFor(graph, ranking);
  if (file === undefined) return undefined;
  const label = quotedLabel(query, ranking, file, (yield* readLines(snapshot, [file])).get(file)!);
  if (!label) return undefined;
  const isCode = (other: number): boolean => graph.role(other) === "production";
  // Code leaves out an outer group that is a language or a namespace. A key holds no special character but the dot.
  for (const key of new Set([label.key, label.key.slice(label.key.indexOf(".") + 1)])) {
    const pattern = new RegExp(`["'\`:{]${key.replaceAll(".", "\\.")}["'\`}]`);
    const { sites } = yield* findMentions(snapshot, key, pattern, filters, isCode);
    if (sites.length > 0) return { ...label, key, sites };
    if (label.key.split(".").length < 3) break;
  }
  return undefined;
});
