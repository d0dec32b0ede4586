import { resolve } from "node:path";
import { normalizePath, resolvePathArgument } from "@fovea/discovery";
import { countTokens, type Depth } from "@fovea/rendering";
import { namesListedBy } from "@fovea/search";
import * as Effect from "effect/Effect";
import { answerFocus, type FocusDetails, type QueryDetails } from "../operations/focus/index.ts";
import { focusUndo } from "../operations/focus/shown-lines.ts";
import type { Answer, EngineServices, Failure } from "../operations/operation.ts";
import { type AgentCall, noteShown } from "../operations/sync/notes.ts";
import { Sessions } from "../sessions.ts";

const MAX_PATTERN = 400;
const LEAST_NAME = 3;
const NAME = /^[\p{L}_$][\p{L}\p{N}_$]*(?:(?:\.|::|#)[\p{L}_$][\p{L}\p{N}_$]*)*$/u;
const PATH_OR_ROUTE = /^(?:(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS) (?=\/))?[\w@.-]*(?:\/(?:[\w@:.-]+|\{\w+\}))+\/?$/;
const DEFINING = /^(?:def|func|function|fn|class|interface|struct|trait|type|enum|const) /;
const HEADING = "fovea graph:\n";

export interface TextSearch {
  readonly pattern: string;
  /** The one file or folder that is searched. */
  readonly path?: string | undefined;
  /** Where the search runs, if not in the agent's working directory. */
  readonly directory?: string | undefined;
}

export type GraphSection =
  /** With `augment`, add its text after the matches. With `replace`, give it in their place. */
  | { readonly kind: "graph"; readonly answer: Answer<FocusDetails> }
  /** Run the host's own search. There is a `note` to put before its matches when `replace` met a failure. */
  | { readonly kind: "native"; readonly note?: string };

/** The name, list of names, path or route that a search pattern spells. Nothing for any other pattern, or for prose. */
export function symbolQueryOf(pattern: string): string | undefined {
  if (pattern.length > MAX_PATTERN) return undefined;
  const names = namesListedBy(pattern.trim());
  if (names) return names.every(({ length }) => length >= LEAST_NAME) ? names.join("|") : undefined;
  const query = pattern
    .trim()
    .replace(/^\\[b<]|(?:\\[b>]|\\\()$/g, "")
    .replace(/\\([./])/g, "$1")
    .replace(DEFINING, "");
  const isName = NAME.test(query) && query.length >= LEAST_NAME && !query.endsWith("$");
  return isName || PATH_OR_ROUTE.test(query) ? query : undefined;
}

/** The graph's answer to a search, only if the graph has just what the pattern names. */
export const graphAnswer = Effect.fnUntraced(function* (
  call: AgentCall,
  query: string,
  search: TextSearch,
  budget: number,
  depth: Depth,
): Effect.fn.Return<Answer<FocusDetails> | undefined, Failure, EngineServices> {
  const where = resolve(call.cwd, search.directory ?? ".", search.path ?? ".");
  const place = yield* Effect.orElseSucceed(resolvePathArgument(call.root.path, where), () => undefined);
  if (place === undefined || /^[~$]/.test(search.directory ?? search.path ?? "")) return undefined;
  const isNarrowed = search.path !== undefined && place !== "" && place !== normalizePath(call.root.path, call.cwd);

  const session = (yield* Sessions).of(call.root, call.session);
  const undo = yield* focusUndo(session);
  const input = { query, fresh: true, budget: budget - countTokens(HEADING), ...(isNarrowed && { path: where }) };
  const answer = yield* answerFocus(input, call, depth).pipe(
    // A folder that is not indexed is a miss, not a failure.
    Effect.catchIf(
      ({ _tag }) => _tag === "BadRequest",
      () => Effect.succeed(undefined),
    ),
  );
  const [first = query] = query.split("|");
  const parts = answer ? [{ ...answer.details, query: first }, ...(answer.details.also ?? [])] : [];
  if (answer && parts.some((part) => isExact(part.query, part))) {
    yield* noteShown(call, answer.details.files);
    const text = HEADING + answer.text;
    return { ...answer, text, tokens: countTokens(text) };
  }
  // The agent never sees this answer, so a dwell must not widen it, nor a focus leave its lines out.
  yield* undo;
  return undefined;
});

function isExact(query: string, { as, matches }: QueryDetails): boolean {
  if (as === "anchor") return query.includes("/");
  if (as === "file") return /[./]/.test(query);
  // A list of all that is called `name` or `error` helps nobody who searches for the word.
  if (as !== "symbol" && (as !== "ambiguous" || /^[a-z]+$/.test(query))) return false;
  const lastWord = (name: string): string | undefined => name.split(/\.|::|#/).at(-1);
  return matches.some(({ name }) => lastWord(name) === lastWord(query));
}
