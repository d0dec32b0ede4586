import type { AnchorSite, Graph, NodeId } from "@fovea/graph";
import { markedRange, nameOf, pathOf, roleMark, spaced } from "../answers/phrases.ts";
import { clip } from "../text/clip.ts";
import { oneLine } from "../text/escape.ts";

export const idOf = (id: string): string => clip(oneLine(id), 160);

/** A guess starts with `?` and ends with its reason. */
export const doubted = (text: string, doubt: string | undefined): string => (doubt ? `? ${text}  [${doubt}]` : text);

export const placeOf = (graph: Graph, { file, line }: { file: number; line: number }): string =>
  `${pathOf(graph, file)}:${line}${roleMark(graph, file)}`;

/** A symbol's name; nothing for a file. */
export const symbolName = (graph: Graph, node: NodeId): string =>
  graph.kind(node) === "file" ? "" : nameOf(graph, node);

export const definitionOf = (graph: Graph, node: NodeId): string =>
  spaced(markedRange(graph, node), symbolName(graph, node));

/** Where the code is that serves a site. */
export function handlerOf(graph: Graph, site: AnchorSite): string {
  if (site.handler !== undefined) return definitionOf(graph, site.handler);
  if (!site.inline) return placeOf(graph, site);
  const [start, end] = [Math.min(site.line, site.inline[0]), site.inline[1]];
  return `${pathOf(graph, site.file)}:${start}${end > start ? `-${end}` : ""}${roleMark(graph, site.file)}`;
}
