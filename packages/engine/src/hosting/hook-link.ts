// What a host's hooks and the MCP server agree on, when both serve one agent from processes of their own.
import type { Agent } from "./agent.ts";
import type { AgentOptions } from "./runner.ts";
import type { ToolStyle } from "./tools.ts";

/** A hook's hints name the server's tools. */
export const MCP_STYLE: ToolStyle = { names: "snake_case", root: true };

export interface HookLink {
  /**
   * The conversation that a tool call comes from, if a hook announced the call. It is `unknown` if hooks run but cannot
   * tell. `id` is that of the hooks' `Agent`, and `catchUp` passes on what they have noted.
   */
  callerOf(
    project: string,
    tool: string,
    args: object,
  ): { readonly id: string; catchUp(agent: Agent): Promise<void> } | "unknown" | undefined;
  /** Lets hooks have their work on a project done in this process, until `signal`. */
  takeJobs(project: string, runtime: AgentOptions["runtime"], signal: AbortSignal): void;
  /** Runs a first index when no hook is running one, or when `signal` ends the wait. */
  inTurnToIndex(project: string, index: () => Promise<void>, signal: AbortSignal): Promise<void>;
}
