import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { until } from "@fovea/pi-testing";
import { expect, it } from "vitest";
import { call, CHECKOUT, notifications, ORDERS, piWithFovea, started, withParameter } from "./support/pi.ts";

it("offers the tools, answers as the command line does, and serves scripts and searches", async () => {
  const pi = piWithFovea();
  pi.write("../other/main.py", "def elsewhere():\n    pass\n");
  pi.write("api/orders.ts", withParameter(ORDERS));
  const { rpc, ask, command } = await started(pi, ["--tools", "+codemode,+grep"]);
  const cli = (...args: string[]) =>
    execFileSync(process.execPath, [join(CHECKOUT, "dist/fovea.cjs"), ...args], {
      cwd: pi.cwd,
      env: pi.env,
      encoding: "utf8",
    }).trimEnd();

  const { requests, results, events } = await ask(
    [call("fovea_focus", { query: "cancelOrder" }), call("fovea_dwell"), call("fovea_impact")],
    [call("fovea_sketch"), call("fovea_tree"), call("fovea_focus", { query: "elsewhere", root: "~/other" })],
    [call("fovea_focus", { query: "x", root: "nowhere" })],
    "Done.",
  );
  const { tools, system } = requests[0]!;
  expect(tools.filter((name) => name.startsWith("fovea_")).sort()).toEqual(
    ["dwell", "focus", "impact", "sketch", "tree"].map((name) => `fovea_${name}`),
  );
  expect(system).toMatch(/Call fovea_focus before grep[^]*<name>fovea<\/name>/);
  expect(system).not.toContain("<repo-map>");
  const [focus, dwell, impact, sketch, tree, elsewhere, nowhere] = results;
  expect(focus).toContain("api/sweep.ts:3");
  expect([focus, impact, sketch, tree]).toEqual([
    cli("focus", "cancelOrder"),
    cli("impact"),
    cli("sketch"),
    cli("tree"),
  ]);
  expect(dwell).toContain("cancelOrder");
  expect(elsewhere).toContain("main.py:1-2");
  expect(nowhere).toBe(`${pi.cwd}/nowhere does not exist`);
  const ends = events.filter(({ type }) => type === "tool_execution_end");
  expect(ends.map(({ isError }) => isError)).toEqual([false, false, false, false, false, false, true]);
  const { sessionFile } = await rpc.send<{ sessionFile: string }>({ type: "get_state" });
  const saved = readFileSync(sessionFile, "utf8")
    .split("\n")
    .find((line) => line.includes('"toolResult"'))!;
  expect(JSON.parse(saved).message.details).toEqual({ ok: true, tokens: expect.any(Number) });
  expect(saved).not.toContain("structuredContent");

  // A script gets data. Its searches stay plain, and the model gets their section after its result.
  const code = `
    const { text, ok, details } = await tools.fovea_focus({ query: "sweep", fresh: true });
    const { output } = await tools.bash({ command: "rg -l --no-heading 'function sweep' api" });
    const lines = (await tools.grep({ pattern: "sweep" })).split("\\n");
    return [text.split(":")[0], ok, details.as, output.trim(), lines.length].join(" ");`;
  const [script] = (await ask([call("codemode", { code })], "Done.")).results;
  expect(script).toMatch(/api\/sweep.ts true symbol api\/sweep.ts 1\s+fovea graph:\napi\/sweep.ts:2-4/);

  const searches = [
    call("bash", { command: "rg -n cancelOrder ." }),
    call("grep", { pattern: "renderPage" }),
    call("grep", { pattern: "render.*Page" }),
    call("grep", { pattern: "cancelled" }),
    call("bash", { command: "echo app | grep app" }),
  ];
  const [inBash, symbol, ...plain] = (await ask(searches, "Done.")).results;
  expect(inBash).toMatch(/api\/sweep.ts:3: {2}return cancelOrder[^]*\nfovea graph:\napi\/orders.ts:1-3/);
  expect(symbol).toMatch(/web\/app.ts:2: export const app[^]*\nfovea graph:\nweb\/page.ts:1-3/);
  expect(plain).toEqual([expect.stringContaining("web/page.ts:1:"), expect.stringContaining("orders.ts:2:"), "app\n"]);
  expect(plain.join()).not.toContain("fovea");

  expect(await command("/fovea")).toMatch(
    /^fovea \d.*\nindexed: 4 files[^]*\nsync: enabled, scope session \(api, web\)\ngrep: augment\n/,
  );
  expect(await command("/fovea toString")).toBe("Usage: /fovea status | settings | reset | reload");
  await command("/fovea reset");
  expect(await command("/fovea status")).toContain("(no folder entered yet)");
  expect(await rpc.close()).toMatchObject({ code: 0, stderr: "" });
});

it("follows the grep mode from prompt to prompt, and a project's file only once it is trusted", async () => {
  const pi = piWithFovea({ files: { ".pi/fovea.json": { tools: { grepMode: "off" } } } });
  const globalFile = join(pi.agentDir, "fovea.json");
  pi.write(globalFile, '\uFEFF// Mine.\r\n{ "grep": { "mode": "replace", }, }\r\n');
  const { rpc, ask, command } = await started(pi);
  expect(notifications(rpc.events)[0]).toMatch(/ignoring .*\.pi\/fovea.json: the project is not trusted/);

  const pattern = "cancelOrder";
  const searches = [{ pattern }, { pattern, context: 1 }, { pattern: "cancel(Order)" }, { pattern: "noSuchName" }];
  const replaced = await ask(
    searches.map((args) => call("grep", args)),
    "Done.",
  );
  expect(replaced.requests[0]!.tools).toContain("grep");
  expect(replaced.results[0]).toMatch(/^fovea graph:\napi\/orders.ts:1-3/);
  expect(replaced.results.slice(1).join()).not.toContain("fovea");
  expect(replaced.results.slice(2)).toEqual([expect.stringContaining("api/sweep.ts:3:"), "No matches found"]);

  pi.write(join(pi.agentDir, "trust.json"), { [pi.cwd]: true });
  const off = await ask([call("bash", { command: "rg -l renderPage web/app.ts" })], "Done.");
  expect(off.requests[0]!.tools).not.toContain("grep");
  expect(off.results).toEqual(["web/app.ts\n"]);

  pi.write(".pi/fovea.json", { astGrep: "./program", grep: { mode: "off" } });
  pi.write(globalFile, '{\n  "grep": { "mode": "off" }\n  "sync": {}\n}');
  const broken = await ask([call("bash", { command: "rg renderPage ." })], "Done.");
  expect(notifications(broken.events)).toEqual([
    `fovea: ignoring ${globalFile}: line 3 is not JSON: comma expected`,
    `fovea: ignoring ${pi.cwd}/.pi/fovea.json: astGrep is not a setting`,
  ]);
  expect(broken.results[0]).toContain("fovea graph:");
  expect(await command("/fovea settings")).toContain("\ngrep.mode: augment\n");
});

it("answers a prompt while indexing is stuck, cancels a call, and leaves no process behind", async () => {
  const pi = piWithFovea();
  const [program, pidFile] = [join(pi.home, "stuck"), join(pi.home, "pid")];
  pi.write(program, `#!/bin/sh\necho $$ > ${pidFile}\nexec sleep 120\n`);
  chmodSync(program, 0o755);
  pi.env.FOVEA_AST_GREP = program;
  const rpc = pi.rpc();
  pi.model().reply([call("write", { path: "api/new.ts", content: "" })], "Hello.");
  await rpc.prompt("Hi.");
  expect(pi.model().requests()).toHaveLength(2);
  const pid = await until(() => existsSync(pidFile) && Number(readFileSync(pidFile, "utf8")));

  pi.model().reply([call("fovea_sketch")]);
  await rpc.send({ type: "prompt", message: "Look." });
  await rpc.waitFor(({ type, toolName }) => type === "tool_execution_start" && toolName === "fovea_sketch");
  await rpc.send({ type: "abort" });
  const end = await rpc.waitFor(({ type, toolName }) => type === "tool_execution_end" && toolName === "fovea_sketch");
  expect(end).toMatchObject({ isError: true, result: { content: [{ text: "cancelled" }] } });
  expect(await rpc.close()).toMatchObject({ code: 0, stderr: "" });
  expect(() => process.kill(Number(pid), 0)).toThrow("ESRCH");
});

it("without ast-grep, says so once and leaves searches and the turn alone", async () => {
  const pi = piWithFovea({ env: { FOVEA_AST_GREP: "/no/such/program" } });
  pi.write(join(pi.agentDir, "fovea.json"), { grep: { mode: "replace" } });
  pi.model().reply([call("grep", { pattern: "cancelOrder" }), call("fovea_sketch")], "The answer.");
  const { stdout, stderr, code } = await pi.print("Look.");
  expect({ stdout, code }).toEqual({ stdout: "The answer.\n", code: 0 });
  expect(stderr).toMatch(/^fovea: .*\/no\/such\/program.*\n$/);
  const [matches, sketch] = pi.model().requests()[1]!.messages.slice(-2);
  expect(matches!.text).toMatch(/api\/sweep.ts:3:[^]*fovea could not answer \(.*\); these are text matches\.$/);
  expect(sketch).toMatchObject({ isError: true, text: expect.stringContaining("FOVEA_AST_GREP") });
});
