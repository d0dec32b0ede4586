// The bundled `fovea hook`, fed the events that the hosts write.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, statSync } from "node:fs";
import { tempFolder, tempRepository } from "@fovea/workspace/testing";
import { describe, expect, it } from "vitest";
import { CANCEL, CANCEL_WITH_REASON, CLI, machine, NODE, SHOP, TOP, treeOf } from "./machine.ts";

const BREAK = /^fovea: you changed api\/orders\.ts\.\nbroken[^]*api\/sweep\.ts:3/;
const SILENT = { status: 0, stdout: "", stderr: "" };

async function session(command = "claude-code", [shop, user] = [tempRepository(SHOP), machine()], id = "one") {
  const eventOf = (name: string, fields = {}) =>
    JSON.stringify({ session_id: id, cwd: shop.path, hook_event_name: name, ...fields });
  /** What the model is told. */
  const send = async (name: string, fields = {}) => {
    const { stdout, ...rest } = await user.fovea(`hook ${command}`, { input: eventOf(name, fields) });
    expect(rest).toEqual({ status: 0, stderr: "" });
    const reply = JSON.parse(stdout || "{}");
    return reply.reason ?? reply.hookSpecificOutput?.additionalContext ?? "";
  };
  const shell = (line: string) => send("PostToolUse", { tool_name: "Bash", tool_input: { command: line } });
  const editOf = (path: string) => ({ tool_name: "Edit", tool_input: { file_path: shop.at(path) } });
  const edit = async (path: string, content: string) => {
    await send("PreToolUse", editOf(path));
    shop.write({ [path]: content });
    return send("PostToolUse", editOf(path));
  };
  await send("SessionStart");
  await user.indexed();
  return { shop, user, eventOf, send, shell, editOf, edit };
}

describe("updates", () => {
  it("tells of an edit's break once, and sends the agent back once", async () => {
    const { edit, send } = await session();
    expect(await edit("api/orders.ts", CANCEL_WITH_REASON)).toMatch(BREAK);
    expect(await send("UserPromptSubmit")).toBe("");
    expect(await send("Stop", { stop_hook_active: true })).toBe("");
    expect(await send("Stop")).toMatchInlineSnapshot(`
      "fovea: your change has left code broken. Mend it, or tell the user why it stays so.
      still broken:
        cancelOrder (api/orders.ts:1-3) is now \`export function cancelOrder(id: string, why: string)\`; the arguments do not fit at
          api/sweep.ts:3  sweep  return cancelOrder("a");"
    `);
    expect(await send("Stop")).toBe("");
  });

  it("lets an agent stop that has mended its break", async () => {
    const { edit, send } = await session();
    await edit("api/orders.ts", CANCEL_WITH_REASON);
    await edit("api/sweep.ts", SHOP["api/sweep.ts"].replace('"a"', '"a", "late"'));
    expect(await send("Stop")).toBe("");
  });

  it("keeps another session's break for the next prompt, and never sends the agent back for it", async () => {
    const { shop, user, send } = await session();
    const other = await session("claude-code", [shop, user], "two");
    await send("PostToolUse", { tool_name: "Read", tool_input: { file_path: "api/sweep.ts" } });
    await other.edit("api/orders.ts", CANCEL_WITH_REASON);
    expect(await send("Stop")).toBe("");
    expect(await send("UserPromptSubmit")).toMatch(/^fovea: another session changed api\/orders\.ts/);
    expect(await send("Stop")).toBe("");
  });

  it("knows that a file was read before someone else changed it", async () => {
    const { shop, shell, send } = await session();
    await shell("cat api/orders.ts");
    shop.write({ "api/orders.ts": CANCEL.replace("return id", "return id + id") });
    expect(await send("UserPromptSubmit")).toContain("not as you read it");
  });

  it("checks after a shell line that edits, and at the turn's end after any other", async () => {
    const { shop, shell, send } = await session();
    shop.write({ "api/orders.ts": CANCEL_WITH_REASON });
    expect(await shell("perl -pi -e 's/a/b/' api/orders.ts")).toMatch(/author unknown: api\/orders\.ts\.\nbroken/);
    expect(await shell("cat web/app.ts")).toBe("");
    shop.write({ "web/page.ts": "export const other = 1;\n" });
    expect(await shell("make generate")).toBe("");
    expect(await send("Stop")).toMatch(/web\/page\.ts\.\nbroken[^]*web\/app\.ts/);
  });

  it("checks the removal of a file in a folder where the agent had not been", async () => {
    const { shop, shell } = await session();
    shop.remove("web/page.ts");
    expect(await shell("rm web/page.ts")).toMatch(/broken[^]*web\/app\.ts/);
  });

  it("does not count an update as said when the host has gone", async () => {
    const { shop, user, send, eventOf, editOf } = await session();
    await send("PreToolUse", editOf("api/orders.ts"));
    shop.write({ "api/orders.ts": CANCEL_WITH_REASON });
    const hook = spawn(NODE, [CLI, "hook", "claude-code"], { env: user.env });
    hook.stdout.destroy();
    hook.stdin.end(eventOf("PostToolUse", editOf("api/orders.ts")));
    expect(await once(hook, "exit")).toEqual([0, null]);
    expect(await send("UserPromptSubmit")).toMatch(BREAK);
  });

  it("says it once, with its author, when every hook runs twice at the same time", async () => {
    const { shop, send, editOf } = await session();
    const twice = (name: string) => Promise.all([1, 2].map(() => send(name, editOf("api/orders.ts"))));
    await twice("PreToolUse");
    shop.write({ "api/orders.ts": CANCEL_WITH_REASON });
    expect((await twice("PostToolUse")).toSorted((a, b) => a.length - b.length)).toEqual([
      "",
      expect.stringMatching(BREAK),
    ]);
  });

  it("checks the first edit in a nested repository", async () => {
    const shop = tempRepository({ "main.ts": "export const main = 1;\n" });
    shop.folder("inner").init().commit("Start", SHOP);
    const { edit } = await session("claude-code", [shop, machine()]);
    expect(await edit("inner/api/orders.ts", CANCEL_WITH_REASON)).toMatch(/broken[^]*inner\/api\/sweep\.ts:3/);
  });

  it("follows the settings", async () => {
    const user = machine({ "fovea.json": '{ "sync": { "mode": "disabled" }, "grep": { "mode": "off" } }' });
    const { edit, shell } = await session("claude-code --settings fovea.json", [tempRepository(SHOP), user]);
    expect([await edit("api/orders.ts", CANCEL_WITH_REASON), await shell("rg cancelOrder")]).toEqual(["", ""]);
  });
});

it("answers a search once, and again after a compaction", async () => {
  const { shell, send } = await session();
  const answer = await shell("rg -n cancelOrder");
  expect(answer).toMatch(/^fovea graph:\napi\/orders\.ts:1-3/);
  expect([await shell("rg -n cancelOrder"), await shell("rg 'can.*der'")]).toEqual(["", ""]);
  await send("SessionStart", { source: "compact" });
  expect(await shell("rg -n cancelOrder")).toBe(answer);
});

it("speaks Cursor's documented format, and leaves Claude Code's hooks idle there", async () => {
  const [shop, user] = [tempRepository(SHOP), machine()];
  const send = async (name: string, fields = {}, host = "cursor") => {
    const common = { conversation_id: "c", session_id: "c", cursor_version: "3", workspace_roots: [shop.path] };
    return (
      await user.fovea(`hook ${host}`, { input: JSON.stringify({ ...common, hook_event_name: name, ...fields }) })
    ).stdout;
  };
  const write = { tool_name: "Write", tool_input: { file_path: shop.at("api/orders.ts") } };
  expect(await send("sessionStart")).toBe("{}\n");
  await user.indexed();
  expect(await send("preToolUse", write)).toBe("{}\n");
  shop.write({ "api/orders.ts": CANCEL_WITH_REASON });
  expect(JSON.parse(await send("postToolUse", write)).additional_context).toMatch(BREAK);
  expect(await send("Stop", { cwd: shop.path }, "claude-code")).toBe("");
  expect(await send("stop", { status: "aborted", loop_count: 0 })).toBe("{}\n");
  expect(JSON.parse(await send("stop", { status: "completed", loop_count: 0 })).followup_message).toContain(
    "sweep.ts:3",
  );
});

it("has a front that is small, since every event loads it", () => {
  expect(statSync(CLI.replace(".cjs", ".hook.cjs")).size).toBeLessThan(32 * 1024);
});

describe("never harms the host", () => {
  it("exits with 0 and no reply for bad arguments and bad events", async () => {
    const { fovea } = machine();
    for (const [args, input] of [
      ["hook", "{}"],
      ["hook vim", "{}"],
      ["hook codex --colour", "{}"],
      ["hook codex", "[1"],
      ["hook gemini", "null"],
    ] as const)
      expect(await fovea(args, { input })).toEqual({ ...SILENT, stderr: expect.stringMatching(/^fovea: .*\n$/) });
    const odd = { hook_event_name: "constructor", session_id: 1, tool_input: [], tool_calls: [null] };
    expect(await fovea("hook claude-code", { input: JSON.stringify(odd) })).toEqual(SILENT);
  });

  it("does nothing in the home folder, outside a repository, or in a folder that has gone", async () => {
    const user = machine({ "a.ts": CANCEL });
    user.home.init();
    for (const cwd of [user.home.path, tempFolder(SHOP).path, user.own.at("gone")]) {
      const input = JSON.stringify({ hook_event_name: "SubagentStart", session_id: "s", cwd });
      expect(await user.fovea("hook claude-code", { input })).toEqual(SILENT);
    }
    expect(treeOf(user.own.folder("cache"))).toEqual({});
  });

  it("exits with 0 when the parser, the cache or the settings fail", async () => {
    const { shop, user, eventOf, editOf } = await session();
    shop.write({ "api/orders.ts": CANCEL_WITH_REASON });
    const input = eventOf("PostToolUse", editOf("api/orders.ts"));
    const failed = { ...SILENT, stderr: expect.stringMatching(/^fovea: /) };
    expect(await user.fovea("hook claude-code", { input, env: { FOVEA_AST_GREP: user.own.at("none") } })).toEqual(
      failed,
    );
    expect(await user.fovea("hook claude-code", { input, env: { FOVEA_CACHE_DIR: shop.at("api/orders.ts") } })).toEqual(
      failed,
    );
    expect(await user.fovea("hook claude-code --settings none.json", { input })).toEqual(failed);
  });

  it("answers a start and a prompt while the first index is still under way", async () => {
    const [shop, user] = [tempRepository(SHOP), machine()];
    const gate = `until [ -e '${user.own.at("open")}' ]; do /bin/sleep 0.05; done`;
    user.own.write({ "ast-grep": `#!/bin/sh\n${gate}\nexec '${TOP}/node_modules/.bin/ast-grep' "$@"\n` });
    chmodSync(user.own.at("ast-grep"), 0o755);
    for (const name of ["SessionStart", "UserPromptSubmit"]) {
      const input = JSON.stringify({ hook_event_name: name, session_id: "s", cwd: shop.path });
      expect(await user.fovea("hook codex", { input, env: { FOVEA_AST_GREP: user.own.at("ast-grep") } })).toEqual(
        SILENT,
      );
    }
    expect(user.isBusy()).toBe(true);
    user.own.write({ open: "" });
    await user.indexed();
  });

  it("keeps no word of a shell line", async () => {
    const { user, shell } = await session();
    await shell("export TOKEN=hunter2; cat hunter2 api/orders.ts");
    const kept = JSON.stringify(treeOf(user.own.folder("cache/hooks")));
    expect(kept).toContain("api/orders.ts");
    expect(kept).not.toContain("hunter2");
  });
});
