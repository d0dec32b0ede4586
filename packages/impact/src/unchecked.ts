import { type Graph, type NodeId, relationsOf, type UseSite } from "@fovea/graph";
import type { Comparison } from "./compare.ts";
import { hasSameArity } from "./symbol-changes.ts";

/** A function, field or alias that has other types now, and its uses. */
export interface Retyped {
  readonly node: NodeId;
  readonly uses: readonly UseSite[];
}

/** What a count cannot judge: the uses that a change left as they were, of what has other types than it had. */
export function uncheckedUses({ before, after, symbols, breaks, nodeBefore }: Comparison): Retyped[] {
  const broken = new Set(breaks.map(({ file, line }) => `${file} ${line}`));
  const isUntouched = ({ file, line, within, doubt }: UseSite): boolean =>
    !doubt &&
    !broken.has(`${file} ${line}`) &&
    after.roleOf(within) !== "generated" &&
    nodeBefore[within]! >= 0 &&
    before.digest(nodeBefore[within]!) === after.digest(within);
  return symbols.flatMap(({ how, old, now }) => {
    if (how !== "signature" && how !== "body") return [];
    const isRetyped = hasOtherTypes(before, old, after, now);
    const uses = isRetyped ? relationsOf(after, now).uses.filter(isUntouched) : [];
    return uses.length > 0 ? [{ node: now, uses }] : [];
  });
}

function hasOtherTypes(before: Graph, old: NodeId, after: Graph, now: NodeId): boolean {
  const [was, is] = [before.header(old), after.header(now)];
  const kind = after.kind(now);
  if (kind === "field" || kind === "type") return was.result !== is.result;
  if (kind !== "function" && kind !== "method") return false;
  const isReordered = was.whole !== is.whole && was.words === is.words;
  const hasOtherParameters = hasSameArity(before, old, after, now) && (was.parameters !== is.parameters || isReordered);
  return was.result !== is.result || hasOtherParameters;
}
