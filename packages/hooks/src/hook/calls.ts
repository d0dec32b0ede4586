// MCP does not say which conversation a call comes from. The hook before the call does, and leaves word here.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { HookLink } from "@fovea/engine";
import { Conversation } from "./conversation.ts";
import { repositoryOf } from "./repository.ts";
import { nameFor, PRIVATE_FILE, storeFolder, sweep } from "./store.ts";

/** Time for the user to allow a call. Word of one that was refused lapses after it. */
const CALL_WAIT_MS = 120_000;

/** Hosts pass the arguments on in any order. */
const keyOf = (repository: string, tool: string, args: object): string =>
  nameFor(JSON.stringify([repository, tool, args], Object.keys(args).sort()));

export function announceCall(repository: string, tool: string, args: object, conversation: Conversation): void {
  const name = [keyOf(repository, tool, args), conversation.id, process.pid].join("-");
  writeFileSync(join(storeFolder("calls"), name), "", { mode: PRIVATE_FILE });
}

export const callerOf: HookLink["callerOf"] = (project, tool, args) => {
  const repository = repositoryOf(project);
  if (!repository) return undefined;
  const [folder, key] = [storeFolder("calls"), keyOf(repository, tool, args)];
  const names = sweep(folder, CALL_WAIT_MS).filter((name) => name.startsWith(key));
  const [id, ...others] = new Set(names.map((name) => name.split("-")[1]!));
  if (id === undefined) return undefined;
  for (const name of names) rmSync(join(folder, name), { force: true });
  if (others.length > 0 || project !== repository) return "unknown";
  return { id, catchUp: (agent) => new Conversation(id).catchUp(agent) };
};
