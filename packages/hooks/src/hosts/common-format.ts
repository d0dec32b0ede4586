// The format that Claude Code began, and that Codex and Gemini CLI follow with names of their own.
import { type Act, type Dialect, eventOf, type HostEvent, type Moment, type Payload, textOf } from "./events.ts";

export function readEvent(payload: Payload, moments: Record<string, Moment>, acts: Act[]): HostEvent | undefined {
  // An agent that was sent back once may stop.
  if (payload.stop_hook_active === true) return undefined;
  const [session, subagent] = [textOf(payload.session_id), textOf(payload.agent_id)];
  const conversation = session && subagent ? `${session}/${subagent}` : session;
  const event = eventOf(moments, { name: payload.hook_event_name, conversation, cwd: payload.cwd, acts });
  const startsEmpty = payload.source === "compact" || payload.source === "clear";
  return event?.moment === "start" && startsEmpty ? { ...event, moment: "compaction" } : event;
}

export const reply: Dialect["reply"] = ({ moment, name }, text) =>
  moment === "finish"
    ? { decision: "block", reason: text }
    : { hookSpecificOutput: { hookEventName: name, additionalContext: text } };
