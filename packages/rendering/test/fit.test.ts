import fc from "fast-check";
import { expect, it } from "vitest";
import { fitToBudget, plural } from "../src/index.ts";
import { chineseNames, identifiers, realTokens, RUNS } from "./samples.ts";

const FOOTER = "not shown; the whole list is in /cache/fovea/answers/3f9a.txt";

const listing = (lines, budget) => ({
  budget,
  maxLevel: lines.length,
  render: (level) => {
    const footer = level < lines.length ? [`${plural(lines.length - level, "use")} ${FOOTER}`] : [];
    return ["uses:", ...lines.slice(0, level), ...footer].join("\n");
  },
});
const numbered = (count) => Array.from({ length: count }, (_, at) => `src/order.ts:${at + 1} cancel`);

it("stays within the budget, and uses 70% of it when it cuts", () => {
  const line = fc.oneof(identifiers, chineseNames).map((name) => `src/${name}.ts:1 ${name}`);
  fc.assert(
    fc.property(fc.array(line, { size: "medium" }), fc.integer({ min: 256, max: 1000 }), (lines, budget) => {
      const request = listing(lines, budget);
      const { text, tokens, level, cut, clipped } = fitToBudget(request);
      expect(tokens).toBe(realTokens(text));
      expect(Math.max(tokens, realTokens(`${text}\n`))).toBeLessThanOrEqual(budget);
      expect(cut).toBe(text !== request.render(lines.length));
      expect(clipped).toBe(text !== request.render(level));
      expect(text.endsWith(FOOTER)).toBe(level < lines.length);
      if (cut) expect(tokens).toBeGreaterThanOrEqual(0.7 * budget);
    }),
    RUNS,
  );
});

it("takes the last level that fits", () => {
  const request = listing(numbered(5000), 512);
  const { level } = fitToBudget(request);
  expect(realTokens(`${request.render(level)}\n`)).toBeLessThanOrEqual(512);
  expect(realTokens(`${request.render(level + 1)}\n`)).toBeGreaterThan(512);
});

it("gives the whole answer when it is shorter than a part with a footer", () => {
  expect(fitToBudget(listing(["a", "b"], 8))).toMatchObject({ text: "uses:\na\nb", level: 2, cut: false });
});

it("cuts an oversized level 0 between lines, and says so", () => {
  const fitted = fitToBudget({ budget: 30, maxLevel: 0, render: () => numbered(50).join("\n") });
  expect(fitted).toMatchObject({ level: 0, cut: true, clipped: true });
  expect(fitted.text).toBe([...numbered(3), "… cut to fit the budget"].join("\n"));
});

it("cuts inside a line that alone is too long, at any budget", () => {
  for (const budget of [0, 1, 2, 5, 10, 256]) {
    const { text } = fitToBudget({ budget, maxLevel: 0, render: () => "𠮷".repeat(5000), cutNote: "see all.txt" });
    expect(realTokens(text)).toBeLessThanOrEqual(budget);
    expect(text).toMatch(budget < 256 ? /^(𠮷*…(\nsee all.txt)?)?$/u : /^𠮷{50,}…\nsee all.txt$/u);
  }
});
