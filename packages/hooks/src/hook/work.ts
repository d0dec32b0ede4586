// The part of a hook that needs the engine.
import { Agent, engineLayer, MCP_STYLE, resolveSettings, type Settings } from "@fovea/engine";
import { nodeWorkspace } from "@fovea/workspace";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { DIALECTS } from "../hosts/dialects.ts";
import type { Occasion } from "../hosts/events.ts";
import { Conversation } from "./conversation.ts";
import { ageMs, harmlessly, type Reply } from "./harmless.ts";
import { indexInBackground, type Job } from "./job.ts";
import { INDEX_LIMIT_MS, TIME_LIMIT_MS, TURN_WAIT_MS, WORK_LIMIT_MS } from "./limits.ts";
import { inTurnToIndex } from "./server-link.ts";
import { storeFolder, sweep } from "./store.ts";

/** Claude Code and Codex put a longer context in a file, and show the model only its start. */
const MAP_BYTES = 8000;
/** As long as the cache keeps a session's state. */
const CONVERSATION_LIFE_MS = 30 * 24 * 3_600_000;

/** Does a job and ends the process. `onCompared` hears that this run has had to compare two graphs. */
export const work = (job: Job, onCompared: () => void = () => {}): Promise<never> =>
  harmlessly(job.event ? TIME_LIMIT_MS : INDEX_LIMIT_MS, async (reply) => {
    reply.dialect = DIALECTS[job.host];
    const conversation = new Conversation(job.conversation);
    const settings = await settingsFor(job);
    const runtime = ManagedRuntime.make(engineLayer(nodeWorkspace));
    let fault: Error | undefined;
    const agent = new Agent({
      runtime,
      id: conversation.id,
      cwd: job.cwd,
      style: MCP_STYLE,
      settings: () => settings,
      isShared: job.event !== undefined,
      onError: (error) => (fault ??= error),
    });
    const context = { job, agent, conversation, reply, onCompared };
    if (!job.event) await index(context);
    else if (job.event.moment === "subagent") await map(context, job.event);
    else await answer(context, job.event);
    await agent.end();
    await runtime.dispose();
    return reply.end(fault);
  });

interface Context {
  readonly job: Job;
  readonly agent: Agent;
  readonly conversation: Conversation;
  readonly reply: Reply;
  readonly onCompared: () => void;
}

async function settingsFor({ settingsFile }: Job): Promise<Settings> {
  const own = settingsFile ? [await (await import("@fovea/engine/settings")).readSettingsFile(settingsFile)] : [];
  // A process that is about to end can prepare nothing, and a hook cannot take away a search's matches.
  const replaces = own[0]?.["grep.mode"] === "replace";
  return resolveSettings(
    [...own, { "sync.warmMutations": false, ...(replaces && { "grep.mode": "augment" }) }],
    process.env,
  );
}

const timeLeft = (): number => Math.max(1, WORK_LIMIT_MS - ageMs());

async function index({ job, agent, conversation }: Context): Promise<void> {
  await inTurnToIndex(job.repository, () => agent.start());
  conversation.turn.release();
  sweep(storeFolder("conversations"), CONVERSATION_LIFE_MS);
}

async function map({ job, agent, reply }: Context, event: Occasion): Promise<void> {
  const block = await agent.repoMap(AbortSignal.timeout(timeLeft()), MAP_BYTES);
  if (block) await reply.send(DIALECTS[job.host].reply(event, block));
}

async function answer({ job, agent, conversation, reply, onCompared }: Context, event: Occasion): Promise<void> {
  // A prompt never waits for the first index.
  if (!(await conversation.turn.take(event.moment === "prompt" ? 0 : TURN_WAIT_MS))) return;
  await conversation.catchUp(agent);
  for (const { command, exitCode, directory } of job.testRuns ?? [])
    await agent.noteShell(command, exitCode, directory);

  const sections: string[] = [];
  for (const search of job.searches ?? []) {
    const section = await agent.grep(search, { signal: AbortSignal.timeout(timeLeft()) });
    if (section.kind === "graph") sections.push(section.answer.text);
  }
  const deliver = (...update: string[]): Promise<void> =>
    reply.send(DIALECTS[job.host].reply(event, [...update, ...sections].join("\n\n")));
  const at = event.moment === "prompt" || event.moment === "finish" ? event.moment : "turn";
  const status = job.isCheck ? (await agent.check(at, { withinMs: timeLeft(), deliver })).details.status : undefined;
  if (!reply.isSent && sections.length > 0) await deliver();

  if (status === "steer" || status === "clean") onCompared();
  // Otherwise each hook would begin the same long work again, and never finish it.
  if (status === "late") indexInBackground(job, conversation);
  else conversation.turn.release();
}
