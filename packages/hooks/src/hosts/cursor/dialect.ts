// Written from Cursor's documentation, and never run in Cursor.
import {
  type Act,
  askAct,
  type Dialect,
  eventOf,
  fileAct,
  type Moment,
  type Payload,
  payloadOf,
  searchAct,
  shellAct,
  textOf,
} from "../events.ts";

/** A prompt's hook and a subagent's cannot add to the model's context, so they are left out. */
const MOMENTS: Record<string, Moment> = {
  sessionStart: "start",
  preToolUse: "before-tools",
  postToolUse: "after-tools",
  stop: "finish",
  preCompact: "compaction",
};

export const cursor: Dialect = {
  read(payload) {
    const { hook_event_name: name, workspace_roots: roots } = payload;
    // Neither an agent that was sent back once, nor one that the user stopped, is sent back.
    if (name === "stop" && (payload.status !== "completed" || Number(payload.loop_count) > 0)) return undefined;
    const cwd = textOf(payload.cwd) ?? (Array.isArray(roots) ? (roots[0] as unknown) : undefined);
    return eventOf(MOMENTS, { name, conversation: payload.conversation_id, cwd, acts: actsOf(payload) });
  },
  reply: ({ moment }, text) => (moment === "finish" ? { followup_message: text } : { additional_context: text }),
  // Before a tool, a reply that is not JSON refuses the tool.
  silence: {},
};

function actsOf({ tool_name: tool, tool_input: given }: Payload): Act[] {
  const input = payloadOf(given);
  const path = input.file_path ?? input.path;
  if (tool === "Read") return fileAct("read", path);
  if (tool === "Write" || tool === "Delete") return fileAct("edit", path);
  if (tool === "Grep") return searchAct(input.pattern, path);
  if (tool === "Shell") return shellAct(input.command, undefined, input.working_directory);
  return askAct(tool, input);
}
