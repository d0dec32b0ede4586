// The keys of a variable's object are no definitions, so their reads are found through the variable.
import type { Graph, NodeId } from "@fovea/graph";
import { Expressions, MAX_LITERAL_ITEMS, Op, Use } from "@fovea/model";
import { type Break, factOf, generalDoubt, isNamed, rulesAt, type Sides } from "./break.ts";

/** Reads of a key that an object has lost, where the object's literal is all that says what it holds. */
export function lostKeys(sides: Sides): Break[] {
  const { before, after } = sides;
  return sides.symbols.flatMap(({ how, old, now }) => {
    if (how !== "body" || after.kind(now) !== "decl") return [];
    const home = after.fileOf(now);
    if (rulesAt(after, home)?.completeLiterals !== "typed-objects") return [];
    const kept = keysOf(sides, after, now);
    const lost = (kept && keysOf(sides, before, old, true)?.filter((key) => !kept.includes(key))) ?? [];
    const uses = lost.length === 0 ? [] : after.edgesTo(now).filter(({ kind }) => kind === "uses");
    const lines = new Set(uses.map(({ file, line }) => `${file} ${line}`));
    return [...new Set(uses.map(({ file }) => file))].flatMap((file) => {
      const facts = sides.facts(after, file);
      if (!facts) return [];
      const x = new Expressions(facts.expressions);
      const doubt = generalDoubt(after, file, home) ?? (rulesAt(after, file)?.openFields ? "dynamic" : undefined);
      const breaks: Break[] = [];
      for (let row = 1; row < x.count; row++) {
        if (x.op(row) !== Op.member || !lost.includes(x.text(row))) continue;
        const holder = x.first(row);
        const isRead =
          isNamed(x, holder) && x.text(holder) === after.name(now) && lines.has(`${file} ${x.line(holder)}`);
        const within = after.fileNode(file) + 1 + x.owner(row);
        if (isRead)
          breaks.push({ file, line: x.line(row), within, cause: { is: "key", name: x.text(row), now }, doubt });
      }
      return breaks;
    });
  });
}

/** Undefined where a type, a spread or a computed key may give it others. A method is a definition, and not `plain`. */
function keysOf(sides: Sides, graph: Graph, node: NodeId, plain = false): string[] | undefined {
  const { type, value = 0 } = factOf(sides, graph, node) ?? {};
  const facts = sides.facts(graph, graph.fileOf(node));
  const x = facts && new Expressions(facts.expressions);
  if (type || x?.op(value) !== Op.object || x.itemCount(value) >= MAX_LITERAL_ITEMS) return undefined;
  const entries = x.items(value);
  if (entries.some((entry) => x.op(entry) !== Op.named)) return undefined;
  const isMethod = (entry: number): boolean => x.op(x.first(entry)) === Op.symbol && x.use(x.first(entry)) === Use.none;
  return entries.filter((entry) => !plain || !isMethod(entry)).map((entry) => x.text(entry));
}
