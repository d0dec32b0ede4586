import type { NodeId } from "@fovea/graph";
import type { Break, Comparison, NotCompared } from "@fovea/impact";
import { type Consequence, fitSheet, previewedUses, updateSheet } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import type { AgentCall, CodeMap } from "../sources.ts";
import type { Change, Finding } from "./consequences.ts";

/** About the cost of a row with its source text. No more files are read than rows can be shown. */
export const TOKENS_PER_ROW = 14;
const EXACT: ReadonlySet<Consequence["is"]> = new Set(["break", "leftover", "route", "retyped"]);

interface Report {
  readonly comparison: Comparison;
  readonly changes: readonly Change[];
  readonly news: readonly Finding[];
  readonly notCompared: readonly NotCompared[];
  readonly open: readonly Break[];
}

/** The text of an update, within its budget. */
export const writeUpdate = Effect.fnUntraced(function* (
  { wording }: AgentCall,
  map: CodeMap,
  { comparison, changes, news, notCompared, open }: Report,
  { budget, pushFocus }: { readonly budget: number; readonly pushFocus: boolean },
) {
  const { graph } = map;
  // Where a file's change has exact consequences, whatever else is warm around it is only noise.
  const settled = new Set(news.flatMap(({ consequence: { is }, source }) => (EXACT.has(is) ? [source] : [])));
  const told = news.filter(({ consequence, source }) => consequence.is !== "dependent" || !settled.has(source));
  const consequences = told.toSorted((a, b) => b.surprise - a.surprise).map(({ consequence }) => consequence);
  const sources = new Set(news.map(({ source }) => source));
  const causes = changes.filter(({ path }) => sources.has(path) || sources.has(undefined));

  const target = topTarget(told);
  const preview = target !== undefined && pushFocus ? { node: target, ...(yield* map.accountFor(target)) } : undefined;
  const sites = [...consequences.flatMap(sitesOf), ...(preview ? previewedUses(preview) : [])];
  const files = [...new Set(sites.map(({ file }) => file))].slice(0, budget / TOKENS_PER_ROW);
  const source = yield* map.readLines(files);
  const query = target !== undefined && `${graph.pathOf(target)}:${graph.line(target)}`;
  const sheet = updateSheet(comparison, {
    causes,
    consequences,
    notCompared,
    open,
    source,
    preview,
    next: query && !pushFocus ? wording.call("focus", { query }) : undefined,
  });
  return fitSheet(sheet, budget, `… cut to fit; for more, ${wording.call("impact")}`);
});

function sitesOf(one: Consequence): readonly { readonly file: number }[] {
  if (one.is === "break") return [one.broken];
  return one.is === "retyped" ? one.retyped.uses : [];
}

/** The changed symbol that most of the surprise comes from. */
function topTarget(news: readonly Finding[]): NodeId | undefined {
  const totals = new Map<NodeId, number>();
  for (const { consequence, surprise } of news) {
    const node = changedSymbolOf(consequence);
    if (node !== undefined) totals.set(node, (totals.get(node) ?? 0) + surprise);
  }
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function changedSymbolOf(one: Consequence): NodeId | undefined {
  if (one.is === "dependent") return one.warm.seed;
  if (one.is === "stale") return one.change.now;
  return one.is === "break" && "now" in one.broken.cause ? one.broken.cause.now : undefined;
}
