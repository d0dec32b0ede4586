import { explainPath, resolvePathArgument } from "@fovea/discovery";
import { fileMatches, findFiles, findSymbols, roleRank } from "@fovea/graph";
import { counted, filesSheet, line, oneLine, pathOf, quoted, showPath } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import { enter } from "../answering.ts";
import type { Finding, FocusRequest, Interpreter } from "./finding.ts";
import { symbolFinding } from "./symbols.ts";
import { miss } from "./text.ts";

/** `path`, `path:12`, `path:12-30`, `path:12:5`, `path#L12`, `path:Name` or `path::Name`. */
const PLACE = /^(?<path>.+?)(?:(?::|#L)(?<line>\d+)(?:[-:,]L?\d+)*|::?(?<name>[\p{L}_$][\p{L}\d_$.:]*))?$/su;
const MAX_PATH = 1024;

/** A file, a folder, or a place in a file. `loosely` also takes a bare word for a folder. */
export const asPlace = (loosely: boolean): Interpreter =>
  Effect.fnUntraced(function* (asked: FocusRequest) {
    const { query, call, filters } = asked;
    const { path: written = "", line: lineText, name } = (query.length <= MAX_PATH && PLACE.exec(query)?.groups) || {};
    const isPathLike =
      /[/\\]/.test(written) ||
      (/\.\w+$/.test(written) && findFiles(asked.snapshot.graph, written).length > 0) ||
      lineText !== undefined;
    if (written === "" || (!isPathLike && !loosely)) return undefined;
    const path = yield* Effect.orElseSucceed(resolvePathArgument(call.root.path, written, call.cwd), () => undefined);
    if (path === undefined) return undefined;

    const request = { ...asked, snapshot: yield* enter(asked.snapshot, call, ["search"], [path]) };
    const { graph, discovery } = request.snapshot;
    const all = findFiles(graph, path);
    const files = all.filter((file) => fileMatches(graph, file, filters));
    const [file] = files;
    if (file === undefined && all.length > 0) return isPathLike ? miss(request, "is outside the filter") : undefined;
    if (file === undefined) {
      const { reason, message } = yield* explainPath(discovery, path);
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
    const [at, length] = [Number(lineText), graph.endLine(graph.fileNode(file))];
    const node = lineText === undefined || isFolder ? undefined : graph.nodeAt(file, at);
    if (node !== undefined && graph.kind(node) !== "file")
      return yield* symbolFinding(request, { how: "exact", best: [node], others: [] });

    const note =
      node === undefined
        ? []
        : [
            line(
              `No definition holds line ${at} of ${showPath(place)}${at > length ? `, whose code ends at line ${length}` : ""}.`,
            ),
          ];
    const seeds = files.flatMap((one) => [graph.fileNode(one), ...graph.symbolsOf(one)]).slice(0, 5000);
    return {
      as: "file",
      snapshot: request.snapshot,
      sheet: [...note, ...filesSheet(graph, place, files)],
      matches: files.map((one) => graph.fileNode(one)),
      seeds: seeds.map((seed) => [seed, 1 / seeds.length] as const),
    };
  });
