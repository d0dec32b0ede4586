import { type Cache, decodeText } from "@fovea/workspace";
import * as Effect from "effect/Effect";

/** The list is kept in this many cache entries, so that an edit reads a few small ones and rewrites one. */
const SHARDS = 64;
/** Besides the keys in use, a shard keeps as many again, or this many, for other branches and worktrees. */
const LEAST_SPARE = 128;

const shardOf = (key: string): number => Number.parseInt(key.slice(0, 2), 16) % SHARDS;

/** Which pack holds the facts of each key. */
export class FactsPlaces {
  readonly #cache: Cache["Service"];
  readonly #prefix: string;
  readonly #opened = new Map<number, Map<string, string>>();
  /** What this process has added to each shard since it last wrote it. */
  readonly #added = new Map<number, Map<string, string>>();

  constructor(cache: Cache["Service"], prefix: string) {
    this.#cache = cache;
    this.#prefix = prefix;
  }

  packOf(key: string): string | undefined {
    const shard = shardOf(key);
    if (!this.#opened.has(shard)) this.#opened.set(shard, this.#read(shard));
    return this.#added.get(shard)?.get(key) ?? this.#opened.get(shard)!.get(key);
  }

  add(key: string, pack: string): void {
    const shard = shardOf(key);
    this.#added.set(shard, (this.#added.get(shard) ?? new Map<string, string>()).set(key, pack));
  }

  /** Lets go of what was read, so as to see what another process has added. */
  reopen(): void {
    this.#opened.clear();
  }

  /** Writes what was added. Given the keys in use, it drops the oldest of the others, whose packs then age out of the cache. */
  save(inUse?: ReadonlySet<string>): Effect.Effect<void> {
    const write = (shard: number): Effect.Effect<unknown> => {
      // Another process may have added to it since it was opened.
      const places = new Map([
        ...(this.#opened.get(shard) ?? []),
        ...this.#read(shard),
        ...(this.#added.get(shard) ?? []),
      ]);
      if (inUse) dropSpare(places, inUse, LEAST_SPARE);
      this.#opened.set(shard, places);
      this.#added.delete(shard);
      return this.#cache.put(this.#prefix + shard, Buffer.from(JSON.stringify([...places])));
    };
    return Effect.suspend(() => Effect.forEach([...this.#added.keys()], write, { discard: true }));
  }

  #read(shard: number): Map<string, string> {
    const bytes = this.#cache.getNow(this.#prefix + shard);
    return new Map(bytes && (JSON.parse(decodeText(bytes)) as [string, string][]));
  }
}

/** Of the keys that are not in use, keeps the newest: as many as are in use, or `least`. */
export function dropSpare(entries: Map<string, unknown>, inUse: ReadonlySet<string>, least: number): void {
  const spare = [...entries.keys()].filter((key) => !inUse.has(key));
  for (const key of spare.slice(0, -Math.max(least, entries.size - spare.length))) entries.delete(key);
}
