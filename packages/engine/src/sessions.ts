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
  /** False while the cache lacks something that was set, so that only this process has it. */
  readonly isKept: Effect.Effect<boolean>;
  readonly clear: Effect.Effect<void>;
  /** Forgets its copy of what is in the cache, where another process may change it. */
  readonly release: Effect.Effect<void>;
}

/** The names of the slots that the cache refused. */
const UNSAVED = "unsaved";

/** Sessions live in memory and in the cache, so that a later process can go on with one. */
export class Sessions extends Context.Service<Sessions, { of(root: Root, id: string | undefined): Session }>()(
  "fovea/engine/Sessions",
) {
  static readonly layer: Layer.Layer<Sessions, never, Cache | Limits> = Layer.effect(
    Sessions,
    Effect.gen(function* () {
      const cache = yield* Cache;
      const resident = new LeastRecentlyUsed<Map<string, unknown>>((yield* Limits).maxAgentSessions);
      /** The names of the slots that are not transient. */
      const lasting = new Set<string>();
      const withCache = Effect.provideService(Cache, cache);
      return Sessions.of({
        of(root, id) {
          const prefix = `${root.id}/session-${contentHash(`${buildId()} ${id ?? ""}`).slice(0, 16)}/`;
          const slots = (): Map<string, unknown> => resident.get(prefix) ?? resident.set(prefix, new Map());
          const unsaved = (): Set<string> =>
            (slots().get(UNSAVED) ?? slots().set(UNSAVED, new Set()).get(UNSAVED)) as Set<string>;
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
                if (transient) return Effect.void;
                lasting.add(name);
                unsaved().delete(name);
                if (value === undefined) return cache.remove(prefix + name);
                return Effect.map(withCache(writeJson(prefix + name, value)), (isKept) => {
                  if (!isKept) unsaved().add(name);
                });
              }),
            isKept: Effect.sync(() => unsaved().size === 0),
            release: Effect.sync(() => {
              for (const name of slots().keys()) if (lasting.has(name)) slots().delete(name);
            }),
            clear: Effect.suspend(() => {
              resident.delete(prefix);
              return cache.removePrefix(prefix);
            }),
          };
        },
      });
    }),
  );
}
