import { readFileSync } from "node:fs";
import { tempFolder } from "@fovea/workspace/testing";
import { expect, it, vi } from "vitest";
import { startDsh } from "./support/host.ts";
import { CANCEL_WITH_REASON, controlledParser, setEnv, shop } from "./support/shop.ts";

const NO_SYNC = { sync: { mode: "disabled" } };

it("answers the five tools in a turn, with whole values for programs", async () => {
  const folder = shop().write({ "api/orders.ts": CANCEL_WITH_REASON });
  const { turn, call } = await (await startDsh()).agentIn(folder.path);
  const calls = [
    ["fovea_sketch", { max_tokens: 1 }],
    ["fovea_tree", {}],
    ["fovea_focus", { query: "cancelOrder", fresh: true, kind: "function" }],
    ["fovea_dwell", { factor: 3 }],
    ["fovea_impact", { include_uncommitted: true }],
  ] as const;
  const { results, requests } = await turn(...calls);
  expect(results[0]).toContain("api/");
  expect(results[1]).toContain("render");
  expect(results[2]).toMatch(/api\/orders\.ts:1-3[^]*api\/sweep\.ts/);
  expect(results[3]).toContain("cancelOrder");
  expect(results[4]).toMatch(/api\/sweep\.ts:3/);
  expect(requests[0].system).toContain("Call fovea_focus before grep");
  expect(requests[0].system).not.toContain("<repo-map");
  const parametersOf = (tool: string) =>
    Object.keys(requests[0].tools.find(({ name }) => name === tool).parameters.properties).sort();
  expect(parametersOf("fovea_focus")).toEqual([
    "also",
    "brief",
    "fresh",
    "ignore_case",
    "kind",
    "language",
    "max_tokens",
    "path",
    "query",
    "regex",
  ]);
  expect(parametersOf("fovea_impact")).toEqual([
    "base",
    "files",
    "include_uncommitted",
    "max_tokens",
    "staged",
    "symbols",
  ]);

  for (const [name, args] of calls) {
    const { value, content } = await call(name, args);
    expect(value).toEqual({ text: content[0].text, tokens: expect.any(Number), details: expect.any(Object) });
  }
  for (const [args, complaint] of [
    [{}, "query"],
    [{ query: "sweep", root: ".." }, "root"],
    [{ query: 7 }, "query"],
    ["sweep", "JSON object"],
  ])
    expect((await call("fovea_focus", args)).error.message).toContain(complaint);
});

it("maps the working directory and nothing above it, in git or not, with no optional service", async () => {
  const home = tempFolder({ "private.py": "" });
  setEnv("HOME", home.path);
  const { agentIn } = await startDsh(undefined, { bare: true });
  const tree = async (cwd?: string) => (await (await agentIn(cwd)).turn(["fovea_tree", {}])).results[0];
  const below = await tree(shop().at("web"));
  expect(below).toContain("page.ts");
  expect(below).not.toContain("orders");
  const plain = tempFolder({ "lib/main.py": "def plain():\n    pass\n" });
  expect(await tree(plain.path)).toContain("plain");
  expect(await tree()).toContain("working directory");
  expect(await tree(home.path)).toContain("too broad");
  expect(await tree(tempFolder().link("alias", home.path).at("alias"))).toContain("too broad");
});

it("keeps the tree within what DSH shows whole", async () => {
  const names = Array.from({ length: 700 }, (_, at) => `${String(at).padStart(80, "n")}.txt`);
  const folder = tempFolder(Object.fromEntries(names.map((name, at) => [`part${at % 20}/${name}`, ""])));
  const { results } = await (await (await startDsh(NO_SYNC)).agentIn(folder.path)).turn(["fovea_tree", {}]);
  expect(results[0]).toContain("limit exceeded");
  expect(Buffer.byteLength(results[0])).toBeGreaterThan(45_000);
  expect(Buffer.byteLength(results[0])).toBeLessThanOrEqual(50_000);
});

it("shares the graph between agents, and keeps their focus apart", async () => {
  const parser = await controlledParser();
  const [{ path }, { agentIn }] = [shop(), await startDsh(NO_SYNC)];
  const [first, second] = [await agentIn(path), await agentIn(path)];
  const focus = ["fovea_focus", { query: "cancelOrder" }];
  const grep = ["grep", { pattern: "render" }];
  const [answer, found, foundAgain] = (await first.turn(focus, grep, grep)).results;
  expect([found, foundAgain].map((text) => text.includes("fovea graph:"))).toEqual([true, false]);
  parser.break();
  expect((await second.turn(["fovea_dwell", {}], focus, grep)).results).toEqual([
    expect.stringContaining("no focus"),
    answer,
    expect.stringContaining("fovea graph:"),
  ]);

  // Compaction takes the section out of the model's context, so it is given again.
  const { session } = first.agent;
  const { seq, data } = session.events.find(({ type }) => type === "user/message");
  session.append("user/message", data, { surfaceOp: { op: "replace", start: seq, end: seq }, sourceEventSeqs: [seq] });
  expect((await first.turn(grep)).results[0]).toContain("fovea graph:");
});

it("spills a cut answer for a tool call, and never for a command", async () => {
  const user = (at: number) =>
    `import { cancelOrder } from "../api/orders";\nexport const job${at} = () => cancelOrder("");`;
  const folder = shop(Object.fromEntries(Array.from({ length: 80 }, (_, at) => [`jobs/job${at}.ts`, user(at)])));
  const { turn, command } = await (await startDsh({ defaultBudget: 256 })).agentIn(folder.path);
  const [answer] = (await turn(["fovea_focus", { query: "cancelOrder" }])).results;
  expect(
    readFileSync(/\/\S+fovea_focus\.txt/.exec(answer)![0], "utf8").match(/job\d+\.ts/g)!.length,
  ).toBeGreaterThanOrEqual(80);
  const { text } = await command("/fovea cancelOrder");
  expect(text).toContain("api/orders.ts");
  expect(text).not.toContain(".txt");
});

it("offers /fovea and the skill, and takes everything away when it is unloaded", async () => {
  const folder = shop({
    "api/with space.ts": 'import { sweep } from "./sweep";\nexport const spaced = () => sweep();\n',
  });
  const { ctx, plugin, agentIn } = await startDsh({ grep: { mode: "replace" } });
  const { agent, command, turn } = await agentIn(folder.path);
  for (const [line, kind, text] of [
    ["", "success", "sync: enabled"],
    ["status", "success", "grep: replace"],
    ["sketch", "success", "api/"],
    ["tree", "success", "render"],
    ["tree api", "success", "/api ("],
    ["focus cancelOrder", "success", "api/sweep.ts"],
    ["cancelOrder", "success", "api/sweep.ts"],
    ["dwell 3", "success", "cancelOrder"],
    ['impact api/orders.ts "api/with space.ts"', "success", "api/sweep.ts"],
    ["dwell lots", "error", "factor"],
    ["focus", "error", "/fovea focus <query>"],
  ])
    expect(await command(`/fovea ${line}`), line).toEqual({ kind, text: expect.stringContaining(text) });

  // The model saw none of that.
  const dwell = ["fovea_dwell", {}];
  expect((await turn(dwell, ["fovea_focus", { query: "render" }])).results[0]).toContain("no focus");
  await command("/fovea reset");
  expect((await turn(dwell)).results[0]).toContain("no focus");
  expect((await ctx.skills.get("fovea")).content).toContain("fovea_impact");

  await plugin.dispose();
  expect(JSON.stringify((await turn()).requests.map(({ system, tools }) => [system, tools]))).not.toContain("fovea_");
  expect(ctx.tools.get("grep", agent)).toBe(ctx.tools.get("grep"));
  expect(await ctx.skills.get("fovea")).toBeUndefined();
});

it("gives a subagent one map, in which a comment's braces are plain text", async () => {
  const folder = shop();
  const { turn } = await (await startDsh()).agentIn(folder.path, { origin: "subagent" });
  const { requests } = await turn(["write", { file_path: "web/new.ts", content: "export const fresh = 1;\n" }]);
  expect(requests[0].system).toMatch(/<repo-map[^]*\{\{a:1\}\}[^]*<\/repo-map>/);
  expect(requests[1].system).toBe(requests[0].system);
});

it("ends the parser of a call that is cancelled or too slow, and of an agent that ends", async () => {
  const parser = await controlledParser();
  const folder = shop();
  const { agent, turn, call, dispose } = await (await startDsh(NO_SYNC)).agentIn(folder.path);
  const focus = ["fovea_focus", { query: "cancelOrder", fresh: true }] as const;
  await turn(focus);
  parser.hold();
  folder.write({ "api/orders.ts": CANCEL_WITH_REASON });
  const isRunning = (pid: number) => {
    try {
      return process.kill(pid, 0);
    } catch {
      return false;
    }
  };

  const cancelled = turn(focus);
  const first = await parser.held();
  expect(isRunning(first)).toBe(true);
  agent.cancel({ kind: "user" });
  expect((await cancelled).ending).toBe("aborted");
  expect(isRunning(first)).toBe(false);

  const hasty = await (await startDsh({ ...NO_SYNC, toolTimeoutMs: 1000 })).agentIn(folder.path);
  expect((await hasty.turn(focus)).results[0]).toContain("took more than 1 second");
  // Its first index goes on for the next call.
  const indexing = await parser.held();
  await hasty.dispose();
  await vi.waitUntil(() => !isRunning(indexing), 30_000);

  parser.release();
  expect((await call(...focus)).value.text).toContain("why: string");
  await dispose();
});

it.each([
  [{ budget: 600 }, "budget is not a setting"],
  [{ sync: { mod: "hidden" } }, "sync.mod is not a setting"],
  [{ defaultBudget: 10 }, "defaultBudget must be a whole number from 256 to 16000"],
])("refuses to load with %j", async (config, complaint) => {
  await expect(startDsh(config, { bare: true })).rejects.toThrow(complaint);
});
