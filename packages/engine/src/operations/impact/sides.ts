import { firstLineOf } from "@fovea/discovery";
import { languageOf } from "@fovea/extraction";
import { decodeGraphPart, encodeGraphPart, filesWith, type Graph, type SourceFile } from "@fovea/graph";
import { type FileChange, readChanges, readSides } from "@fovea/history";
import type { ComparedChange } from "@fovea/impact";
import { Cache, contentHash, Limits } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { type Content, learnContents } from "../../indexing/learn.ts";
import type { Snapshot } from "../../indexing/root-index.ts";
import { readJson, writeJson } from "../../stored.ts";

/** Compares the graphs on the two sides of a git diff. The new side is the work tree, or HEAD for a bare `base`. */
export const compareChange = Effect.fnUntraced(function* (
  snapshot: Snapshot,
  base: string | undefined,
  uncommitted: boolean | undefined,
) {
  const { root, index, discovery } = snapshot;
  const boundaries = discovery.boundaries.filter(({ state }) => state === "open").map(({ path }) => path);
  const changes = yield* readChanges(root, { base, uncommitted, boundaries });
  const pending = changes.to === undefined ? [] : (yield* readChanges(root)).files;
  const atHead = yield* filesBefore(snapshot, snapshot.graph, pending);
  const after = atHead ? yield* index.relink(snapshot.graph, atHead) : snapshot.graph;
  const oldFiles = yield* filesBefore(snapshot, after, changes.files);
  const before = oldFiles ? yield* oldGraph(snapshot, after, oldFiles) : after;
  const renamedFiles = new Map(
    changes.files.flatMap(({ status, oldPath, path }) => (status === "renamed" ? [[oldPath!, path]] : [])),
  );
  const comparison = yield* index.compare(before, after, renamedFiles);
  const unread = changes.files
    .filter(({ path, status }) => status !== "deleted" && languageOf(path) !== undefined && after.fileAt(path) < 0)
    .map(({ path }) => path);
  return { changes, comparison, unread, dirty: new Set(pending.map(({ path }) => path)) } satisfies ComparedChange;
});

/** The old side stays the same while work goes on, and linking it is most of an answer's cost, so the last one is kept. */
const oldGraph = Effect.fnUntraced(function* ({ root, index }: Snapshot, after: Graph, files: readonly SourceFile[]) {
  const [cache, rules] = [yield* Cache, yield* index.rules];
  const mark = contentHash([index.version, rules.key, ...files.map(({ key, path }) => key + path)].join("\0"));
  const [graphKey, markKey] = [`${root.id}/old-side`, `${root.id}/old-side-mark`];
  const stored = yield* readJson<{ mark: string; generation: string }>(markKey);
  const bytes = stored?.mark === mark ? yield* cache.get(graphKey) : undefined;
  const kept = bytes && decodeGraphPart(bytes);
  if (kept && kept.generation === stored!.generation) return kept;
  const graph = yield* index.relink(after, files);
  yield* cache.put(graphKey, ...encodeGraphPart(graph, "core"));
  yield* writeJson(markKey, { mark, generation: graph.generation });
  return graph;
});

/** A graph's files as they were before some changes, with the old side of each read from git. Undefined if they are the same. */
const filesBefore = Effect.fnUntraced(function* (
  { root, index }: Snapshot,
  graph: Graph,
  changes: readonly FileChange[],
) {
  // A source file that is there but not indexed, such as one too large, has not been deleted: it is out on both sides.
  const isCompared = ({ path, status, oldPath = path }: FileChange): boolean =>
    graph.fileAt(path) >= 0 ||
    (languageOf(oldPath) !== undefined && (status === "deleted" || languageOf(path) === undefined));
  const compared = changes.filter(isCompared);
  if (compared.length === 0) return undefined;

  const { maxFileBytes, maxProtocolFileBytes } = yield* Limits;
  const reads = yield* readSides(root, compared, "old", Math.max(maxFileBytes, maxProtocolFileBytes));
  const olds = compared.flatMap(({ oldPath: path }, at): (Content & { path: string })[] => {
    const read = reads[at]!;
    if (path === undefined || !read.ok) return [];
    const language = languageOf(path, firstLineOf(read.bytes));
    const limit = language === "proto" || language === "graphql" ? maxProtocolFileBytes : maxFileBytes;
    return language && read.bytes.length <= limit ? [{ path, language, bytes: read.bytes }] : [];
  });
  const keys = yield* learnContents(index.facts, olds);
  yield* index.facts.save();

  return filesWith(
    graph,
    compared.map(({ path }) => path),
    olds.map(({ path, language }, at) => ({ path, language, key: keys[at]! })),
  );
});
