import { anchorNode, findAnchors, findPath, type Step } from "@fovea/anchors";
import { findFiles, findSymbols, type Graph, nearestSymbols, type NodeId } from "@fovea/graph";
import { brokenPathSheet, line, nameOf, pathSheet, quoted } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../../indexing/root-index.ts";
import { readSources } from "../answering.ts";
import type { Finding, Interpreter } from "./finding.ts";
import { loadSchemas, schemaQueryOf } from "./schemas/index.ts";

/** A name, a place, a route or a canonical id; never a sentence. */
const END = /^(?:[A-Za-z]+ ){0,2}\S+$/;

/** `A -> B`, or `A -> B -> C` for the path through B. */
export const asPath: Interpreter = Effect.fnUntraced(function* ({ query, snapshot }) {
  const { graph } = snapshot;
  const names = query.split(/->|→/).map((name) => name.trim());
  if (names.length < 2 || !names.every((name) => END.test(name))) return undefined;
  const ends = names.map((name) => nodesNamed(graph, name));
  const toTable = yield* throughQuery(snapshot, names, ends);
  if (toTable) return toTable;
  const unknown = names.find((_, at) => ends[at]!.length === 0);
  // Without spaces, the arrow may be C's or PHP's.
  if (unknown !== undefined)
    return (/ (?:->|→) /.test(query) && !unknown.includes(" ")) || unknown.includes(" /")
      ? missOf(graph, unknown)
      : undefined;

  const steps: Step[] = [];
  const linesOf = (places: readonly { file: number; to?: NodeId }[]) =>
    readSources(
      snapshot,
      places.flatMap(({ file, to }) => (to === undefined ? [file] : [file, graph.fileOf(to)])),
    );
  for (const [at, goals] of ends.slice(1).entries()) {
    const starts = at === 0 ? ends[0]! : [steps.at(-1)!.to];
    const result = findPath(graph, starts, goals);
    if ("steps" in result) {
      steps.push(...result.steps);
      continue;
    }
    const back = result.gap ? undefined : findPath(graph, goals, starts);
    if (back && "steps" in back) {
      const sheet = [
        line(
          `No resolved path from ${quoted(names[at]!, 80)} to ${quoted(names[at + 1]!, 80)}, but one the other way.`,
        ),
        ...pathSheet(graph, back.steps, yield* linesOf(back.steps)),
      ];
      return { as: "path", sheet, matches: back.steps.map(({ to }) => to) } satisfies Finding;
    }
    const source = yield* linesOf(result.gap ? [...result.gap.steps, result.gap, ...result.gap.onward] : []);
    const matches = [result.gap?.steps[0]?.from ?? starts[0]!, goals[0]!] as const;
    return { as: "path", sheet: brokenPathSheet(graph, matches, result, source), matches } satisfies Finding;
  }
  return {
    as: "path",
    sheet: pathSheet(graph, steps, yield* linesOf(steps)),
    matches: [steps[0]!.from, ...steps.map(({ to }) => to)],
  } satisfies Finding;
});

/** The path to a query, if the last name may be of a table or a column. */
const throughQuery = Effect.fnUntraced(function* (
  snapshot: Snapshot,
  names: readonly string[],
  ends: readonly NodeId[][],
) {
  const asked = schemaQueryOf({ query: names.at(-1)!, filters: {}, snapshot });
  const stops = ends.slice(0, -1);
  if (!asked || stops.some(({ length }) => length === 0)) return undefined;
  return yield* (yield* loadSchemas).pathToTable(snapshot, stops, asked);
});

/** All that a name may mean. A type or file stands for its members too, and a contract's method for its anchor. */
function nodesNamed(graph: Graph, name: string): NodeId[] {
  const anchors = findAnchors(graph, name);
  if (anchors && anchors.how !== "other-verb") return anchors.ids.map((id) => anchorNode(graph, id));
  const [, path = name, at] = /^(.+):(\d+)(?:-\d+)?$/.exec(name) ?? [];
  const symbols = at === undefined && !name.includes("/") ? findSymbols(graph, name, {})?.best : undefined;
  const nodes =
    symbols ??
    findFiles(graph, path).flatMap((file) =>
      at ? [graph.nodeAt(file, Number(at))] : [graph.fileNode(file), ...graph.symbolsOf(file)],
    );
  const all = new Set(
    nodes.flatMap((node) => [
      node,
      ...(symbols && ["class", "interface"].includes(graph.kind(node)) ? graph.members(node) : []),
    ]),
  );
  const declared = graph.data.anchors.filter(({ node, role }) => role === "declares" && all.has(node));
  return [...declared.map(({ id }) => anchorNode(graph, id)), ...all];
}

function missOf(graph: Graph, name: string): Finding {
  const near = name.includes("/") ? [] : nearestSymbols(graph, name, {}, 3).map((node) => nameOf(graph, node));
  const text = `No symbol, file or route is named ${quoted(name, 80)}.${near.length > 0 ? ` Nearest: ${near.join(", ")}` : ""}`;
  return { as: "miss", sheet: [line(text)], matches: [] };
}
