import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { waitAtMost } from "@fovea/engine";
import { expandHome } from "./paths.ts";
import type { SessionOf } from "./session.ts";

const READING = new Set(["read", "grep", "find", "ls"]);
const EDITING = new Set(["edit", "write"]);
/** An edit waits this long for the engine to look at the file. Past that, the edit only loses its author. */
const NOTE_WAIT_MS = 2000;

/** Tells the engine what the agent reads, edits and runs, also from scripts, and what it no longer has in context. */
export function watchTools(pi: ExtensionAPI, sessionOf: SessionOf): void {
  pi.on("tool_call", async ({ toolName, input }, ctx) => {
    const path = pathIn(input);
    if (!EDITING.has(toolName) || path === undefined) return;
    const noting = sessionOf(ctx).attempt((engine) => engine.noteEditing(path));
    await waitAtMost(NOTE_WAIT_MS, noting);
  });

  pi.on("tool_result", async ({ toolName, input, isError, structuredContent }, ctx) => {
    const [session, path, { command }] = [sessionOf(ctx), pathIn(input), input];
    if (toolName === "bash" && typeof command === "string") {
      const exitCode =
        (structuredContent as { exit_code?: number } | undefined)?.exit_code ?? (isError ? undefined : 0);
      void session.attempt((engine) => engine.noteShell(command, exitCode));
    }
    if (path === undefined || isError) return;
    if (READING.has(toolName)) void session.attempt((engine) => engine.noteRead(path));
    if (!EDITING.has(toolName)) return;
    const noting = session.attempt((engine) => engine.noteEdit(path));
    await waitAtMost(NOTE_WAIT_MS, noting);
  });

  pi.on("session_compact", (_event, ctx) => void sessionOf(ctx).attempt((engine) => engine.resetDisclosure()));
  pi.on("session_tree", (_event, ctx) => void sessionOf(ctx).attempt((engine) => engine.resetDisclosure()));
}

function pathIn(input: object): string | undefined {
  const { path } = input as { path?: unknown };
  return typeof path === "string" ? expandHome(path) : undefined;
}
