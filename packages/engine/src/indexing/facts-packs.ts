import { packedPieces, unpackColumns } from "@fovea/model";
import { type Cache, contentHash } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { LeastRecentlyUsed } from "../least-recently-used.ts";
import { dropSpare, FactsPlaces } from "./facts-places.ts";

/** Files that were read together are linked together, so one read of this size serves many. */
const PACK_BYTES = 64 * 1024;
const OPEN_PACKS = 500;
const LEAST_SPARE_IN_MEMORY = 8000;
/** About the most parsing that a kill can cost. */
const SAVE_EVERY_MS = 5000;

type Pack = ReadonlyMap<string, Uint8Array>;

/** Encoded facts by key. They go to the cache in packs as they are made, so memory holds only those in recent use. */
export class FactsPacks {
  readonly #cache: Cache["Service"];
  readonly #prefix: string;
  readonly #places: FactsPlaces;
  readonly #open = new LeastRecentlyUsed<Pack>(OPEN_PACKS);
  /** Not yet in a pack. */
  readonly #fresh = new Map<string, Uint8Array>();
  /** What the cache cannot be trusted with: it refused them, has lost them once, or is itself a bounded part of memory. */
  readonly #held = new Map<string, Uint8Array>();
  #unsavedSince: number | undefined;

  constructor(cache: Cache["Service"], prefix: string) {
    this.#cache = cache;
    this.#prefix = `${prefix}pack-`;
    this.#places = new FactsPlaces(cache, `${prefix}places-`);
  }

  get(key: string): Uint8Array | undefined {
    const inMemory = this.#fresh.get(key) ?? this.#held.get(key);
    const name = inMemory ? undefined : this.#places.packOf(key);
    return name === undefined ? inMemory : (this.#open.get(name) ?? this.#read(name))?.get(key);
  }

  put(key: string, facts: Uint8Array): void {
    // Linking starts again after each loss, and must not do so for ever under a cache that is too small.
    if (this.#places.packOf(key) !== undefined) this.#held.set(key, facts);
    this.#fresh.set(key, facts);
  }

  /** Writes the fresh facts, and now and then the list of their places, without which no other process finds them. */
  flush(now: number): Effect.Effect<void> {
    return Effect.suspend(() => {
      if (this.#fresh.size === 0) return Effect.void;
      this.#unsavedSince ??= now;
      return now - this.#unsavedSince < SAVE_EVERY_MS ? this.#writeFresh() : this.save();
    });
  }

  /** Writes all that was added. Given the keys in use, it drops the oldest of the others. */
  save(inUse?: ReadonlySet<string>): Effect.Effect<void> {
    return Effect.flatMap(this.#writeFresh(), () => {
      this.#unsavedSince = undefined;
      if (inUse) dropSpare(this.#held, inUse, LEAST_SPARE_IN_MEMORY);
      return this.#places.save(inUse);
    });
  }

  /** Saves, and from then on sees what another process has added. */
  reopen(): Effect.Effect<void> {
    return Effect.map(this.save(), () => this.#places.reopen());
  }

  #writeFresh(): Effect.Effect<void> {
    return Effect.suspend(() => Effect.forEach(inPacks(this.#fresh), (pack) => this.#write(pack), { discard: true }));
  }

  #write(pack: Pack): Effect.Effect<void> {
    const name = contentHash([...pack.keys()].join()).slice(0, 16);
    const columns = Object.fromEntries([...pack].map(([key, facts]) => [`k${key}`, facts]));
    return Effect.map(this.#cache.put(this.#prefix + name, ...packedPieces(null, columns)), (isKept) => {
      // The old side of a change could not be learnt again, should the cache go before it is linked.
      this.#open.set(name, pack);
      for (const [key, facts] of pack) {
        if (!isKept || this.#cache.location === undefined) this.#held.set(key, facts);
        this.#places.add(key, name);
        this.#fresh.delete(key);
      }
    });
  }

  #read(name: string): Pack | undefined {
    const bytes = this.#cache.getNow(this.#prefix + name);
    if (!bytes) return undefined;
    const { columns } = unpackColumns<null, Record<string, Uint8Array>>(bytes);
    return this.#open.set(name, new Map(Object.entries(columns).map(([column, facts]) => [column.slice(1), facts])));
  }
}

function inPacks(entries: Pack): Pack[] {
  const packs: Map<string, Uint8Array>[] = [];
  let room = 0;
  for (const [key, facts] of entries) {
    if (room <= 0) {
      packs.push(new Map());
      room = PACK_BYTES;
    }
    packs.at(-1)!.set(key, facts);
    room -= facts.length;
  }
  return packs;
}
