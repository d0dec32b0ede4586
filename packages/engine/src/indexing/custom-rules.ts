import {
  loadRulesReader,
  type ParseError,
  type RulesFile,
  scanPatterns,
  textOf,
  type WrittenRules,
} from "@fovea/extraction";
import type { SourceFile } from "@fovea/graph";
import { type CustomRules, packOf, type PatternHit } from "@fovea/rules";
import { type Cache, contentHash, Files, Limits, type Workspace } from "@fovea/workspace";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { readJson, writeJson } from "../stored.ts";
import { factsKey } from "./facts-store.ts";
import { type Failures, retryTime, withFailure } from "./failures.ts";

/** Few enough names for any system's command line. */
const FILES_PER_SCAN = 1000;
/** Besides the contents in use, this many earlier ones keep their matches, for comparing old with new. */
const SPARE_CONTENTS = 2000;

/** A root's own rules as they are now. */
export interface RulesText {
  /** "" where there is none. */
  readonly key: string;
  readonly text: string;
  readonly fault?: string;
}

export const keyed = ({ text, fault }: WrittenRules): RulesText => ({
  key: text === undefined ? "" : contentHash(text).slice(0, 16),
  text: text ?? "",
  ...(fault && { fault }),
});

export interface AppliedRules extends CustomRules {
  readonly file: RulesFile;
  /** The entries that are left out, each with its reason. */
  readonly faults: readonly string[];
}

interface StoredHits {
  readonly key: string;
  /** By the key of a file's content. */
  readonly hits: Record<string, readonly PatternHit[]>;
  /** By the pattern's position. One that ast-grep refused stays off until the rules change; others have `tries`. */
  readonly failures: Record<number, { readonly reason: string; readonly tries?: Failures }>;
}

const nextRetry = (failures: StoredHits["failures"]): number | undefined =>
  Object.values(failures)
    .flatMap(({ tries }) => (tries ? [retryTime(tries)] : []))
    .sort((a, b) => a - b)[0];

/** When the stored matches are due for another try of a pattern whose scan did not finish. */
export const nextRetryOfRules = (cacheKey: string): Effect.Effect<number | undefined, never, Cache> =>
  Effect.map(readJson<StoredHits>(cacheKey), (stored) => stored && nextRetry(stored.failures));

/** Runs the rules on the files whose content they have not yet seen. */
export const applyRules = Effect.fnUntraced(function* (
  root: string,
  cacheKey: string,
  { key, text }: RulesText,
  files: readonly SourceFile[],
): Effect.fn.Return<AppliedRules, ParseError, Workspace> {
  const file = (yield* Effect.promise(loadRulesReader)).readRulesFile(text);
  const stored = yield* readJson<StoredHits>(cacheKey);
  const { hits, failures: earlier }: StoredHits = stored?.key === key ? stored : { key, hits: {}, failures: {} };
  const now = yield* Clock.currentTimeMillis;
  const isRetry = now >= (nextRetry(earlier) ?? Infinity);
  const failures = Object.fromEntries(Object.entries(earlier).filter(([, { tries }]) => !(tries && isRetry)));
  const languages = new Set(file.patterns.flatMap(({ packs }) => packs.map(({ id }) => id)));
  const unseen = files.filter((source) => languages.has(source.language) && (isRetry || !hits[source.key]));

  for (let start = 0; start < unseen.length; start += FILES_PER_SCAN) {
    const batch = unseen.slice(start, start + FILES_PER_SCAN);
    const reads = yield* (yield* Files).read(
      root,
      batch.map(({ path }) => path),
      { maxBytes: (yield* Limits).maxFileBytes },
    );
    const sources = batch.flatMap(({ language, key: content }, at) => {
      const read = reads[at]!;
      return read.ok && factsKey(language, read.bytes) === content
        ? [{ content, pack: packOf(language)!, text: textOf(read.bytes, language) }]
        : [];
    });
    const working = [...file.patterns.entries()].filter(([position]) => !failures[position]);
    const scan = yield* scanPatterns(
      working.map(([, pattern]) => pattern),
      sources,
    );
    for (const [at, { content }] of sources.entries()) hits[content] = scan.hits[at]!;
    for (const [at, { reason, isRefusal }] of scan.failures) {
      const [position] = working[at]!;
      failures[position] = isRefusal ? { reason } : { reason, tries: withFailure(earlier[position]?.tries, now) };
    }
  }
  if (unseen.length > 0 || isRetry) {
    const inUse = new Set(files.map((source) => source.key));
    for (const content of Object.keys(hits)
      .filter((one) => !inUse.has(one))
      .slice(0, -SPARE_CONTENTS))
      delete hits[content];
    yield* writeJson(cacheKey, { key, hits, failures });
  }

  const failed = Object.entries(failures).map(([position, { reason }]) => ({
    id: file.patterns[Number(position)]!.id,
    reason,
  }));
  const contents = new Map(files.map((source) => [source.path, source.key]));
  return {
    key: `${key} ${Object.keys(failures).join()}`,
    file,
    faults: [...file.faults, ...failed.map(({ id, reason }) => `rule "${id}": ${reason}`)],
    hitsIn: (path) => hits[contents.get(path)!]?.filter(({ rule }) => !failed.some(({ id }) => id === rule)) ?? [],
    fileRouteOf: (path) =>
      file.filePatterns.flatMap(({ id, files: pattern, pathPrefix = "", verbs }) => {
        const match = pattern.matcher(path);
        return match.find() ? [{ rule: id, written: match.group(1) ?? "", prefix: pathPrefix, verbs }] : [];
      })[0],
  };
});
