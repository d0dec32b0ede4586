import { randomUUID } from "node:crypto";
import { Agent, type AgentOptions, type HookLink, MCP_STYLE, type Progress, type Settings } from "@fovea/engine";
import type { Target } from "./roots.ts";

export interface ProjectsOptions {
  readonly runtime: AgentOptions["runtime"];
  readonly settings: Settings;
  readonly hooks: HookLink | undefined;
  readonly onError: (error: Error) => void;
}

interface ToolCall {
  readonly tool: string;
  readonly args: Record<string, unknown>;
  readonly signal: AbortSignal;
  readonly report: Progress | undefined;
}

/** The engine's side of the server: an agent for each project, and the choice of whose session a call belongs to. */
export class Projects {
  readonly #options: ProjectsOptions;
  readonly #agents = new Map<string, Agent>();
  readonly #started = new Set<string>();
  readonly #waiting = new Set<{ readonly project: string; readonly report: Progress | undefined }>();
  /** Once hooks are known to run, updates are theirs to give. */
  #areHooksRunning = false;
  readonly #ended = new AbortController();

  constructor(options: ProjectsOptions) {
    this.#options = options;
  }

  startIndexing(project: string): void {
    if (this.#started.has(project)) return;
    this.#started.add(project);
    const { signal } = this.#ended;
    const index = (): Promise<void> => (signal.aborted ? Promise.resolve() : this.#ownAgent(project).start());
    const { hooks, runtime } = this.#options;
    if (!hooks) return void index();
    hooks
      .inTurnToIndex(project, index, signal)
      .then(() => signal.aborted || hooks.takeJobs(project, runtime, signal))
      // Where the cache cannot be used, the server works without the hooks.
      .catch(index);
  }

  async answer({ project, named }: Target, { tool, args, signal, report }: ToolCall): Promise<string> {
    const caller = this.#callerOf(project, tool, args);
    this.#areHooksRunning ||= caller !== undefined;
    // Hooks follow one root, so they could not tell another's session of a compaction.
    const known = typeof caller === "object" && (named ?? project) === project ? caller : undefined;
    const agent = known ? this.#agentFor(project, { id: known.id, isShared: true }) : this.#ownAgent(project);
    const call = { project, report };
    this.#waiting.add(call);
    try {
      await known?.catchUp(agent);
      const options = { signal, withUpdate: !this.#areHooksRunning, mayHaveForgotten: !known };
      return (await agent.callTool(tool, { ...args, root: named }, options)).text;
    } finally {
      this.#waiting.delete(call);
      if (known) await agent.end();
    }
  }

  async end(): Promise<void> {
    this.#ended.abort();
    await Promise.all([...this.#agents.values()].map((agent) => agent.end({ forget: true })));
  }

  #callerOf(project: string, tool: string, args: object): ReturnType<HookLink["callerOf"]> {
    try {
      return this.#options.hooks?.callerOf(project, tool, args);
    } catch {
      // Where the cache cannot be used, no hook works either.
      return undefined;
    }
  }

  #ownAgent(project: string): Agent {
    const agent = this.#agents.get(project) ?? this.#agentFor(project, { id: `mcp-${randomUUID()}` });
    this.#agents.set(project, agent);
    return agent;
  }

  #agentFor(project: string, session: Pick<AgentOptions, "id" | "isShared">): Agent {
    const { runtime, settings, onError } = this.#options;
    return new Agent({
      ...session,
      runtime,
      onError,
      cwd: project,
      root: "cwd",
      style: MCP_STYLE,
      settings: () => settings,
      onProgress: (step) => this.#waiting.forEach((call) => call.project === project && call.report?.(step)),
    });
  }
}
