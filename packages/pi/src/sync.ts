import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { SessionOf } from "./session.ts";
import { updateView } from "./views/transcript.ts";

const UPDATE = "fovea-sync";
/** The longest that a check holds up the model. What a slower one finds comes with the next. */
const WAIT_MS = { prompt: 3000, turn: 5000, "last-turn": 5000 };

interface Update {
  readonly customType: string;
  readonly content: string;
  readonly display: boolean;
}

/** Tells the model what follows from changes on disk: with a prompt, and after each turn. */
export function syncTurns(pi: ExtensionAPI, sessionOf: SessionOf): void {
  pi.registerMessageRenderer(UPDATE, updateView);

  const check = async (at: keyof typeof WAIT_MS, ctx: ExtensionContext): Promise<Update | undefined> => {
    const session = sessionOf(ctx);
    const verdict = await session.attempt((engine, ticket) => engine.check(ticket, at, WAIT_MS[at]), ctx.signal);
    if (verdict?.action === "ack" && verdict.visible) session.say(verdict.text);
    if (verdict?.action !== "steer") return undefined;
    return { customType: UPDATE, content: verdict.text, display: verdict.visible };
  };

  const startedAt = new Date().toISOString();
  const isResumed = ({ sessionManager }: ExtensionContext): boolean =>
    sessionManager.getBranch().some(({ type, timestamp }) => type === "message" && timestamp < startedAt);

  pi.on("before_agent_start", async (_event, ctx) => {
    // A new conversation has no baseline to drift from. One that was resumed or reloaded has, and its index is cached.
    if (!sessionOf(ctx).isIndexed && !isResumed(ctx)) return undefined;
    const message = await check("prompt", ctx);
    return message && { message };
  });

  pi.on("turn_end", async (event, ctx) => {
    if (event.outcome !== "completed" || ctx.signal?.aborted || !sessionOf(ctx).isIndexed) return undefined;
    const isLast = event.toolResults.length === 0;
    // Without an interface, the last message is the run's result, and a reply to an update would take its place.
    if (isLast && !ctx.hasUI) return undefined;
    const update = await check(isLast ? "last-turn" : "turn", ctx);
    if (!update) return undefined;
    return {
      entries: [...event.entries, { type: "custom_message", ...update }],
      continue: event.continue || (isLast && !ctx.signal?.aborted),
    };
  });
}
