import type { SourceFile } from "@fovea/graph";
import type { Break, Comparison } from "@fovea/impact";
import * as Effect from "effect/Effect";
import { filesOf, type Snapshot } from "../../indexing/root-index.ts";
import type { Slot } from "../../sessions.ts";
import { filesWith } from "../past.ts";
import { type Finding, nodeKey } from "./consequences.ts";

/** Each costs a link of the graph whenever an update is sent, so only the latest few are followed. */
const MAX_DEBTS = 3;

/** A change whose breaks the agent was told of. */
export interface Debt {
  /** The files that caused them, and what those held before, if they were there. */
  readonly paths: readonly string[];
  readonly earlier: readonly SourceFile[];
  /** The symbols that the broken lines were in. */
  readonly places: readonly string[];
}
export const DEBTS: Slot<readonly Debt[]> = { name: "sync-debts" };

/** The debts with that of an update, if it tells of any certain break. */
export function withDebt(
  debts: readonly Debt[],
  { before, after }: Comparison,
  news: readonly Finding[],
): readonly Debt[] {
  const told = news.flatMap(({ consequence: one, source }) =>
    one.is === "break" && !one.broken.doubt && source !== undefined ? [{ source, within: one.broken.within }] : [],
  );
  if (told.length === 0) return debts;
  const paths = [...new Set(told.map(({ source }) => source))];
  const earlier = filesOf(before).filter(({ path }) => paths.includes(path));
  const places = [...new Set(told.map(({ within }) => nodeKey(after, within)))];
  return [...debts, { paths, earlier, places }].slice(-MAX_DEBTS);
}

/** What is left of some debts. Each is proved afresh, against the files as they are now with only its change undone. */
export const openBreaks = Effect.fnUntraced(function* ({ graph, index }: Snapshot, debts: readonly Debt[]) {
  const [open, left]: [Break[], Debt[]] = [[], []];
  for (const debt of debts.filter(({ earlier }) => earlier.every(({ key }) => index.facts.has(key)))) {
    const undone = yield* index.relink(graph, filesWith(graph, debt.paths, debt.earlier));
    const places = new Set(debt.places);
    const { breaks } = yield* index.compare(undone, graph);
    const own = breaks.filter(({ doubt, within }) => !doubt && places.has(nodeKey(graph, within)));
    open.push(...own);
    if (own.length > 0) left.push(debt);
  }
  return { open, left };
});
