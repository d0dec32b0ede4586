import { areStandIns, groupBy, type NodeId, platformOf } from "@fovea/graph";
import type { Break, Sides } from "./break.ts";

/**
 * Uses that lost one platform's definition. They still link to its twins, so nothing else shows the loss. None is
 * certain, since the project may have dropped that platform.
 */
export function lostTwins(sides: Sides, gone: ReadonlySet<NodeId>): Break[] {
  const { before, after, nodeNow } = sides;
  return [...gone].flatMap((old) => {
    if (before.kind(old) === "file" || !platformOf(before, old)) return [];
    const users = new Set(before.edgesTo(old).map(({ from }) => nodeNow[from]!));
    const twins = after
      .named(before.name(old))
      .filter((node) => after.qualifiedName(node) === before.qualifiedName(old));
    const uses = twins
      .flatMap((twin) => after.edgesTo(twin))
      .filter(({ from, kind }) => users.has(from) && kind !== "contains");
    return [...groupBy(uses, ({ from }) => from).values()].flatMap((edges): Break[] => {
      if (areStandIns(before, old, after, [...new Set(edges.map(({ to }) => to))])) return [];
      const lines = new Map(edges.map((edge) => [edge.line, edge]));
      return Array.from(lines.values(), ({ file, line, from }) => ({
        file,
        line,
        within: from,
        cause: { is: "gone", old },
        doubt: "defined-elsewhere",
      }));
    });
  });
}
