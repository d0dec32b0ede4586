import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { countTokens } from "@fovea/rendering";
import { tempFolder, tempRepository } from "@fovea/workspace/testing";
import { describe, expect, it } from "vitest";
import { CANCEL_WITH_REASON, CLI, connect, environment, gatedAstGrep, NODE, SERVER, SHOP } from "./client.ts";

describe("tools", () => {
  it.each([[[SERVER]], [[CLI, "mcp"]]])("are listed and answer, in text alone: %#", async (args) => {
    const { client, result, call } = await connect({ cwd: tempRepository(SHOP).at("web"), args });
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name.slice("fovea_".length)).sort()).toEqual([
      "dwell",
      "focus",
      "impact",
      "sketch",
      "tree",
    ]);
    expect(tools.every(({ annotations, outputSchema }) => annotations?.readOnlyHint && !outputSchema)).toBe(true);
    expect(client.getInstructions()!.split("\n")[0]).toMatch(/^fovea maps .*fovea_focus.*\.$/);
    const told = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
    expect(countTokens(client.getInstructions()! + JSON.stringify(told))).toBeLessThanOrEqual(1100);

    expect(await result("focus", { query: "cancel" })).toEqual({
      content: [{ type: "text", text: expect.stringContaining("api/sweep.ts:3") }],
    });
    expect(await call("dwell")).not.toMatch(/^error|no focus/);
    expect(await call("sketch")).toContain("api/");
    expect(await call("tree")).toContain("orders.ts");
    expect(await call("impact", { symbols: ["cancel"] })).toContain("api/sweep.ts");
  });

  it("gives a tool error for bad arguments, and lives on", async () => {
    const { call } = await connect({ cwd: tempRepository(SHOP).path });
    expect(await call("focus")).toBe("error: query is required");
    expect(await call("focus", { query: 5 })).toBe("error: query must be some text, not 5");
    expect(await call("focus", { query: "a", depth: 1 })).toBe('error: there is no option "depth"');
    expect(await call("impact", { base: "nowhere" })).toMatch(/^error: .*nowhere/);
    await expect(call("reset")).rejects.toThrow('-32602: there is no tool "fovea_reset"');
    expect(await call("focus", { query: "cancel", max_tokens: 1e9 })).toContain("api/orders.ts:1-3");
  });

  it("answers from the edited files, and one of several concurrent results carries the update", async () => {
    const folder = tempRepository(SHOP);
    const { call } = await connect({ cwd: folder.path });
    await call("sketch");
    folder.write({ "api/orders.ts": CANCEL_WITH_REASON });
    const texts = await Promise.all(
      ["cancel", "render", "sweep", "app"].map((query) => call("focus", { query, max_tokens: 256 })),
    );
    expect(texts.map((text) => text.split(":")[0])).toEqual([
      "api/orders.ts",
      "web/page.ts",
      "api/sweep.ts",
      "web/app.ts",
    ]);
    expect(texts[0]).toContain("why: string");
    expect(texts.filter((text) => /\n\nfovea: [^]*broken:[^]*api\/sweep.ts:3/.test(text))).toHaveLength(1);
    expect(Math.max(...texts.map(countTokens))).toBeLessThanOrEqual(256);
    folder.write({ "web/page.ts": "export const other = 1;\n" });
    const tree = await call("tree", { max_bytes: 2048 });
    expect(tree).toContain("render was removed");
    expect(Buffer.byteLength(tree)).toBeLessThanOrEqual(2048);
  });

  it("sends no update when sync is off, and refuses bad settings by name", async () => {
    const folder = tempRepository(SHOP);
    const { call } = await connect({ cwd: folder.path, env: { FOVEA_TURN_SYNC: "off" } });
    await call("sketch");
    folder.write({ "api/orders.ts": CANCEL_WITH_REASON, "settings.json": '\uFEFF{ "sync": { "mood": 1 } }' });
    expect(await call("focus", { query: "render" })).not.toContain("fovea: ");
    expect(
      spawnSync(NODE, [SERVER, "--settings", folder.at("settings.json")], { encoding: "utf8", env: environment() }),
    ).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("sync.mood is not a setting"),
    });
  });
});

describe("while indexing", () => {
  it("shakes hands, drops a cancelled call, and reports progress to the next", async () => {
    const gate = gatedAstGrep();
    const { client, call } = await connect({ cwd: tempRepository(SHOP).path, env: gate.env });
    await gate.reached();
    const cancel = new AbortController();
    const cancelled = call("sketch", {}, { signal: cancel.signal });
    const progress: number[] = [];
    const answer = call("focus", { query: "cancel" }, { onprogress: (step) => progress.push(step.progress) });
    expect((await client.listTools()).tools).toHaveLength(5);
    cancel.abort();
    await expect(cancelled).rejects.toThrow("abort");
    gate.open();
    expect(await answer).toContain("api/sweep.ts:3");
    expect(progress[0]).toBeGreaterThan(0);
  });

  it.each(["stdin closes", "SIGTERM"])("exits with its children when %s", async (how) => {
    const gate = gatedAstGrep();
    const server = spawn(NODE, [SERVER, tempRepository(SHOP).path], { env: environment(gate.env) });
    const clientInfo = { name: "test", version: "1" };
    for (const message of [
      { id: 1, method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo } },
      { method: "notifications/initialized" },
      { id: 2, method: "tools/call", params: { name: "fovea_sketch" } },
    ])
      server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    const child = await gate.reached();
    if (how === "SIGTERM") server.kill();
    else server.stdin.end();
    expect(await once(server, "exit")).toEqual([0, null]);
    expect(() => process.kill(child, 0)).toThrow("ESRCH");
  });
});

describe("roots", () => {
  const named = (name: string) => tempRepository({ [`src/${name}.ts`]: `export function ${name}() {}\n` });

  it("are the argument before the client's, and follow the client's when they change", async () => {
    const [given, first, second, cwd] = [named("given"), named("first"), named("second"), named("working").path];
    const roots = [first.path, second.path];
    const fixed = await connect({ cwd, roots, args: [SERVER, given.path] });
    expect(await fixed.call("tree")).toContain("given.ts");
    expect(await fixed.call("tree", { root: first.path })).toMatch(/^error: root must be a folder inside/);

    const { client, call } = await connect({ cwd, roots });
    expect(await call("tree")).toContain("first.ts");
    expect(await call("focus", { query: "second", root: second.path })).toMatch(/^src\/second.ts:1/);
    expect(await call("focus", { query: "first", root: "src" })).toMatch(/^first.ts:1/);
    first.link("way-out", given.path);
    for (const root of ["..", given.path, "way-out", given.at("missing")])
      expect(await call("tree", { root })).toMatch(/^error: root must be a folder inside/);
    roots.shift();
    await client.sendRootsListChanged();
    expect(await call("tree")).toContain("second.ts");
    expect(await call("tree", { root: first.path })).toMatch(/^error: root must be/);
  });

  it("leave out one that is on another machine", async () => {
    const { call } = await connect({ cwd: tempFolder().path, roots: ["file://elsewhere/shop", named("near").path] });
    expect(await call("tree")).toContain("near.ts");
  });

  it("asks for one in the home folder and in /", async () => {
    const home = tempFolder();
    home.folder("shop").init().commit("Start", SHOP);
    const { call } = await connect({ cwd: home.path, env: { HOME: home.path } });
    for (const args of [{}, { root: "." }]) expect(await call("sketch", args)).toMatch(/^error: .* too broad.*`root`/);
    expect(await call("focus", { query: "cancel", root: "shop" })).toMatch(/^api\/orders.ts:1-3/);
    expect(await (await connect({ cwd: "/" })).call("tree")).toMatch(/^error: \/ is too broad/);
  });
});
