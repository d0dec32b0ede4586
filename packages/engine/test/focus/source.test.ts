import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { project } from "../fixture.ts";

const steps = (count, indent) =>
  Array.from({ length: count }, (_, n) => `${indent}total += price(${n}) * weight(${n})`);
const LONG = ["export function sumAll() {", "  let total = 0", ...steps(300, "  "), "  return total", "}"];
const CART = [
  "export class Cart {",
  ...Array.from({ length: 12 }, (_, n) => [`  part${n}(total: number) {`, ...steps(20, "    "), "  }"]).flat(),
  "}",
];
const FILES = {
  "pay.ts": 'export function charge(sum: number) {\n\tconst password = "hunter2-Xq9!zLm4"\n\n\treturn sum * 2\n}\n',
  "shop.ts": 'import { charge } from "./pay"\nexport function buy() {\n  const sum = 1\n  charge(\n    sum,\n  )\n}\n',
  "shop.test.ts": 'import { charge } from "./pay"\ncharge(7)\n',
  "long.ts": LONG.join("\n"),
  "cart.ts": CART.join("\n"),
  "row.haml": "%tr\n  %td= total\n  %td= price\n",
};
const numbers = (text) => (text.match(/^\d+(?=\t|$)/gm) ?? []).map(Number);

describe("source", () => {
  it("is the body, then each use with the lines around it, as written but for secrets", async () => {
    expect(await project(FILES).focus("charge")).toMatchInlineSnapshot(`
      "pay.ts:1-5  charge
      1	export function charge(sum: number) {
      2		const password = "****************"
      3
      4		return sum * 2
      5	}
      uses: 2 sites in 2 files, all listed
        shop.ts:4  buy  [import :1]
      2	export function buy() {
      3	  const sum = 1
      4	  charge(
      5	    sum,
      6	  )
        shop.test.ts:2  charge(7)  [import :1]
      nothing else holds the name"
    `);
  });

  it("is left out of a brief answer", async () => {
    expect(await project(FILES).focus("charge", { brief: true })).toMatchInlineSnapshot(`
      "pay.ts:1-5  export function charge(sum: number)
      uses: 2 sites in 2 files, all listed
        shop.ts:4  buy  [import :1]
        shop.test.ts:2  [import :1]
      nothing else holds the name"
    `);
  });

  it("folds the middle of a long function, and gives just those lines when asked", async () => {
    const { focus } = project(FILES);
    const text = await focus("sumAll");
    const [, range, start, end] = /^… folded: (long\.ts:(\d+)-(\d+))$/m.exec(text)!;
    expect(text).toContain("303\t  return total\n304\t}");
    const middle = await focus(range!, { budget: 8000 });
    expect([numbers(middle)[0], numbers(middle).at(-1)]).toEqual([Number(start), Number(end)]);
    expect([...numbers(text), ...numbers(middle)].sort((a, b) => a - b)).toEqual(LONG.map((_, at) => at + 1));
    expect(numbers(await focus("long.ts:200"))).toContain(200);
  });

  it("starts at a definition's attributes, and is followed only by related code that shares a rare string", async () => {
    const { focus } = project({
      "a.rs": '#[inline]\npub fn topic() -> &str { "order.paid_late" }\nfn near() { topic(); }\nfn far() { near(); }\n',
      "worker.py": 'def listen():\n    on("order.paid_late")\n',
    });
    const text = await focus("topic");
    expect(text).toMatch(/\n1\t#\[inline\]\n[^]*\n"order\.paid_late" is also in worker\.py:2$/);
    expect(text).not.toContain("far");
  });

  it("is an outline for a long class", async () => {
    const text = await project(FILES).focus("Cart");
    expect(numbers(text)).toEqual([1, ...Array.from({ length: 12 }, (_, n) => 2 + 22 * n)]);
    expect(text).not.toContain("members");
  });

  it("comes from any listed file, and from no other", async () => {
    const { focus, ask, folder } = project(FILES);
    expect(await focus("row.haml:2-9")).toBe("row.haml:2-3 of 3 lines\n2\t  %td= total\n3\t  %td= price");
    expect(await ask("focus", { query: "pay.ts:90-99" })).toMatchObject({
      ok: false,
      text: "pay.ts has only 5 lines.",
    });
    folder.write({ ".gitignore": "notes.txt\n", "notes.txt": "private" });
    expect(await focus("notes.txt:1-1")).toMatch(/^notes\.txt is ignored by git/);
  });

  it("is sent once in a session, until it changes or is asked for afresh", async () => {
    const { ask, folder } = project(FILES);
    const focus = async (input = {}, session = "a") =>
      (await ask("focus", { query: "charge", ...input }, { session })).text;
    expect(await focus()).toContain("sum * 2");
    expect(await focus()).toContain("… lines 1-5 are as shown earlier (fresh repeats them)");
    expect(await focus({}, "b")).toContain("sum * 2");
    expect(await focus({ fresh: true })).toContain("sum * 2");
    folder.write({ "pay.ts": `// Money.\n\n${FILES["pay.ts"]}` });
    expect(await focus()).not.toContain("sum * 2");
    folder.write({ "pay.ts": FILES["pay.ts"].replace("* 2", "* 3") });
    expect(await focus()).toContain("4\t\treturn sum * 3");
  });
});

describe("several queries", () => {
  it("share one budget, and repeat no line", async () => {
    const { ask } = project(FILES);
    const { text, details } = await ask("focus", {
      query: "charge",
      also: ["buy", "pay.ts:1", "no such thing, at all"],
    });
    expect(text.match(/^## /gm)).toHaveLength(4);
    for (const code of ["const sum = 1", "return sum * 2"]) expect(text.split(code)).toHaveLength(2);
    expect(details.also!.map(({ as }) => as)).toEqual(["symbol", "symbol", "miss"]);
    for (const budget of [256, 700]) {
      const shared = await ask("focus", { query: "sumAll", also: ["Cart", "charge"], budget });
      expect(countTokens(`${shared.text}\n`)).toBeLessThanOrEqual(budget);
      for (const place of ["long.ts:1-304", "cart.ts:1-266", "pay.ts:1-5"]) expect(shared.text).toContain(place);
    }
  });

  it("are refused past sixteen", async () => {
    const also = Array.from({ length: 16 }, (_, n) => `name${n}`);
    await expect(project({}).ask("focus", { query: "a", also })).rejects.toThrow("at most 16 queries, not 17");
  });
});
