import { isTestFile } from "@fovea/anchors";
import type { AnchorSite, Graph } from "@fovea/graph";
import { spaced } from "../answers/phrases.ts";
import { plural } from "../text/count.ts";
import { doubted, handlerOf, idOf, placeOf } from "./phrases.ts";

/** A line for each id: what serves it, or else declares or calls it, and how many calls it has. Tests come last. */
export function anchorList(graph: Graph, byId: ReadonlyMap<string, readonly AnchorSite[]>): string[] {
  const entries = [...byId].map(([id, sites]) => {
    const main = ["serves", "declares", "calls"].map((role) => sites.find((site) => site.role === role)).find(Boolean)!;
    const [servers, calls] = [
      sites.filter(({ role }) => role === "serves").length,
      sites.filter(({ role }) => role === "calls").length,
    ];
    const where =
      main.role === "serves"
        ? handlerOf(graph, main)
        : `${placeOf(graph, main)}  ${main.role === "calls" ? "called, no handler found" : "declared"}`;
    const counts = [
      servers > 1 && plural(servers, "handler"),
      calls > Number(main.role === "calls") && plural(calls, "call"),
    ].filter(Boolean);
    const order = `${Number(isTestFile(graph, main.file))} ${Number(main.kind !== "route")} ${main.kind === "route" ? id.split(" ").reverse().join(" ") : id}`;
    return { order, text: doubted(spaced(idOf(id), where, counts.length > 0 && `(${counts.join(", ")})`), main.doubt) };
  });
  return entries.sort((a, b) => (a.order < b.order ? -1 : 1)).map(({ text }) => text);
}
