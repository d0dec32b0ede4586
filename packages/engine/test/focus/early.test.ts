import { writeFileSync } from "node:fs";
import { tempFolder, tempRepository } from "@fovea/workspace/testing";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { Agent, resolveSettings } from "../../src/index.ts";
import { open, project } from "../fixture.ts";

const LARGE = { FOVEA_EARLY_ANSWER_FILES: "1" };
const EARLY = { early: {} };

/** Each file's possible contents. They hand `payBill` on under other names, and through files that lack it. */
const VERSIONS = {
  "pay.ts": [
    "export function payBill() {}\nexport class Till { payBill() {} }",
    "export default function payBill() {}\nexport class Till {\n  payBill() {}\n}",
  ],
  "barrel.ts": [
    'export * from "./pay"',
    'export { payBill as settle, default } from "./pay"\nexport { Till } from "./pay"',
  ],
  "make.ts": ['import { Till } from "./barrel"\nexport const make = () => new Till()', "export const make = (x) => x"],
  "sub.ts": [
    'import { Till } from "./pay"\nexport class Sub extends Till {}',
    'import { payBill } from "./pay"\nexport const quick = payBill',
  ],
  "use.ts": [
    'import { make } from "./make"\nimport { Sub, quick } from "./sub"\nmake().payBill()\nnew Sub().payBill()\nquick()',
    'import go, { settle } from "./barrel"\nsettle()\ngo()',
    'import any from "./pay"\nimport * as all from "@/barrel"\nany()\nconst { payBill: mine } = all\nmine()',
  ],
  "tsconfig.json": ['{ "compilerOptions": { "paths": { "@/*": ["./*"] } } }', "{}"],
  "row.haml": ["= payBill", "= other"],
};
const versions = fc.record(
  Object.fromEntries(Object.entries(VERSIONS).map(([path, all]) => [path, fc.constantFrom(...all)])),
);

it("has the definitions and uses of the whole graph, in random repositories", async () => {
  let early = 0;
  for (const files of fc.sample(versions, { seed: 19, numRuns: 10 })) {
    const { ask } = open(tempRepository({ ...files }), LARGE);
    const queries = ["payBill", "pay.ts:1", "Till.payBill"];
    const first = [];
    for (const query of queries) first.push(await ask("focus", { query, brief: true }, EARLY));
    for (const [at, query] of queries.entries()) {
      const whole = await ask("focus", { query, brief: true });
      expect(first[at].text.replace(/\nnot ready yet.*/, "")).toBe(whole.text);
      expect(first[at].details.occurrences).toEqual(whole.details.occurrences);
      early += Number(first[at].details.early === true);
    }
  }
  expect(early).toBeGreaterThan(20);
});

it("waits for the whole graph where an early one could be wrong", async () => {
  const files = {
    "a.py": "class Base:\n    def __init__(self): ...\n    def run(self): ...\n",
    "b.py": "from a import Base\nclass Sub(Base): ...\nSub()\n",
  };
  for (const query of ["Base.__init__", "Sub.run", "absent", "base", "a.py", "where is it run?"])
    expect((await project(files, LARGE).ask("focus", { query }, EARLY)).details.early, query).toBeUndefined();
  const lines = await project(files, LARGE).ask("focus", { query: "b.py:1-3" }, EARLY);
  expect([lines.details.early, lines.text.includes("not ready")]).toEqual([true, false]);
});

it.each([
  ["scopePopular", "Album.php", "<?php class Album { function scopePopular() {} }", "b.php", "<?php $rows->popular();"],
  ["giftNote", "a.ts", "export class Order { giftNote = 1 }", "b.py", "row['gift_note']"],
])("finds %s in a file that only spells it otherwise", async (query, home, definition, path, use) => {
  const { text, details } = await project({ [home]: definition, [path]: use }, LARGE).ask("focus", { query }, EARLY);
  expect([details.early, text]).toEqual([true, expect.stringContaining(`${path}:1`)]);
});

it("goes ahead of an agent's own first index, which then finishes", async () => {
  // The parser holds back the one file that only the whole index needs, until the gate is there.
  const { command } = (await project({}).ask("status")).details.astGrep;
  const tools = tempFolder();
  const script = `#!/bin/sh\nif grep -qs SLOW ./*.ts; then until [ -e ${tools.at("gate")} ]; do sleep 0.05; done; fi\nexec ${command} "$@"\n`;
  writeFileSync(tools.at("parser"), script, { mode: 0o755 });
  const files = {
    "a.ts": "export function payBill() {\n  log()\n}\nfunction log() {}",
    "z.ts": "export const SLOW = 1",
  };
  const { folder, runtime } = project(files, {
    ...LARGE,
    FOVEA_AST_GREP: tools.at("parser"),
    FOVEA_PARSE_TIMEOUT_MS: "600000",
  });
  const settings = resolveSettings([], {});
  const agent = new Agent({
    runtime,
    id: "a",
    cwd: folder.path,
    style: { names: "snake_case" },
    settings: () => settings,
  });
  onTestFinished(() => agent.end());
  const started = agent.start();
  expect((await agent.callTool("fovea_focus", { query: "payBill" })).text).toContain("not ready yet");
  tools.write({ gate: "" });
  await started;
  expect((await agent.callTool("fovea_focus", { query: "payBill" })).text).toContain("calls: log");
});
