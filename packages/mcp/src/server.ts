import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import {
  Agent,
  type AgentOptions,
  callOf,
  GUIDELINES,
  type Progress,
  type Settings,
  toolsOf,
  type ToolStyle,
  VERSION,
} from "@fovea/engine";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
  RootsListChangedNotificationSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { progressFor } from "./progress.ts";
import { targetOf } from "./roots.ts";

const STYLE: ToolStyle = { names: "snake_case", root: true };
/** A client that offers roots and then does not list them must not stall every call. */
const ROOTS_TIMEOUT_MS = 5000;

export interface ServerOptions {
  readonly runtime: AgentOptions["runtime"];
  readonly root: string | undefined;
  readonly cwd: string;
  readonly settings: Settings;
  readonly onError: (error: Error) => void;
}

/** The protocol's side of fovea. Indexing starts once the handshake is over. */
export function createServer({ runtime, root, cwd, settings, onError }: ServerOptions): {
  server: Server;
  end: () => Promise<void>;
} {
  const server = new Server(
    { name: "fovea", version: VERSION },
    { capabilities: { tools: {} }, instructions: GUIDELINES.join("\n") },
  );
  const agents = new Map<string, Agent>();
  const waiting = new Set<{ readonly project: string; readonly report: Progress }>();
  let roots: Promise<string[]> | undefined;
  let hasEnded = false;

  const findRoots = async (): Promise<string[]> => {
    if (root !== undefined) return [resolve(cwd, root)];
    const offered = server.getClientCapabilities()?.roots
      ? await server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS }).then(
          (listed) => listed.roots.flatMap(({ uri }) => localPathOf(uri) ?? []),
          () => [],
        )
      : [];
    if (offered.length > 0) return offered;
    // The folder's top level in git. If it is too broad or cannot be read, the call that needs it says so.
    return [
      await runtime.runPromise(callOf({ cwd })).then(
        (call) => call.root.path,
        () => cwd,
      ),
    ];
  };

  const agentFor = (project: string): Agent => {
    const agent =
      agents.get(project) ??
      new Agent({
        runtime,
        onError,
        id: `mcp-${randomUUID()}`,
        cwd: project,
        root: "cwd",
        style: STYLE,
        settings: () => settings,
        onProgress: (step) => waiting.forEach((call) => call.project === project && call.report(step)),
      });
    agents.set(project, agent);
    return agent;
  };

  const startIndexing = (): void =>
    void (roots = findRoots())
      .then((found) => targetOf(found, undefined))
      .then(({ project }) => (hasEnded ? undefined : agentFor(project).start()), onError);
  server.oninitialized = startIndexing;
  server.setNotificationHandler(RootsListChangedNotificationSchema, startIndexing);
  server.onerror = onError;

  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: toolsOf(STYLE).map(({ name, description, inputSchema }) => ({
      name,
      description,
      inputSchema,
      annotations: { readOnlyHint: true, openWorldHint: false },
    })),
  }));

  // Results are text alone, since some clients drop the text of a result that has structured content.
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, extra): Promise<CallToolResult> => {
    const token = params._meta?.progressToken;
    let call: { project: string; report: Progress } | undefined;
    try {
      const { project, named } = await targetOf(await (roots ??= findRoots()), params.arguments?.root);
      if (token !== undefined) waiting.add((call = { project, report: progressFor(token, extra.sendNotification) }));
      const { text } = await agentFor(project).callTool(
        params.name,
        { ...params.arguments, root: named },
        { signal: extra.signal, withUpdate: true },
      );
      return { content: [{ type: "text", text }] };
    } catch (error) {
      return {
        content: [{ type: "text", text: error instanceof Error ? error.message : String(error) }],
        isError: true,
      };
    } finally {
      if (call) waiting.delete(call);
    }
  });

  return {
    server,
    async end() {
      hasEnded = true;
      await Promise.all([...agents.values()].map((agent) => agent.end({ forget: true })));
    },
  };
}

/** Nothing for a root on another machine, which must not take the other roots with it. */
function localPathOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}
