import { anchorNode, clientsOf, isTestFile, type Reach, sitesById } from "@fovea/anchors";
import type { Graph, NodeId } from "@fovea/graph";
import { counted, nameOf, spaced } from "../answers/phrases.ts";
import type { Row, Sheet } from "../budget/sheet.ts";
import { listSome } from "../text/count.ts";
import { definitionOf, doubted, handlerOf, idOf, placeOf, symbolName } from "./phrases.ts";

/** For a symbol's answer: the anchors that lead to it, with their clients, and those that it declares or calls. */
export function reachSheet(graph: Graph, node: NodeId, reaches: readonly Reach[], isCut: boolean): Sheet {
  const rows = reaches.map(({ anchor, steps }, at): Row => {
    const id = graph.name(anchor);
    const through =
      steps.length > 1 && steps[0]!.how === "handled-by"
        ? `through ${nameOf(graph, steps[0]!.to)}`
        : `at ${placeOf(graph, steps[0]!)}`;
    const callers = callersOf(graph, id);
    const text = spaced(idOf(id), through, callers.length > 0 && `← ${listSome(callers, steps.length > 1 ? 1 : 3)}`);
    return {
      text: doubted(text, steps.find(({ doubt }) => doubt)?.doubt),
      rank: 4.5 + steps.length / 2 + at * 2.5,
      nodes: [anchor],
      extra: at >= 6,
    };
  });
  const own = graph.data.anchors.filter((site) => site.node === node && site.role === "calls");
  const requests = [...new Map(own.map((site) => [site.id, site])).values()].map(({ id, line, doubt }, at): Row => {
    const server = sitesById(graph)
      .get(id)!
      .find(({ role }) => role === "serves");
    const handler =
      server && `→ ${server.handler === undefined ? handlerOf(graph, server) : definitionOf(graph, server.handler)}`;
    return {
      text: doubted(spaced(`:${line}`, idOf(id), handler), doubt),
      rank: 5.5 + at * 2,
      nodes: [anchorNode(graph, id)],
    };
  });
  return [
    ...(rows.length > 0 ? [{ heading: counted(isCut ? "reached from (nearest only)" : "reached from"), rows }] : []),
    ...(requests.length > 0 ? [{ heading: counted("requests"), rows: requests }] : []),
  ];
}

/** The clients of an anchor outside tests, each in a few words. */
export const callersOf = (graph: Graph, id: string): string[] =>
  clientsOf(graph, id)
    .filter(({ file }) => !isTestFile(graph, file))
    .map(({ doubt, ...site }) =>
      [doubt && "?", placeOf(graph, site), symbolName(graph, site.node), doubt && `[${doubt}]`]
        .filter(Boolean)
        .join(" "),
    );
