import { expect, it } from "vitest";
import { shop } from "../hosting/agents.ts";

const order = (more = "") => `export interface Order {\n  giftNote?: string;\n  shipDate?: string;\n${more}}\n`;
const TRACKED = order("  trackingCode?: string;\n");
const FILES = { "api/order.ts": order(), "web/row.haml": "= gift_note\n= ship_date\n" };

it.each(["last-turn", "finish"] as const)("says what was forgotten at %s, once, and not before", async (at) => {
  const { agent, edit } = await shop({}, FILES);
  await edit({ "api/order.ts": TRACKED });
  expect((await agent.check("turn")).text).toBe("");
  const { action, text } = await agent.check(at);
  expect(action).toBe("steer");
  expect(text).toContain("? web/row.haml:2  has ship_date, gift_note, but not trackingCode\n      = ship_date");
  await edit({ "api/order.ts": `${TRACKED}export const one = 1;\n` });
  expect((await agent.check(at)).action).toBe("none");
});

it("says nothing of a change that was finished in the meantime", async () => {
  const { agent, edit } = await shop({}, FILES);
  await edit({ "api/order.ts": TRACKED });
  await agent.check("turn");
  await edit({ "web/row.haml": `${FILES["web/row.haml"]}= tracking_code\n` });
  expect((await agent.check("finish")).text).not.toContain("but not");
});

it("still sees work that the agent has committed", async () => {
  const { agent, edit, folder } = await shop({}, FILES);
  await edit({ "api/order.ts": TRACKED });
  await agent.check("turn");
  folder.git("commit", "-qam", "Track orders");
  expect((await agent.check("finish")).text).toContain("but not trackingCode");
});

it("leaves alone what someone wrote between two prompts", async () => {
  const { agent, folder } = await shop({}, FILES);
  folder.write({ "api/order.ts": TRACKED });
  await agent.check("prompt");
  expect((await agent.check("finish")).action).toBe("none");
});
