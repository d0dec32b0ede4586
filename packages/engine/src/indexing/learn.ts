import type { ParseError, ParseServices } from "@fovea/extraction";
import type { SourceFile } from "@fovea/graph";
import { packOf } from "@fovea/rules";
import { Files, Limits, type ReadFailure } from "@fovea/workspace";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { factsKey, type FactsStore, keyOfFailure } from "./facts-store.ts";
import { type Extract, extractInThreads } from "./threads/pool.ts";

/** Large enough that starting ast-grep is noise, small enough that reading one batch overlaps parsing the next. */
const BATCH = { bytes: 1_500_000, files: 400 };

export interface Content {
  readonly language: string;
  readonly bytes: Uint8Array;
}

/** Makes sure that the store has the facts of these contents, and gives their keys. */
export const learnContents = Effect.fnUntraced(function* (
  store: FactsStore,
  contents: readonly Content[],
  keys: readonly string[] = contents.map(({ language, bytes }) => factsKey(language, bytes)),
  extract: Extract = store.extract,
): Effect.fn.Return<readonly string[], ParseError> {
  const now = yield* Clock.currentTimeMillis;
  const unknown = [...new Map(contents.map((content, at) => [keys[at]!, content]))].filter(
    ([key]) => !store.has(key) && !store.isResting(key, now),
  );
  const facts = yield* extract(unknown.map(([, content]) => content));
  for (const [at, [key]] of unknown.entries())
    if (facts[at]!.hasFailed) yield* store.putFailure(key, facts[at]!.bytes, now);
    else store.put(key, facts[at]!.bytes);
  const learnt = keys.map((key) => (store.has(key) ? key : keyOfFailure(key)));
  yield* store.flush(yield* Clock.currentTimeMillis);
  return learnt;
});

export interface FileToLearn {
  readonly path: string;
  readonly language: string;
  readonly size: number;
  /** If the content still has this key, its facts are not wanted. */
  readonly knownKey?: string | undefined;
}

/** Reads files in batches, several at once, and extracts those whose content is new. */
export const learnFiles = Effect.fnUntraced(function* (
  root: string,
  store: FactsStore,
  wanted: readonly FileToLearn[],
  onProgress: (done: number) => void = () => {},
): Effect.fn.Return<Map<string, SourceFile | ReadFailure>, ParseError, Files | ParseServices | Scope.Scope> {
  const [files, limits] = [yield* Files, yield* Limits];
  const learnt = new Map<string, SourceFile | ReadFailure>();
  const maxBytes = Math.max(limits.maxFileBytes, limits.maxProtocolFileBytes);
  const workers = store.isBuiltIn && wanted.length >= limits.workerFiles ? limits.workers : 0;
  const extract = yield* extractInThreads(workers, store.extract);
  const learnBatch = Effect.fnUntraced(function* (batch: readonly FileToLearn[]) {
    const reads = yield* files.read(
      root,
      batch.map(({ path }) => path),
      { maxBytes },
    );
    const fresh: (Content & SourceFile)[] = [];
    for (const [at, { path, language, knownKey }] of batch.entries()) {
      const read = reads[at]!;
      const key = read.ok ? factsKey(language, read.bytes) : "";
      learnt.set(path, read.ok ? { path, language, key } : read.reason);
      if (read.ok && key !== knownKey) fresh.push({ path, language, bytes: read.bytes, key });
    }
    const keys = yield* learnContents(
      store,
      fresh,
      fresh.map(({ key }) => key),
      extract,
    );
    for (const [at, { path, language }] of fresh.entries()) learnt.set(path, { path, language, key: keys[at]! });
    onProgress(learnt.size);
  });
  if (wanted.length > 0) onProgress(0);
  const learnAll = (isSource: boolean, concurrency: number): Effect.Effect<void, ParseError> =>
    Effect.forEach(inBatches(wanted.filter(({ language }) => !!packOf(language) === isSource)), learnBatch, {
      concurrency,
      discard: true,
    });
  // Documents need no parser, and fill the time spent waiting for it.
  const documents = learnAll(false, Math.ceil((workers + 1) / 2));
  yield* Effect.all([learnAll(true, limits.spawnConcurrency), documents], { concurrency: 2 });
  return learnt;
}, Effect.scoped);

function inBatches(files: readonly FileToLearn[]): FileToLearn[][] {
  const batches: FileToLearn[][] = [];
  let room = 0;
  for (const file of files) {
    if (room <= 0 || batches.at(-1)!.length >= BATCH.files) {
      batches.push([]);
      room = BATCH.bytes;
    }
    batches.at(-1)!.push(file);
    room -= file.size;
  }
  return batches;
}
