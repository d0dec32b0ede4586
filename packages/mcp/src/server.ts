import { fileURLToPath } from "node:url";
import { GUIDELINES, MCP_STYLE, toolsOf, VERSION } from "@fovea/engine";
import {
  CLIENT_CAPABILITIES_META_KEY,
  inputRequired,
  inputResponse,
  type McpRequestContext,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type ServerContext,
  type Tool,
} from "@modelcontextprotocol/server";
import { progressFor } from "./progress.ts";
import type { Projects } from "./projects.ts";
import { targetOf } from "./roots.ts";

/** A client that offers roots and then does not list them must not stall every call. */
const ROOTS_TIMEOUT_MS = 5000;
const ROOTS_REQUEST = "roots";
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
  readonly fallback: () => Promise<{ readonly path: string; readonly isRepository: boolean }>;
  readonly onError: (error: Error) => void;
}

/** The protocol's side of fovea, for a connection that opens with a handshake (`legacy`) or without one. */
export function createServer({ era }: McpRequestContext, { projects, root, fallback, onError }: ServerOptions): Server {
  const server = new Server(
    { name: "fovea", version: VERSION },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  server.onerror = onError;

  const rootsFrom = async (offered: readonly { uri: string }[] = []): Promise<string[]> => {
    const local = root === undefined ? offered.flatMap(({ uri }) => localPathOf(uri) ?? []) : [root];
    return local.length > 0 ? local : [(await fallback()).path];
  };
  const startIndexing = (roots: Promise<string[]>): void =>
    void roots
      .then((found) => targetOf(found, undefined))
      .then(({ project }) => projects.startIndexing(project), onError);

  let listed: Promise<string[]> | undefined;
  const listRoots = async (): Promise<string[]> => {
    if (root !== undefined || !server.getClientCapabilities()?.roots) return rootsFrom();
    return rootsFrom((await server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS }).catch(() => undefined))?.roots);
  };
  if (era === "legacy") {
    server.oninitialized = () => startIndexing((listed = listRoots()));
    server.setNotificationHandler("notifications/roots/list_changed", server.oninitialized);
  }

  /** Nothing if the client must first be asked for its roots, which without a handshake only a call's result can do. */
  const rootsFor = ({ mcpReq: { envelope, inputResponses } }: ServerContext): Promise<string[]> | undefined => {
    if (era === "legacy") return (listed ??= listRoots());
    const capabilities = (envelope as Record<string, { roots?: object }> | undefined)?.[CLIENT_CAPABILITIES_META_KEY];
    if (root === undefined && capabilities?.roots && !inputResponses) return undefined;
    const response = inputResponse(inputResponses, ROOTS_REQUEST);
    return rootsFrom(response.kind === "roots" ? response.roots : []);
  };

  server.setRequestHandler("tools/list", async () => {
    // The client's roots are not known yet, and a repository around the working directory is the likely one.
    if (era === "modern" && (root !== undefined || (await fallback()).isRepository)) startIndexing(rootsFrom());
    return { tools: TOOLS as unknown as Tool[] };
  });

  // Results are text alone, since some clients drop the text of a result that has structured content.
  server.setRequestHandler("tools/call", async ({ params: { name: tool, arguments: args = {} } }, context) => {
    if (!TOOLS.some(({ name }) => name === tool))
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `there is no tool ${JSON.stringify(tool)}`);
    const roots = rootsFor(context);
    if (!roots) return inputRequired({ inputRequests: { [ROOTS_REQUEST]: inputRequired.listRoots() } });
    const { signal, notify, _meta } = context.mcpReq;
    const report = _meta?.progressToken === undefined ? undefined : progressFor(_meta.progressToken, notify);
    try {
      const text = await projects.answer(await targetOf(await roots, args.root), { tool, args, signal, report });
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
