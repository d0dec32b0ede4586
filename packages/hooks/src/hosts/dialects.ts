import { claudeCode } from "./claude-code/dialect.ts";
import { codex } from "./codex/dialect.ts";
import { cursor } from "./cursor/dialect.ts";
import type { Dialect } from "./events.ts";
import { gemini } from "./gemini/dialect.ts";
import { opencode } from "./opencode/dialect.ts";

export const DIALECTS = { "claude-code": claudeCode, codex, gemini, opencode, cursor } satisfies Record<
  string,
  Dialect
>;

export type HostName = keyof typeof DIALECTS;
export const HOST_NAMES = Object.keys(DIALECTS) as HostName[];
