// Apart from the dialects, so that a hook loads nothing of the set-up.
import type { Wiring } from "../setup/wiring.ts";
import { claudeCode } from "./claude-code/wiring.ts";
import { codex } from "./codex/wiring.ts";
import { cursor } from "./cursor/wiring.ts";
import type { HostName } from "./dialects.ts";
import { gemini } from "./gemini/wiring.ts";
import { opencode } from "./opencode/wiring.ts";

export const WIRINGS: Readonly<Record<HostName, Wiring>> = {
  "claude-code": claudeCode,
  codex,
  gemini,
  opencode,
  cursor,
};
