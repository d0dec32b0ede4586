import { closedAround } from "@fovea/discovery";
import type { Graph, GraphPart, NodeId } from "@fovea/graph";
import {
  countTokens,
  type EarlierLines,
  fitSheet,
  type FittedSheet,
  type Sheet,
  type SourceLines,
  type Sources,
  wholeSheet,
} from "@fovea/rendering";
import { Files, Limits, Spill, type Workspace } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { Indexes } from "../indexing/indexes.ts";
import type { IndexError, Snapshot } from "../indexing/root-index.ts";
import { coverageOf } from "./coverage.ts";
import { masked } from "./masking.ts";
import type { Answer, Call } from "./operation.ts";

/** The root's graph as its files are now. A nested repository that holds one of `entered` joins it first. */
export const snapshotOf = Effect.fnUntraced(function* (
  call: Call,
  parts: readonly GraphPart[] = [],
  entered: readonly string[] = [],
): Effect.fn.Return<Snapshot, IndexError, Indexes | Workspace> {
  const index = yield* (yield* Indexes).of(call.root);
  return yield* enter(yield* index.refresh(parts, call.onProgress), call, parts, entered);
});

/** The same snapshot, or a new one if some of the paths lie in nested repositories that have yet to join it. */
export const enter = Effect.fnUntraced(function* (
  snapshot: Snapshot,
  call: Call,
  parts: readonly GraphPart[],
  paths: readonly string[],
): Effect.fn.Return<Snapshot, IndexError, Workspace> {
  const { index, graph, discovery } = snapshot;
  const outside = paths.filter((path) => graph.fileAt(path) < 0);
  const closed = yield* closedAround(discovery, outside);
  for (const path of closed) yield* index.enroll(path);
  const entered = closed.length > 0 ? yield* index.refresh(parts, call.onProgress) : snapshot;
  call.onCoverage?.(coverageOf(entered));
  return entered;
});

/** The lines of files, with their secrets masked. */
export const readLines = Effect.fnUntraced(function* (snapshot: Snapshot, wanted: Iterable<number>) {
  const { root, graph } = snapshot;
  const files = [...new Set(wanted)];
  const reads = yield* (yield* Files).read(
    root.path,
    files.map((file) => graph.paths[file]!),
    { maxBytes: (yield* Limits).maxProtocolFileBytes },
  );
  return new Map(
    reads.map((read, at) => [
      files[at]!,
      read.ok ? masked(snapshot, graph.paths[files[at]!]!, read.bytes).split("\n") : [],
    ]),
  );
});

export const asSourceLines =
  (lines: ReadonlyMap<number, readonly string[]>): SourceLines =>
  (file, line) =>
    lines.get(file)?.[line - 1];

/** The text of some files of the graph, beside those that a search has read already. */
export const readSources = Effect.fnUntraced(function* (
  snapshot: Snapshot,
  wanted: Iterable<number>,
  known: ReadonlyMap<string, readonly string[]> = new Map(),
): Effect.fn.Return<Sources, never, Files | Limits> {
  const { paths } = snapshot.graph;
  const unread = [...wanted].filter((file) => paths[file] !== undefined && !known.has(paths[file]));
  const texts = new Map(known);
  for (const [file, lines] of yield* readLines(snapshot, unread)) if (lines.length > 0) texts.set(paths[file]!, lines);
  const files = new Map([...texts].map(([path, lines]) => [path, { path, lines }]));
  return (path) => files.get(path);
});

export interface Delivery extends FittedSheet {
  /** Where the whole list is, if the answer was cut and the host can keep one. */
  readonly spill?: string;
}

/** Fits a sheet to its budget. If findings are left out, the whole list goes to a file that the last line names. */
export const deliver = Effect.fnUntraced(function* (
  sheet: Sheet,
  budget: number,
  earlier?: EarlierLines,
): Effect.fn.Return<Delivery, never, Spill> {
  const fitted = fitSheet(sheet, budget, "… cut to fit; a larger budget shows the rest", earlier);
  const spill = fitted.cut ? yield* (yield* Spill).save(wholeSheet(sheet)) : undefined;
  return spill === undefined
    ? fitted
    : { ...fitSheet(sheet, budget, `… cut to fit; the whole list is in ${spill}`, earlier), spill };
});

/** What every budgeted answer's details say of its cutting. */
export interface Cut {
  readonly cut: boolean;
  readonly spill?: string;
}

export const answerOf = <Details>(
  { text, tokens, cut, spill }: Delivery,
  details: Details,
  ok = true,
): Answer<Details & Cut> => ({
  text,
  tokens,
  details: { ...details, cut, ...(spill !== undefined && { spill }) },
  ok,
});

/** An answer that has no budget. */
export const plainAnswer = <Details>(text: string, details: Details): Answer<Details> => ({
  text,
  tokens: countTokens(text),
  details,
  ok: true,
});

export interface NodeDetails {
  readonly kind: string;
  readonly name: string;
  readonly file: string;
  readonly line: number;
  readonly endLine: number;
}

export const nodeDetails = (graph: Graph, node: NodeId): NodeDetails => ({
  kind: graph.kind(node),
  name: graph.qualifiedName(node),
  file: graph.pathOf(node),
  line: graph.line(node),
  endLine: graph.endLine(node),
});
