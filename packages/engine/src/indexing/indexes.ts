import { FileDiscovery, type Root } from "@fovea/discovery";
import { FactExtraction, RouteRules } from "@fovea/extraction";
import { AstGrep, type AstGrepNotFound, Cache, contentHash, Limits } from "@fovea/workspace";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { LeastRecentlyUsed } from "../least-recently-used.ts";
import { buildId } from "./build-id.ts";
import { FactsStore } from "./facts-store.ts";
import { RootIndex } from "./root-index.ts";

type Needs = AstGrep | Cache | FactExtraction | FileDiscovery | Limits | RouteRules;

/** The indexes that stay in memory, which all sessions on a root share. */
export class Indexes extends Context.Service<
  Indexes,
  {
    of(root: Root): Effect.Effect<RootIndex, AstGrepNotFound>;
    /** Drops all that is kept for a root, in memory and in the cache. */
    forget(root: Root): Effect.Effect<void>;
  }
>()("fovea/engine/Indexes") {
  static readonly layer: Layer.Layer<Indexes, never, Needs> = Layer.effect(
    Indexes,
    Effect.gen(function* () {
      const [astGrep, cache] = [yield* AstGrep, yield* Cache];
      const [discovery, extraction, rules] = [yield* FileDiscovery, yield* FactExtraction, yield* RouteRules];
      const resident = new LeastRecentlyUsed<RootIndex>((yield* Limits).maxRoots);
      return Indexes.of({
        of: (root) =>
          Effect.map(astGrep.locate, ({ identity }) => {
            const index = resident.get(root.id);
            // A folder can become a repository, or stop being one.
            if (index && index.root.repository?.commonDir === root.repository?.commonDir) return index;
            const version = contentHash(`${buildId()} ${identity} ${extraction.version}`).slice(0, 12);
            return resident.set(root.id, new RootIndex(root, version, { cache, discovery, extraction, rules }));
          }),
        forget: (root) =>
          Effect.suspend(() => {
            resident.delete(root.id);
            return Effect.forEach([`${root.id}/`, FactsStore.prefixOf(root)], (prefix) => cache.removePrefix(prefix), {
              discard: true,
            });
          }),
      });
    }),
  );
}
