import { anchorReader } from "@fovea/anchors";
import type { ParseError } from "@fovea/extraction";
import { buildGraph, FactsMissing, filesOf, type Graph, type SourceFile } from "@fovea/graph";
import { compareGraphs, type Comparison } from "@fovea/impact";
import type { FileFacts } from "@fovea/model";
import { contentHash, type Workspace } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import type { AppliedRules } from "./custom-rules.ts";
import type { FactsStore } from "./facts-store.ts";
import { learnFiles } from "./learn.ts";

/** How long linking may keep the event loop from its host. */
const SLICE_MS = 30;
const USUAL_FILE_BYTES = 8000;

/** A root's path, and the store of its files' facts. */
export interface FactsOfRoot {
  readonly path: string;
  readonly store: FactsStore;
}

export interface LinkRequest {
  readonly files: readonly SourceFile[];
  /** With all its parts. */
  readonly previous: Graph | undefined;
  /** What the rules file, if there is one, finds in the files. */
  readonly rulesFor: (files: readonly SourceFile[]) => Effect.Effect<AppliedRules | undefined, ParseError, Workspace>;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** Links files from the store, a slice of time at a go. Facts that the store has lost are learnt again. */
export const link = Effect.fnUntraced(function* (
  root: FactsOfRoot,
  request: LinkRequest,
): Effect.fn.Return<Graph, ParseError, Workspace> {
  const { files, previous, rulesFor, onProgress } = request;
  const applied = yield* rulesFor(files);
  const steps = buildGraph({
    files,
    previous,
    generation: generationOf(files, applied?.key ?? ""),
    anchorReader: anchorReader(applied),
    factsOf: (key) => root.store.get(key),
  });
  onProgress?.(0, files.length);
  for (let [done, deadline] = [0, performance.now() + SLICE_MS]; ; done++) {
    const step = nextOf(steps);
    if (!step) return yield* link(root, { ...request, files: yield* relearn(root, files) });
    if (step.done) return step.value;
    if (performance.now() < deadline) continue;
    onProgress?.(Math.min(done >> 1, files.length), files.length);
    yield* Effect.yieldNow;
    deadline = performance.now() + SLICE_MS;
  }
});

/** A break is proved from the facts of the file that it is in, so those that the cache has lost are learnt again. */
export const compare = Effect.fnUntraced(function* (
  root: FactsOfRoot,
  [before, after]: readonly [Graph, Graph],
  renamedFiles: ReadonlyMap<string, string>,
): Effect.fn.Return<Comparison, ParseError, Workspace> {
  let isLost = false;
  const factsOf = (key: string): FileFacts | undefined => {
    const facts = root.store.get(key);
    isLost ||= !facts;
    return facts;
  };
  const comparison = compareGraphs(before, after, { renamedFiles, factsOf });
  if (!isLost) return comparison;
  yield* relearn(root, filesOf(after));
  yield* root.store.save();
  return compareGraphs(before, after, { renamedFiles, factsOf });
});

/** Another process may have trimmed the store, or the cache may have lost part of it. Gives the files that remain. */
function relearn(
  { path, store }: FactsOfRoot,
  files: readonly SourceFile[],
): Effect.Effect<SourceFile[], ParseError, Workspace> {
  const lost = files.filter(({ key }) => !store.has(key)).map((file) => ({ ...file, size: USUAL_FILE_BYTES }));
  return Effect.map(learnFiles(path, store, lost), (learnt) =>
    files.map((file) => learnt.get(file.path) ?? file).filter((file) => typeof file !== "string"),
  );
}

/** Undefined if linking has met a file whose facts the store lacks. */
function nextOf(steps: Generator<void, Graph>): IteratorResult<void, Graph> | undefined {
  try {
    return steps.next();
  } catch (error) {
    if (error instanceof FactsMissing) return undefined;
    throw error;
  }
}

const generationOf = (files: readonly SourceFile[], rulesKey: string): string =>
  contentHash(rulesKey + files.map(({ path, key }) => `${key}${path}`).join("\0")).slice(0, 16);
