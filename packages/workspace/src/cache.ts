import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { lengthOf } from "./bytes.ts";

export interface MemoryCacheBounds {
  readonly maxEntryBytes: number;
  readonly maxTotalBytes: number;
}

/** The cache shares its heap with the host that loaded fovea. */
const MEMORY_BOUNDS: MemoryCacheBounds = { maxEntryBytes: 32 * 1024 * 1024, maxTotalBytes: 128 * 1024 * 1024 };

/** Bytes by key, such as `<rootId>/graph`. Any entry may vanish at any time, so nothing here can fail. */
export class Cache extends Context.Service<
  Cache,
  {
    /** The folder that holds the entries, if there is one. */
    readonly location: string | undefined;
    /** The bytes start on an 8-byte boundary, so typed arrays can view them in place. Do not write to them. */
    get(key: string): Effect.Effect<Uint8Array | undefined>;
    /** `get`, for the linker, which finds out what it needs in the middle of plain code. */
    getNow(key: string): Uint8Array | undefined;
    /** Whether the bytes were kept. Pieces are read back as one. */
    put(key: string, ...pieces: Uint8Array[]): Effect.Effect<boolean>;
    remove(key: string): Effect.Effect<void>;
    /** Sorted. */
    keys(prefix: string): Effect.Effect<string[]>;
    removePrefix(prefix: string): Effect.Effect<void>;
  }
>()("fovea/workspace/Cache") {
  /** Drops the entry that has gone unused longest. */
  static readonly memory = (bounds: MemoryCacheBounds = MEMORY_BOUNDS): Layer.Layer<Cache> =>
    Layer.sync(Cache, () => memoryCache(bounds));
}

function memoryCache({ maxEntryBytes, maxTotalBytes }: MemoryCacheBounds): Cache["Service"] {
  // A Map iterates in order of insertion, which is kept equal to the order of use.
  const entries = new Map<string, Uint8Array>();
  let totalBytes = 0;

  const drop = (key: string): void => {
    totalBytes -= entries.get(key)?.length ?? 0;
    entries.delete(key);
  };
  const keep = (key: string, bytes: Uint8Array): void => {
    drop(key);
    entries.set(key, bytes);
    totalBytes += bytes.length;
  };
  const getNow = (key: string): Uint8Array | undefined => {
    const bytes = entries.get(key);
    if (bytes) keep(key, bytes);
    return bytes;
  };
  const keysWith = (prefix: string): string[] => [...entries.keys()].filter((key) => key.startsWith(prefix));

  return {
    location: undefined,
    get: (key) => Effect.sync(() => getNow(key)),
    getNow,
    put: (key, ...pieces) =>
      Effect.sync(() => {
        drop(key);
        if (lengthOf(pieces) > Math.min(maxEntryBytes, maxTotalBytes)) return false;
        keep(key, new Uint8Array(Buffer.concat(pieces)));
        for (const oldest of entries.keys()) {
          if (totalBytes <= maxTotalBytes) break;
          drop(oldest);
        }
        return true;
      }),
    remove: (key) => Effect.sync(() => drop(key)),
    keys: (prefix) => Effect.sync(() => keysWith(prefix).sort()),
    removePrefix: (prefix) => Effect.sync(() => keysWith(prefix).forEach(drop)),
  };
}
