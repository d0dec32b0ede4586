import { type Doubt, groupBy, type NodeId } from "@fovea/graph";
import { Expressions } from "@fovea/model";
import { isNamed, isSameContent, rulesAt, type Sides } from "./break.ts";

/**
 * Uses of lost definitions that the linker now takes for a library's, as it does any unknown member of a string. They
 * leave no doubt in the graph, so they are found by their old edges, in code that is as it was.
 */
export function silentMisses(sides: Sides, file: number, gone: ReadonlySet<NodeId>): { use: Doubt; target: NodeId }[] {
  const { before, after, nodeNow } = sides;
  const old = sides.fileBefore[file]!;
  if (old < 0 || !rulesAt(after, file)?.suppliers) return [];
  const isSame = isSameContent(sides, file);
  const lost = before
    .edgesIn(old)
    .filter(({ kind, to, from }) => ["calls", "may-call", "uses"].includes(kind) && gone.has(to) && nodeNow[from]! >= 0)
    .filter(({ from }) => isSame || before.digest(from) === after.digest(nodeNow[from]!));
  const facts = lost.length > 0 ? sides.facts(after, file) : undefined;
  if (!facts) return [];
  const [x, written] = [new Expressions(facts.expressions), new Set<string>()];
  for (let row = 1; row < x.count; row++) if (isNamed(x, row)) written.add(`${x.line(row)} ${x.text(row)}`);
  const reached = groupBy(after.edgesIn(file), ({ line }) => line);
  return lost.flatMap(({ to, from: oldFrom, line: oldLine, argumentCount }) => {
    const [from, name] = [nodeNow[oldFrom]!, before.name(to)];
    const line = oldLine - before.line(oldFrom) + after.line(from);
    const isMet = reached.get(line)?.some((edge) => after.name(edge.to) === name);
    if (isMet || !written.has(`${line} ${name}`)) return [];
    return [{ use: { file, line, from, reason: "type-unknown", argumentCount }, target: to }];
  });
}
