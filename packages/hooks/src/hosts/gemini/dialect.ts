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
  PreCompress: "compaction",
};

export const gemini: Dialect = { read: (payload) => readEvent(payload, MOMENTS, actsOf(payload)), reply };

function actsOf({ tool_name: tool, tool_input: given }: Payload): Act[] {
  const input = payloadOf(given);
  if (tool === "read_file") return fileAct("read", input.file_path);
  if (tool === "replace" || tool === "write_file") return fileAct("edit", input.file_path);
  if (tool === "grep_search") return searchAct(input.pattern, input.dir_path);
  if (tool === "run_shell_command") return shellAct(input.command, undefined, input.dir_path);
  return askAct(tool, input);
}
