import { spawn } from "node:child_process";
import type { TextSearch } from "@fovea/engine";
import type { HostName } from "../hosts/dialects.ts";
import type { Act, Occasion } from "../hosts/events.ts";
import type { Conversation } from "./conversation.ts";

/** What an event needs the engine for. */
export interface Job {
  readonly host: HostName;
  readonly conversation: string;
  readonly repository: string;
  readonly cwd: string;
  readonly settingsFile: string | undefined;
  /** Without an event, the job is to index and set a baseline, and nobody waits for it. */
  readonly event?: Occasion;
  readonly searches?: readonly TextSearch[];
  readonly testRuns?: readonly Extract<Act, { is: "shell" }>[];
  readonly isCheck?: boolean;
}

export const argumentsFor = (job: Job): string[] => ["hook", "--job", JSON.stringify(job)];

/** Starts a process that outlives the hook, and gives it the conversation's turn, which this one must hold. */
export function indexInBackground({ host, repository, cwd, settingsFile }: Job, conversation: Conversation): void {
  const args = argumentsFor({ host, repository, cwd, settingsFile, conversation: conversation.id });
  const child = spawn(process.execPath, [process.argv[1]!, ...args], {
    detached: true,
    stdio: "ignore",
    windowsHide: true,
  });
  child.on("error", () => {}).unref();
  if (child.pid !== undefined) conversation.turn.handTo(child.pid);
}
