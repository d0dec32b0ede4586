import type { Root } from "@fovea/discovery";
import type { SessionState, Slot } from "@fovea/sync-provenance";
import { Cache, contentHash, Limits } from "@fovea/workspace";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { buildId } from "./indexing/build-id.ts";
import { LeastRecentlyUsed } from "./least-recently-used.ts";
import { readJson, writeJson } from "./stored.ts";

export type { Slot };

/** What one agent has focused on and been told, on one root. */
export interface Session extends SessionState {
  readonly clear: Effect.Effect<void>;
}

/** Sessions live in memory and in the cache, so that a later process can go on with one. */
export class Sessions extends Context.Service<Sessions, { of(root: Root, id: string | undefined): Session }>()(
  "fovea/engine/Sessions",
) {
  static readonly layer: Layer.Layer<Sessions, never, Cache | Limits> = Layer.effect(
    Sessions,
    Effect.gen(function* () {
      const cache = yield* Cache;
      const resident = new LeastRecentlyUsed<Map<string, unknown>>((yield* Limits).maxAgentSessions);
      const withCache = Effect.provideService(Cache, cache);
      return Sessions.of({
        of(root, id) {
          const prefix = `${root.id}/session-${contentHash(`${buildId()} ${id ?? ""}`).slice(0, 16)}/`;
          const slots = (): Map<string, unknown> => resident.get(prefix) ?? resident.set(prefix, new Map());
          return {
            get: <Value>({ name, transient }: Slot<Value>) =>
              Effect.suspend(() =>
                slots().has(name) || transient
                  ? Effect.succeed(slots().get(name) as Value | undefined)
                  : withCache(readJson<Value>(prefix + name)),
              ),
            set: ({ name, transient }, value) =>
              Effect.suspend(() => {
                slots().set(name, value);
                return transient
                  ? Effect.void
                  : value === undefined
                    ? cache.remove(prefix + name)
                    : withCache(writeJson(prefix + name, value));
              }),
            clear: Effect.suspend(() => (resident.delete(prefix), cache.removePrefix(prefix))),
          };
        },
      });
    }),
  );
}
