import { randomUUID } from "node:crypto";
import type { Context } from "@deepseek-ai/cordis";
import type { Agent as DshAgent } from "@deepseek-ai/dsh-agent";
import { Agent, engineLayer, type EngineServices, type Settings, type ToolStyle } from "@fovea/engine";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { dshWorkspace } from "./workspace/index.ts";

export const PLUGIN = "dsh-fovea";
/** DSH takes the middle out of any result over 50,000 bytes. */
export const STYLE: ToolStyle = { names: "snake_case", treeBytes: 50_000 };

/** What fovea keeps for one DSH agent. */
export interface Views {
  readonly model: Agent;
  /** For `/fovea`. The model never sees a command's output, so that must not count as shown to it. */
  readonly person: Agent;
}

/** The engine that all agents share, and each living agent's views of its working directory. */
export class Agents {
  readonly #ctx: Context;
  readonly #settings: Settings;
  readonly #runtime: ManagedRuntime.ManagedRuntime<EngineServices, never>;
  readonly #living = new Map<DshAgent, Views>();
  readonly #disposed = new WeakSet<DshAgent>();
  readonly #ending = new Set<Promise<unknown>>();

  constructor(ctx: Context, settings: Settings) {
    this.#ctx = ctx;
    this.#settings = settings;
    this.#runtime = ManagedRuntime.make(engineLayer(dshWorkspace(ctx, process.env)));
    ctx.on("agent/disposed", ({ agent }) => this.#end(agent));
    // Compaction replaces messages, and with them answers that the model is taken to have.
    ctx.on("session/event", (session, event) => {
      if (!("surfaceOp" in event) || typeof event.surfaceOp !== "object") return;
      for (const [agent, { model }] of this.#living) if (agent.session === session) void model.resetDisclosure();
    });
    ctx.effect(() => async () => {
      for (const agent of this.#living.keys()) this.#end(agent);
      await Promise.all(this.#ending);
      await this.#runtime.dispose();
    });
  }

  /** Nothing for an agent that has ended, or has no working directory. */
  find(agent: DshAgent | undefined): Views | undefined {
    const cwd = agent?.session.header.cwd;
    if (!agent || cwd === undefined || this.#disposed.has(agent)) return undefined;
    if (!this.#living.has(agent)) {
      const quiet: Settings = { ...this.#settings, sync: { ...this.#settings.sync, mode: "disabled" } };
      this.#living.set(agent, { model: this.#open(cwd, this.#settings), person: this.#open(cwd, quiet) });
    }
    return this.#living.get(agent);
  }

  require(agent: DshAgent | undefined): Views {
    const views = this.find(agent);
    if (!views) throw new Error("fovea maps the calling agent's working directory, and this call has none");
    return views;
  }

  #open(cwd: string, settings: Settings): Agent {
    return new Agent({
      runtime: this.#runtime,
      // A resumed session keeps its id, and must not meet the state of the agent that it follows.
      id: randomUUID(),
      cwd,
      root: "cwd",
      style: STYLE,
      settings: () => settings,
      onError: (error) => this.#ctx.logger.warn("fovea: %s", error.message),
    });
  }

  #end(agent: DshAgent): void {
    const views = this.#living.get(agent);
    this.#disposed.add(agent);
    this.#living.delete(agent);
    if (!views) return;
    const ending = Promise.all([views.model, views.person].map((view) => view.end({ forget: true })));
    this.#ending.add(ending);
    void ending.then(() => this.#ending.delete(ending));
  }
}
