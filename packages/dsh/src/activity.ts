// Tells the engine what each agent reads, writes and runs, for sync and for the obligations of `fovea_impact`.
import type { Context } from "@deepseek-ai/cordis";
import type { FsTarget } from "@deepseek-ai/dsh-fs";
import type { ToolExecution } from "@deepseek-ai/dsh-tools";
import { type Agent, type Settings, waitAtMost } from "@fovea/engine";
import type { Agents } from "./agents.ts";

/** The longest that a write is held up, for the first baseline or for a look at what it will replace. */
const WRITE_WAIT_MS = 3000;
const SHELLS = new Set(["bash", "pwsh"]);
const SEARCHES = new Set(["grep", "glob"]);

export function followActivity(ctx: Context, agents: Agents, { sync }: Settings): void {
  const isSyncing = sync.mode !== "disabled";
  const modelOf = (actor: object | undefined): Agent | undefined =>
    agents.find((actor as Partial<ToolExecution> | undefined)?.agent)?.model;
  /** The files that each tool call has said it will write. */
  const intents = new WeakMap<object, Set<string>>();
  const hasWaited = new WeakSet<Agent>();

  // What is written before the baseline is set becomes part of it, and is never reported.
  const baselineOf = async (model: Agent): Promise<void> => {
    if (!isSyncing || hasWaited.has(model)) return;
    hasWaited.add(model);
    await model.start();
  };
  const beforeWrite = async <Value>(target: FsTarget, actor: object | undefined, next: () => Value): Promise<Value> => {
    const model = modelOf(actor);
    if (model && actor) {
      const path = ctx.fs.processPath(target);
      intents.set(actor, (intents.get(actor) ?? new Set<string>()).add(path));
      if (isSyncing) await waitAtMost(WRITE_WAIT_MS, Promise.all([baselineOf(model), model.noteEditing(path)]));
    }
    return next();
  };
  // DSH's own listener decides these without passing them on.
  ctx.on("fs/write-intent", async (...event) => await beforeWrite(...event), { prepend: true });
  ctx.on("fs/edit-intent", async (...event) => await beforeWrite(...event), { prepend: true });

  ctx.on("fs/observed", (target, { kind }, actor) => {
    const model = modelOf(actor);
    if (!model || !actor || kind !== "present") return;
    const path = ctx.fs.processPath(target);
    void (intents.get(actor)?.delete(path) ? model.noteEdit({ path }) : model.noteRead(path));
  });

  ctx.on("tools/pre-execute", async (exec, next) => {
    const model = SHELLS.has(exec.name) ? modelOf(exec) : undefined;
    if (model) await waitAtMost(WRITE_WAIT_MS, baselineOf(model));
    return next();
  });
  ctx.on("tools/result", (exec, result) => {
    if (result.isError) return;
    const { path, command, workdir } = (exec.arguments ?? {}) as Record<string, unknown>;
    if (SEARCHES.has(exec.name) && typeof path === "string") void modelOf(exec)?.noteRead(path);
    if (!SHELLS.has(exec.name) || typeof command !== "string") return;
    const { exitCode } = (result.value ?? {}) as { exitCode?: unknown };
    const directory = typeof workdir === "string" ? workdir : undefined;
    void modelOf(exec)?.noteShell(command, typeof exitCode === "number" ? exitCode : undefined, directory);
  });
}
