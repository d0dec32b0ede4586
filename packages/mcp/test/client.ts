// The bundled server, driven by the SDK's own client.
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { tempFolder } from "@fovea/workspace/testing";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { RequestOptions } from "@modelcontextprotocol/sdk/shared/protocol.js";
import { ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, onTestFinished, vi } from "vitest";

export const SERVER = join(import.meta.dirname, "../dist/fovea-mcp.cjs");
export const CLI = join(import.meta.dirname, "../../../dist/fovea.cjs");
export const NODE = process.env.FOVEA_TEST_NODE ?? process.execPath;

const CANCEL = "export function cancel(id: string) {\n  return id;\n}\n";
export const CANCEL_WITH_REASON = CANCEL.replace("id: string", "id: string, why: string");
export const SHOP = {
  "api/orders.ts": CANCEL,
  "api/sweep.ts": 'import { cancel } from "./orders";\nexport function sweep() {\n  return cancel("a");\n}\n',
  "web/page.ts": "export function render() {\n  return 1;\n}\n",
  "web/app.ts": 'import { render } from "./page";\nexport const app = () => render();\n',
};

export function environment(env: Record<string, string> = {}) {
  const own = tempFolder();
  return { PATH: process.env.PATH!, HOME: own.path, TMPDIR: own.path, FOVEA_CACHE_DIR: own.at("cache"), ...env };
}

interface Launch {
  cwd: string;
  args?: string[];
  env?: Record<string, string>;
  roots?: string[];
}

export async function connect({ cwd, args = [SERVER], env, roots }: Launch) {
  const client = new Client(
    { name: "test", version: "1" },
    { capabilities: roots ? { roots: { listChanged: true } } : {} },
  );
  if (roots)
    client.setRequestHandler(ListRootsRequestSchema, () => ({
      roots: roots.map((path) => ({ uri: path.startsWith("file:") ? path : pathToFileURL(path).href })),
    }));
  // Anything on stdout that is not protocol ends up here.
  const errors: Error[] = [];
  client.onerror = (error) => errors.push(error);
  await client.connect(new StdioClientTransport({ command: NODE, args, cwd, env: environment(env), stderr: "ignore" }));
  onTestFinished(async () => {
    await client.close();
    expect(errors).toEqual([]);
  });
  const result = (name: string, args: Record<string, unknown> = {}, options?: RequestOptions) =>
    client.callTool({ name: `fovea_${name}`, arguments: args }, undefined, options);
  const call = async (...request: Parameters<typeof result>) => {
    const { content, isError } = await result(...request);
    return `${isError ? "error: " : ""}${(content as { text: string }[])[0]!.text}`;
  };
  return { client, result, call };
}

/** The real ast-grep behind a gate, so that a test can act while indexing is under way. */
export function gatedAstGrep() {
  const folder = tempFolder();
  const real = join(import.meta.dirname, "../../../node_modules/.bin/ast-grep");
  const wait = `while [ ! -e '${folder.at("open")}' ]; do sleep 0.05; done`;
  folder.write({ "ast-grep": `#!/bin/sh\necho $$ > '${folder.at("pid")}'\n${wait}\nexec '${real}' "$@"\n` });
  chmodSync(folder.at("ast-grep"), 0o755);
  return {
    env: { FOVEA_AST_GREP: folder.at("ast-grep") },
    open: () => folder.write({ open: "" }),
    /** The pid of the waiting child. */
    reached: () =>
      vi.waitUntil(() => existsSync(folder.at("pid")) && Number(readFileSync(folder.at("pid"), "utf8")), 20_000),
  };
}
