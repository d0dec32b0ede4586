import type { Drift } from "../check/drift.ts";

export type Author = "own" | "other" | "mixed" | "unattributed";

/**
 * A file's content at one moment: the hashes that it may have had on disk, or `null` for no file. There are several
 * when a host reports text without its line ends and byte order mark.
 */
export type Version = readonly string[] | null;

/** One edit that a session is known to have made. */
export interface Transition {
  readonly session: string;
  readonly before: Version;
  readonly after: Version;
}

/**
 * Who took a file from one content to the other. The transitions, in the order given, must explain every step:
 * one gap leaves the change unattributed. `keyOf` turns a hash into the drift's kind of key.
 */
export function attribute(
  { before, after }: Drift,
  transitions: readonly Transition[],
  session: string,
  keyOf: (hash: string) => string = (hash) => hash,
): Author {
  const keysOf = (version: Version): (string | null)[] => version?.map(keyOf) ?? [null];
  const isOwn = new Set<boolean>();
  let reached = [before];
  for (const transition of transitions) {
    const [from, to] = [keysOf(transition.before), keysOf(transition.after)];
    if (from.some((key) => reached.includes(key))) {
      isOwn.add(transition.session === session);
      reached = to;
    }
    // An edit that the baseline already held may have been recorded a moment after it.
    else if (isOwn.size > 0 || !to.includes(before)) return "unattributed";
  }
  if (isOwn.size === 0 || !reached.includes(after)) return "unattributed";
  return isOwn.size > 1 ? "mixed" : isOwn.has(true) ? "own" : "other";
}
