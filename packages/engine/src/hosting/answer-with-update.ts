import { countTokens, DEFAULT_TREE_BUDGET } from "@fovea/rendering";
import { type CheckOptions, Sync } from "@fovea/sync-provenance";
import * as Effect from "effect/Effect";
import { focusUndo } from "../operations/focus/shown-lines.ts";
import type { Answer, Call, EngineServices, Failure } from "../operations/operation.ts";
import { type AgentCall, assess } from "../operations/sync/notes.ts";
import { SYNC_BUDGET } from "../operations/sync/parameters.ts";
import { FOCUS } from "../operations/warmth.ts";
import { Sessions } from "../sessions.ts";
import type { ToolRequest } from "./tools.ts";

const SEPARATOR = "\n\n";
/** The separator, and a token for each seam where the texts may count differently once joined. */
const SEPARATOR_TOKENS = 3;
/** Tokens of paths and code are seldom longer. */
const BYTES_PER_TOKEN = 8;
const NO_UPDATE = { text: "", tokens: 0, settle: Effect.void };

/**
 * Answers a tool call with any pending update after it, both within the call's budget. `syncing` is the agent's own
 * root, which `call` may lie below. The update takes at most half, and stays pending if the call fails.
 */
export const answerWithUpdate = Effect.fnUntraced(function* (
  { name, operation, input }: ToolRequest,
  call: Call,
  syncing: AgentCall,
  options: CheckOptions,
): Effect.fn.Return<Answer<unknown>, Failure, EngineServices> {
  const session = (yield* Sessions).of(syncing.root, syncing.session);
  const sync = yield* Sync;
  const baseline = yield* sync.baseline(syncing);
  const inBytes = name === "tree";
  const budget = (input.budget as number | undefined) ?? DEFAULT_TREE_BUDGET;
  const room = Math.min(options.budget, Math.floor((inBytes ? (budget || Infinity) / BYTES_PER_TOKEN : budget) / 2));
  if (room < SYNC_BUDGET.min) return yield* operation.run(input, call);

  // A focus has just looked at the files, so in the usual case of no drift the check costs nothing.
  const undo = name === "focus" ? yield* focusUndo(session) : Effect.void;
  const first = name === "focus" && call.root.id === syncing.root.id ? yield* operation.run(input, call) : undefined;
  if (first?.ok && (yield* session.get(FOCUS))?.generation === baseline)
    return yield* Effect.as(sync.noteUnchanged(syncing), first);

  // A check that fails is no reason to withhold the answer, and leaves the update pending.
  const update = yield* Effect.orElseSucceed(assess(syncing, { ...options, budget: room }), () => NO_UPDATE);
  const cost = inBytes ? Buffer.byteLength(update.text + SEPARATOR) : update.tokens + SEPARATOR_TOKENS;
  const left = update.text === "" || budget === 0 ? input : { ...input, budget: Math.max(1, budget - cost) };
  const fits = first && (update.text === "" || first.tokens + cost <= budget);
  const answer = fits ? first : yield* Effect.andThen(undo, operation.run(left, call));
  yield* update.settle;
  const text = update.text === "" ? answer.text : answer.text + SEPARATOR + update.text;
  return { ...answer, text, tokens: update.text === "" ? answer.tokens : countTokens(text) };
});
