// Which files and definitions a question finds. `engine` tests how the answer says so.
import { extractOnDemand } from "@fovea/extraction/testing";
import { link } from "@fovea/graph/testing";
import { filesOf } from "@fovea/rules/testing";
import { describe, expect, it } from "vitest";
import { type PastWork, rankFiles, readHits } from "../src/index.ts";
import { SHOP } from "./shop.ts";

const extracted = extractOnDemand([filesOf(SHOP)]);

async function ask(question: string, past: PastWork[] = []) {
  const files = await extracted(0);
  const graph = link(files);
  const ranking = rankFiles(graph, question, { filters: {}, past });
  const lines = new Map(files.map(({ text }, file) => [file, text.split("\n")]));
  return readHits(graph, question, ranking, lines, undefined).map(({ file, spots: [best], clues, title }) => ({
    path: graph.paths[file],
    best: best && `${graph.line(best.node)}-${graph.endLine(best.node)} ${graph.qualifiedName(best.node)}`,
    clues: clues.map(({ kind }) => kind),
    title,
  }));
}

const first = async (question: string, past?: PastWork[]) => (await ask(question, past))[0];

describe("a question", () => {
  it("puts tests first only when it is about them", async () => {
    expect(await first("where are refunds rounded?")).toMatchObject({
      path: "src/pay/refund.ts",
      best: "8-12 issueRefund",
    });
    expect(await first("test that refunds are rounded")).toMatchObject({ path: "src/pay/refund.test.ts" });
  });

  it("works in any script", async () => {
    expect(await first("在哪里取消订单？")).toMatchObject({ path: "worker/jobs.py", best: "1-3 run" });
    expect(await first("где просроченные заказы")).toMatchObject({ path: "worker/jobs.py", best: "5-7 sweep" });
  });

  it("finds nothing by its filler", async () => {
    expect(await ask("where is the teleporter?")).toEqual([]);
  });

  it("finds a file without its words by the title of past work", async () => {
    const work = { title: "Stop the flicker on checkout", files: ["lib/index.js"] };
    expect(await first("flicker again", [work])).toMatchObject({ path: "lib/index.js", title: work.title });
  });
});

describe("a stack trace", () => {
  const pathsFor = async (trace: string) =>
    (await ask(trace)).filter(({ clues }) => clues.includes("frame")).map(({ path }) => path);

  it("gives the repository's frames, innermost first, and none of a dependency", async () => {
    expect(
      await pathsFor(`TypeError: boom
        at x (C:\\ci\\shop\\src\\books\\ledger.ts:2:3)
        at y (/srv/node_modules/express/lib/index.js:2:1)
        at z (file:///srv/src/pay/refund.ts:11:10)`),
    ).toEqual(["src/books/ledger.ts", "src/pay/refund.ts"]);
    expect(
      await pathsFor(`Traceback (most recent call last):
        File "/app/worker/main.py", line 4, in main
        File "/app/worker/jobs.py", line 7, in sweep
        IndexError: list is empty`),
    ).toEqual(["worker/jobs.py", "worker/main.py"]);
  });

  it("has a frame only where the file has that line", async () => {
    expect((await first("at x (/srv/src/books/ledger.ts:2:3)"))!.clues).toEqual(["frame"]);
    expect((await first("at x (/srv/src/books/ledger.ts:900:3)"))!.clues).toEqual(["path"]);
  });
});

describe("passages", () => {
  const filler = (name: string, count: number) =>
    Array.from({ length: count }, (_, at) => `  const ${name}${at} = step(${at});\n`).join("");
  const long = `export function settle() {\n${filler("early", 40)}  applyVoucher();\n${filler("late", 40)}}\n`;
  const FILES = {
    "till.ts": `import { voucher } from "./x.ts";\n\n${long}`,
    "views/receipt.html.erb": "<h1>Thanks</h1>\n<p><%= loyalty_points %></p>\n",
    "styles/receipt.scss": ".receipt { color: $loyalty; }\n",
    "receipt.ts": "export const receipt = { loyalty: 1 };\n",
    "db/migrate/20200101_receipt.rb": "add_column :receipt, :loyalty\n",
    "a/gate.ts": "export const gate = () => session(other);\n",
    "b/gate.ts": "export const gate = () => session(auth);\n",
  };
  const repository = extractOnDemand([FILES]);
  async function read(question: string) {
    const files = await repository(0);
    const graph = link(files);
    const lines = new Map(files.map(({ text }, file) => [file, text.split("\n")]));
    const hits = readHits(graph, question, rankFiles(graph, question, { filters: {}, past: [] }), lines, undefined);
    return hits.map((hit) => ({ ...hit, path: graph.paths[hit.file] }));
  }

  it("cover a long function once, and the best has the words", async () => {
    const { passages } = (await read("where is a voucher applied?"))[0]!.spots[0]!;
    expect([passages[0]!.start <= 44, passages[0]!.end >= 44]).toEqual([true, true]);
    const lines = passages.flatMap(({ start, end }) => Array.from({ length: end - start + 1 }, (_, at) => start + at));
    expect(lines.sort((a, b) => a - b)).toEqual(Array.from({ length: 83 }, (_, at) => 3 + at));
    expect(Math.max(...passages.map(({ start, end }) => end - start + 1))).toBeLessThanOrEqual(16);
  });

  it.each([
    ["loyalty on the receipt", "receipt.ts"],
    ["loyalty points in the receipt template", "views/receipt.html.erb"],
    ["css colour of loyalty on the receipt", "styles/receipt.scss"],
    ["the migration for loyalty on the receipt", "db/migrate/20200101_receipt.rb"],
    ["session authentication", "b/gate.ts"],
  ])("of %j are in %s", async (question, path) => {
    expect((await read(question))[0]!.path).toBe(path);
  });
});
