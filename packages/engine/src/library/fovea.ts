// The engine for callers who would rather not meet Effect: one object, with a method for each operation.
import { resolveRoot } from "@fovea/discovery";
import {
  createWorktree,
  type LeaseRequest,
  type ReleaseRequest,
  removeWorktree,
  type WorktreeLease,
} from "@fovea/history";
import type { CallWording } from "@fovea/rendering";
import { type Environment, nodeWorkspaceWith, type Workspace } from "@fovea/workspace";
import type * as Effect from "effect/Effect";
import type * as Layer from "effect/Layer";
import * as ManagedRuntime from "effect/ManagedRuntime";
import * as Semaphore from "effect/Semaphore";
import { engineLayer, type Layers, runOperation } from "../engine.ts";
import type { Progress } from "../indexing/root-index.ts";
import { type DetailsOf, type InputOf, type OperationName, OPERATIONS } from "../operations/index.ts";
import { type Answer, BadRequest, type EngineServices } from "../operations/operation.ts";

export interface OpenOptions {
  /** The agent that is asking, unless a call names another. */
  readonly session?: string | undefined;
  /** Laid over this process's environment, for the `FOVEA_*` variables. It does not apply to your own `workspace`. */
  readonly env?: Environment | undefined;
  /** How hints in answers name other calls. By default they name these methods. */
  readonly wording?: CallWording | undefined;
  /** Your own files, processes and cache, in place of this machine's. */
  readonly workspace?: Layer.Layer<Workspace, unknown> | undefined;
  readonly layers?: Layers | undefined;
}

export interface MethodOptions {
  /** Ends the call and its child processes. The promise rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly session?: string | undefined;
  readonly onProgress?: Progress | undefined;
}

type Method<Input, Details> =
  Partial<Input> extends Input
    ? (input?: Input, options?: MethodOptions) => Promise<Answer<Details>>
    : (input: Input, options?: MethodOptions) => Promise<Answer<Details>>;

type Methods = { readonly [Name in OperationName]: Method<InputOf<Name>, DetailsOf<Name>> };

/** One open root. Every answer is from its files as they are at the time of the call. */
export interface Fovea extends Methods, AsyncDisposable {
  /** Absolute, with links resolved. */
  readonly root: string;
  readonly createWorktree: (request?: LeaseRequest) => Promise<WorktreeLease>;
  readonly removeWorktree: (lease: WorktreeLease, request?: ReleaseRequest) => Promise<void>;
  /** Ends the calls under way and frees the index. The cache and any worktrees stay. */
  readonly dispose: () => Promise<void>;
}

const METHOD_WORDING: CallWording = {
  call: (operation, input) => `fovea.${operation}(${input ? JSON.stringify(input) : ""})`,
  option: (name) => name,
};

/** Opens a folder. Nothing is indexed until the first call. */
export async function openFovea(folder: string, options: OpenOptions = {}): Promise<Fovea> {
  const { env = {}, workspace = nodeWorkspaceWith(env), wording = METHOD_WORDING } = options;
  const { run, dispose } = promiseRunner(engineLayer(workspace, options.layers));
  const { path: root } = await run(resolveRoot({ cwd: process.cwd(), root: folder })).catch(async (error: unknown) => {
    await dispose();
    throw error;
  });

  const methodFor =
    (name: OperationName) =>
    (input: unknown = {}, { signal, session = options.session, onProgress }: MethodOptions = {}) =>
      typeof input === "object" && input !== null && !Array.isArray(input)
        ? run(runOperation(name, input, { cwd: root, root, session, wording, onProgress }), signal)
        : Promise.reject(new BadRequest({ message: `${name} takes an object of options` }));
  const methods = Object.fromEntries(
    (Object.keys(OPERATIONS) as OperationName[]).map((name) => [name, methodFor(name)]),
  );
  // Git trips over a worktree that another git is still making or removing.
  const inTurn = Semaphore.makeUnsafe(1).withPermits(1);
  return {
    ...(methods as Methods),
    root,
    createWorktree: (request) => run(inTurn(createWorktree(root, request))),
    removeWorktree: (lease, request) => run(inTurn(removeWorktree(lease, request))),
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}

interface Runner {
  readonly run: <A, E>(effect: Effect.Effect<A, E, EngineServices>, signal?: AbortSignal) => Promise<A>;
  readonly dispose: () => Promise<void>;
}

function promiseRunner(layer: Layer.Layer<EngineServices, unknown>): Runner {
  const runtime = ManagedRuntime.make(layer);
  let disposal: Promise<void> | undefined;
  const throwIfEnded = (signal: AbortSignal | undefined): void => {
    signal?.throwIfAborted();
    if (disposal) throw new BadRequest({ message: "this fovea has been disposed" });
  };
  return {
    async run(effect, signal) {
      throwIfEnded(signal);
      try {
        return await runtime.runPromise(effect, { signal });
      } catch (error) {
        // Effect's own error for an interruption does not say why.
        throwIfEnded(signal);
        throw error;
      }
    },
    dispose: () => (disposal ??= runtime.dispose()),
  };
}
