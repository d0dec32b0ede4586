import type { Graph } from "@fovea/graph";
import type { Comparison, SymbolChange } from "@fovea/impact";
import { counted, nameOf, rangeOf } from "../answers/phrases.ts";
import type { Section } from "../budget/sheet.ts";
import { clip } from "../text/clip.ts";
import { listSome } from "../text/count.ts";
import { oneLine } from "../text/escape.ts";

const MAX_ANCHOR = 80;
/** Past these, changed symbols are context that a budget may leave out. */
const FIRM_SYMBOLS = 5;
/** The anchor of a message or a service says no more than its symbol does. */
const TYPE_KINDS = new Set(["class", "interface", "type"]);
/** In the order of how far each reaches. */
const VERBS: Readonly<Record<SymbolChange["how"], string>> = {
  removed: "removed",
  renamed: "renamed",
  signature: "new signature",
  moved: "moved",
  added: "added",
  body: "changed",
};

/** `removed A, +2 more`, `renamed B → C` and so on, with at most `limit` names each. Tests are left out. */
export function changePhrases({ before, after, symbols, anchors }: Comparison, limit: number): string[] {
  const isProduction = (graph: Graph, node: number): boolean => graph.roleOf(node) === "production";
  const nameIn = ({ how, old, now }: SymbolChange): string[] => {
    if (now === undefined) return isProduction(before, old) ? [nameOf(before, old)] : [];
    if (!isProduction(after, now)) return [];
    return [how === "renamed" ? `${nameOf(before, old)} → ${oneLine(after.name(now))}` : nameOf(after, now)];
  };
  return Object.entries(VERBS).flatMap(([how, verb]) => {
    const sites = how === "added" || how === "removed" ? anchors[how] : [];
    const graph = how === "added" ? after : before;
    const ids = sites
      .filter(({ node }) => isProduction(graph, node) && !TYPE_KINDS.has(graph.kind(node)))
      .map(({ id }) => clip(oneLine(id), MAX_ANCHOR));
    const names = [...new Set([...ids, ...symbols.filter((change) => change.how === how).flatMap(nameIn)])];
    return names.length > 0 ? [`${verb} ${listSome(names, limit)}`] : [];
  });
}

/** Each changed symbol at its range, for a review: production code first, and in it what reaches furthest. */
export function changedSymbolsSection({ before, after, symbols }: Comparison, rank: number): Section {
  const order = Object.keys(VERBS);
  const entries = symbols.map(({ how, old, now }) => {
    const [graph, node] = now === undefined ? [before, old] : [after, now];
    const note = how === "renamed" ? `renamed from ${nameOf(before, old)}` : VERBS[how];
    return {
      text: `${now === undefined ? "was " : ""}${rangeOf(graph, node)}  ${nameOf(graph, node)}  ${note}`,
      weight: order.indexOf(how) + (graph.roleOf(node) === "production" ? 0 : order.length),
    };
  });
  return {
    heading: counted("changed symbols"),
    rows: entries
      .sort((a, b) => a.weight - b.weight)
      .map(({ text }, at) => ({ text, rank: rank + at / (at + 1), extra: at >= FIRM_SYMBOLS })),
  };
}
