import { basename } from "node:path";
import { findRegions, HeatField, mergeNodes, type Network } from "@fovea/diffusion";
import type { Graph, NodeId } from "@fovea/graph";
import { sketchSheet } from "@fovea/rendering";
import { currentTables, Sources } from "@fovea/schemas";
import { divideByFolder, entryPoints, isCode, linesIn, linkParts, type Part } from "@fovea/survey";
import { networkOf } from "@fovea/search";
import * as Effect from "effect/Effect";
import { answerOf, type Cut, deliver, nodeDetails, type NodeDetails, snapshotOf } from "./answering.ts";
import { runReading } from "./reading.ts";
import { describeGap, type Gap, gapsOf } from "./gaps.ts";
import { BUDGET, DEFAULT_BUDGET, type Operation } from "./operation.ts";

/** Long enough for heat to cross the whole of what the entry points reach. */
const SKETCH_TIME = 16;
/** About the cost of a part's row, with its share of the other lines. */
const TOKENS_PER_PART = 48;
/** Files that no folder divides are divided by their links, when they are this many and this share of the code. */
const CROWD = { files: 12, share: 0.4 };
const MAX_DETAILS = 40;

export interface SketchDetails extends Cut {
  readonly parts: readonly { readonly folder: string; readonly files: number }[];
  readonly entryPoints: readonly NodeDetails[];
  readonly gaps: readonly Gap[];
}

export const sketch: Operation<{ readonly budget?: number }, SketchDetails> = {
  summary: "Say what the repository is, where it starts, and how its parts connect",
  tool: "What this repository is: its routes and services, entry points, parts and test commands. Call it first in an unfamiliar repository.",
  parameters: { budget: BUDGET },
  run: Effect.fnUntraced(function* ({ budget = DEFAULT_BUDGET }, call) {
    const snapshot = yield* snapshotOf(call);
    const { graph, root, discovery } = snapshot;
    const code = graph.paths.flatMap((_, file) => (isCode(graph, file) ? [file] : []));
    const production = code.filter((file) => graph.role(file) === "production");
    // A folder of tests or examples is mapped as what it is.
    const files = production.length > 0 ? production : code;
    const network = networkOf(graph, "files");
    const starts = entryPoints(graph);
    const divided = divideByFolder(graph, files, budget / TOKENS_PER_PART).flatMap((part) =>
      divideCrowd(graph, network, part, files),
    );
    const parts = byImportance(graph, network, divided, starts);

    const gaps = gapsOf(snapshot);
    const survey = {
      name: basename(root.path),
      parts,
      links: linkParts(graph, parts),
      entryPoints: starts,
      otherPaths: discovery.others,
      tables: yield* runReading(snapshot, currentTables(new Sources(graph))),
    };
    const delivery = yield* deliver(
      sketchSheet(graph, {
        ...survey,
        gaps: gaps.map((gap) => describeGap(gap, gap.count === 1 || /nested|failed/.test(gap.reason) ? 1 : 0)),
      }),
      budget,
    );
    return answerOf(delivery, {
      parts: parts.slice(0, MAX_DETAILS).map((part) => ({ folder: part.folder, files: part.files.length })),
      entryPoints: starts.slice(0, MAX_DETAILS).map((node) => nodeDetails(graph, node)),
      gaps,
    });
  }),
};

function divideCrowd(graph: Graph, network: Network, part: Part, all: readonly number[]): Part[] {
  const isCrowd = part.files.length >= CROWD.files && linesIn(graph, part.files) >= CROWD.share * linesIn(graph, all);
  if (!isCrowd && all.length >= CROWD.files) return [part];
  if (!isCrowd) return part.files.map((file) => ({ ...part, extent: "region", files: [file] }));
  const positions = new Int32Array(network.size).fill(-1);
  for (const [position, file] of part.files.entries()) positions[file] = position;
  const regions = findRegions(mergeNodes(network, positions, part.files.length)).members.map((members) =>
    Array.from(members, (position) => part.files[position]!),
  );
  const alone = regions.filter((region) => region.length === 1).flat();
  return [...regions.filter((region) => region.length > 1), ...(alone.length > 0 ? [alone] : [])].map((files) => ({
    ...part,
    extent: "region",
    files,
  }));
}

/** By size, and by the heat that reaches a part from where the program starts and what it serves. */
function byImportance(graph: Graph, network: Network, parts: readonly Part[], starts: readonly NodeId[]): Part[] {
  const served = graph.data.anchors.filter(
    ({ role, node }) => role === "serves" && graph.roleOf(node) === "production",
  );
  const seeds = [
    ...starts.map((node, at) => [graph.fileOf(node), 1 / (1 + at)] as const),
    ...served.map(({ file }) => [file, 1 / served.length] as const),
  ];
  const heat = new HeatField(network, seeds).at(SKETCH_TIME, 1e-3);
  const warmth = parts.map(({ files }) => files.reduce((sum, file) => sum + Math.max(0, heat[file]!), 0));
  const sizes = parts.map(({ files }) => linesIn(graph, files));
  const share = (values: readonly number[], at: number): number =>
    values[at]! / (values.reduce((sum, value) => sum + value, 0) || 1);
  const scores = new Map(parts.map((part, at) => [part, share(sizes, at) + share(warmth, at)]));
  return parts.toSorted((a, b) => scores.get(b)! - scores.get(a)!);
}
