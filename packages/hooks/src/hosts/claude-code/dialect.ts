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
  UserPromptSubmit: "prompt",
  PreToolUse: "before-tools",
  PostToolUse: "after-tools",
  PostToolBatch: "after-tools",
  Stop: "finish",
  SubagentStart: "subagent",
  SubagentStop: "finish",
  PostCompact: "compaction",
};

export const claudeCode: Dialect = {
  read(payload) {
    // Cursor runs Claude Code's hooks as well as its own.
    if ("cursor_version" in payload) return undefined;
    const calls = Array.isArray(payload.tool_calls) ? payload.tool_calls.map(payloadOf) : [payload];
    return readEvent(payload, MOMENTS, calls.flatMap(actsOf));
  },
  reply,
};

function actsOf({ tool_name: tool, tool_input: given }: Payload): Act[] {
  const input = payloadOf(given);
  if (tool === "Read") return fileAct("read", input.file_path);
  if (tool === "Edit" || tool === "Write") return fileAct("edit", input.file_path);
  if (tool === "Grep") return searchAct(input.pattern, input.path);
  if (tool === "Bash") return shellAct(input.command);
  return askAct(tool, input);
}
