// The part of a hook that needs the engine. It runs in the hook's own process, or in a server that has the graph at hand.
import { join } from "node:path";
import { Agent, type AgentOptions, MCP_STYLE, resolveSettings, type Settings, type Verdict } from "@fovea/engine";
import type { Occasion } from "../hosts/events.ts";
import { Conversation } from "./conversation.ts";
import { indexInBackground, type Job } from "./job.ts";
import { INDEX_LIMIT_MS, TURN_WAIT_MS } from "./limits.ts";
import { Lock } from "./lock.ts";
import { nameFor, storeFolder, sweep } from "./store.ts";

/** Claude Code and Codex put a longer context in a file, and show the model only its start. */
const MAP_BYTES = 8000;
/** As long as the cache keeps a session's state. */
const CONVERSATION_LIFE_MS = 30 * 24 * 3_600_000;

export interface Means {
  readonly runtime: AgentOptions["runtime"];
  /** Hands the model a text, at most once for a job. It rejects if the host has gone. */
  readonly say: (text: string) => Promise<void>;
}

export interface Outcome {
  readonly status?: Verdict["details"]["status"] | undefined;
  /** The first thing that went wrong. */
  readonly fault?: string | undefined;
}

export async function work(job: Job, { runtime, say }: Means): Promise<Outcome> {
  const { event } = job;
  const conversation = new Conversation(job.conversation);
  const settings = await settingsFor(job);
  let fault: string | undefined;
  const agent = new Agent({
    runtime,
    id: conversation.id,
    cwd: job.cwd,
    style: MCP_STYLE,
    settings: () => settings,
    isShared: event !== undefined,
    onError: ({ message }) => (fault ??= message),
  });

  if (event?.moment === "subagent") {
    const block = await agent.repoMap(AbortSignal.timeout(timeLeft(job)), MAP_BYTES).finally(() => agent.end());
    if (block) await say(block);
    return { fault };
  }
  // A job to index is given the turn by the hook that starts it. A prompt never waits for that.
  if (event && !(await conversation.turn.take(event.moment === "prompt" ? 0 : TURN_WAIT_MS))) return {};
  let status: Outcome["status"];
  try {
    await (event ? conversation.catchUp(agent) : index(job, agent));
    if (event) status = await answer(job, event, agent, say);
  } finally {
    await agent.end();
    // Otherwise each hook would begin the same long work again, and never finish it.
    if (status === "late") await indexInBackground(job, conversation);
    else conversation.turn.release();
  }
  return { status, fault };
}

/** The server and a hook both index when a session starts. The second finds the work done. */
export async function inTurnToIndex(repository: string, run: () => Promise<void>, signal?: AbortSignal): Promise<void> {
  const lock = new Lock(join(storeFolder("indexing"), nameFor(repository)));
  const isTaken = await lock.take(INDEX_LIMIT_MS, signal);
  await run().finally(() => isTaken && lock.release());
}

async function settingsFor({ settingsFile }: Job): Promise<Settings> {
  const own = settingsFile ? await (await import("@fovea/engine/settings")).readSettingsFile(settingsFile) : {};
  // An agent that ends with its job can prepare nothing, and a hook cannot take away a search's matches.
  const fixed = { "sync.warmMutations": false, ...(own["grep.mode"] === "replace" && { "grep.mode": "augment" }) };
  return resolveSettings([own, fixed], process.env);
}

const timeLeft = ({ deadline }: Job): number => Math.max(1, deadline - Date.now());

async function index({ repository }: Job, agent: Agent): Promise<void> {
  await inTurnToIndex(repository, () => agent.start());
  sweep(storeFolder("conversations"), CONVERSATION_LIFE_MS);
}

async function answer(job: Job, { moment }: Occasion, agent: Agent, say: Means["say"]): Promise<Outcome["status"]> {
  for (const { command, exitCode, directory } of job.testRuns ?? [])
    await agent.noteShell(command, exitCode, directory);
  const sections: string[] = [];
  for (const search of job.searches ?? []) {
    const section = await agent.grep(search, { signal: AbortSignal.timeout(timeLeft(job)) });
    if (section.kind === "graph") sections.push(section.answer.text);
  }
  const deliver = (...update: string[]): Promise<void> => say([...update, ...sections.splice(0)].join("\n\n"));
  const at = moment === "prompt" || moment === "finish" ? moment : "turn";
  const verdict = job.isCheck ? await agent.check(at, { withinMs: timeLeft(job), deliver }) : undefined;
  if (sections.length > 0) await deliver();
  return verdict?.details.status;
}
