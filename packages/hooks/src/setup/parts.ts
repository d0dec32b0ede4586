// What the hosts' wirings are made of.
import { join } from "node:path";
import { SKILL, skillFile } from "@fovea/engine";
import { shellQuote } from "@fovea/rendering";
import { TIME_LIMIT_MS } from "../hook/limits.ts";
import type { HostName } from "../hosts/dialects.ts";
import { payloadOf } from "../hosts/events.ts";
import { type Entry, MARK, type OwnFile } from "./wiring.ts";

/** A hook ends by itself well before this, so a host never drops a reply that fovea counts as said. */
export const HOST_TIMEOUT_S = (2 * TIME_LIMIT_MS) / 1000;

const RUNS_HOOK = /\bfovea(?:\.cjs|\/cli\/lib\/main\.js)?["']? hook\b/;
const WORD = String.raw`(?:"[^"]*"|'[^']*'|\\.|[^\s"'\\])+`;
/** As `hookLine` writes it, wherever fovea was installed then. */
const PLAIN_HOOK = new RegExp(`^(?:fovea|${WORD} ${WORD}(?<=js'?)) hook [a-z-]+$`);

/** Only the folders are quoted, since PowerShell takes a line that starts with a quote for a string. */
const quoteForWindows = (path: string): string =>
  path
    .split(/[\\/]/)
    .map((name) => (/[^\w.:@-]/.test(name) ? `"${name}"` : name))
    .join("/");

export const hookLine = (fovea: readonly string[], host: HostName): string =>
  [
    ...fovea.map((word) => (process.platform === "win32" ? quoteForWindows(word) : shellQuote(word))),
    "hook",
    host,
  ].join(" ");

export const hookAt = (event: string, value: object): Entry => ({
  is: "item",
  at: ["hooks", event],
  value,
  authorOf(item) {
    const { hooks = [item] } = payloadOf(item);
    const lines = [hooks].flat().map((handler) => String(payloadOf(handler).command));
    if (!lines.some((line) => RUNS_HOOK.test(line))) return undefined;
    return lines.length === 1 && PLAIN_HOOK.test(lines[0]!) ? "setup" : "user";
  },
});

/** Hooks in the format that Claude Code, Codex and Gemini CLI share, from a matcher for each event that has one. */
export const hookGroups = (
  events: Readonly<Record<string, string | undefined>>,
  command: string,
  options: object = { timeout: HOST_TIMEOUT_S },
): Entry[] =>
  Object.entries(events).map(([event, matcher]) =>
    hookAt(event, { ...(matcher && { matcher }), hooks: [{ type: "command", command, ...options }] }),
  );

export const serverAt = (servers: readonly string[], [command, ...args]: readonly string[], options = {}): Entry => ({
  is: "server",
  at: [...servers, "fovea"],
  value: { command, args: [...args, "mcp"], ...options },
});

export const skillIn = (folder: string): OwnFile => ({
  path: join(folder, "skills", SKILL.name, "SKILL.md"),
  holds: "skill",
  content: skillFile(MARK),
});
