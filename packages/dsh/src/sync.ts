import type { Context } from "@deepseek-ai/cordis";
import type { Agent as DshAgent } from "@deepseek-ai/dsh-agent";
import { boundContextSummary, createUserMessage, type UserMessage } from "@deepseek-ai/dsh-llm";
import type { Agent, Settings, Verdict } from "@fovea/engine";
import { type Agents, PLUGIN } from "./agents.ts";

/** The longest that a prompt waits for news. */
const PROMPT_WAIT_MS = 2000;
/** The longest that a turn stays open for its check. A headless run or a subagent ends with its turn. */
const TURN_WAIT_MS = 5000;
/** Files that never stop changing must not keep a turn going. What is left is told at the next prompt. */
const MAX_STEERS_PER_TURN = 3;

interface Watch {
  readonly model: Agent;
  hasBaseline: boolean;
  steers: number;
  /** Kept for the next prompt, since any message that DSH is given as a turn stops causes another request. */
  ack: Verdict | undefined;
  /** Stops a check that has outlived its turn. */
  late: AbortController | undefined;
}

export function keepInSync(ctx: Context, agents: Agents, { toolTimeoutMs }: Settings): void {
  const watches = new WeakMap<Agent, Watch>();
  const watchOf = (agent: DshAgent): Watch | undefined => {
    const model = agents.find(agent)?.model;
    if (!model || watches.has(model)) return model && watches.get(model);
    const watch: Watch = { model, hasBaseline: false, steers: 0, ack: undefined, late: undefined };
    watches.set(model, watch);
    void model.start().then(() => (watch.hasBaseline = true));
    return watch;
  };

  const deliver = (agent: DshAgent, watch: Watch, verdict: Verdict): void => {
    if (verdict.action === "ack") watch.ack = verdict;
    // DSH would run an agent that it has disposed of.
    if (verdict.action !== "steer" || !agents.find(agent)) return;
    watch.steers++;
    watch.ack = undefined;
    agent.steer(messageOf(verdict));
  };

  ctx.on("agent/session-start", ({ agent }) => void watchOf(agent));

  ctx.on("agent/pre-step", async ({ agent, step, signal }, next) => {
    const decision = await next();
    const watch = watchOf(agent);
    // Between steps a change is half made. And a turn with no message is about to end without a request.
    if (!watch || step !== 1 || decision.kind !== "enter" || decision.messages.length === 0) return decision;
    watch.late?.abort();
    if (decision.messages.some(({ source }) => source.kind !== "plugin" || source.plugin !== PLUGIN)) watch.steers = 0;
    if (!watch.hasBaseline) return decision;
    const verdict = await watch.model.check("prompt", { withinMs: PROMPT_WAIT_MS, signal });
    const news = verdict.action === "steer" || verdict.action === "ack" ? verdict : watch.ack;
    watch.ack = undefined;
    return news ? { ...decision, messages: [...decision.messages, messageOf(news)] } : decision;
  });

  ctx.on("agent/turn-stopping", async ({ agent, signal }) => {
    const watch = watchOf(agent);
    if (!watch?.hasBaseline || watch.steers >= MAX_STEERS_PER_TURN) return;
    watch.late?.abort();
    const verdict = await watch.model.check("last-turn", { withinMs: TURN_WAIT_MS, signal });
    if (verdict.details.status !== "late") return deliver(agent, watch, verdict);
    watch.late = new AbortController();
    void watch.model
      .check("last-turn", { withinMs: toolTimeoutMs, signal: watch.late.signal })
      .then((found) => deliver(agent, watch, found));
  });
}

const messageOf = ({ text, visible }: Verdict): UserMessage =>
  createUserMessage({
    content: [{ type: "text", text }],
    source: visible
      ? { kind: "plugin", plugin: PLUGIN, form: "notice", summary: boundContextSummary(text.split("\n", 1)[0]!) }
      : { kind: "plugin", plugin: PLUGIN, form: "instructions" },
  });
