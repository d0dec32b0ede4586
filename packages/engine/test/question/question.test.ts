import { SHOP } from "@fovea/search/testing";
import { tempFolder } from "@fovea/workspace/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { filesOf, open, project } from "../fixture.ts";

describe("a question", () => {
  it("is answered with the best source, its place and the words that matched", async () => {
    expect(await project(SHOP).focus("where are refunds rounded?")).toMatchInlineSnapshot(`
      "The best of 3 matching files, by the words in brackets:
      src/pay/refund.ts:8-12  issueRefund  (refunds, rounded)
      7	/** Gives part of a payment back. */
      8	export function issueRefund(cents: number): number {
      9	  if (cents < 0) throw new Error("the amount must not be negative");
      10	  const rounded = Math.round(cents);
      11	  return ledgerEntry(rounded);
      12	}
      14	export interface RefundPolicy {
      15	  days: number;
      16	}
      outside production code:
        src/pay/refund.test.ts:2-5  refundsAreRounded  (refunds, rounded)"
    `);
  });

  it("shows the part of a long definition that matches, once in a session, and none if brief", async () => {
    const steps = (name: string) => Array.from({ length: 60 }, (_, at) => `  const ${name}${at} = ${at};\n`).join("");
    const { ask, focus } = project({
      "till.ts": `export function settle() {\n${steps("early")}  redeem(giftVoucher);\n${steps("late")}}\n`,
    });
    const query = "where is a gift voucher redeemed?";
    const { text } = await ask("focus", { query, budget: 400 }, { session: "one" });
    expect(text).toMatch(/\ntill.ts:1-123 {2}settle .*\n[^]*\n62\t {2}redeem\(giftVoucher\);\n/);
    expect(text).not.toContain("early0 ");
    const again = await ask("focus", { query, budget: 400 }, { session: "one" });
    expect(again.text).toContain("are as shown earlier");
    expect(again.text).not.toContain("62\t");
    expect(await focus(query, { brief: true })).toMatch(/:\ntill.ts:1-123 {2}settle {2}\(gift, voucher, redeemed\)$/);
  });

  it("finds a template or a file of XML, with its secrets masked", async () => {
    const { focus } = project({
      "views/cart.html.erb": "<h1>Basket</h1>\n<p>Free delivery above <%= threshold %></p>\n",
      "pool.xml": "<pool>\n  <idleTimeout>30</idleTimeout>\n  <password>hunter2Xy9zQ</password>\n</pool>\n",
    });
    expect(await focus("where do we promise free delivery?")).toContain("2\t<p>Free delivery above");
    const pool = await focus("idle timeout of the pool");
    expect(pool).toContain("3\t  <password>");
    expect(pool).not.toContain("hunter2");
  });

  it("says when the match is weak, and which words nothing has", async () => {
    const { ok, text } = await project(SHOP).ask("focus", { query: "quantum teleportation of a ledger" });
    expect(ok).toBe(true);
    expect(text).toMatch(/^\? Weak match.*no indexed file has quantum, teleportation/);
  });

  it("is a miss when no word matches, whatever its filler", async () => {
    const { ok, details } = await project(SHOP).ask("focus", { query: "where is the teleporter?" });
    expect([ok, details.as]).toEqual([false, "miss"]);
  });

  it("leaves a misspelt or filtered name to the miss", async () => {
    const { focus } = project(SHOP);
    expect(await focus("getUserByld")).toMatch(/^Nothing matches.*\nnearest names:\n {2}Users.getUserById/);
    expect(await focus("get_refund_rounded")).toMatch(/^Nothing matches/);
    expect(await focus("elsewhere/pay/refund.ts")).toMatch(/^Nothing matches/);
    expect(await focus("sweep", { kind: "class" })).toContain("outside the filter:");
    expect(await focus("rounding")).toContain("src/pay/refund.ts:8-12  issueRefund");
  });

  it("finds the line that a message is quoted from", async () => {
    expect(await project(SHOP).focus("Error: the amount must not be negative")).toContain(
      "src/pay/refund.ts:8-12  issueRefund  (same wording at :9)",
    );
  });

  it("counts a name or a path in it above its words", async () => {
    const { focus } = project(SHOP);
    const first = async (query: string) => (await focus(query)).split("\n")[1];
    expect(await first("refund is wrong after Users.getUserById")).toBe(
      "src/users/store.ts:2-4  Users.getUserById  (named in the text)",
    );
    expect(await first("refunds are rounded wrongly, see books/ledger.ts.")).toMatch(/^src\/books\/ledger.ts.*path in/);
  });

  it("honours the filters", async () => {
    const { ask } = project(SHOP);
    const query = "refund amount queue";
    expect((await ask("focus", { query, path: "src/books" })).details.files).toEqual(["src/books/ledger.ts"]);
    expect((await ask("focus", { query, language: "python" })).details.files).toEqual(["worker/jobs.py"]);
    expect((await ask("focus", { query, kind: "interface" })).details.matches).toMatchObject([
      { name: "RefundPolicy" },
    ]);
  });

  it("finds its subject at the end of a very long text", async () => {
    const noise = Array.from({ length: 20_000 }, (_, at) => `zq${at.toString(36).replace(/\d/g, "x")}`).join(" ");
    const { details, tokens } = await project(SHOP).ask("focus", {
      query: `${noise} refunds are rounded`,
      budget: 256,
    });
    expect(details.files[0]).toBe("src/pay/refund.ts");
    expect(tokens).toBeLessThanOrEqual(256);
  });

  it("stays within its budget and prints no control character, whatever it holds", async () => {
    const { ask } = project(SHOP);
    const piece = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("refund", "jobs.py:2", "$(", "_", "\u001b["));
    await fc.assert(
      fc.asyncProperty(fc.array(piece), async (pieces) => {
        const { text, tokens } = await ask("focus", { query: `ledger of ${pieces.join(" ")}`, budget: 256 });
        expect(tokens).toBeLessThanOrEqual(256);
        expect(text.replace(/[\n\t]/g, "")).not.toMatch(/\p{Cc}/u);
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});

describe("a stack trace", () => {
  it("is answered with the repository's frames alone", async () => {
    const { ask } = project(SHOP);
    const filesFor = async (query: string) => (await ask("focus", { query })).details.files;
    expect(
      await filesFor(`TypeError: boom
        at x (C:\\ci\\shop\\src\\books\\ledger.ts:2:3)
        at y (/srv/node_modules/express/lib/index.js:2:1)
        at z (file:///srv/src/pay/refund.ts:11:10)`),
    ).toEqual(["src/books/ledger.ts", "src/pay/refund.ts"]);
    expect(
      await filesFor(`Traceback (most recent call last):
        File "/app/worker/main.py", line 4, in main
        File "/app/worker/jobs.py", line 7, in sweep
        IndexError: list is empty`),
    ).toEqual(["worker/jobs.py", "worker/main.py"]);
  });

  it("takes a line past the end of a file for a path only", async () => {
    expect(await project(SHOP).focus("at x (/srv/src/books/ledger.ts:900:3)")).toContain("(path in the text)");
  });
});

it("follows a label of the interface to the code that names its key, in any language", async () => {
  const catalogue = (text: string) => JSON.stringify({ cart: { title: "x" }, order: { void: text } }, null, 2);
  const { focus } = project({
    "locales/en.json": catalogue("Cancel my purchase"),
    "locales/zh.json": catalogue("取消购买"),
    "page.ts": 'export function Page(t: Function) {\n  t("order.voided");\n  return t("order.void");\n}\n',
  });
  expect(await focus("what does the Cancel my purchase link do?")).toContain(
    'label "Cancel my purchase" locales/en.json:6, lines that name its key order.void:\n  page.ts:3  Page',
  );
  expect(await focus("取消购买按钮在哪里")).toContain(
    "locales/zh.json:6, lines that name its key order.void:\n  page.ts:3",
  );
  expect(await focus("purchase page")).not.toContain("label");
});

describe("history", () => {
  it("finds a file by the title of a commit, and marks that as a guess", async () => {
    const { folder, focus } = project(SHOP);
    folder.commit("Stop the flicker on checkout", { "lib/index.js": "export const start = 2;\n" });
    expect(await focus("flicker again")).toContain(
      'lib/index.js:1  start  (? changed by the commit "Stop the flicker on checkout")',
    );
    folder.git("checkout", "-q", "HEAD~");
    expect(await focus("flicker again")).toMatch(/^Nothing matches/);
  });

  it("is not needed", async () => {
    for (const folder of [tempFolder(filesOf(SHOP)), tempFolder(filesOf(SHOP)).init()])
      expect(await open(folder).focus("where are refunds rounded?")).toContain("issueRefund");
  });
});

it("lets heat choose between files with the same words", async () => {
  const helper = "export function step() {\n  return 1; // discount\n}\n";
  const { ask } = project({
    "a.ts": helper,
    "b.ts": helper,
    "c.ts": 'import { step } from "./b.ts";\nexport const voucherDiscount = () => step();\n',
    "d.ts": 'import { step } from "./a.ts";\nexport const other = () => step();\n',
  });
  expect((await ask("focus", { query: "voucher discount" })).details.files).toEqual(["c.ts", "b.ts", "a.ts"]);
});
