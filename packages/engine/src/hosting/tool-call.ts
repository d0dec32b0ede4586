import { join } from "node:path";
import { normalizePath, resolvePathArgument, resolveRoot, type Root } from "@fovea/discovery";
import { plural } from "@fovea/rendering";
import { Sync } from "@fovea/sync-provenance";
import * as Effect from "effect/Effect";
import type { DwellDetails } from "../operations/dwell.ts";
import type { FocusDetails } from "../operations/focus/index.ts";
import { SHOWN_LINES } from "../operations/focus/shown-lines.ts";
import { type Answer, BadRequest } from "../operations/operation.ts";
import { type AgentCall, noteShown } from "../operations/sync/notes.ts";
import { Sessions } from "../sessions.ts";
import type { Checks } from "./checks.ts";
import type { Runner, Work } from "./runner.ts";
import { readToolCall, type ToolRequest, wordingOf } from "./tools.ts";

interface ToolCall {
  readonly tool: string;
  readonly args: object;
  readonly withUpdate: boolean;
  readonly mayHaveForgotten: boolean;
}

/** Answers a model's tool call within the time limit, and notes what the agent was shown. */
export function answerToolCall(
  runner: Runner,
  checks: Checks,
  { tool, args, withUpdate, mayHaveForgotten }: ToolCall,
): Work<Answer<unknown>> {
  const { style, settings } = runner.options;
  const { toolTimeoutMs, ...budgets } = settings();
  const answering = Effect.gen(function* () {
    yield* Effect.promise(() => runner.noted);
    const request = yield* readToolCall(tool, args, style, budgets);
    const { name, operation, input, root: named } = request;
    // An agent in a folder that cannot be mapped may still name another.
    const own = yield* named === undefined ? runner.call : Effect.orElseSucceed(runner.call, () => undefined);
    const root = yield* rootOf(request, runner, own);
    // The baseline must be older than any answer. The index outlives a call that is cancelled or runs out of time.
    const starting = root.id === own?.root.id && name !== "tree" ? checks.start() : undefined;
    const started = Effect.promise(async () => starting);
    // Only an early answer, which changes nothing, goes ahead of it.
    const early = starting && name === "focus" && !checks.isReady ? { otherwise: started } : undefined;
    if (!early) yield* started;
    const call = { ...runner.callOn(root), wording: wordingOf(style, name, named), early };
    if (mayHaveForgotten) yield* (yield* Sessions).of(root, call.session).set(SHOWN_LINES, undefined);
    const answer = yield* withUpdate && own ? checks.withUpdate(request, call, own) : operation.run(input, call);
    yield* noteAnswer(call, request, answer);
    return answer;
  });
  const giveUp = (): Work<never> => {
    const advice = checks.isReady ? "" : "; the first index is still being built, so try again later";
    const message = `${tool} took more than ${plural(toolTimeoutMs / 1000, "second")}${advice}`;
    return Effect.fail(new BadRequest({ message }));
  };
  return Effect.timeoutOrElse(answering, { duration: toolTimeoutMs, orElse: giveUp });
}

function rootOf(
  { operation, root: named, folder }: ToolRequest,
  { options: { cwd, root } }: Runner,
  own: AgentCall | undefined,
): Work<Root> {
  if (own && folder !== undefined) return folderInside(own, folder);
  const isOwn = named === undefined && (operation.impliedRoot !== "cwd" || root === "cwd");
  return own && isOwn ? Effect.succeed(own.root) : resolveRoot({ cwd, root: named, implied: "cwd" });
}

const folderInside = Effect.fnUntraced(function* ({ root, cwd }: AgentCall, folder: string) {
  const place = yield* resolvePathArgument(root.path, folder, cwd);
  const found = yield* resolveRoot({ cwd, root: join(root.path, place) });
  // The folder may be a link.
  yield* resolvePathArgument(root.path, found.path);
  return found;
});

function noteAnswer(call: AgentCall, { name, input }: ToolRequest, { details }: Answer<unknown>): Work<void> {
  if (name === "focus" || name === "dwell") {
    const { as, files, nodes } = details as Partial<FocusDetails & DwellDetails>;
    return noteShown(call, (as ? [...files!] : (nodes?.map(({ file }) => file) ?? [])).filter(Boolean));
  }
  if (name !== "impact") return Effect.void;
  const seeds = ((input.files ?? []) as string[]).flatMap((path) => normalizePath(call.root.path, path) || []);
  return Sync.use((sync) => sync.noteAsked(call, seeds));
}
