import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { waitAtMost } from "@fovea/engine";
import type { SessionOf } from "./session.ts";

/** Pi has no mark for a subagent. The outermost Pi leaves its process id here, and its descendants inherit it. */
const PARENT_VARIABLE = "FOVEA_PI_PARENT";
/** A subagent starts without a map rather than wait longer. */
const MAP_WAIT_MS = 10_000;
const SECTION = "repo-map";

/** Puts the tree into the system prompt of every Pi that another Pi starts. */
export function mapSubagents(pi: ExtensionAPI, sessionOf: SessionOf): void {
  const ownId = String(process.pid);
  const isDescendant = (process.env[PARENT_VARIABLE] ||= ownId) !== ownId;
  /** Made once, because each change to a system prompt costs the prompt cache. */
  let mapping: Promise<string | undefined> | undefined;

  pi.on("before_agent_start", async ({ systemPrompt, systemPromptOptions }, ctx) => {
    // A terminal interface has a person at it, whoever started it.
    if (!isDescendant || ctx.mode === "tui") return undefined;
    mapping ??= waitAtMost(
      MAP_WAIT_MS,
      sessionOf(ctx).attempt((engine) => engine.repoMap(MAP_WAIT_MS)),
    );
    const block = await mapping;
    if (!block) return undefined;
    // Pi ignores sections once another extension has replaced the whole prompt.
    if (systemPromptOptions.forceSystemPrompt !== undefined) return { systemPrompt: `${systemPrompt}\n\n${block}` };
    // Pi adds the tags itself.
    systemPromptOptions.sections[SECTION] = block.slice(`<${SECTION}>`.length, -`</${SECTION}>`.length).trim();
    return undefined;
  });
}
