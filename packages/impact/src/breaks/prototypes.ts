// Where a function is declared in one place and defined in another, its calls still link when one of the two is lost.
import type { Graph, NodeId } from "@fovea/graph";
import { type Break, isMemberOfType, rulesAt, type Sides } from "./break.ts";
import { doubtAboutFiles } from "./parse-faults.ts";
import { mayBeHidden, mayBeLibrarys } from "./suppliers.ts";
import { causeOf } from "./uses.ts";

/** Calls of a function that has lost its only body or its only declaration, and a member's body that has lost its declaration. */
export function lostHalves(sides: Sides): Break[] {
  const { before, after } = sides;
  return sides.symbols.flatMap(({ how, old }): Break[] => {
    if ((how !== "removed" && how !== "renamed") || !["function", "method"].includes(before.kind(old))) return [];
    const suppliers = rulesAt(before, before.fileOf(old))?.suppliers;
    if (!suppliers?.macros) return [];
    const holderOf = (graph: Graph, node: NodeId): string =>
      graph.qualifiedName(isMemberOfType(graph, node) ? graph.owner(node) : node);
    const halvesIn = (graph: Graph): NodeId[] =>
      graph.named(before.name(old)).filter((node) => holderOf(graph, node) === holderOf(before, old));
    const [earlier, left] = [halvesIn(before), halvesIn(after)];
    const [half] = left;
    // More of them are overloads, or twins.
    if (earlier.length !== 2 || left.length !== 1 || !earlier.includes(sides.nodeBefore[half!]!)) return [];
    const other = sides.nodeBefore[half!]!;
    const [lostBody, keptBody] = [hasBody(before, old), hasBody(before, other)];
    if (lostBody === keptBody || before.digest(other) !== after.digest(half!)) return [];

    const isMember = isMemberOfType(before, old);
    const calls = after.edgesTo(half!).filter(({ kind }) => kind === "calls");
    const places = calls.filter(({ file }) => lostBody || isMember || file !== after.fileOf(half!));
    const body = { file: after.fileOf(half!), line: after.line(half!), from: half! };
    return [...places, ...(keptBody && isMember ? [body] : [])].map((place) => {
      const { file, line, from } = place;
      // A function may declare what it calls in its own body, and assembly may define one that is no member.
      const isOpen = !isMember && (!lostBody || mayBeLibrarys(sides, suppliers, file, old));
      const isSupplied = isOpen || mayBeHidden(sides, suppliers, place, old);
      const doubt = doubtAboutFiles(sides, file, old) ?? (isSupplied ? "defined-elsewhere" : undefined);
      return { file, line, within: from, cause: causeOf(sides, old), doubt };
    });
  });
}

/** Of a member's two halves, the one outside its class has the body. */
const hasBody = (graph: Graph, node: NodeId): boolean =>
  isMemberOfType(graph, node) ? graph.owner(node) !== graph.parent(node) : !graph.has(node, "abstract");
