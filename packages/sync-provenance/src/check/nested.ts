import * as Effect from "effect/Effect";
import { areaOf } from "../session/attention.ts";
import type { CodeMap } from "../sources.ts";

/** Each costs about a `git status` on every check, and a folder of clones may hold hundreds. */
const MAX_WATCHED = 4;

/**
 * The nested repositories outside the map. The first few, those where the agent has been before the rest, get a hash
 * that changes when any of their files is written.
 */
export function watchClosed(map: CodeMap, areas: readonly string[]): Effect.Effect<Record<string, string>> {
  const isEntered = (path: string): number => Number(areas.includes(areaOf(path)));
  return Effect.forEach(
    map.closed.toSorted((a, b) => isEntered(b) - isEntered(a)),
    (path, at) =>
      Effect.map(at < MAX_WATCHED ? map.stampOf(path) : Effect.succeed(""), (hash) => [path, hash] as const),
    { concurrency: 2 },
  ).pipe(Effect.map((pairs) => Object.fromEntries(pairs)));
}
