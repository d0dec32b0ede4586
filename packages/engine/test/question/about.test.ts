import { existsSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@fovea/workspace/testing";
import { describe, expect, it } from "vitest";
import { open, project } from "../fixture.ts";

const cart = (total: string, tax: string, above = "") =>
  `${above}export function cartTotal() {\n  return ${total};\n}\n\nexport function salesTax() {\n  return ${tax};\n}\n`;

describe("which tests cover", () => {
  const FILES = {
    "package.json": '{ "devDependencies": { "vitest": "1" } }',
    "src/cart.ts": cart("1", "2"),
    "src/lone.ts": "export function unloved() {}\nexport class Till {\n  ring() {}\n}\n",
    "src/bill.ts": 'import { cartTotal } from "./cart.ts";\nexport const bill = () => cartTotal();\n',
    "test/sums.test.ts": 'import { cartTotal } from "../src/cart.ts";\ncartTotal();\n',
    "test/pay.test.ts": 'import { bill } from "../src/bill.ts";\nbill();\nexport const use = (till) => till.ring();\n',
  };

  it("gives the tests, how each gets there, and the command of impact", async () => {
    const { ask, focus } = project(FILES);
    const answer = await focus("Which tests cover cartTotal?");
    expect(answer).toMatchInlineSnapshot(`
      "Tests of cartTotal src/cart.ts:1-3, by calls, routes and file names; none was run.
      run:
        npx vitest run test/sums.test.ts test/pay.test.ts
      test files, nearest first:
        test/sums.test.ts:2  uses it
        test/pay.test.ts  through bill"
    `);
    expect((await ask("impact", { symbols: ["cartTotal"] })).text).toContain(answer.split("\n")[2]!.trim());
    for (const query of [
      "is `cartTotal` tested?",
      "tests for src/cart.ts",
      "what tests cover cart.ts:2",
      "tests of src",
    ])
      expect(await focus(query), query).toContain("test/sums.test.ts");
  });

  it("says when there is none, and marks a test that only may use it", async () => {
    const { focus } = project(FILES);
    expect(await focus("which tests cover unloved")).toMatch(/^No test found for unloved src\/lone.ts:1:[^\n]*$/);
    expect(await focus("which tests cover Till.ring")).toContain("? test/pay.test.ts:3  [receiver's type unknown]");
  });

  it("stays a question about anything that is not a name or a place", async () => {
    expect((await project(FILES).ask("focus", { query: "tests for billing" })).details.as).toBe("question");
  });
});

describe("what changed", () => {
  function shop() {
    const opened = project({ "src/cart.ts": cart("1", "2") });
    opened.folder.commit("Count in cents\n\nFloats lost a penny.\n\nSigned-off-by: A <a@b.c>", {
      "src/cart.ts": cart("100", "2"),
    });
    opened.folder.commit("Raise the tax", { "src/cart.ts": cart("100", "3") });
    return opened;
  }
  const titlesIn = (answer: string) =>
    [...answer.matchAll(/^ {2}\w+ \d{4}-\d\d-\d\d (.*)/gm)].map(([, title]) => title);

  it("gives the commits that touched the lines, with their reasons", async () => {
    const { focus } = shop();
    const answer = await focus("What changed in cartTotal?");
    expect(answer).toMatch(/^cartTotal src\/cart.ts:1-3\n2 commits touched it, all listed/);
    expect(answer).toContain("Count in cents\n    Floats lost a penny.\n");
    expect(answer).not.toMatch(/Raise|Signed/);
    expect(titlesIn(await focus("why does salesTax return three?"))[0]).toBe("Raise the tax");
    expect(titlesIn(await focus("why cart.ts:6"))[0]).toBe("Raise the tax");
    for (const place of ["src/cart.ts", "src", "cart.ts:1-99"])
      expect(titlesIn(await focus(`what changed in ${place}`))).toHaveLength(3);
  });

  it("follows the lines through uncommitted edits and renames", async () => {
    const { folder, focus } = shop();
    folder.git("mv", "src/cart.ts", "src/b[a]sket: 1.ts");
    folder.commit("Rename");
    folder.write({ "src/b[a]sket: 1.ts": cart("100", "4", "export function fresh() {\n  return 0;\n}\n\n") });
    const [total, tax] = [await focus("what changed in cartTotal"), await focus("what changed in salesTax")];
    expect([titlesIn(total)[0], titlesIn(tax)[0]]).toEqual(["Count in cents", "Raise the tax"]);
    expect([total, tax].map((answer) => answer.includes("has uncommitted edits"))).toEqual([false, true]);
    expect(await focus("why fresh")).toMatch(/^No history of fresh .*: it is not committed yet\./);
  });

  it("works below the top of the repository, and marks the edge of a shallow clone", async () => {
    const { folder } = shop();
    const below = await open(folder).ask("focus", { query: "why cartTotal" }, { root: "src" });
    expect(titlesIn(below.text)[0]).toBe("Count in cents");
    const clone = tempFolder();
    folder.git("clone", "-q", "--depth=1", `file://${folder.path}`, clone.path);
    const answer = await open(clone).focus("why cartTotal");
    expect(answer).toMatch(/\? \w+ \S+ Raise the tax {2}\[this shallow clone ends here/);
    expect(answer).not.toContain("all listed");
  });

  it("masks messages, and runs no program of the repository", async () => {
    const { folder, focus } = shop();
    const token = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
    folder.commit(`Use ${token}\n\nIt is ${token}`, {
      "src/cart.ts": cart("7", "3"),
      ".gitattributes": "* diff=x filter=x\n",
    });
    const mark = join(folder.path, ".git/ran");
    for (const key of ["diff.x.textconv", "diff.x.command", "diff.external", "filter.x.clean"])
      folder.git("config", key, `touch '${mark}'; cat`);
    folder.write({ "src/cart.ts": cart("7", "9") });
    for (const query of ["why cartTotal", "why src/cart.ts"]) {
      const answer = await focus(query);
      expect(answer).toContain("Use ");
      expect(answer).not.toContain("a1B2c3");
    }
    expect(existsSync(mark)).toBe(false);
  });

  it("says so when there is no history", async () => {
    const files = { "cart.ts": cart("1", "2") };
    expect(await open(tempFolder(files)).focus("why cartTotal")).toMatch(/^No history .* not in a git work tree/);
    expect(await open(tempFolder(files).init()).focus("why cartTotal")).toMatch(/^No history .* not committed yet/);
  });

  it("leaves a why that names no one symbol a question", async () => {
    const { ask } = shop();
    for (const query of ["why is the cart total wrong?", "why does cartTotal differ from salesTax?"])
      expect((await ask("focus", { query })).details.as).toBe("question");
  });
});
