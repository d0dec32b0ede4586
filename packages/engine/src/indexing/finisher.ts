// After an early answer, a command leaves one process behind to finish the index. That process has the root's claim, an
// entry in the cache, and works only while it has it. So it ends with the cache, and of several only the last goes on.
import type { Root } from "@fovea/discovery";
import { Cache, Files, isRunning } from "@fovea/workspace";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { readJson, writeJson } from "../stored.ts";

const POLL_MS = 100;
/** A process that has not let go by now is stuck, or is another one with the same id. */
const MAX_WAIT_MS = 10_000;
const MAX_AGE_MS = 3_600_000;

interface Claim {
  readonly pid: number;
  readonly since: number;
  /** Somebody is waiting for the index, and will finish it at full priority. */
  readonly isWanted?: boolean;
}

const keyOf = (root: Root): string => `${root.id}/finisher`;

const liveClaim = Effect.fnUntraced(function* (root: Root) {
  const claim = yield* readJson<Claim>(keyOf(root));
  const isLive = claim && (yield* Clock.currentTimeMillis) - claim.since < MAX_AGE_MS && isRunning(claim.pid);
  return isLive ? claim : undefined;
});

/** Starts a process by `launch`, which gives its id, unless one is at work on this root. */
export const leaveFinisher = Effect.fnUntraced(function* (root: Root, launch: () => number | undefined) {
  const pid = (yield* liveClaim(root)) ? undefined : launch();
  if (pid !== undefined) yield* writeJson(keyOf(root), { pid, since: yield* Clock.currentTimeMillis } satisfies Claim);
});

/** Asks the process that is finishing the index to keep what it has and to end. Gives whether there was one. */
export const takeOver = Effect.fnUntraced(function* (root: Root, onWait: () => void) {
  const claim = yield* liveClaim(root);
  if (!claim || claim.pid === process.pid) return false;
  yield* writeJson(keyOf(root), { ...claim, isWanted: true } satisfies Claim);
  for (let waited = 0; waited < MAX_WAIT_MS && (yield* liveClaim(root)); waited += POLL_MS) {
    onWait();
    yield* Effect.sleep(POLL_MS);
  }
  yield* (yield* Cache).remove(keyOf(root));
  return true;
});

/** Runs `indexing` while this process has the claim and the root is there. `keep` saves its work for one that takes over. */
export const whileClaimed = Effect.fnUntraced(function* <Error, Needs>(
  root: Root,
  indexing: Effect.Effect<unknown, Error, Needs>,
  keep: Effect.Effect<void>,
) {
  const [cache, files] = [yield* Cache, yield* Files];
  const ownClaim = Effect.map(readJson<Claim>(keyOf(root)), (claim) =>
    claim?.pid === process.pid ? claim : undefined,
  );
  const watching = Effect.gen(function* () {
    for (;;) {
      yield* Effect.sleep(POLL_MS);
      const claim = yield* ownClaim;
      if (!claim || claim.isWanted || (yield* Effect.isFailure(files.realPath(root.path)))) return;
    }
  });
  const release = Effect.gen(function* () {
    const claim = yield* ownClaim;
    if (claim?.isWanted) yield* keep;
    if (claim) yield* cache.remove(keyOf(root));
  });
  // The command writes the claim just after it has started this process.
  if (!(yield* ownClaim)) yield* Effect.sleep(POLL_MS);
  const claim = yield* ownClaim;
  yield* Effect.ensuring(claim && !claim.isWanted ? Effect.raceFirst(indexing, watching) : Effect.void, release);
});
