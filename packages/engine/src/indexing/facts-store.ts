import type { Root } from "@fovea/discovery";
import type { FactExtraction } from "@fovea/extraction";
import { decodeFacts, type FileFacts, packColumns, unpackColumns } from "@fovea/model";
import { type Cache, contentHash, decodeText } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { type Failures, retryTime, withFailure } from "./failures.ts";
import { encoded } from "./threads/encode.ts";
import type { Extract } from "./threads/pool.ts";

/** Facts are kept in this many cache entries, so that an edit reads a few small ones and rewrites one. */
const SHARDS = 1024;
/** Besides the facts in use, a shard keeps as many again, or this many, for other branches and worktrees. */
const LEAST_SPARE = 8;

/** The key under which a content's facts are stored. */
export const factsKey = (language: string, bytes: Uint8Array): string => keyOfHash(language, contentHash(bytes));
export const keyOfHash = (language: string, hash: string): string => contentHash(`${language} ${hash}`).slice(0, 20);

/** What little is known of a content that the parser failed on is kept apart, so that its own key stays unknown. */
export const keyOfFailure = (key: string): string => keyOfHash("failed", key);

const shardOf = (key: string): number => Number.parseInt(key.slice(0, 3), 16) % SHARDS;

/** Facts by content, shared by all worktrees of a repository. They stay encoded until a link needs them. */
export class FactsStore {
  /** What made these facts, and so must make any that are added. */
  readonly extract: Extract;
  /** A worker thread has only our own extraction. */
  readonly isBuiltIn: boolean;
  readonly #cache: Cache["Service"];
  readonly #prefix: string;
  readonly #shards: (Map<string, Uint8Array> | undefined)[] = Array.from({ length: SHARDS });
  readonly #changed = new Set<number>();

  constructor(root: Root, version: string, cache: Cache["Service"], extraction: FactExtraction["Service"]) {
    this.extract = (inputs) => Effect.map(extraction.extract(inputs), (all) => all.map(encoded));
    this.isBuiltIn = extraction.version === undefined;
    this.#cache = cache;
    this.#prefix = `${FactsStore.prefixOf(root)}${version}/`;
  }

  static prefixOf({ repository, id }: Root): string {
    return `facts-${repository ? contentHash(`${repository.commonDir}\n${repository.prefix}`).slice(0, 16) : id}/`;
  }

  has(key: string): boolean {
    return this.#shard(shardOf(key)).has(key);
  }

  get(key: string): FileFacts | undefined {
    const bytes = this.#shard(shardOf(key)).get(key);
    return bytes && decodeFacts(bytes);
  }

  put(key: string, facts: Uint8Array): void {
    this.#shard(shardOf(key)).set(key, facts);
    this.#changed.add(shardOf(key));
  }

  /** Whether the parser has failed on a content so often, and so lately, that it is not worth another try yet. */
  isResting(key: string, now: number): boolean {
    const failures = this.has(keyOfFailure(key)) ? this.#failuresOf(key) : undefined;
    return failures !== undefined && now < retryTime(failures);
  }

  putFailure(key: string, facts: Uint8Array, now: number): Effect.Effect<unknown> {
    this.put(keyOfFailure(key), facts);
    const failures = withFailure(this.#failuresOf(key), now);
    return this.#cache.put(`${this.#prefix}failures-${key}`, Buffer.from(JSON.stringify(failures)));
  }

  #failuresOf(key: string): Failures | undefined {
    const bytes = this.#cache.getNow(`${this.#prefix}failures-${key}`);
    return bytes && (JSON.parse(decodeText(bytes)) as Failures);
  }

  #shard(shard: number): Map<string, Uint8Array> {
    return (this.#shards[shard] ??= openShard(this.#cache.getNow(this.#prefix + shard)));
  }

  /** Writes what was added, and lets go of what was read, so as to see what another process has added. */
  reopen(): Effect.Effect<void> {
    return Effect.map(this.save(), () => {
      for (const shard of this.#shards.keys()) if (!this.#changed.has(shard)) this.#shards[shard] = undefined;
    });
  }

  /** Writes what was added. Given the keys in use, it drops the oldest of the others. */
  save(inUse?: ReadonlySet<string>): Effect.Effect<void> {
    const write = (shard: number): Effect.Effect<unknown> => {
      // Another process may have added to it since it was opened.
      const entries = new Map([...openShard(this.#cache.getNow(this.#prefix + shard)), ...this.#shard(shard)]);
      this.#shards[shard] = entries;
      const spare = inUse ? [...entries.keys()].filter((key) => !inUse.has(key)) : [];
      for (const key of spare.slice(0, -Math.max(LEAST_SPARE, entries.size - spare.length))) entries.delete(key);
      const columns = Object.fromEntries([...entries].map(([key, bytes]) => [`k${key}`, bytes]));
      this.#changed.delete(shard);
      return this.#cache.put(this.#prefix + shard, packColumns(null, columns));
    };
    return Effect.suspend(() => Effect.forEach([...this.#changed], write, { discard: true }));
  }
}

function openShard(bytes: Uint8Array | undefined): Map<string, Uint8Array> {
  try {
    const columns = bytes ? unpackColumns<null, Record<string, Uint8Array>>(bytes).columns : {};
    return new Map(Object.entries(columns).map(([name, facts]) => [name.slice(1), facts]));
  } catch {
    return new Map();
  }
}
