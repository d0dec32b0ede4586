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
  /** When work for an event must stop, in milliseconds since 1970. */
  readonly deadline: number;
  /** Without an event, the job is to index and set a baseline, and nobody waits for it. */
  readonly event?: Occasion;
  readonly searches?: readonly TextSearch[];
  readonly testRuns?: readonly Extract<Act, { is: "shell" }>[];
  readonly isCheck?: boolean;
}

export const argumentsFor = (job: Job): string[] => ["hook", "--job", JSON.stringify(job)];

/** Starts a process that outlives the hook, and gives it the conversation's turn, which this one must hold. */
export async function indexInBackground(
  { host, repository, cwd, settingsFile, deadline }: Job,
  conversation: Conversation,
): Promise<void> {
  // Loading this takes as long as the rest of a quick hook.
  const { spawn } = await import("node:child_process");
  const args = argumentsFor({ host, repository, cwd, settingsFile, deadline, conversation: conversation.id });
  const child = spawn(process.execPath, [process.argv[1]!, ...args], {
    detached: true,
    stdio: "ignore",
    windowsHide: true,
  });
  child.on("error", () => {}).unref();
  if (child.pid !== undefined) conversation.turn.handTo(child.pid);
}
