import { firstLineOf } from "@fovea/discovery";
import { languageOf, provesSameMeaning } from "@fovea/extraction";
import { decodeGraphPart, encodeGraphPart, filesWith, type SourceFile } from "@fovea/graph";
import {
  type ChangesRequest,
  fetchCommand,
  type FileChange,
  hasStaged,
  readChanges,
  readSides,
  readUnstaged,
  withUncommittedWork,
} from "@fovea/history";
import { type ComparedChange, type Comparison, filesWithFaults, type NotCompared } from "@fovea/impact";
import { Cache, contentHash, type FileRead, Files, Limits } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { type Content, learnContents } from "../../indexing/learn.ts";
import type { Snapshot } from "../../indexing/root-index.ts";
import { readJson, writeJson } from "../../stored.ts";
import { isMedia } from "../occurrences.ts";
import { findLeftovers } from "./leftovers.ts";
import { whyNotInGraph } from "./not-compared.ts";

export interface Sides {
  readonly change: ComparedChange;
  /** The new side, and the service that reads its files where they are not the work tree's. */
  readonly newSide: Snapshot;
  readonly newFiles: Files["Service"];
  /** The changed files, without those in which only comments or formatting changed. */
  readonly meaningful: readonly FileChange[];
}

/** Compares the graphs on the two sides of a git diff. The new side is the work tree, the index, or HEAD for a bare `base`. */
export const compareChange = Effect.fnUntraced(function* (
  snapshot: Snapshot,
  request: Omit<ChangesRequest, "boundaries">,
) {
  const { root, index, discovery } = snapshot;
  const boundaries = discovery.boundaries.filter(({ state }) => state === "open").map(({ path }) => path);
  const changes = yield* readChanges(root, { ...request, boundaries });
  const isOnDisk = changes.to === undefined && !request.staged;
  const unstaged = request.staged || (isOnDisk && (yield* hasStaged(root))) ? yield* readUnstaged(root) : [];
  const uncommitted = changes.to === undefined ? [] : (yield* readChanges(root)).files;
  const pending = request.staged ? unstaged : uncommitted;
  const { newSide, newFiles } = yield* withoutChanges(snapshot, pending);

  const after = newSide.graph;
  const old = yield* filesBefore(newSide, changes.files);
  const before = old.files ? yield* oldGraph(newSide, old.files) : after;
  const renamedFiles = new Map(
    changes.files.flatMap(({ status, oldPath, path }) => (status === "renamed" ? [[oldPath!, path]] : [])),
  );
  const comparison = yield* index.compare(before, after, renamedFiles);

  const closed = discovery.boundaries.filter(
    ({ kind, state }) => kind === "submodule" && state !== "open" && state !== "empty",
  );
  const edited = isOnDisk
    ? yield* withUncommittedWork(
        root,
        closed.map(({ path }) => path),
      )
    : [];
  const notCompared: NotCompared[] = [
    ...old.notCompared.map((one) => (one.why === "not-fetched" ? { ...one, detail: fetchCommand(changes) } : one)),
    ...filesWithFaults(comparison),
    ...changes.submodules.map((path) => ({ path, why: "submodule-moved" as const })),
    ...edited.map((path) => ({ path, why: "submodule-edited" as const })),
  ];
  const onNewSide = Effect.provideService(Files, newFiles);
  const change: ComparedChange = {
    changes,
    comparison,
    isStaged: request.staged ?? false,
    leftOut: pending.map(({ path }) => path),
    unstaged: request.staged ? [] : unstaged.filter(({ hidden }) => !hidden).map(({ path }) => path),
    cosmetic: yield* onNewSide(provedCosmetic(newSide, comparison, old.contents)),
    notCompared,
    leftovers: yield* onNewSide(findLeftovers(newSide, comparison, changes.files)),
  };
  const meaningful = changes.files.filter(({ path }) => !change.cosmetic.has(path));
  return { change, newSide, newFiles, meaningful } satisfies Sides as Sides;
});

/** The root as it is without some changes to its work tree. */
const withoutChanges = Effect.fnUntraced(function* (snapshot: Snapshot, pending: readonly FileChange[]) {
  const disk = yield* Files;
  if (pending.length === 0) return { newSide: snapshot, newFiles: disk };
  const { files, contents } = yield* filesBefore(snapshot, pending);
  const graph = files ? yield* snapshot.index.relink(snapshot.graph, files) : snapshot.graph;
  const added = new Set(pending.map(({ path }) => path));
  const others = [
    ...snapshot.discovery.others.filter((path) => !added.has(path)),
    ...pending.flatMap(({ oldPath }) => (oldPath !== undefined && graph.fileAt(oldPath) < 0 ? [oldPath] : [])),
  ];
  const newFiles: Files["Service"] = {
    ...disk,
    read: (root, paths, options) =>
      Effect.map(disk.read(root, paths, options), (reads) =>
        reads.map((read, at): FileRead => {
          const bytes = contents.get(paths[at]!);
          return bytes ? { ok: true, bytes } : read;
        }),
      ),
  };
  return { newSide: { ...snapshot, graph, discovery: { ...snapshot.discovery, others } }, newFiles };
});

/** The old side stays the same while work goes on, and linking it is most of an answer's cost, so the last one is kept. */
const oldGraph = Effect.fnUntraced(function* ({ root, index, graph: after }: Snapshot, files: readonly SourceFile[]) {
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

/**
 * A graph's files as they were before some changes, or no `files` if they are the same. One that cannot be compared stays
 * as it is on both sides, so that it seems neither new nor deleted. `contents` has the old sides, by their old paths.
 */
const filesBefore = Effect.fnUntraced(function* (snapshot: Snapshot, changes: readonly FileChange[]) {
  const { root, index, graph } = snapshot;
  const { maxFileBytes, maxProtocolFileBytes } = yield* Limits;
  const readable = changes.filter(({ path }) => !isMedia(path));
  const reads = yield* readSides(root, readable, "old", Math.max(maxFileBytes, maxProtocolFileBytes));
  const contents = new Map<string, Uint8Array>();
  const notCompared: NotCompared[] = [];
  const replaced: string[] = [];
  const olds: (Content & { path: string })[] = [];

  for (const [at, change] of readable.entries()) {
    const { path, oldPath, oldBlob, status, filtered } = change;
    const read = reads[at]!;
    if (read.ok && !filtered) contents.set(oldPath!, read.bytes);
    const language = oldPath && languageOf(oldPath, read.ok ? firstLineOf(read.bytes) : undefined);
    const isGone = status === "deleted" || (status === "renamed" && languageOf(path) === undefined);
    if (graph.fileAt(path) < 0 && !(isGone && language)) {
      const why = whyNotInGraph(snapshot, path);
      if (why) notCompared.push({ path, why });
      continue;
    }
    const limit = language === "proto" || language === "graphql" ? maxProtocolFileBytes : maxFileBytes;
    const why = filtered ? "filter" : oldBlob && whyNotRead(read, limit);
    if (why) {
      notCompared.push({ path, why });
      continue;
    }
    replaced.push(path);
    if (language && read.ok) olds.push({ path: oldPath!, language, bytes: read.bytes });
  }
  if (replaced.length === 0) return { files: undefined, contents, notCompared };

  const keys = yield* learnContents(index.facts, olds);
  yield* index.facts.save();
  const earlier = olds.map(({ path, language }, at) => ({ path, language, key: keys[at]! }));
  return { files: filesWith(graph, replaced, earlier), contents, notCompared };
});

function whyNotRead(read: FileRead, maxBytes: number): NotCompared["why"] | undefined {
  if (read.ok) return read.bytes.length > maxBytes ? "too-large" : undefined;
  return read.reason === "missing" ? "not-fetched" : "too-large";
}

/** The paths whose digests say that only comments or formatting changed, and whose texts bear that out. */
const provedCosmetic = Effect.fnUntraced(function* (
  { root, graph }: Snapshot,
  { files }: Comparison,
  olds: ReadonlyMap<string, Uint8Array>,
) {
  const paths = files.flatMap(({ now, cosmetic }) =>
    cosmetic && !graph.data.files.faults[now] ? [graph.paths[now]!] : [],
  );
  const reads = yield* (yield* Files).read(root.path, paths, { maxBytes: (yield* Limits).maxProtocolFileBytes });
  return new Set(
    paths.filter((path, at) => {
      const [old, now] = [olds.get(path), reads[at]!];
      return old && now.ok && provesSameMeaning(graph.language(graph.fileAt(path)), old, now.bytes);
    }),
  );
});
