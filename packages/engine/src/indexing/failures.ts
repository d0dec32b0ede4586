// A parser that is killed or runs out of time usually works the next time, so its failure is no fact about the file.
// But a file that always hangs it must not stall every call.

/** This many tries are made without a pause. */
const EAGER_TRIES = 3;
const LEAST_PAUSE_MS = 60_000;

/** Failures in a row of one piece of work. Times are in milliseconds since the epoch. */
export interface Failures {
  readonly count: number;
  readonly first: number;
  readonly last: number;
}

export const withFailure = (earlier: Failures | undefined, now: number): Failures => ({
  count: (earlier?.count ?? 0) + 1,
  first: earlier?.first ?? now,
  last: now,
});

/** When to try again. After the first tries, the pause is as long as the work has been failing. */
export const retryTime = ({ count, first, last }: Failures): number =>
  count < EAGER_TRIES ? 0 : last + Math.max(LEAST_PAUSE_MS, last - first);
