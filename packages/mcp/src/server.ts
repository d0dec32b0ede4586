import { fileURLToPath } from "node:url";
import { GUIDELINES, MCP_STYLE, toolsOf, VERSION } from "@fovea/engine";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  RootsListChangedNotificationSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { progressFor } from "./progress.ts";
import type { Projects } from "./projects.ts";
import { targetOf } from "./roots.ts";

/** A client that offers roots and then does not list them must not stall every call. */
const ROOTS_TIMEOUT_MS = 5000;
/** Codex shows a model only the first line, so that one says what fovea is and when to call it. */
const INSTRUCTIONS = `fovea maps this repository's code. ${GUIDELINES.join("\n")}`;

const TOOLS = toolsOf(MCP_STYLE).map(({ name, description, inputSchema }) => ({
  name,
  description,
  inputSchema,
  annotations: { readOnlyHint: true, openWorldHint: false },
  // Otherwise Claude Code shows only the name, behind its tool search.
  _meta: { "anthropic/alwaysLoad": true },
}));

export interface ServerOptions {
  readonly projects: Projects;
  /** The absolute folder that the command line names. */
  readonly root: string | undefined;
  /** The root for a client that offers none. */
  readonly fallback: () => Promise<string>;
  readonly onError: (error: Error) => void;
}

/** The protocol's side of fovea. Indexing starts once the handshake is over. */
export function createServer({ projects, root, fallback, onError }: ServerOptions): Server {
  const server = new Server(
    { name: "fovea", version: VERSION },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  server.onerror = onError;

  let roots: Promise<string[]> | undefined;
  const findRoots = async (): Promise<string[]> => {
    if (root !== undefined) return [root];
    const offered = server.getClientCapabilities()?.roots
      ? await server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS }).catch(() => undefined)
      : undefined;
    const local = offered?.roots.flatMap(({ uri }) => localPathOf(uri) ?? []) ?? [];
    return local.length > 0 ? local : [await fallback()];
  };
  const startIndexing = (): void =>
    void (roots = findRoots())
      .then((found) => targetOf(found, undefined))
      .then(({ project }) => projects.startIndexing(project), onError);
  server.oninitialized = startIndexing;
  server.setNotificationHandler(RootsListChangedNotificationSchema, startIndexing);

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: TOOLS }));

  // Results are text alone, since some clients drop the text of a result that has structured content.
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, extra): Promise<CallToolResult> => {
    const { name: tool, arguments: args = {}, _meta } = params;
    if (!TOOLS.some(({ name }) => name === tool))
      throw new McpError(ErrorCode.InvalidParams, `there is no tool ${JSON.stringify(tool)}`);
    const { signal, sendNotification } = extra;
    const report = _meta?.progressToken === undefined ? undefined : progressFor(_meta.progressToken, sendNotification);
    try {
      const text = await projects.answer(await targetOf(await (roots ??= findRoots()), args.root), {
        tool,
        args,
        signal,
        report,
      });
      return { content: [{ type: "text", text }] };
    } catch (error) {
      return {
        content: [{ type: "text", text: error instanceof Error ? error.message : String(error) }],
        isError: true,
      };
    }
  });
  return server;
}

/** Nothing for a root on another machine, which must not take the other roots with it. */
function localPathOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}
