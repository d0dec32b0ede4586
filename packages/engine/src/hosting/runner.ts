import { resolveRoot, type Root } from "@fovea/discovery";
import { Spill } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import type * as ManagedRuntime from "effect/ManagedRuntime";
import type { Progress } from "../indexing/root-index.ts";
import { BadRequest, type EngineServices, type Failure } from "../operations/operation.ts";
import type { AgentCall } from "../operations/sync/notes.ts";
import { Sessions } from "../sessions.ts";
import type { Settings } from "./settings.ts";
import { type ToolStyle, wordingOf } from "./tools.ts";

export type Work<Value> = Effect.Effect<Value, Failure, EngineServices>;

export interface AgentOptions {
  /** `ManagedRuntime.make(engineLayer(workspace))`. Agents on one runtime share their graphs. */
  readonly runtime: ManagedRuntime.ManagedRuntime<EngineServices, never>;
  /** The same id goes on with the same baseline and memory, also in another process. */
  readonly id: string;
  /** Absolute. */
  readonly cwd: string;
  /** The root is the git top level above `cwd`, the default, or `cwd` itself. A home folder and `/` are refused. */
  readonly root?: "top-level" | "cwd";
  readonly style: ToolStyle;
  /**
   * Another process has started this id, and goes on with it too. Nothing is indexed before it is needed, and `end`
   * keeps no copy of its state in this process.
   */
  readonly isShared?: boolean;
  /** Asked at each use, so that a change takes effect at once. */
  readonly settings: () => Settings;
  /** Hears of all indexing, also in the background. */
  readonly onProgress?: Progress | undefined;
  /** Hears of the failures of notes, checks and background work, which never reject. */
  readonly onError?: ((error: Error) => void) | undefined;
}

export interface RunOptions {
  readonly signal?: AbortSignal | undefined;
  /** Keeps the whole text of a cut answer and says where, in place of the workspace's spill. */
  readonly spill?: ((text: string) => Promise<string | undefined>) | undefined;
}

/** Runs one agent's effects as promises, on its root, until the agent ends. */
export class Runner {
  readonly options: AgentOptions;
  readonly #ended = new AbortController();
  #notes: Promise<void> = Promise.resolve();
  #root: Root | undefined;

  constructor(options: AgentOptions) {
    this.options = options;
  }

  /** A call on the agent's own root. A folder outside git is asked about each time, since it can become a repository. */
  get call(): Work<AgentCall> {
    const { cwd, root: implied = "top-level" } = this.options;
    return Effect.suspend(() =>
      this.#root?.repository ? Effect.succeed(this.#root) : resolveRoot({ cwd, implied }),
    ).pipe(Effect.map((found) => this.callOn((this.#root = found))));
  }

  callOn(root: Root): AgentCall {
    const { cwd, id, style, onProgress } = this.options;
    return { root, cwd, session: id, wording: wordingOf(style), onProgress };
  }

  async run<Value>(work: Work<Value>, { signal, spill }: RunOptions = {}): Promise<Value> {
    const stop = signal ? AbortSignal.any([signal, this.#ended.signal]) : this.#ended.signal;
    const spilling = spill
      ? Effect.provideService(work, Spill, { save: (text) => Effect.promise(() => spill(text).catch(() => undefined)) })
      : work;
    try {
      stop.throwIfAborted();
      return await this.options.runtime.runPromise(spilling, { signal: stop });
    } catch (error) {
      throw stop.aborted ? new BadRequest({ message: "cancelled" }) : error;
    }
  }

  /** For work that nobody waits on: a failure is reported, and the promise resolves. */
  quietly(work: (call: AgentCall) => Work<unknown>): Promise<void> {
    return this.run(Effect.asVoid(Effect.flatMap(this.call, work))).catch((error: unknown) => this.report(error));
  }

  /** The same, after all the notes before it. */
  note(work: (call: AgentCall) => Work<unknown>): Promise<void> {
    return (this.#notes = this.#notes.then(() => this.quietly(work)));
  }

  /** Resolves when the notes so far have taken effect. */
  get noted(): Promise<void> {
    return this.#notes;
  }

  report(error: unknown, signal?: AbortSignal): void {
    if (!signal?.aborted && !this.#ended.signal.aborted)
      this.options.onError?.(error instanceof Error ? error : new Error(String(error)));
  }

  /** Lets the notes finish, and cancels all else. */
  async stop(): Promise<void> {
    await this.#notes;
    this.#ended.abort();
  }

  /** Drops the agent's state, wholly or from this process. It works after `stop`. */
  async drop(how: "clear" | "release"): Promise<void> {
    const [{ runtime, id }, root] = [this.options, this.#root];
    if (root) await runtime.runPromiseExit(Sessions.use((all) => all.of(root, id)[how]));
  }
}

/** What `work` gives, or nothing if it had to be stopped after `duration` milliseconds. */
export const within = <Value>(work: Work<Value>, duration: number | undefined): Work<Value | undefined> =>
  duration === undefined ? work : Effect.timeoutOrElse(work, { duration, orElse: () => Effect.succeed(undefined) });
