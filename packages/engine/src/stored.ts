import { Cache, decodeText } from "@fovea/workspace";
import * as Effect from "effect/Effect";

/** A cache entry as JSON. The cache checks its entries, so one that parses is one that was written. */
export const readJson = <Value>(key: string): Effect.Effect<Value | undefined, never, Cache> =>
  Cache.use((cache) => cache.get(key)).pipe(
    Effect.flatMap((bytes) => Effect.try(() => bytes && (JSON.parse(decodeText(bytes)) as Value))),
    Effect.orElseSucceed(() => undefined),
  );

/** Whether it was kept. */
export const writeJson = (key: string, value: unknown): Effect.Effect<boolean, never, Cache> =>
  Cache.use((cache) => cache.put(key, new TextEncoder().encode(JSON.stringify(value))));
