import type { Context } from "@deepseek-ai/cordis";
import type { Agent as DshAgent } from "@deepseek-ai/dsh-agent";
import type {} from "@deepseek-ai/dsh-skill";
import type {} from "@deepseek-ai/dsh-system-prompt";
import { GUIDELINES, SKILL } from "@fovea/engine";
import type { Agents } from "./agents.ts";

/** Among the guidance for tools, which DSH puts from 100 to 199, and after its own. */
const GUIDANCE_ORDER = 150;
/** A subagent starts without a map sooner than wait longer than this. */
const MAP_WAIT_MS = 10_000;
const USERS_SKILL = "fovea-guide";
const MAP_VARIABLE = "fovea_repo_map";

export function offerGuidance(ctx: Context, agents: Agents): void {
  ctx.inject(["skills"], ({ skills }) => {
    const skill = { ...SKILL, source: "runtime" };
    skills.register({ ...skill, invocation: { modelInvocable: true, userInvocable: false } });
    // A person has it under another name, or else `/fovea status` in a prompt would load the skill.
    skills.register({ ...skill, name: USERS_SKILL, invocation: { modelInvocable: false, userInvocable: true } });
  });
  ctx.inject(["systemPrompt"], (scoped) => {
    scoped.systemPrompt.section({
      name: "tool:fovea",
      order: GUIDANCE_ORDER,
      text: ({ scope }) => (ctx.tools.get("fovea_focus", scope) ? GUIDELINES.join(" ") : ""),
    });
    giveSubagentsMaps(scoped, agents);
  });
}

function giveSubagentsMaps(ctx: Context, agents: Agents): void {
  // One map for an agent's whole life, since a prompt that changes cannot be cached by the model's provider.
  const maps = new WeakMap<DshAgent, string | undefined>();
  ctx.on("system-prompt/assemble", async (_, { agent, signal }, next) => {
    const assembly = await next();
    if (agent?.session.header.origin !== "subagent") return assembly;
    if (!maps.has(agent)) {
      const stop = AbortSignal.any([AbortSignal.timeout(MAP_WAIT_MS), ...(signal ? [signal] : [])]);
      const made = await agents.find(agent)?.model.repoMap(stop);
      if (!signal?.aborted) maps.set(agent, made);
    }
    const map = maps.get(agent);
    if (map === undefined) return assembly;
    // A section is a template, in which a comment's `{{` would fail the turn. A variable's value is left alone.
    return {
      ...assembly,
      sections: [...assembly.sections, { name: "fovea:repo-map", text: `{{${MAP_VARIABLE}}}` }],
      variables: { ...assembly.variables, [MAP_VARIABLE]: map },
    };
  });
}
