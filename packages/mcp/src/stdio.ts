import { resolve } from "node:path";
import { callOf, engineLayer, type HookLink, resolveSettings, type SettingsLayer } from "@fovea/engine";
import { nodeWorkspace } from "@fovea/workspace";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { Projects } from "./projects.ts";
import { createServer } from "./server.ts";

/** The server sees none of the agent's reads and edits, so it cannot tell which folders the agent works in. */
const SERVER_DEFAULTS: SettingsLayer = { "sync.scope": "repository" };

export interface ServeOptions {
  /** The default is the client's roots, or else the working directory. */
  readonly root?: string | undefined;
  readonly settingsFile?: string | undefined;
  /** Lets the server work with a host's hooks, where those run. */
  readonly hooks?: HookLink | undefined;
}

/** Serves until stdin closes or a signal comes, and then ends every child process. */
export async function serveStdio({ root, settingsFile, hooks }: ServeOptions = {}): Promise<void> {
  const layers = [
    SERVER_DEFAULTS,
    settingsFile === undefined ? {} : await (await import("@fovea/engine/settings")).readSettingsFile(settingsFile),
  ];
  const runtime = ManagedRuntime.make(engineLayer(nodeWorkspace));
  const onError = ({ message }: Error): void => void process.stderr.write(`fovea: ${message}\n`);
  const projects = new Projects({ runtime, hooks, onError, settings: resolveSettings(layers, process.env) });
  const cwd = process.cwd();
  // The folder's top level in git. If it is too broad or cannot be read, the call that needs it says so.
  const fallback = (): Promise<string> =>
    runtime.runPromise(callOf({ cwd })).then(
      (call) => call.root.path,
      () => cwd,
    );
  const server = createServer({
    projects,
    fallback,
    onError,
    root: root === undefined ? undefined : resolve(cwd, root),
  });

  const gone = new Promise<void>((end) => {
    server.onclose = end;
    process.stdin.once("end", end).once("close", end);
    process.stdout.on("error", () => end());
    process.once("SIGINT", end).once("SIGTERM", end).once("SIGHUP", end);
  });
  await server.connect(new StdioServerTransport());
  await gone;
  await server.close();
  await projects.end();
  await runtime.dispose();
  process.stdin.destroy();
}
