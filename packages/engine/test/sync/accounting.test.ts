import { tempFolder } from "@fovea/workspace/testing";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { expect, it, onTestFinished } from "vitest";
import { openFovea, Sync } from "../../src/index.ts";
import { project } from "../fixture.ts";
import { agentOn, CANCEL, CANCEL_LOUDLY, CANCEL_WITH_REASON, SHOP, shop } from "../hosting/agents.ts";

it("tells once of an old name that is still in text", async () => {
  const helper = "def gift_badge(): ...\n";
  const { agent, edit } = await shop({}, { "api/badges.py": helper, "web/row.haml": "= gift_badge\n" });
  await edit({ "api/badges.py": helper.replace("gift", "present") });
  expect((await agent.check("turn")).text).toMatchInlineSnapshot(`
    "fovea: you changed api/badges.py.
    still in text (1):
      gift_badge is now present_badge; still written at
        web/row.haml:1  = gift_badge"
  `);
  expect((await agent.check("turn")).action).toBe("none");
});

it("lists or counts every line that holds the name of a previewed symbol", async () => {
  const { agent, edit } = await shop(
    { "sync.steerThreshold": 0.01 },
    { "web/row.haml": "= cancel order\n", "README.md": "Call cancel first.\n" },
  );
  await edit({ "api/orders.ts": CANCEL_LOUDLY });
  expect((await agent.check("turn")).text).toMatchInlineSnapshot(`
    "fovea: you changed api/orders.ts.
    api/orders.ts:1-3  export function cancel(id: string)
    lines with its name that are not listed: 1 in comments or prose
    used at:
      api/sweep.ts:3  sweep  return cancel("a");
      in text:
        web/row.haml:1  = cancel order"
  `);
});

it("names an edited file of an unknown kind, and gives no all-clear beside it", async () => {
  const { agent, edit } = await shop({ "sync.ackClean": true });
  await edit({ "api/job.pl": "1;\n", "api/new.ts": "export const fresh = 1;\n" });
  expect(await agent.check("turn")).toMatchObject({
    action: "none",
    details: { verdict: "incomplete", notCompared: [{ path: "api/job.pl", why: "unknown-kind" }] },
  });
  await edit({ "api/job.pl": "2;\n", "api/orders.ts": CANCEL_WITH_REASON });
  expect((await agent.check("turn")).text).toContain("api/job.pl  (fovea does not read this kind of file)");
});

it("says that a file no longer parses, or has outgrown the map, and calls nothing broken", async () => {
  const { agent, edit } = await agentOn(project(SHOP, { FOVEA_MAX_FILE_BYTES: "200" }));
  await edit({
    "api/orders.ts": CANCEL + "cancel('a');\n".repeat(30),
    "web/page.ts": `${SHOP["web/page.ts"]}if ((( {\n`,
  });
  const { text, details } = await agent.check("prompt");
  expect(details).toMatchObject({ broken: 0, verdict: "incomplete" });
  expect(text).toMatch(/api\/orders.ts {2}\(too large\)\n {2}web\/page.ts {2}\(does not parse/);
});

it("says that it cannot keep its state", async () => {
  const opened = project(SHOP, { FOVEA_CACHE_DIR: tempFolder({ file: "" }).at("file/cache") });
  expect((await opened.ask("sync", {}, { session: "hook" })).text).toContain("sync cannot keep its state");
  const { agent, errors } = await agentOn(opened);
  await agent.check("turn");
  expect(errors.splice(0).map(({ message }) => message)).toEqual([expect.stringContaining("cannot keep its state")]);
});

it("can be swapped", async () => {
  const loud = Sync.useSync((usual) =>
    Sync.of({
      ...usual,
      check: (call, options) =>
        Effect.map(usual.check(call, options), (found) => ({ ...found, text: found.details.status })),
    }),
  );
  const layers = { sync: Layer.provide(Layer.effect(Sync, loud), Sync.layer) };
  const fovea = await openFovea(project(SHOP).folder.path, {
    session: "a",
    layers,
    env: { FOVEA_CACHE_DIR: tempFolder().path },
  });
  onTestFinished(fovea.dispose);
  expect([(await fovea.sync()).text, (await fovea.sync()).text]).toEqual(["baseline", "unchanged"]);
});
