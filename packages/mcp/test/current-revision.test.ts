// Revision 2026-07-28 has no handshake. Its client first asks what the server speaks, and then falls back to one.
import { tempRepository } from "@fovea/workspace/testing";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, it, onTestFinished } from "vitest";
import { environment, NODE, SERVER, SHOP } from "./client.ts";

it("serves a client of the current revision", async () => {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode: "auto" } });
  const cwd = tempRepository(SHOP).at("web");
  await client.connect(new StdioClientTransport({ command: NODE, args: [SERVER], cwd, env: environment() }));
  onTestFinished(() => client.close());
  expect(client.getInstructions()).toContain("fovea_focus");
  expect((await client.listTools()).tools).toHaveLength(5);
  const answer = await client.callTool({ name: "fovea_focus", arguments: { query: "cancel" } });
  expect(JSON.stringify(answer)).toContain("api/sweep.ts:3");
  await expect(client.callTool({ name: "nothing" })).rejects.toMatchObject({ code: -32602 });
});
