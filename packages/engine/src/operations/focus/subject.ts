import { resolvePathArgument } from "@fovea/discovery";
import { fileMatches, findFiles, findSymbols, type Graph, type NodeId } from "@fovea/graph";
import type { Place } from "@fovea/history";
import { lineCountOf, lineRangeOf, nameOf, rangeOf, showPath } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import { readListed } from "../occurrences.ts";
import { PLACE } from "./files.ts";
import type { FocusRequest } from "./finding.ts";

/** The definition, lines, file or folder that a question is about. */
export interface Subject extends Place {
  /** As an answer names it. */
  readonly label: string;
  /** None for a file that the graph does not have. */
  readonly nodes: readonly NodeId[];
}

/** All that a name, a path or a place may mean. */
export const subjectsNamed = Effect.fnUntraced(function* (request: FocusRequest, text: string) {
  const { snapshot, filters } = request;
  const symbols = /[/\\]/.test(text) ? undefined : findSymbols(snapshot.graph, text, filters);
  if (symbols?.how === "exact") return symbols.best.map((node) => definition(snapshot.graph, node));
  return yield* placesNamed(request, text);
});

const placesNamed = Effect.fnUntraced(function* ({ snapshot, filters, call }: FocusRequest, text: string) {
  const { graph, discovery } = snapshot;
  const { path: written = "", line, last, name } = PLACE.exec(text)?.groups ?? {};
  const path = yield* Effect.orElseSucceed(resolvePathArgument(call.root.path, written, call.cwd), () => undefined);
  if (path === undefined) return [];
  const files = findFiles(graph, path).filter((file) => fileMatches(graph, file, filters));
  const paths = discovery.others.includes(path) ? [path] : files.map((file) => graph.paths[file]!);
  if (paths.length === 0) return [];
  if (path === "" || paths[0]!.startsWith(`${path}/`)) {
    const nodes = files.map((file) => graph.fileNode(file));
    return [{ label: `${showPath(path || ".")}/`, path, isFolder: true, nodes }] satisfies Subject[] as Subject[];
  }
  if (name !== undefined)
    return paths.flatMap(
      (one) => findSymbols(graph, name, { ...filters, path: one })?.best.map((node) => definition(graph, node)) ?? [],
    );
  if (line === undefined || paths.length > 1) return paths.map((one) => wholeFile(graph, one));

  const lines = yield* readListed(snapshot, paths[0]!);
  const [first, end] = [Number(line), Number(last ?? line)].sort((a, b) => a - b) as [number, number];
  const length = lines ? lineCountOf({ path, lines }) : 0;
  return first > length ? [] : [someLines(graph, paths[0]!, Math.max(1, first), Math.min(Math.max(1, end), length))];
});

const definition = (graph: Graph, node: NodeId): Subject =>
  graph.kind(node) === "file"
    ? wholeFile(graph, graph.pathOf(node))
    : {
        label: `${nameOf(graph, node)} ${rangeOf(graph, node)}`,
        path: graph.pathOf(node),
        lines: lineRangeOf(graph, node),
        nodes: [node],
      };

function wholeFile(graph: Graph, path: string): Subject {
  const file = graph.fileAt(path);
  return { label: showPath(path), path, nodes: file < 0 ? [] : [graph.fileNode(file)] };
}

function someLines(graph: Graph, path: string, first: number, last: number): Subject {
  const file = graph.fileAt(path);
  const startsInside = (node: NodeId): boolean => first < graph.line(node) && graph.line(node) <= last;
  const nodes = file < 0 ? [] : [graph.nodeAt(file, first), ...graph.symbolsOf(file).filter(startsInside)];
  const definitions = nodes.filter((node) => graph.kind(node) !== "file");
  return {
    label: `${showPath(path)}:${first}${last > first ? `-${last}` : ""}`,
    path,
    lines: [first, last],
    nodes: definitions.length > 0 ? definitions : nodes,
  };
}
