import { countTokens } from "@fovea/rendering";
import { Folder, tempFolder } from "@fovea/workspace/testing";
import { describe, expect, it } from "vitest";
import { decodeSettings } from "../../src/hosting/settings-schema.ts";
import { resolveSettings, searchInCommand, symbolQueryOf, toolsOf } from "../../src/index.ts";
import { project } from "../fixture.ts";
import { agentOn, CANCEL_WITH_REASON, SHOP, shop } from "./agents.ts";

describe("settings", () => {
  it("has defaults, under layers, under the environment", () => {
    expect(resolveSettings([decodeSettings(undefined)], {})).toEqual({
      defaultBudget: 512,
      focusBudget: 1500,
      toolTimeoutMs: 120_000,
      sync: {
        mode: "enabled",
        scope: "session",
        budget: 512,
        steerThreshold: 0.15,
        pushFocus: true,
        ackClean: false,
        warmMutations: true,
      },
      grep: { mode: "augment", augmentBudget: 512 },
    });
    const layers = [
      { grep: { mode: "off" }, sync: { mode: "hidden", pushFocus: false } },
      { tools: { defaultBudget: 900, grepMode: "replace" } },
    ].map(decodeSettings);
    expect(resolveSettings(layers, {})).toMatchObject({
      defaultBudget: 900,
      focusBudget: 900,
      sync: { mode: "hidden", pushFocus: false },
      grep: { mode: "replace" },
    });
    for (const word of ["off", "0", "false"])
      expect(resolveSettings(layers, { FOVEA_TURN_SYNC: word }).sync.mode).toBe("disabled");
  });

  it.each([
    [{ snyc: {} }, "snyc is not a setting"],
    [
      { sync: { budget: 12, colour: 1 } },
      "sync.colour is not a setting; sync.budget must be a whole number from 128 to 8192",
    ],
    [{ defaultBudget: 300.5 }, "defaultBudget must be a whole number from 256 to 16000"],
    [{ sync: { steerThreshold: Number.NaN } }, "sync.steerThreshold must be a number from 0.02 to 8"],
    [{ tools: { grepMode: "on" } }, "tools.grepMode must be one of augment, replace, off"],
    [{ sync: { ackClean: "yes" } }, "sync.ackClean must be true or false"],
    [{ sync: true }, "sync must be an object"],
    [[], "settings must be an object"],
  ])("names what is wrong with %j", (input, message) => expect(() => decodeSettings(input)).toThrow(message));
});

describe("tools", () => {
  it("spells arguments as the host does, without the advanced ones", () => {
    const names = (style: Parameters<typeof toolsOf>[0], tool: string) =>
      Object.keys(toolsOf(style).find(({ name }) => name === tool)!.inputSchema.properties);
    expect(names({ names: "snake_case" }, "fovea_tree")).toEqual(["max_bytes", "max_depth", "path"]);
    expect(names({ names: "camelCase", root: true }, "fovea_dwell")).toEqual(["factor", "maxTokens", "root"]);
  });

  it("clamps numbers, and names any other bad argument", async () => {
    const { agent } = await shop();
    expect((await agent.callTool("fovea_focus", { query: "cancel", max_tokens: 1 })).text).toContain("api/sweep.ts:3");
    await expect(agent.callTool("fovea_focus", { query: "a", max_tokens: "x" })).rejects.toThrow("max_tokens must be");
    await expect(agent.callTool("fovea_tree", { repoMap: true })).rejects.toThrow('no option "repoMap"');
    await expect(agent.callTool("fovea_focus", { query: "a", root: "/" })).rejects.toThrow('no option "root"');
    await expect(agent.callTool("fovea_reset", {})).rejects.toThrow("no tool");
    await expect(agent.callTool("fovea_sketch", {}, { signal: AbortSignal.abort() })).rejects.toThrow("cancelled");
  });

  it("takes an empty argument as none, and one item as a list", async () => {
    const { agent } = await shop();
    const impact = await agent.callTool("fovea_impact", { files: "api/orders.ts", symbols: [], base: "" });
    expect(impact.text).toContain("api/sweep.ts");
    const focus = await agent.callTool("fovea_focus", { query: "cancel", kind: "", language: "", path: "" });
    expect(focus.text).toContain("api/sweep.ts:3");
    await expect(agent.callTool("fovea_focus", { query: "" })).rejects.toThrow("query must be");
  });

  it("narrows the tree to a folder inside the root, and to no other", async () => {
    const { agent, folder } = await shop();
    const outside = tempFolder({ "private.py": "" });
    folder.link("way-out", outside.path);
    const tree = (path: string) => agent.callTool("fovea_tree", { path });
    const { text } = await tree("web");
    expect(text).toContain("f@1 > render");
    expect(text).not.toContain("orders.ts");
    for (const path of ["..", outside.path, outside.at("missing"), "way-out"])
      await expect(tree(path), path).rejects.toThrow("outside");
    await expect(tree("web/app.ts")).rejects.toThrow("not a folder");
  });

  it("keeps an update pending through a failed call, and delivers it inside the next one's budget", async () => {
    const callers = Array.from({ length: 40 }, (_, at) => [`api/caller${at}.ts`, SHOP["api/sweep.ts"]]);
    const { agent, edit } = await shop({}, Object.fromEntries(callers));
    await edit({ "api/orders.ts": CANCEL_WITH_REASON });
    const focus = (args: object) =>
      agent.callTool("fovea_focus", { query: "cancel", max_tokens: 300, ...args }, { withUpdate: true });
    await expect(focus({ path: "nowhere" })).rejects.toThrow("nowhere");
    const { text } = await focus({});
    expect(text).toMatch(/^api\/orders.ts:1-3[^]*\n\nfovea: you changed/);
    expect(countTokens(text)).toBeLessThanOrEqual(300);
    expect((await focus({})).text).not.toContain("fovea: you");
  });

  it("keeps each agent's focus apart, and forgets it on request", async () => {
    const mine = await shop();
    const theirs = await agentOn(mine, {}, "b");
    const dwell = async ({ agent }: typeof theirs) => (await agent.callTool("fovea_dwell", {})).text;
    await mine.agent.callTool("fovea_focus", { query: "cancel" });
    expect(await dwell(theirs)).toContain("no focus");
    await mine.agent.end();
    const resumed = await agentOn(mine);
    expect(await dwell(resumed)).not.toContain("no focus");
    expect(await resumed.agent.status()).toContain("sync: enabled, scope session (api)");
    await resumed.agent.end({ forget: true });
    expect(await dwell(await agentOn(mine))).toContain("no focus");
  });

  it("loses nothing to a check that runs out of time", async () => {
    const { agent, edit } = await shop();
    await edit({ "api/orders.ts": CANCEL_WITH_REASON });
    expect((await agent.check("turn", { withinMs: 0 })).details.status).toBe("late");
    expect((await agent.check("turn")).action).toBe("steer");
  });
});

describe("obligations", () => {
  it("are entered by an update, and moved by reads, edits and tests that really passed", async () => {
    const test = 'import { sweep } from "./sweep";\ntest("sweeps", () => sweep());\n';
    const { agent, edit } = await shop({}, { "api/sweep.test.ts": test });
    const owed = async () => /obligations: .*?1 (\w+)/.exec(await agent.status())?.[1];
    const run = (command: string, exitCode = 0, directory?: string) =>
      void agent.noteShell(command, exitCode, directory);
    await edit({ "api/orders.ts": CANCEL_WITH_REASON });
    await agent.check("turn");
    run("cat api/sweep.ts", 0, "web");
    expect(await owed()).toBe("open");
    run("cd api && sed -n 1,9p sweep.ts");
    expect(await owed()).toBe("inspected");
    await edit({ "api/sweep.ts": SHOP["api/sweep.ts"].replace('"a"', '"a", "old"') });
    run("npm test", 1);
    run("npm test", 0, "web");
    for (const line of ["npm test | tail", "npm test\necho done", "npx vitest run -t other", "npx jest web"]) run(line);
    // The runners of other languages pass without these tests.
    for (const line of ["go test ./...", "pytest", "cargo test"]) run(line);
    expect(await owed()).toBe("changed");
    run("cd api && CI=1 npx vitest run sweep.test.ts 2>&1");
    expect(await owed()).toBe("verified");
  });

  it("move without sync, also in a folder that is reached through a link", async () => {
    const { folder, runtime } = project(SHOP);
    const linked = new Folder(tempFolder().link("alias", folder.path).at("alias"));
    const { agent, edit } = await agentOn({ folder: linked, runtime }, { "sync.mode": "disabled" });
    await agent.callTool("fovea_impact", { symbols: ["cancel"] });
    await edit({ "api/sweep.ts": "" });
    expect(await agent.status()).toContain("1 changed");
  });

  it.each([
    ["go test", undefined, "open"],
    ["go test", "jobs", "verified"],
    ["go test ./jobs", undefined, "verified"],
    ["go test ./...", undefined, "verified"],
  ])("of a Go package, after `%s` in %s, are %s", async (command, directory, status) => {
    const { agent } = await shop(
      {},
      {
        "go.mod": "module shop\n",
        "jobs/pay.go": "package jobs\nfunc Pay() {}\n",
        "jobs/run.go": "package jobs\nfunc Run() { Pay() }\n",
        "jobs/run_test.go": "package jobs\nfunc TestRun(t *T) { Run() }\n",
      },
    );
    await agent.callTool("fovea_impact", { symbols: ["Pay"] });
    await agent.noteShell(command, 0, directory);
    expect(/obligations: .*?[1-9] (\w+)/.exec(await agent.status())?.[1]).toBe(status);
  });
});

describe("grep", () => {
  it.each([
    ["CreateUser", "CreateUser"],
    [String.raw`\bService\.Cancel\(`, "Service.Cancel"],
    ["def parse_args", "parse_args"],
    ["Store::open", "Store::open"],
    ["api/orders.ts", "api/orders.ts"],
    ["GET /users/{id}", "GET /users/{id}"],
    [String.raw`\b(cancel|refund)\b`, "cancel|refund"],
    [String.raw`cancel\|Store\.open`, "cancel|Store.open"],
    ...["id", "a|b", "cancel|re.*", "foo.*bar", "^import", "cancel$", "not found", "[A-Z]+", "-v", ""].map((text) => [
      text,
      undefined,
    ]),
  ])("reads %j as %j", (pattern, query) => expect(symbolQueryOf(pattern!)).toBe(query));

  it.each([
    ["rg -n cancel", { pattern: "cancel" }],
    [
      "cd web && grep -rn --include='*.ts' \"cancel\" src 2>/dev/null | head",
      { pattern: "cancel", path: "src", directory: "web" },
    ],
    ["git grep -w -C 3 -e cancel -- a b", { pattern: "cancel" }],
    ["rg -e cancel -e refund api", { pattern: "cancel|refund", path: "api" }],
    ["rg -t ts -g '!*.d.ts' cancel", { pattern: "cancel" }],
    ...["npm test | grep cancel", "grep -v cancel a", "rg --files", "echo rg cancel", "rg ${"].map((line) => [
      line,
      undefined,
    ]),
  ] as [string, object?][])("finds the search in %s", async (line, search) =>
    expect(await searchInCommand(line)).toEqual(search),
  );

  it("adds a section once, and nothing on a miss", async () => {
    const { agent } = await shop();
    for (const search of [
      { pattern: "cancelled" },
      { pattern: "Cancel" },
      { pattern: "cancel", path: "web" },
      { pattern: "cancel", directory: ".." },
    ])
      expect(await agent.grep(search)).toEqual({ kind: "native" });
    expect((await agent.callTool("fovea_dwell", {})).text).toContain("no focus");
    expect(await agent.grep({ pattern: "cancel", path: "." })).toMatchObject({
      answer: { text: expect.stringMatching(/^fovea graph:\napi\/orders.ts:1-3/) },
    });
    expect(await agent.grep({ pattern: "cancel" })).toEqual({ kind: "native" });
  });

  it("answers a list of names, and keeps the source for a focus", async () => {
    const { agent } = await shop();
    expect(await agent.grep({ pattern: "absent|missing" })).toEqual({ kind: "native" });
    const section = await agent.grep({ pattern: "absent|cancel" });
    expect(section).toMatchObject({ answer: { text: expect.stringContaining("api/orders.ts:1-3") } });
    expect(section).toMatchObject({ answer: { text: expect.not.stringContaining("\t") } });
  });

  it("sends source again once the model has lost it, or never had it", async () => {
    const { agent } = await agentOn(project(SHOP), { "grep.mode": "replace" });
    const hasBody = async () =>
      /^1\t/m.test((await agent.callTool("fovea_focus", { query: "api/orders.ts:1-3" })).text);
    expect(await agent.grep({ pattern: "Cancel" })).toEqual({ kind: "native" });
    expect([await hasBody(), await hasBody()]).toEqual([true, false]);
    await agent.resetDisclosure();
    expect(await hasBody()).toBe(true);
  });

  it("falls back with a note when the graph cannot be built, and fails no check", async () => {
    const opened = project(SHOP, { FOVEA_AST_GREP: "/nonexistent/ast-grep" });
    const { agent, errors } = await agentOn(opened, { "grep.mode": "replace" });
    expect(await agent.grep({ pattern: "cancel" })).toEqual({
      kind: "native",
      note: expect.stringContaining("ast-grep"),
    });
    expect((await agent.check("turn")).details.status).toBe("failed");
    expect(errors.splice(0)).toHaveLength(3);
  });
});
