import { readEvent, reply } from "../common-format.ts";
import {
  type Act,
  askAct,
  type Dialect,
  type Moment,
  patchActs,
  type Payload,
  payloadOf,
  shellAct,
} from "../events.ts";

const MOMENTS: Record<string, Moment> = {
  SessionStart: "start",
  UserPromptSubmit: "prompt",
  PreToolUse: "before-tools",
  PostToolUse: "after-tools",
  Stop: "finish",
  SubagentStart: "subagent",
  SubagentStop: "finish",
  PostCompact: "compaction",
};

export const codex: Dialect = { read: (payload) => readEvent(payload, MOMENTS, actsOf(payload)), reply };

function actsOf({ tool_name: tool, tool_input: given }: Payload): Act[] {
  const input = payloadOf(given);
  if (tool === "apply_patch") return patchActs(input.command);
  if (tool === "Bash") return shellAct(input.command);
  return askAct(tool, input);
}
