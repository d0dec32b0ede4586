import { Cache } from "@fovea/workspace";
import { tempFolder, testWorkspace } from "@fovea/workspace/testing";
import * as Effect from "effect/Effect";
import { expect, it } from "vitest";
import { FactsPacks } from "../src/indexing/facts-packs.ts";

const keyOf = (n) => n.toString(16).padStart(4, "0").split("").reverse().join("");
/** Each fills a pack. */
const factsOf = (n) => new Uint8Array(70_000).fill(n % 256);
const MORE_THAN_STAY_OPEN = 600;
const onDisk = () =>
  Effect.runPromise(Effect.provide(Cache.use(Effect.succeed), testWorkspace({ FOVEA_CACHE_DIR: tempFolder().path })));

function fill(packs, from, to) {
  for (let n = from; n < to; n++) {
    packs.put(keyOf(n), factsOf(n));
    Effect.runSync(packs.flush(0));
  }
}

it("lets another process find facts a few seconds after they were made, with no save", async () => {
  const cache = await onDisk();
  const packs = new FactsPacks(cache, "facts/");
  fill(packs, 0, 2);
  packs.put(keyOf(2), factsOf(2));
  Effect.runSync(packs.flush(6000));
  const other = new FactsPacks(cache, "facts/");
  expect([0, 1, 2, 3].map((n) => other.get(keyOf(n))?.[0])).toEqual([0, 1, 2, undefined]);
});

it("leaves old facts to the cache, but holds those that the cache has lost once", async () => {
  const cache = await onDisk();
  const packs = new FactsPacks(cache, "facts/");
  fill(packs, 0, MORE_THAN_STAY_OPEN);
  for (let n = 0; n < MORE_THAN_STAY_OPEN; n++) expect(packs.get(keyOf(n))?.[0]).toBe(n % 256);
  Effect.runSync(cache.removePrefix("facts/"));
  expect(packs.get(keyOf(7))).toBeUndefined();

  fill(packs, 7, 8);
  Effect.runSync(cache.removePrefix("facts/"));
  expect(packs.get(keyOf(7))?.[0]).toBe(7);
});

it("still has what it has just written when the cache goes", async () => {
  const cache = await onDisk();
  const packs = new FactsPacks(cache, "facts/");
  fill(packs, 0, 3);
  Effect.runSync(cache.removePrefix("facts/"));
  expect(packs.get(keyOf(1))?.[0]).toBe(1);
});

it("holds all facts over a cache that forgets", () => {
  const tiny = Cache.memory({ maxEntryBytes: 1e6, maxTotalBytes: 1e6 });
  const packs = new FactsPacks(Effect.runSync(Effect.provide(Cache.use(Effect.succeed), tiny)), "facts/");
  fill(packs, 0, MORE_THAN_STAY_OPEN);
  expect(packs.get(keyOf(7))?.[0]).toBe(7);
});
