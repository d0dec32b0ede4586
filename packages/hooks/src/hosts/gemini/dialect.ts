import { readEvent, reply } from "../common-format.ts";
import {
  type Act,
  askAct,
  type Dialect,
  fileAct,
  type Moment,
  type Payload,
  payloadOf,
  searchAct,
  shellAct,
} from "../events.ts";

const MOMENTS: Record<string, Moment> = {
  SessionStart: "start",
  BeforeAgent: "prompt",
  BeforeTool: "before-tools",
  AfterTool: "after-tools",
  AfterAgent: "finish",
  // It comes before each request, a subagent's too, and does not say whether the history will be compressed.
  PreCompress: "compaction",
};

/** Any other agent may run on someone else's machine, and must not be sent a map of the repository. */
const LOCAL_AGENTS: readonly unknown[] = ["generalist", "codebase_investigator"];

export const gemini: Dialect = {
  read(payload) {
    const event = readEvent(payload, MOMENTS, actsOf(payload));
    // A subagent has no event of its own, so the map goes into the call that starts it.
    const task = payloadOf(payload.tool_input);
    const isDelegating = event?.moment === "before-tools" && payload.tool_name === "invoke_agent";
    return isDelegating && LOCAL_AGENTS.includes(task.agent_name) && typeof task.prompt === "string"
      ? { ...event, moment: "subagent", task }
      : event;
  },
  reply(occasion, text) {
    const { name, task } = occasion;
    if (!task) return reply(occasion, text);
    // This replaces all the arguments, although Gemini CLI documents a merge.
    const input = { ...task, prompt: `${task.prompt as string}\n\n${text}` };
    return { hookSpecificOutput: { hookEventName: name, tool_input: input } };
  },
};

function actsOf({ tool_name: tool, tool_input: given }: Payload): Act[] {
  const input = payloadOf(given);
  if (tool === "read_file") return fileAct("read", input.file_path);
  if (tool === "replace" || tool === "write_file") return fileAct("edit", input.file_path);
  if (tool === "grep_search") return searchAct(input.pattern, input.dir_path);
  if (tool === "run_shell_command") return shellAct(input.command, undefined, input.dir_path);
  return askAct(tool, input);
}
