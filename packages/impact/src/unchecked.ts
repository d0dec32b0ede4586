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
  const differs = (part: (graph: Graph, node: NodeId) => string): boolean => part(before, old) !== part(after, now);
  switch (after.kind(now)) {
    case "function":
    case "method":
      return hasSameArity(before, old, after, now)
        ? differs(typesOf) || isReordered(before.signature(old), after.signature(now))
        : differs(resultOf);
    case "field":
      // Not its value, nor a Go tag.
      return differs((graph, node) => typesOf(graph, node).replace(/(?:=(?!>)|`).*/, ""));
    case "type":
      return differs(typesOf);
    default:
      return false;
  }
}

/** A signature without its layout, and without the names of its parameters where they can be told from types. */
const typesOf = (graph: Graph, node: NodeId): string =>
  graph
    .signature(node)
    .replace(/(?<=[(,] ?)[\w$]+(?=\??:| [\w*[.])/g, "")
    .replace(/[\s,;'"]/g, "");

function isReordered(old: string, now: string): boolean {
  const wordsOf = (signature: string): string[] => signature.match(/[\w$]+/g) ?? [];
  const [was, is] = [wordsOf(old), wordsOf(now)];
  return was.join() !== is.join() && was.sort().join() === is.sort().join();
}

/** What stands around the parameters: the result's type, and whether it is `async`. */
const resultOf = (graph: Graph, node: NodeId): string => {
  const signature = graph.signature(node);
  const start = signature.indexOf("(", signature.indexOf(graph.name(node)));
  let end = start + 1;
  for (let depth = 1; start >= 0 && depth > 0 && end < signature.length; end++)
    depth += Number(signature[end] === "(") - Number(signature[end] === ")");
  return (signature.slice(0, start) + signature.slice(end)).replace(/\s/g, "");
};
