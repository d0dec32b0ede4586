import { lacksOf } from "@fovea/impact";
import { fitSheet, forgottenSheet } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import type { SyncState } from "../session/state.ts";
import { type AgentCall, sessionOf, type Slot, SyncSources } from "../sources.ts";
import type { Observation } from "./baseline.ts";
import type { CheckOptions, PendingCheck } from "./check.ts";

const MAX_REMEMBERED = 500;
/** With less room than this beside an update, it waits for the next stop. */
const LEAST_TOKENS = 80;

/** What the agent has changed since it last stopped. */
interface Work {
  /** HEAD before the first of those changes, so that a commit in between hides nothing. */
  readonly since: string | undefined;
  readonly paths: readonly string[];
  /** The keys of the members that it has been told of. */
  readonly told: readonly string[];
}
const WORK: Slot<Work> = { name: "sync-work" };
const NO_WORK: Work = { since: undefined, paths: [], told: [] };

/**
 * Adds to a check where the agent's new members probably belong. Until it is about to stop a change is half made, so
 * earlier checks only note its files.
 */
export const withForgotten = Effect.fnUntraced(function* (
  call: AgentCall,
  { map, state }: Observation,
  last: SyncState | undefined,
  pending: PendingCheck,
  { at, budget }: CheckOptions,
) {
  const { changed, status } = pending.details;
  const isStopping = at === "last-turn" || at === "finish";
  if (!isStopping && changed.length === 0 && status !== "switched") return pending;
  const session = yield* sessionOf(call);
  const noting = (work: Work): PendingCheck => ({
    ...pending,
    settle: Effect.andThen(pending.settle, session.set(WORK, work)),
  });
  const earlier = (yield* session.get(WORK)) ?? NO_WORK;
  if (status === "switched") return noting({ ...NO_WORK, told: earlier.told });

  // What a pull or a person wrote between two prompts is not the agent's to finish.
  const mayBeByShell = at !== "prompt" && last?.head.commit === state.head.commit;
  const own = changed.filter(({ author }) => author !== "other" && (author !== "unattributed" || mayBeByShell));
  const paths = [...new Set([...earlier.paths, ...own.map(({ path }) => path)])].slice(-MAX_REMEMBERED);
  if (paths.length === 0) return pending;
  const work = { since: earlier.paths.length > 0 ? earlier.since : last?.head.commit, paths, told: earlier.told };
  const room = budget - pending.tokens - 1;
  if (!isStopping || room < LEAST_TOKENS) return noting(work);

  const evidence = yield* map.evidenceSince(work.since);
  const lacks = lacksOf(evidence, yield* (yield* SyncSources).history(call.root)).filter(({ members }) =>
    members.some(({ key, homes }) => !work.told.includes(key) && homes.some((path) => paths.includes(path))),
  );
  const told = [...work.told, ...lacks.flatMap(({ members }) => members.map(({ key }) => key))].slice(-MAX_REMEMBERED);
  const done = noting({ ...NO_WORK, told });
  if (lacks.length === 0) return done;
  const more = call.wording.call("impact");
  const { text, tokens } = fitSheet(forgottenSheet(lacks, more), room, `… cut to fit; for more, ${more}`);
  return {
    ...done,
    text: pending.text === "" ? text : `${pending.text}\n${text}`,
    tokens: pending.text === "" ? tokens : pending.tokens + 1 + tokens,
    details: { ...pending.details, status: "steer" as const },
  } satisfies PendingCheck;
});
