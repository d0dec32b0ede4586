import { readFile } from "node:fs/promises";
import { BadRequest, engineLayer, resolveSettings, type SettingsLayer } from "@fovea/engine";
import { decodeText, nodeWorkspace } from "@fovea/workspace";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { createServer } from "./server.ts";

/** The server sees none of the agent's reads and edits, so it cannot tell which folders the agent works in. */
const SERVER_DEFAULTS: SettingsLayer = { "sync.scope": "repository" };

export interface ServeOptions {
  /** The default is the client's roots, or else the working directory. */
  readonly root?: string | undefined;
  readonly settingsFile?: string | undefined;
}

/** Serves until stdin closes or a signal comes, and then ends every child process. */
export async function serveStdio({ root, settingsFile }: ServeOptions = {}): Promise<void> {
  const layers = [SERVER_DEFAULTS, settingsFile === undefined ? {} : await readSettings(settingsFile)];
  const runtime = ManagedRuntime.make(engineLayer(nodeWorkspace));
  const { server, end } = createServer({
    runtime,
    root,
    cwd: process.cwd(),
    settings: resolveSettings(layers, process.env),
    onError: ({ message }) => process.stderr.write(`fovea: ${message}\n`),
  });
  const gone = new Promise<void>((resolve) => {
    server.onclose = resolve;
    process.stdin.once("end", resolve).once("close", resolve);
    process.stdout.on("error", () => resolve());
    process.once("SIGINT", resolve).once("SIGTERM", resolve).once("SIGHUP", resolve);
  });
  await server.connect(new StdioServerTransport());
  await gone;
  await server.close();
  await end();
  await runtime.dispose();
  process.stdin.destroy();
}

async function readSettings(file: string): Promise<SettingsLayer> {
  const { parseSettings } = await import("@fovea/engine/settings");
  try {
    return parseSettings(decodeText(await readFile(file)));
  } catch (error) {
    throw new BadRequest({ message: `cannot use the settings in ${file}: ${(error as Error).message}` });
  }
}
