// OpenCode has no command hooks. These events come from the plugin beside this file.
import {
  type Act,
  askAct,
  type Dialect,
  eventOf,
  fileAct,
  type Moment,
  patchActs,
  type Payload,
  payloadOf,
  searchAct,
  shellAct,
} from "../events.ts";

const MOMENTS: Record<string, Moment> = {
  "chat.message": "prompt",
  "subagent.message": "subagent",
  "tool.execute.before": "before-tools",
  "tool.execute.after": "after-tools",
  "session.idle": "finish",
  "session.compacting": "compaction",
};

export const opencode: Dialect = {
  read: (payload) =>
    eventOf(MOMENTS, { name: payload.event, conversation: payload.sessionID, cwd: payload.cwd, acts: actsOf(payload) }),
  reply: (_event, text) => ({ text }),
};

function actsOf({ tool, args, exit }: Payload): Act[] {
  const input = payloadOf(args);
  if (tool === "read") return fileAct("read", input.filePath);
  if (tool === "edit" || tool === "write") return fileAct("edit", input.filePath);
  if (tool === "apply_patch") return patchActs(input.patchText);
  if (tool === "grep") return searchAct(input.pattern, input.path);
  if (tool === "bash") return shellAct(input.command, exit, input.workdir);
  return askAct(tool, input);
}
