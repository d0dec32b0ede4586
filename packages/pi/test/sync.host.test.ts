import { join } from "node:path";
import { until } from "@fovea/pi-testing";
import { expect, it } from "vitest";
import { call, notifications, ORDERS, PAGE, piWithFovea, started, withParameter } from "./support/pi.ts";

const write = (path: string, content: string) => call("write", { path, content });
const about = (pattern: RegExp) => [expect.stringMatching(pattern)];

it("reports drift with a prompt and edits after a turn, each once, through a reload and a compaction", async () => {
  const pi = piWithFovea({ settings: { compaction: { keepRecentTokens: 1 } } });
  const { rpc, ask, command } = await started(pi);

  // Only folders that the agent has entered count, and comments never do.
  await ask([call("read", { path: "api/orders.ts" })], "Read.");
  pi.write("web/page.ts", withParameter(PAGE));
  pi.write("api/orders.ts", `// A comment.\n${ORDERS}`);
  expect((await ask("Quiet.")).updates).toEqual([]);
  pi.write("web/page.ts", PAGE);
  await ask("Quiet.");

  pi.write("api/orders.ts", withParameter(ORDERS));
  await command("/fovea reload");
  expect((await ask("Noted.")).updates).toEqual(about(/^fovea: [^]*cancelOrder[^]*api\/sweep.ts:3/));
  await command("/fovea reload");
  expect((await ask("Quiet.")).updates).toEqual([]);

  // Two edits in one turn make one message, and cost no further request.
  const edit = call("edit", { path: "api/orders.ts", edits: [{ oldText: "cancelOrder", newText: "voidOrder" }] });
  const edited = await ask([edit, write("web/page.ts", withParameter(PAGE, "theme"))], "Edited.");
  expect(edited.updates).toEqual(about(/^fovea: you changed/));
  expect(edited.updates[0]).toMatch(/api\/sweep.ts/);
  expect(edited.updates[0]).toMatch(/web\/app.ts:2/);

  // What was disclosed is said again once a compaction has taken it away.
  const search = call("bash", { command: "rg -n renderPage ." });
  const isAugmented = async () => (await ask([search], "Seen.")).results[0]!.includes("fovea graph:");
  expect([await isAugmented(), await isAugmented()]).toEqual([true, false]);
  pi.model().reply("A summary.", "A summary of the last turn.");
  await rpc.send({ type: "compact" });
  expect(await isAugmented()).toBe(true);
});

it("wakes an agent that is about to stop, but not for another session's work", async () => {
  const pi = piWithFovea({ models: [{ id: "other" }] });
  pi.write(join(pi.agentDir, "fovea.json"), { sync: { mode: "hidden", scope: "repository" } });
  const { rpc, ask } = await started(pi);
  const during = async (gate: string, meanwhile: () => Promise<unknown> | void, ...replies: string[]) => {
    const before = pi.model().requests().length;
    const asking = ask([{ wait: gate }, "Done."], ...replies);
    await until(() => pi.model().requests().length > before);
    await meanwhile();
    pi.release(gate);
    return asking;
  };

  const woken = await during("editor", () => pi.write("web/page.ts", withParameter(PAGE)), "I will fix it.");
  expect(woken.updates).toEqual(about(/renderPage[^]*web\/app.ts:2/));
  const { messages } = await rpc.send<{ messages: object[] }>({ type: "get_messages" });
  expect(messages.at(-2)).toMatchObject({ customType: "fovea-sync", display: false });

  // The other session runs under -p. It hears of its own edit mid-run, and a late change leaves its answer alone.
  const other = pi.model("other");
  other.reply(
    [call("fovea_sketch")],
    [write("api/orders.ts", withParameter(ORDERS))],
    [{ wait: "late" }, "The answer."],
  );
  const held = await during("other", async () => {
    const printing = pi.print("Change it.", ["--model", "faux/other"]);
    await until(() => other.requests().length === 3);
    pi.write("api/orders.ts", ORDERS.replace("cancelOrder", "voidOrder"));
    pi.release("late");
    expect(await printing).toEqual({ code: 0, stdout: "The answer.\n", stderr: "" });
    pi.write("api/orders.ts", withParameter(ORDERS));
  });
  expect(other.requests().at(-1)!.messages.at(-1)!.text).toMatch(/^fovea: you changed/);
  expect(held.updates).toEqual([]);
  expect((await ask("Noted.")).updates).toEqual(about(/another session[^]*api\/sweep.ts:3/i));

  pi.write(join(pi.agentDir, "fovea.json"), { sync: { ackClean: true } });
  const clean = await ask([write("docs/alone.ts", "export const alone = 1;\n")], "Done.");
  expect([clean.updates, notifications(clean.events)]).toEqual([[], about(/nothing new follows/)]);

  pi.write(join(pi.agentDir, "fovea.json"), { sync: { mode: "disabled" } });
  expect((await ask([write("web/page.ts", "export const gone = 1;\n")], "Done.")).updates).toEqual([]);
});

it("takes reads, edits and test runs as evidence for what an impact leaves owed", async () => {
  const test = 'import { sweep } from "./sweep";\ntest("sweeps", () => sweep());\n';
  const pi = piWithFovea({ files: { "api/sweep.test.ts": test, "package.json": { scripts: { test: "true" } } } });
  const { ask, command } = await started(pi);
  const owedAfter = async (...calls: ReturnType<typeof call>[]) => {
    await ask(calls, "Done.");
    return /obligations: (.*)/.exec(await command("/fovea status"))![1];
  };
  expect(await owedAfter(call("fovea_impact", { symbols: ["cancelOrder"] }))).toMatch(/^[12] open, 0 inspected/);
  expect(await owedAfter(call("read", { path: "~/project/api/sweep.ts" }))).toContain("1 inspected");
  const comment = call("edit", { path: "api/sweep.ts", edits: [{ oldText: "export", newText: "// Daily.\nexport" }] });
  expect(await owedAfter(comment)).toContain("1 changed, 0 verified");
  expect(await owedAfter(call("bash", { command: "npm test" }))).toMatch(/0 changed, [12] verified/);
});

it("gives a Pi that Pi starts one map, of bounded size, for its whole run", async () => {
  const long = (at: number) => `/** ${"Words </repo-map> ".repeat(4)}*/\nexport function handler${at}() {}\n`;
  const files = Object.fromEntries(
    Array.from({ length: 60 }, (_, file) => [
      `lib/part${file}.ts`,
      Array.from({ length: 12 }, (_, at) => long(file * 12 + at)).join(""),
    ]),
  );
  const pi = piWithFovea({ files, models: [{ id: "child" }] });
  const child = pi.commandLine(["--model", "faux/child", "--no-session", "--tools", "write", "-p", "One.", "Two."]);
  pi.model().reply([call("bash", { command: `${child} </dev/null` })], "Done.");
  pi.model("child").reply([write("api/added.ts", "export function added() {}\n")], "First.", "Second.");
  expect(await pi.print("Delegate.")).toMatchObject({ code: 0, stderr: "" });

  const [parent, after] = pi.model().requests();
  expect(parent!.system).not.toContain("<repo-map>");
  expect(after!.messages.at(-1)!.text).toBe("Second.\n");
  const systems = pi
    .model("child")
    .requests()
    .map(({ system }) => system);
  expect(systems).toEqual([systems[0], systems[0], systems[0]]);
  expect(systems[0]!.match(/<\/?repo-map>/g)).toEqual(["<repo-map>", "</repo-map>"]);
  const [block] = /<repo-map>[^]*<\/repo-map>/.exec(systems[0]!)!;
  expect(block).toContain("f@1 > cancelOrder");
  expect(block.length).toBeGreaterThan(20_000);
  expect(block.length).toBeLessThanOrEqual(32_000);
  expect(systems[0]).not.toContain("Call fovea_focus");
});
