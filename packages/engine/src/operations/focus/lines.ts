import {
  line,
  lineCountOf,
  type LineRange,
  linesOf,
  linesRow,
  listSome,
  nameOf,
  plural,
  showPath,
  spaced,
} from "@fovea/rendering";
import type { Files } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { readListed } from "../occurrences.ts";
import type { Finding, FocusRequest } from "./finding.ts";

const MAX_NAMED = 4;

/** Some lines of any listed text file, or all of them, under the definitions that they are in. */
export const linesFinding = Effect.fnUntraced(function* (
  { snapshot }: FocusRequest,
  path: string,
  asked: LineRange | undefined,
): Effect.fn.Return<Finding | undefined, never, Files> {
  const { graph } = snapshot;
  const lines = yield* readListed(snapshot, path);
  if (!lines) return undefined;
  const text = { path, lines };
  const length = lineCountOf(text);
  const [start, end] = [Math.max(1, asked?.[0] ?? 1), Math.min(length, asked?.[1] ?? length)];
  if (start > length) {
    const sheet = [line(`${showPath(path)} has only ${plural(length, "line")}.`)];
    return { as: "miss", sheet, matches: [], snapshot, namesGaps: true };
  }

  const file = graph.fileAt(path);
  const touched = (file < 0 ? [] : graph.symbolsOf(file)).filter(
    (node) =>
      graph.line(node) <= end &&
      graph.endLine(node) >= start &&
      graph.kind(node) !== "field" &&
      !graph.has(node, "local"),
  );
  const parents = new Set(touched.map((node) => graph.parent(node)));
  const innermost = touched.filter((node) => !parents.has(node));
  const matches = innermost.length > 0 || file < 0 ? innermost : [graph.fileNode(file)];
  const names = listSome(
    innermost.map((node) => `${nameOf(graph, node)} :${linesOf(graph, node)}`),
    MAX_NAMED,
  );
  const heading = spaced(`${showPath(path)}:${start}-${end} of ${plural(length, "line")}`, names && `in ${names}`);
  const rows = [{ text: heading, rank: 0, nodes: matches, paths: [path] }, linesRow(text, [start, end], "asked")];
  return { as: "file", sheet: [{ rows }], matches, snapshot, namesGaps: true };
});
