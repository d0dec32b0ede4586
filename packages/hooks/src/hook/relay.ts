// A running MCP server has the graph in memory, and does a hook's job several times quicker than a new process could.
// It listens on a Unix socket in a private folder. Each side writes JSON, a message a line.
import { readdirSync, rmSync, statSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import type { Job } from "./job.ts";
import { nameFor, storeFolder } from "./store.ts";

/** The server sends a `text` for the model, which the hook acknowledges, and then the end of the job. */
export type ServerMessage = { readonly text: string } | { readonly fault?: string | undefined };

/** The same only for the same program with the same settings, which would give the same answer. */
export function socketKeyOf(repository: string): string {
  const { ino, ctimeMs } = statSync(process.argv[1]!);
  const variables = Object.keys(process.env).filter((name) => name.startsWith("FOVEA_"));
  const settings = variables.sort().map((name) => [name, process.env[name]]);
  return nameFor(JSON.stringify([repository, ino, ctimeMs, settings]));
}

export const post = (socket: Socket, message: object): void => void socket.write(`${JSON.stringify(message)}\n`);

/** Gives the function that waits for the next message. It rejects when the other side has gone. */
export function inboxOf<Message>(socket: Socket): () => Promise<Message> {
  let [buffered, wake] = ["", (): void => {}];
  let failure: Error | undefined;
  const fail = (error: Error): void => {
    failure ??= error;
    wake();
  };
  socket.on("error", fail).on("close", () => fail(new Error("the other side has gone")));
  socket.setEncoding("utf8").on("data", (text: string) => {
    buffered += text;
    wake();
  });
  return async () => {
    while (!buffered.includes("\n")) {
      if (failure) throw failure;
      await new Promise<void>((resolve) => (wake = resolve));
    }
    const line = buffered.slice(0, buffered.indexOf("\n"));
    buffered = buffered.slice(line.length + 1);
    return JSON.parse(line) as Message;
  };
}

/** Has a server do the job, and gives how it ended. Nothing if there is none, or if it went away before it had spoken. */
export async function relay(
  job: Job,
  say: (text: string) => Promise<void>,
): Promise<{ fault?: string | undefined } | undefined> {
  const [folder, key] = [storeFolder("servers"), socketKeyOf(job.repository)];
  for (const name of readdirSync(folder).filter((one) => one.startsWith(key))) {
    const socket = connect(join(folder, name));
    const next = inboxOf<ServerMessage>(socket);
    post(socket, job);
    const first = await next().catch(({ code }: NodeJS.ErrnoException) => {
      // A server that was killed has left its socket behind.
      if (code === "ECONNREFUSED") rmSync(join(folder, name), { force: true });
    });
    if (!first) continue;
    if (!("text" in first)) return first;
    await say(first.text);
    post(socket, {});
    return (await next()) as Exclude<ServerMessage, { text: string }>;
  }
  return undefined;
}
