import { type Assessment, type Concern, emptyLedger, type Ledger, withCascade, withEvidence } from "@fovea/impact";
import { contentHash } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import * as Semaphore from "effect/Semaphore";
import { Sessions, type Slot } from "../../sessions.ts";
import type { Call } from "../operation.ts";

const LEDGER: Slot<Ledger> = { name: "obligations" };
const LOCK: Slot<Semaphore.Semaphore> = { name: "obligations lock", transient: true };

/** Changes a session's ledger, one caller at a time. Without a session there is nothing to remember. */
export const updateLedger = Effect.fnUntraced(function* (
  { root, session: id }: Pick<Call, "root" | "session">,
  update: (ledger: Ledger) => Ledger,
): Effect.fn.Return<Ledger, never, Sessions> {
  if (id === undefined) return update(emptyLedger());
  const session = (yield* Sessions).of(root, id);
  const lock = (yield* session.get(LOCK)) ?? Semaphore.makeUnsafe(1);
  yield* session.set(LOCK, lock);
  return yield* lock.withPermit(
    Effect.gen(function* () {
      const ledger = (yield* session.get(LEDGER)) ?? emptyLedger();
      const updated = update(ledger);
      if (updated !== ledger) yield* session.set(LEDGER, updated);
      return updated;
    }),
  );
});

interface Findings {
  readonly inDiff: ReadonlySet<string>;
  /** What is broken or missing, and the files to review. */
  readonly faults: readonly Omit<Concern, "mass">[];
  readonly reviews: readonly Omit<Concern, "mass">[];
}

/** Enters an answer's findings. `owed` is what only earlier answers named, and nobody has looked at since. */
export const enterCascade = Effect.fnUntraced(function* (
  call: Call,
  { graph, sources, seeds, review }: Assessment,
  { inDiff, faults, reviews }: Findings,
) {
  const masses = new Map(review.ranked.map(({ path, mass }) => [path, mass]));
  const concerns = [
    ...reviews.map(({ path, reason }) => ({ path, reason, mass: masses.get(path)! })),
    // A fault is owed in full, however little heat reached it.
    ...faults.map(({ path, reason }) => ({ path, reason, mass: 1 })),
  ];
  const cascade = contentHash(JSON.stringify([graph.generation, sources, [...seeds.keys()]]));
  const ledger = yield* updateLedger(call, (earlier) => {
    if (earlier.lastCascade === cascade) return earlier;
    // A diff is evidence too, for a host that reports no edits.
    const edited = earlier.entries.filter(
      ({ path, status }) => (status === "open" || status === "inspected") && inDiff.has(path),
    );
    return withCascade(withEvidence(earlier, "edit", new Set(edited.map(({ path }) => path))), cascade, concerns);
  });
  const current = new Set([...concerns.map(({ path }) => path), ...sources]);
  return { ledger, owed: ledger.entries.filter(({ path, status }) => status === "open" && !current.has(path)) };
});
