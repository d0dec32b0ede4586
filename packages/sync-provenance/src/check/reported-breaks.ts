import { filesOf, filesWith, type SourceFile } from "@fovea/graph";
import type { Break, Comparison } from "@fovea/impact";
import * as Effect from "effect/Effect";
import type { CodeMap, Slot } from "../sources.ts";
import { type Finding, nodeKey } from "./consequences.ts";

/** Each costs a link of the graph whenever an update is sent, so only the latest few are followed. */
const MAX_FOLLOWED = 3;

/** A change whose breaks the agent was told of. */
export interface BreakingChange {
  /** The files that caused them, and what those held before, if they were there. */
  readonly paths: readonly string[];
  readonly earlier: readonly SourceFile[];
  /** The symbols that the broken lines were in. */
  readonly places: readonly string[];
  /** It is the agent's own, and the agent has not yet tried to stop with it. */
  readonly isDue: boolean;
}
export const REPORTED: Slot<readonly BreakingChange[]> = { name: "sync-reported" };

/** Adds the change of an update, if the update tells of any certain break. */
export function withReported(
  reported: readonly BreakingChange[],
  { before, after }: Comparison,
  news: readonly Finding[],
): readonly BreakingChange[] {
  const told = news.flatMap(({ consequence: one, source, author }) =>
    one.is === "break" && !one.broken.doubt && source !== undefined
      ? [{ source, author, within: one.broken.within }]
      : [],
  );
  if (told.length === 0) return reported;
  const paths = [...new Set(told.map(({ source }) => source))];
  const earlier = filesOf(before).filter(({ path }) => paths.includes(path));
  const places = [...new Set(told.map(({ within }) => nodeKey(after, within)))];
  const isDue = told.some(({ author }) => author === "own" || author === "mixed");
  return [...reported, { paths, earlier, places, isDue }].slice(-MAX_FOLLOWED);
}

/** The breaks that are still there. Each is proved afresh, against the files as they are now with only its change undone. */
export const openBreaks = Effect.fnUntraced(function* (map: CodeMap, reported: readonly BreakingChange[]) {
  const proofs: { change: BreakingChange; comparison: Comparison; breaks: Break[] }[] = [];
  for (const change of reported.filter(({ earlier }) => earlier.every(({ key }) => map.hasFacts(key)))) {
    const undone = yield* map.link(filesWith(map.graph, change.paths, change.earlier));
    const places = new Set(change.places);
    const comparison = yield* map.compareWith(undone);
    const breaks = comparison.breaks.filter(({ doubt, within }) => !doubt && places.has(nodeKey(map.graph, within)));
    if (breaks.length > 0) proofs.push({ change, comparison, breaks });
  }
  return { proofs, open: proofs.flatMap(({ breaks }) => breaks), left: proofs.map(({ change }) => change) };
});
