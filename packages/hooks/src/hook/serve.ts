// The server's side of the link to the hooks.
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import type { HookLink } from "@fovea/engine";
import { callerOf } from "./calls.ts";
import type { Job } from "./job.ts";
import { inboxOf, post, type ServerMessage, socketKeyOf } from "./relay.ts";
import { repositoryOf } from "./repository.ts";
import { storeFolder } from "./store.ts";
import { inTurnToIndex, type Means, work } from "./work.ts";

/** macOS allows the fewest. A longer path would be cut, and the socket made somewhere else. */
const MAX_SOCKET_PATH_BYTES = 103;

export const hookLink: HookLink = { callerOf, inTurnToIndex, takeJobs };

/** Where no socket can be had, hooks do their own work. */
function takeJobs(project: string, runtime: Means["runtime"], signal: AbortSignal): void {
  if (process.platform === "win32" || repositoryOf(project) !== project) return;
  const path = join(storeFolder("servers"), `${socketKeyOf(project)}-${process.pid}`);
  if (Buffer.byteLength(path) > MAX_SOCKET_PATH_BYTES) return;
  createServer((socket) => void doJob(socket.unref(), runtime))
    .on("error", () => {})
    .listen({ path, signal })
    .unref();
}

async function doJob(socket: Socket, runtime: Means["runtime"]): Promise<void> {
  const next = inboxOf<Job>(socket);
  const send = (message: ServerMessage): void => post(socket, message);
  async function say(text: string): Promise<void> {
    send({ text });
    await next();
  }
  try {
    const job = await next();
    // The hook may have given up while the server was busy.
    if (Date.now() < job.deadline) send({ fault: (await work(job, { runtime, say })).fault });
  } catch (error) {
    send({ fault: (error as Error).message });
  }
  socket.end();
}
