import type { Graph } from "@fovea/graph";
import type { Comparison, SymbolChange } from "@fovea/impact";
import { nameOf } from "../answers/phrases.ts";
import { clip } from "../text/clip.ts";
import { listSome } from "../text/count.ts";
import { oneLine } from "../text/escape.ts";

const MAX_ANCHOR = 80;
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
