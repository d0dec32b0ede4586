import { anchorNode, findPath, type Step, stepsFrom } from "@fovea/anchors";
import type { Graph, NodeId } from "@fovea/graph";
import { brokenPathSheet, line, oneLine, plural, tablePathSheet } from "@fovea/rendering";
import { type Access, accessesOfColumn, accessesOfTable, meaningOf, Sources } from "@fovea/schemas";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../../../indexing/root-index.ts";
import { readSources } from "../../answering.ts";
import type { Finding } from "../finding.ts";
import { branchTaken } from "./branches.ts";
import type { SchemaQuery } from "./index.ts";
import { runReading } from "../../reading.ts";

/** Further queries are looked for among this many of the definitions that a start leads to. */
const MAX_REACHED = 2000;

/** A writer is sought before a reader, and what is sure before a guess. */
const tierOf = ({ writes, doubt }: Access): number => Number(!writes) * 2 + Number(!!doubt);

/** The path through some stops to a query. Nothing unless the name is of a table or column, or of what stands for one. */
export const pathToTable = Effect.fnUntraced(function* (
  snapshot: Snapshot,
  stops: readonly (readonly NodeId[])[],
  { name, symbols, isExplicit }: SchemaQuery,
) {
  const { graph } = snapshot;
  const sources = new Sources(graph);
  const meaning = yield* runReading(snapshot, meaningOf(sources, name, symbols, { isExplicit }));
  if (!meaning || meaning.is === "columns" || meaning.is === "namesake") return undefined;
  const isColumn = meaning.is === "column";
  const label = isColumn ? `column ${meaning.column.table.name}.${meaning.column.name}` : `table ${meaning.table.name}`;
  const all = isColumn
    ? (yield* runReading(snapshot, accessesOfColumn(sources, meaning.column))).named
    : yield* runReading(snapshot, accessesOfTable(sources, meaning.table));
  const accesses = byCode(graph, all);

  const steps: Step[] = [];
  let starts = stops[0]!;
  for (const goals of stops.slice(1)) {
    const result = findPath(graph, starts, goals);
    if (!("steps" in result)) return undefined;
    steps.push(...result.steps);
    starts = [steps.at(-1)!.to];
  }
  const textsOf = (places: readonly { file: number; to?: NodeId }[]) =>
    readSources(
      snapshot,
      places.flatMap(({ file, to }) => (to === undefined ? [file] : [file, graph.fileOf(to)])),
    );
  const shortest = nearestQuery(graph, starts, accesses);
  const isOpen = shortest && branchTaken(graph, shortest.steps, yield* textsOf(shortest.steps));
  const found = isOpen ? nearestQuery(graph, starts, accesses, isOpen) : shortest;
  if (found) {
    steps.push(...found.steps);
    const { last } = found;
    const access = accesses.get(last)!;
    const reached = stepsFrom(graph, found.steps[0]?.from ?? last, MAX_REACHED, isOpen ?? (() => true));
    const others = [...reached.keys()].flatMap((node) => {
      const other = node === last ? undefined : accesses.get(node);
      return other?.writes === access.writes ? [other] : [];
    });
    const sheet = tablePathSheet(graph, { steps, last, access, label, others }, yield* textsOf([...steps, access]));
    const matches = [steps[0]?.from ?? last, ...steps.map(({ to }) => to)];
    return { as: "path", sheet, matches } satisfies Finding as Finding;
  }
  // A model has methods, which a path may still reach.
  return meaning.is === "model" ? undefined : yield* noPath(snapshot, starts, [...accesses.keys()], label);
});

function nearestQuery(
  graph: Graph,
  starts: readonly NodeId[],
  accesses: ReadonlyMap<NodeId, Access>,
  isOpen?: (step: Step) => boolean,
): { steps: readonly Step[]; last: NodeId } | undefined {
  for (const tier of new Set(Array.from(accesses.values(), tierOf))) {
    const goals = [...accesses.keys()].filter((node) => tierOf(accesses.get(node)!) === tier);
    const own = goals.find((goal) => starts.includes(goal));
    if (own !== undefined) return { steps: [], last: own };
    const result = findPath(graph, starts, goals, isOpen);
    if ("steps" in result) return { steps: result.steps, last: result.steps.at(-1)!.to };
  }
  return undefined;
}

const noPath = Effect.fnUntraced(function* (
  snapshot: Snapshot,
  starts: readonly NodeId[],
  goals: readonly NodeId[],
  label: string,
) {
  const { graph } = snapshot;
  const result = findPath(graph, starts, goals);
  const gap = "steps" in result ? undefined : result.gap;
  const title = line(
    `No resolved path to the ${plural(goals.length, "definition")} found to write or read ${oneLine(label)}.`,
  );
  if (!gap || "steps" in result)
    return { as: "path", sheet: [title], matches: starts.slice(0, 1) } satisfies Finding as Finding;
  const matches = [gap.steps[0]?.from ?? starts[0]!, gap.onward.at(-1)?.to ?? gap.meant] as const;
  const texts = yield* readSources(
    snapshot,
    [...gap.steps, gap, ...gap.onward].map(({ file }) => file),
  );
  return {
    as: "path",
    sheet: [title, ...brokenPathSheet(graph, matches, result, texts)],
    matches,
  } satisfies Finding as Finding;
});

/** The best access of each function, or of each handler that is written in place. */
function byCode(graph: Graph, all: readonly Access[]): Map<NodeId, Access> {
  const accesses = new Map<NodeId, Access>();
  const inline = graph.data.anchors.filter((site) => site.inline);
  for (const access of all.toSorted((a, b) => tierOf(a) - tierOf(b))) {
    const { file, line: at } = access;
    const served = inline.filter((site) => site.file === file && site.inline![0] <= at && at <= site.inline![1]);
    const nodes = served.length > 0 ? served.map(({ id }) => anchorNode(graph, id)) : [graph.nodeAt(file, at)];
    for (const node of nodes) if (!accesses.has(node)) accesses.set(node, access);
  }
  return accesses;
}
