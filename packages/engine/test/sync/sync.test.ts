import { Cache, contentHash } from "@fovea/workspace";
import { tempFolder } from "@fovea/workspace/testing";
import { countTokens } from "@fovea/rendering";
import { describe, expect, it } from "vitest";
import { open, project } from "../fixture.ts";
import { agentOn, CANCEL, CANCEL_LOUDLY, CANCEL_WITH_REASON, SHOP, shop } from "../hosting/agents.ts";

const EVERYWHERE = { "sync.scope": "repository" };

describe("drift", () => {
  it("tells of a broken use once", async () => {
    const { agent, edit } = await shop();
    expect((await agent.check("turn")).details.status).toBe("unchanged");
    await edit({ "api/orders.ts": CANCEL_WITH_REASON });
    const verdict = await agent.check("turn");
    expect(verdict).toMatchObject({ action: "steer", visible: true, details: { broken: 1 } });
    expect(verdict.text).toMatchInlineSnapshot(`
      "fovea: you changed api/orders.ts.
      broken:
        cancel (api/orders.ts:1-3) is now \`export function cancel(id: string, why: string)\`; the arguments do not fit at
          api/sweep.ts:3  sweep  return cancel("a");"
    `);
    expect((await agent.check("turn")).action).toBe("none");
  });

  it("recalls the breaks that are still there, but only in an update that is due anyway", async () => {
    const { agent, edit } = await shop({}, { "api/undo.ts": SHOP["api/sweep.ts"].replace("sweep", "undo") });
    await edit({ "api/orders.ts": CANCEL_WITH_REASON });
    expect((await agent.check("turn")).details.broken).toBe(2);
    await edit({ "api/sweep.ts": SHOP["api/sweep.ts"].replace('"a"', '"a", "old"') });
    expect((await agent.check("turn")).action).toBe("none");
    await edit({ "web/page.ts": SHOP["web/page.ts"].replace("render()", "render(at: number)") });
    expect((await agent.check("turn")).text).toMatch(/\nstill broken from earlier: api\/undo\.ts:3$/);
    // A default mends the call without touching it.
    await edit({
      "api/orders.ts": CANCEL_WITH_REASON.replace("why: string", 'why = ""'),
      "web/page.ts": "export const gone = 1;\n",
    });
    const { text } = await agent.check("turn");
    expect(text).toContain("render was removed");
    expect(text).not.toContain("still broken");
  });

  it("leaves out what is merely warm around a break", async () => {
    const nightly = 'import { sweep } from "./sweep";\nexport const nightly = () => sweep();\n';
    const { agent, edit } = await shop({}, { "api/nightly.ts": nightly });
    await edit({ "api/orders.ts": CANCEL_WITH_REASON });
    expect((await agent.check("turn")).text).toMatch(/api\/sweep\.ts:3 .*$/);
  });

  it("tells of the uses of a function with other types, once", async () => {
    const { agent, edit } = await shop();
    await edit({ "api/orders.ts": CANCEL.replace("id: string", "id: number") });
    expect((await agent.check("turn")).text).toMatchInlineSnapshot(`
      "fovea: you changed api/orders.ts.
      api/orders.ts:1-3  export function cancel(id: number)
      changed in types or order, which is not checked; used at (1):
        api/sweep.ts:3  sweep  return cancel("a");"
    `);
    expect((await agent.check("turn")).action).toBe("none");
  });

  it("is silent for comments and formatting, even with acks on", async () => {
    const { agent, edit } = await shop({ "sync.ackClean": true });
    await edit({ "api/orders.ts": `// Voids it.\r\n${CANCEL.replace("id: string", "\n  id : string,\n")}` });
    expect(await agent.check("turn")).toMatchObject({ action: "none", details: { status: "cosmetic" } });
  });

  it("keeps to the folders that the agent has entered, and absorbs the rest", async () => {
    const { agent, folder } = await shop();
    await agent.noteRead("web/app.ts");
    folder.write({ "api/orders.ts": CANCEL_WITH_REASON });
    expect((await agent.check("prompt")).details.status).toBe("elsewhere");
    await agent.callTool("fovea_focus", { query: "sweep" });
    expect((await agent.check("prompt")).details.status).toBe("unchanged");
    folder.remove("api/orders.ts");
    expect((await agent.check("prompt")).text).toContain("api/sweep.ts:1");
  });

  it("starts afresh after a branch switch, but reports a merge", async () => {
    const { agent, folder } = await shop(EVERYWHERE);
    folder.git("switch", "-qc", "other");
    folder.write({ "api/orders.ts": CANCEL_WITH_REASON, "web/page.ts": "export const gone = 1;\n" });
    folder.commit("Change").git("switch", "-q", "main");
    expect((await agent.check("turn")).details.status).toBe("unchanged");
    for (const branch of ["other", "main"]) {
      folder.git("switch", "-q", branch);
      expect((await agent.check("turn")).details.status).toBe("switched");
    }
    folder.git("merge", "-q", "other");
    expect(await agent.check("turn")).toMatchObject({ action: "steer" });
  });

  it("sees a switch back to the commit of the last check", async () => {
    const { agent, folder } = await shop(EVERYWHERE);
    folder.git("switch", "-qc", "other");
    folder.write({ "api/orders.ts": CANCEL_WITH_REASON });
    expect((await agent.check("turn")).action).toBe("steer");
    folder.commit("Change").git("switch", "-q", "main");
    expect((await agent.check("turn")).details.status).toBe("switched");
  });

  it("enrols a nested repository at the first edit, and reports that edit alone", async () => {
    const umbrella = tempFolder({ "top.ts": "export const top = 1;\n" });
    umbrella.folder("shop").init().commit("Start", SHOP);
    const { agent, edit } = await agentOn(open(umbrella));
    await agent.noteRead("shop/api/orders.ts");
    expect((await agent.check("turn")).details.status).toBe("unchanged");
    await edit({ "shop/api/orders.ts": CANCEL_WITH_REASON });
    const { details, text } = await agent.check("turn");
    expect(details).toMatchObject({ changed: [{ path: "shop/api/orders.ts", author: "own" }] });
    expect(text).toContain("shop/api/sweep.ts:3");
  });

  it("enrols a nested repository that a shell wrote to", async () => {
    const opened = project({ "top.ts": "export const top = 1;\n" });
    const nested = opened.folder.folder("shop").init().commit("Start", SHOP);
    const { agent } = await agentOn(opened, EVERYWHERE);
    nested.write({ "api/orders.ts": CANCEL_LOUDLY });
    expect((await agent.check("turn")).action).toBe("none");
    nested.write({ "api/orders.ts": CANCEL_WITH_REASON });
    expect((await agent.check("turn")).text).toContain("shop/api/sweep.ts:3");
  });
});

describe("surprise", () => {
  it("shows the uses of a changed body, or with pull the call that shows them", async () => {
    const [push, pull] = [await shop(), await shop({ "sync.pushFocus": false })];
    for (const { edit } of [push, pull]) await edit({ "api/orders.ts": CANCEL_LOUDLY });
    expect((await push.agent.check("turn")).text).toMatchInlineSnapshot(`
      "fovea: you changed api/orders.ts.
      api/orders.ts:1-3  export function cancel(id: string)
      used at:
        api/sweep.ts:3  sweep  return cancel("a");"
    `);
    expect((await pull.agent.check("turn")).text).toMatchInlineSnapshot(`
      "fovea: you changed api/orders.ts.
      affected:
        api/sweep.ts:2-4  sweep  (calls cancel)
      next: fovea_focus({"query":"api/orders.ts:1"})"
    `);
  });

  it("says nothing of callers that the agent has read, nor of what a changed function calls", async () => {
    const { agent, edit } = await shop({ "sync.ackClean": true });
    await agent.noteShell("cat api/sweep.ts | head -5", 0);
    await edit({
      "api/orders.ts": CANCEL_LOUDLY,
      "web/app.ts": SHOP["web/app.ts"].replace("render()", "render() + 1"),
    });
    expect(await agent.check("turn")).toMatchObject({ action: "ack", details: { status: "clean", surprise: 0 } });
  });

  it.each([CANCEL_LOUDLY, CANCEL_WITH_REASON, ""])("speaks once however often an edit flips: %j", async (edited) => {
    const { agent, edit } = await shop();
    const actions = [];
    for (const content of [edited, CANCEL, edited, CANCEL]) {
      await edit({ "api/orders.ts": content });
      actions.push((await agent.check("turn")).action);
      // A check with no drift lets the latch go, so it is the memory that keeps quiet.
      await agent.check("turn");
    }
    expect(actions).toEqual(["steer", "none", "none", "none"]);
  });

  it("stays quiet for another edit of the same spot, until disclosure is reset", async () => {
    const { agent, edit } = await shop();
    const after = async (word: string) => {
      await edit({ "api/orders.ts": CANCEL.replace("cancelled", word) });
      const { action } = await agent.check("turn");
      await agent.check("turn");
      return action;
    };
    expect([await after("one"), await after("two")]).toEqual(["steer", "none"]);
    await agent.resetDisclosure();
    expect(await after("three")).toBe("steer");
  });

  it("holds to the threshold, which a broken use skips", async () => {
    const { agent, edit } = await shop({ "sync.steerThreshold": 8, "sync.mode": "hidden" });
    await edit({ "api/orders.ts": CANCEL_LOUDLY });
    expect((await agent.check("turn")).action).toBe("none");
    await edit({ "api/orders.ts": CANCEL_WITH_REASON });
    expect(await agent.check("turn")).toMatchObject({ action: "steer", visible: false });
  });

  it("reports a route that comes or goes whatever the threshold, and once", async () => {
    const server = 'import express from "express";\nconst app = express();\napp.get("/orders", () => 1);\n';
    const { agent, edit } = await shop({ "sync.steerThreshold": 8 }, { "api/server.ts": server });
    await edit({ "api/server.ts": server.replace("/orders", "/carts") });
    expect((await agent.check("turn")).text).toContain(
      "routes:\n  removed GET /orders  was in api/server.ts\n  added GET /carts  api/server.ts:3",
    );
    await edit({ "api/server.ts": server });
    expect((await agent.check("turn")).action).toBe("none");
  });

  it("names a file that has always changed with the edited one", async () => {
    const opened = project(SHOP);
    for (let turn = 0; turn < 12; turn++) {
      opened.folder.commit("Both", {
        "api/a.ts": `export const a = ${turn};`,
        "api/b.ts": `export const b = ${turn};`,
      });
      opened.folder.commit("Other", { "web/c.ts": `export const c = ${turn};` });
      opened.folder.commit("Another", { "web/d.ts": `export const d = ${turn};` });
    }
    const { agent, edit } = await agentOn(opened, { "sync.steerThreshold": 0.1 });
    await edit({ "api/a.ts": "export const a = 99;" });
    expect((await agent.check("turn")).text).toContain("? api/b.ts  changed with api/a.ts in 12 of 12 commits");
  });

  it("fits its budget", async () => {
    const callers = Array.from({ length: 40 }, (_, at) => [`api/caller${at}.ts`, SHOP["api/sweep.ts"]]);
    const { agent, edit } = await shop({ "sync.budget": 128 }, Object.fromEntries(callers));
    await edit({ "api/orders.ts": CANCEL_WITH_REASON });
    const { text } = await agent.check("turn");
    expect(countTokens(text)).toBeLessThanOrEqual(128);
    expect(text).toMatch(/broken \(\d of 41\):[^]*fovea_impact$/);
  });

  it("does nothing when disabled", async () => {
    const { agent, edit } = await shop({ "sync.mode": "disabled" });
    await edit({ "api/orders.ts": CANCEL_WITH_REASON });
    expect(await agent.check("turn")).toMatchObject({ action: "none", details: { status: "disabled" } });
  });
});

describe("provenance", () => {
  it("holds another session's work for the prompt, also beside a harmless edit of its own", async () => {
    const mine = await shop();
    const theirs = await agentOn(mine, {}, "b");
    await mine.agent.noteRead("api/orders.ts");
    await theirs.edit({ "api/orders.ts": CANCEL_WITH_REASON });
    await mine.edit({ "api/new.ts": "export const fresh = 1;\n" });
    expect(await mine.agent.check("turn")).toMatchObject({ action: "hold", text: "" });
    expect((await mine.agent.check("turn")).action).toBe("hold");
    expect((await mine.agent.check("prompt")).text).toMatchInlineSnapshot(`
      "fovea: another session changed api/orders.ts.
      broken:
        cancel (api/orders.ts:1-3) is now \`export function cancel(id: string, why: string)\`; the arguments do not fit at
          api/sweep.ts:3  sweep  return cancel("a");"
    `);
    expect((await theirs.agent.check("turn")).text).toContain("you changed api/orders.ts");
  });

  it("says that a definition is no longer as the agent read it, unless it has read it since", async () => {
    const { agent, folder } = await shop({}, { "api/alone.ts": CANCEL });
    await agent.noteRead("api/alone.ts");
    folder.write({ "api/alone.ts": CANCEL_LOUDLY });
    expect((await agent.check("turn")).text).toContain("not as you read it:\n  api/alone.ts:1-3  cancel");
    await agent.check("turn");
    folder.write({ "api/alone.ts": CANCEL_WITH_REASON });
    await agent.noteRead("api/alone.ts");
    expect((await agent.check("turn")).details.status).toBe("clean");
  });

  it("follows text without its CRLF and BOM, and hashes", async () => {
    const saved = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const { agent, folder } = await shop({}, { "api/orders.ts": saved(CANCEL) });
    folder.write({ "api/orders.ts": saved(CANCEL_WITH_REASON) });
    await agent.noteEdit(
      { path: "api/orders.ts", before: CANCEL, after: CANCEL_LOUDLY },
      {
        path: folder.at("api/orders.ts"),
        before: CANCEL_LOUDLY,
        after: { sha1: contentHash(saved(CANCEL_WITH_REASON)) },
      },
    );
    expect((await agent.check("turn")).details).toMatchObject({ changed: [{ author: "own" }] });
  });

  it("does not credit a shell's edit to whoever made the same one earlier", async () => {
    const mine = await shop(EVERYWHERE);
    const theirs = await agentOn(mine, {}, "b");
    const authorAfter = async (change: () => unknown) => {
      await change();
      const { details } = await mine.agent.check("prompt");
      return "changed" in details && details.changed[0]?.author;
    };
    expect(await authorAfter(() => theirs.edit({ "api/orders.ts": CANCEL_LOUDLY }))).toBe("other");
    expect(await authorAfter(() => mine.folder.write({ "api/orders.ts": CANCEL }))).toBe("unattributed");
    expect(await authorAfter(() => mine.folder.write({ "api/orders.ts": CANCEL_LOUDLY }))).toBe("unattributed");
  });
});

describe("the operation", () => {
  const later = (folder: ReturnType<typeof tempFolder>, cache: string) =>
    open(folder, { FOVEA_CACHE_DIR: cache }).ask("sync", {}, { session: "hook" });

  it("goes on from the cache in a new engine", async () => {
    const [{ folder, ask }, cache] = [project(SHOP), tempFolder().path];
    await expect(ask("sync")).rejects.toThrow("needs a session");
    expect((await later(folder, cache)).details.status).toBe("baseline");
    folder.write({ "api/orders.ts": CANCEL_WITH_REASON });
    expect((await later(folder, cache)).text).toMatch(
      /^fovea: changed on disk, author unknown: api\/orders.ts[^]*sweep.ts:3/,
    );
    expect((await later(folder, cache)).text).toBe("");
  });

  it("says so when the cache has lost what a file held", async () => {
    const [{ folder }, cache] = [project(SHOP), tempFolder().path];
    await later(folder, cache);
    await open(folder, { FOVEA_CACHE_DIR: cache }).runtime.runPromise(Cache.use((all) => all.removePrefix("facts-")));
    folder.write({ "api/orders.ts": CANCEL_WITH_REASON });
    expect((await later(folder, cache)).text).toMatchInlineSnapshot(`
      "fovea: 1 file changed.
      not compared (1):
        api/orders.ts  (the cache lost what it held before)"
    `);
  });
});
