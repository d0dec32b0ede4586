// Revision 2026-07-28, which has no handshake, through the client of the SDK that speaks it.
import { pathToFileURL } from "node:url";
import { tempFolder, tempRepository } from "@fovea/workspace/testing";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, it, onTestFinished } from "vitest";
import { environment, NODE, SERVER, SHOP } from "./client.ts";

async function connect(cwd: string, roots?: string[]) {
  const versionNegotiation = { mode: { pin: "2026-07-28" } };
  const client = new Client(
    { name: "test", version: "1" },
    { versionNegotiation, capabilities: roots && { roots: {} } },
  );
  if (roots)
    client.setRequestHandler("roots/list", () => ({ roots: roots.map((path) => ({ uri: pathToFileURL(path).href })) }));
  await client.connect(new StdioClientTransport({ command: NODE, args: [SERVER], cwd, env: environment() }));
  onTestFinished(() => client.close());
  const focus = async (query: string) =>
    JSON.stringify(await client.callTool({ name: "fovea_focus", arguments: { query } }));
  return { client, focus };
}

it("is discovered, lists its tools and answers", async () => {
  const { client, focus } = await connect(tempRepository(SHOP).at("web"));
  expect(client.getInstructions()).toContain("fovea_focus");
  expect((await client.listTools()).tools).toHaveLength(5);
  expect(await focus("cancel")).toContain("api/sweep.ts:3");
  await expect(client.callTool({ name: "nothing" })).rejects.toMatchObject({ code: -32602 });
});

it("asks for the client's roots with each call", async () => {
  const roots = [tempRepository(SHOP).path];
  const { focus } = await connect(tempFolder().path, roots);
  expect(await focus("cancel")).toContain("api/sweep.ts:3");
  roots[0] = tempRepository({ "other.py": "def cancel():\n    pass\n" }).path;
  expect(await focus("cancel")).toContain("other.py:1");
});
