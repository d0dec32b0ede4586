import { explainPath, resolvePathArgument } from "@fovea/discovery";
import { fileMatches, findFiles, findSymbols, type Graph, type NodeId, roleRank } from "@fovea/graph";
import { counted, filesSheet, line, type LineRange, oneLine, pathOf, quoted } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import { enter, readSources } from "../answering.ts";
import type { Finding, FocusRequest, Interpreter } from "./finding.ts";
import { ignoredFinding } from "./ignored.ts";
import { symbolFinding } from "./symbols.ts";
import { miss } from "./miss.ts";
import { linesFinding } from "./lines.ts";

/** `path`, `path:12`, `path:12-30`, `path:12:5`, `path#L12`, `path:Name` or `path::Name`. */
export const PLACE =
  /^(?<path>.+?)(?:(?::|#L)(?<line>\d+)(?:[-,]L?(?<last>\d+))?(?:[-:,]L?\d+)*|::?(?<name>[\p{L}_$][\p{L}\d_$.:]*))?$/su;
const MAX_PATH = 1024;
/** The lines that are shown on each side of one that was asked for. */
const MARGIN = 6;

interface Place {
  readonly path: string;
  /** The line, or the first that was written of a range. */
  readonly first: number | undefined;
  readonly range: LineRange | undefined;
  readonly name: string | undefined;
}

export function placeIn(query: string): Place {
  const { path = "", line: start, last, name } = (query.length <= MAX_PATH && PLACE.exec(query)?.groups) || {};
  const ends = [Number(start), Number(last)];
  const range = last === undefined ? undefined : ([Math.min(...ends), Math.max(...ends)] as const);
  return { path, first: start === undefined ? undefined : ends[0], range, name };
}

/** A file, a folder, or a place in a file. `loosely` also takes a bare word for a folder. */
export const asPlace = (loosely: boolean): Interpreter =>
  Effect.fnUntraced(function* (asked: FocusRequest) {
    const { query, call, filters } = asked;
    const { path: written, first, range, name } = placeIn(query);
    const isPathLike =
      /[/\\]/.test(written) ||
      (/\.\w+$/.test(written) && findFiles(asked.snapshot.graph, written).length > 0) ||
      first !== undefined;
    if (written === "" || (!isPathLike && !loosely)) return undefined;
    const path = yield* Effect.orElseSucceed(resolvePathArgument(call.root.path, written, call.cwd), () => undefined);
    if (path === undefined) return undefined;

    const request = { ...asked, snapshot: yield* enter(asked.snapshot, call, ["search"], [path]) };
    const { graph, discovery } = request.snapshot;
    const all = findFiles(graph, path);
    const files = all.filter((file) => fileMatches(graph, file, filters));
    const [file] = files;
    if (file === undefined && all.length > 0) return isPathLike ? miss(request, "is outside the filter") : undefined;
    const near: LineRange | undefined = first === undefined ? undefined : [first - MARGIN, first + MARGIN];
    if (file === undefined) {
      const text = name === undefined ? yield* linesFinding(request, path, range ?? near) : undefined;
      if (text) return text;
      const { reason, message } = yield* explainPath(discovery, path);
      const isWhole = name === undefined && first === undefined;
      const outline = reason === "ignored" && isWhole ? yield* ignoredFinding(request, path, message) : undefined;
      if (outline) return outline;
      // What does not exist may still be a route, or text in a file; the miss says so in the end.
      return reason === "missing"
        ? undefined
        : ({ as: "miss", sheet: [line(oneLine(message))], matches: [], namesGaps: true } satisfies Finding as Finding);
    }

    const isFolder = path === "" || graph.paths[file]!.startsWith(`${path}/`);
    if (files.length > 1 && !isFolder) {
      const ordered = files.toSorted((a, b) => roleRank(graph, a) - roleRank(graph, b));
      const rows = ordered.map((other, at) => ({ text: pathOf(graph, other), rank: 1 + at }));
      return {
        as: "ambiguous",
        snapshot: request.snapshot,
        sheet: [{ heading: counted(`${quoted(written, 80)} could be any of these`), rows }],
        matches: ordered.map((other) => graph.fileNode(other)),
      };
    }
    const place = isFolder ? path : graph.paths[file]!;
    if (name !== undefined) {
      const matches = findSymbols(graph, name, { ...filters, path: place });
      return matches
        ? yield* symbolFinding({ ...request, query: name }, matches)
        : miss({ ...request, query: name, filters: { ...filters, path: place } });
    }
    if (first !== undefined && !isFolder) {
      const node = range ? definitionOn(graph, file, range) : graph.nodeAt(file, first);
      if (node === undefined || graph.kind(node) === "file") return yield* linesFinding(request, place, range ?? near);
      const inside: LineRange = [Math.max(graph.line(node), near![0]), Math.min(graph.endLine(node), near![1])];
      return yield* symbolFinding(request, { how: "exact", best: [node], others: [] }, range ?? inside);
    }

    const text = isFolder ? undefined : (yield* readSources(request.snapshot, [file]))(place);
    const seeds = files.flatMap((one) => [graph.fileNode(one), ...graph.symbolsOf(one)]).slice(0, 5000);
    return {
      as: "file",
      snapshot: request.snapshot,
      sheet: filesSheet(graph, place, files, text && { file: text, room: request.budget }),
      matches: files.map((one) => graph.fileNode(one)),
      seeds: seeds.map((seed) => [seed, 1 / seeds.length] as const),
    };
  });

/** The definition that has just these lines, as an answer gave them. */
const definitionOn = (graph: Graph, file: number, [start, end]: LineRange): NodeId | undefined =>
  graph.symbolsOf(file).find((node) => graph.line(node) === start && graph.endLine(node) === end);
