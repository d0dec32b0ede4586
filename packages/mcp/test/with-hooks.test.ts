// The server beside a host's hooks, which are processes of their own.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { tempRepository } from "@fovea/workspace/testing";
import { expect, it, vi } from "vitest";
import { CANCEL_WITH_REASON, CLI, connect, environment, NODE, SHOP } from "./client.ts";

async function hooked() {
  const [folder, env] = [tempRepository(SHOP), environment()];
  const server = await connect({ cwd: folder.path, env, args: [CLI, "mcp"] });
  const hook = (name: string, fields = {}) => {
    const input = JSON.stringify({ session_id: "s", cwd: folder.path, hook_event_name: name, ...fields });
    return execFileSync(NODE, [CLI, "hook", "claude-code"], { input, env, encoding: "utf8" });
  };
  const call = (tool: string, args = {}, caller = {}) => {
    hook("PreToolUse", { tool_name: `mcp__fovea__fovea_${tool}`, tool_input: args, ...caller });
    return server.call(tool, args);
  };
  return { folder, env, server, hook, call };
}

it("leaves updates to the hooks, which know what its answers have shown", async () => {
  const { folder, hook, call } = await hooked();
  await call("focus", { query: "cancel" });
  // It waits for the baseline.
  hook("PreToolUse", { tool_name: "Write", tool_input: { file_path: "notes.md" } });
  folder.write({ "api/orders.ts": CANCEL_WITH_REASON });
  expect(await call("focus", { query: "render" })).not.toContain("fovea: ");
  expect(hook("UserPromptSubmit")).toMatch(/fovea: .*broken.*api\/sweep\.ts:3/);
  expect(await call("sketch")).not.toContain("fovea: ");
});

it("leaves out source that it has shown, but only for the very context that has it", async () => {
  const { server, hook, call } = await hooked();
  const [query, BODY] = [{ query: "cancel" }, "return id;"];
  expect(await call("focus", query)).toContain(BODY);
  expect(await call("focus", query)).not.toContain(BODY);
  expect(await call("focus", query, { agent_id: "child" })).toContain(BODY);
  hook("SessionStart", { source: "compact" });
  expect(await call("focus", query)).toContain(BODY);
  // No hook says whose these are.
  for (const _ of [1, 2]) expect(await server.call("focus", query)).toContain(BODY);
});

it("does the hooks' work while it runs, and they go on from there when it is killed", async () => {
  const { folder, env, hook } = await hooked();
  const sockets = join(env.FOVEA_CACHE_DIR, "hooks/servers");
  const socket = await vi.waitUntil(() => existsSync(sockets) && readdirSync(sockets)[0], 60_000);
  const pid = Number(socket.split("-")[1]);
  const edit = (file_path: string, content: string) => {
    hook("PreToolUse", { tool_name: "Write", tool_input: { file_path } });
    folder.write({ [file_path]: content });
    return hook("PostToolUse", { tool_name: "Write", tool_input: { file_path } });
  };
  hook("PreToolUse", { tool_name: "Write", tool_input: { file_path: "notes.md" } });
  // A hook that starts an engine of its own makes this folder again.
  const compiled = join(env.FOVEA_CACHE_DIR, "code");
  rmSync(compiled, { recursive: true });
  expect(edit("api/orders.ts", CANCEL_WITH_REASON)).toMatch(/you changed api\/orders\.ts.*api\/sweep\.ts:3/);
  expect(existsSync(compiled)).toBe(false);

  process.kill(pid, "SIGKILL");
  const next = edit("web/page.ts", "export const other = 1;\n");
  expect(next).toMatch(/you changed web\/page\.ts\..*still broken from earlier: api\/sweep\.ts:3/);
  expect(readdirSync(sockets)).toEqual([]);
});

it("keeps a subagent's session apart", async () => {
  const { call } = await hooked();
  await call("focus", { query: "cancel", max_tokens: 300 });
  expect(await call("dwell", {}, { agent_id: "child" })).toContain("no focus");
  expect(await call("dwell")).not.toContain("no focus");
});
