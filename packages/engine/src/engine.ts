import { FileDiscovery, resolveRoot, type Root } from "@fovea/discovery";
import { FactExtraction, RouteRules } from "@fovea/extraction";
import { CommitHistory } from "@fovea/history";
import type { CallWording } from "@fovea/rendering";
import { Sync, type SyncSources } from "@fovea/sync-provenance";
import type { Workspace } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { Indexes } from "./indexing/indexes.ts";
import type { Progress } from "./indexing/root-index.ts";
import { type DetailsOf, type OperationName, OPERATIONS } from "./operations/index.ts";
import { checkInput } from "./operations/input.ts";
import type { Answer, Call, EngineServices, Failure, LowerServices, Operation } from "./operations/operation.ts";
import { syncSources } from "./operations/sync/sources.ts";
import { Sessions } from "./sessions.ts";

/** Your own services, in place of the engine's. Each may use the workspace. */
export interface Layers {
  readonly discovery?: Layer.Layer<FileDiscovery, never, Workspace> | undefined;
  readonly extraction?: Layer.Layer<FactExtraction, never, Workspace> | undefined;
  readonly rules?: Layer.Layer<RouteRules, never, Workspace> | undefined;
  readonly history?: Layer.Layer<CommitHistory, never, Workspace> | undefined;
  readonly sync?: Layer.Layer<Sync, never, SyncSources | Workspace> | undefined;
}

/** The engine's own services, over a host's workspace. */
export const engineLayer = <Error, Needs>(
  workspace: Layer.Layer<Workspace, Error, Needs>,
  layers: Layers = {},
): Layer.Layer<EngineServices, Error, Needs> =>
  (layers.sync ?? Sync.layer).pipe(
    Layer.provide(syncSources),
    Layer.provideMerge(Layer.merge(Indexes.layer, Sessions.layer)),
    Layer.provideMerge(lowerLayers(layers)),
    Layer.provideMerge(workspace),
  );

const lowerLayers = (layers: Layers): Layer.Layer<LowerServices, never, Workspace> =>
  Layer.mergeAll(
    layers.discovery ?? FileDiscovery.layer,
    layers.extraction ? Layer.provide(versioned, layers.extraction) : FactExtraction.layer,
    layers.rules ?? RouteRules.layer,
    layers.history ?? CommitHistory.layer,
  );

/** The cache is shared, so another extraction's facts must never be stored under the name of ours. */
const versioned = Layer.effect(
  FactExtraction,
  FactExtraction.useSync((own) => ({ ...own, version: `own ${own.version ?? crypto.randomUUID()}` })),
);

/** What a host knows of a caller. */
export interface Caller {
  /** Absolute. */
  readonly cwd: string;
  /** The root that the caller named, if any. */
  readonly root?: string | undefined;
  readonly session?: string | undefined;
  /** How hints name other calls. The default suits tools named `fovea_<operation>`. */
  readonly wording?: CallWording | undefined;
  readonly onProgress?: Progress | undefined;
  readonly early?: Call["early"];
  readonly onRoot?: ((root: Root) => void) | undefined;
}

export const TOOL_WORDING: CallWording = {
  call: (operation, input) => `fovea_${operation}${input ? `(${JSON.stringify(input)})` : ""}`,
  option: (name) => name,
};

export const callOf = (caller: Caller, implied?: "top-level" | "cwd"): Effect.Effect<Call, Failure, Workspace> =>
  Effect.map(resolveRoot({ cwd: caller.cwd, root: caller.root, ...(implied && { implied }) }), (root) => {
    caller.onRoot?.(root);
    return { ...caller, root, wording: caller.wording ?? TOOL_WORDING };
  });

/** Checks the input, finds the root and runs one operation. */
export const runOperation = Effect.fnUntraced(function* <Name extends OperationName>(
  name: Name,
  input: object,
  caller: Caller,
): Effect.fn.Return<Answer<DetailsOf<Name>>, Failure, EngineServices> {
  const operation = OPERATIONS[name] as unknown as Operation<Record<string, unknown>, DetailsOf<Name>>;
  const checked = yield* checkInput<Record<string, unknown>>(operation.parameters, input);
  return yield* operation.run(checked, yield* callOf(caller, operation.impliedRoot));
});
