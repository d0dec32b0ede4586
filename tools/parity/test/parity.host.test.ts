import { expect, it } from "vitest";
import { hostsInOneFolder, type Question } from "./hosts.ts";

const CANCEL =
  "/** Stops an order that has not shipped. */\nexport function cancelOrder(id: string) {\n  return id;\n}\n";
const SHOP = {
  "package.json": '{ "name": "shop", "scripts": { "test": "vitest" } }',
  "api/orders.ts": CANCEL,
  "api/routes.ts": `import express from "express";
import { cancelOrder } from "./orders";
const app = express();
app.delete("/orders/:id", (request) => cancelOrder(request.params.id));
`,
  "api/orders.test.ts": 'import { cancelOrder } from "./orders";\nit("cancels", () => cancelOrder("1"));\n',
  "web/client.ts": 'export const drop = (id: string) => fetch(`/orders/${id}`, { method: "DELETE" });\n',
  "jobs/with space/refund.py": '\uFEFFdef refund(order):\r\n    """Pays back an order."""\r\n    return order\r\n',
  "jobs/nightly": "#!/usr/bin/env python3\ndef sweep():\n    pass\n",
};

/** Each with something that its answer must hold, so that four equal failures do not pass. */
const QUESTIONS: [...Question, expected: string][] = [
  ["dwell", [], {}, "<call focus>"],
  ["sketch", ["--budget", "2000"], { max_tokens: 2000 }, "api/"],
  ["tree", [], {}, "refund"],
  ["focus", ["cancelOrder"], { query: "cancelOrder" }, "api/routes.ts"],
  ["dwell", ["--factor", "4"], { factor: 4 }, "cancelOrder"],
  // Its handler was shown above, and hosts differ in whether they remember that.
  ["focus", ["DELETE /orders/{id}", "--fresh"], { query: "DELETE /orders/{id}", fresh: true }, "web/client.ts"],
  ["focus", ["sweep", "--kind", "function"], { query: "sweep", kind: "function" }, "jobs/nightly"],
  ["focus", ["what pays back an order"], { query: "what pays back an order" }, "refund.py"],
  ["focus", ["cancelOrdre"], { query: "cancelOrdre" }, "cancelOrder"],
  ["impact", ["--budget", "2000"], { max_tokens: 2000 }, "api/routes.ts:4"],
  ["impact", ["--symbols", "drop"], { symbols: ["drop"] }, "drop"],
];

/** A hint names the host's own call. Which operation it names must still agree. */
const withoutHints = (text: string) =>
  text
    .replace(/\bfovea (\w+) (?:--[\w-]+ \S+ )*--session one(?: (?:'[^']*'|[\w./:-]*\w))?/g, "<call $1>")
    .replace(/\bfovea_(\w+)(?:\(\{.*?\}\))?/g, "<call $1>")
    .trimEnd();

it("gives the same text through the command line, MCP, Pi and DSH", { timeout: 180_000 }, async () => {
  const { folder, cli, others } = hostsInOneFolder();
  folder.init().commit("Start", SHOP);
  folder.write({ "api/orders.ts": CANCEL.replace("id: string", "id: string, why: string") });

  const reference = cli(QUESTIONS).map(withoutHints);
  expect(reference).toEqual(QUESTIONS.map(([, , , expected]) => expect.stringContaining(expected)));
  for (const [host, ask] of Object.entries(others))
    expect.soft((await ask(QUESTIONS)).map(withoutHints), host).toEqual(reference);
});
