import { expect, it } from "vitest";
import { project } from "../fixture.ts";

const FILES = {
  "app/mail.ts":
    'export function send() {\r\n  log("Order sent")\r\n  log("order kept")\r\n}\r\nexport const sendAll = 1\r\n',
  "app/mail.test.ts": 'it("Order sent", () => {})\n',
  "app/gen/api.ts": "// Order sent\n",
  "locales/de.json": '{ "a": "Order sent" }\n',
  "views/row.haml": "%p Order sent\n",
  ".env": "API_TOKEN=sk9fJ2kLm0Qx7RtVb4Nc\n",
  "slow.txt": `${"a".repeat(5000)}!\n`,
};
const regex = { regex: true };

it("groups matches under their symbols, and counts tests, generated code and translations", async () => {
  expect(await project(FILES).focus(String.raw`Order\s+\w+`, { ...regex, brief: true })).toMatchInlineSnapshot(`
    ""Order\\s+\\w+" matches 5 lines in 5 files, 2 listed:
      app/mail.ts:2  send
      views/row.haml:1
      only counted (path lists those of a file or folder):
        tests: 1 line in app/mail.test.ts
        translations: 1 line in locales/de.json
        generated code: 1 line in app/gen/api.ts"
  `);
});

it("ignores case on request, ends a line before its carriage return, and narrows to a path", async () => {
  const { focus } = project(FILES);
  expect(await focus(String.raw`order \w+"\)$`, { ...regex, ignoreCase: true })).toContain("app/mail.ts:2,3  send");
  expect(await focus('log("ORDER', { ignoreCase: true })).toContain("2 lines, all listed");
  expect(await focus("Order.", { ...regex, path: "app/mail.test.ts" })).toMatch(
    /1 line, all listed:\n +app\/mail\.test\.ts:1/,
  );
  expect(await focus("Order.", { ...regex, path: "views" })).toMatch(/1 line, all listed:\n +views\/row\.haml:1/);
});

it("answers a list of plain names as those names, and loses no other match", async () => {
  const { ask } = project(FILES);
  const { text, details } = await ask("focus", { query: "send|kept", ...regex });
  expect([details.as, ...details.also!.map(({ as }) => as)]).toEqual(["symbol", "text", "pattern"]);
  expect(text).toMatch(/The pattern also matches 1 line, all listed:\n +app\/mail\.ts:5/);
  expect((await ask("focus", { query: "send|sendAll" })).details.also).toMatchObject([{ as: "symbol" }]);
});

it("cannot spell a secret out, or be made to backtrack", async () => {
  const { ask } = project(FILES);
  for (const query of ["TOKEN=sk9", "^(a+)+$"])
    expect(await ask("focus", { query, ...regex })).toMatchObject({ ok: false, text: `No line matches "${query}".` });
});

it.each([
  ["send(", 'the pattern "send(" cannot be used: missing closing )'],
  ["a(?=b)", "look-around and back-references cannot be matched in linear time"],
  ["a".repeat(1001), "it is longer than 1000 characters"],
])("refuses a bad pattern in one line (%#)", async (query, message) => {
  await expect(project({ "a.ts": "" }).ask("focus", { query, ...regex })).rejects.toThrow(message);
});
