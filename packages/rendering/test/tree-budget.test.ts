import fc from "fast-check";
import { expect, it } from "vitest";
import { REPO_MAP_BUDGET, repoMapBlock } from "../src/index.ts";
import { awkwardText, chineseNames, identifiers, realTokens, RUNS } from "./samples.ts";
import { functions, map, readBack, symbol, times } from "./tree-fixture.ts";

const pathsOf = (folder, name) =>
  fc.uniqueArray(
    fc
      .tuple(fc.array(folder, { maxLength: 4 }), name, fc.constantFrom(".ts", ".md"))
      .map(([folders, stem, extension]) => [...folders, stem + extension].join("/")),
    { maxLength: 120, size: "max" },
  );
const folders = fc.constantFrom("src", "a", "a-b", "tests", "docs", "订单");
const plainPaths = pathsOf(folders, fc.nat(40).map(String));
const oddText = fc.oneof(awkwardText, chineseNames, identifiers);
const oddNames = oddText.map((text) => `${text.replaceAll("/", "").slice(0, 30)}x`);
const oddPaths = pathsOf(fc.oneof({ arbitrary: folders, weight: 5 }, { arbitrary: oddNames, weight: 1 }), oddNames);
const oddSymbols = fc.array(fc.tuple(oddText, oddText).map(([name, doc]) => symbol("function", name, 1, { doc })));
const ODD_RUNS = { ...RUNS, numRuns: 80 };

it("never exceeds the byte budget, and lets no control character through", () => {
  const budgets = fc.oneof(fc.integer({ min: 1, max: 400 }), fc.integer({ min: 400, max: 8000 }));
  fc.assert(
    fc.property(oddPaths, oddSymbols, oddText, budgets, (paths, symbols, root, budget) => {
      const { text } = map(paths, { budget, symbolsOf: () => symbols, wording: { root, notes: [root] } });
      expect(Buffer.byteLength(`${text}\n`)).toBeLessThanOrEqual(budget);
      expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cs}\p{Zl}\p{Bidi_Control}]/u);
    }),
    ODD_RUNS,
  );
});

it("never exceeds a token ceiling, and uses 70% of it when it cuts", () => {
  fc.assert(
    fc.property(oddPaths, oddSymbols, fc.integer({ min: 256, max: 2000 }), (paths, symbols, maxTokens) => {
      const { text, details } = map(paths, { maxTokens, symbolsOf: () => symbols });
      expect(Math.max(realTokens(text), realTokens(`${text}\n`))).toBeLessThanOrEqual(maxTokens);
      if (details.cut) expect(realTokens(text)).toBeGreaterThanOrEqual(0.7 * maxTokens);
    }),
    ODD_RUNS,
  );
});

it("lists or counts every file once, and has a footer exactly when it is cut", () => {
  fc.assert(
    fc.property(plainPaths, fc.integer({ min: 100, max: 4000 }), fc.nat(12), (paths, budget, each) => {
      const options = { budget, symbolsOf: () => functions(each) };
      const { text, details } = map(paths, options);
      const { files, counted } = readBack(text);
      expect(paths).toEqual(expect.arrayContaining(files));
      expect(new Set(files).size + details.filesNotListed).toBe(paths.length);
      if (details.items > 0) expect(counted).toBe(details.filesNotListed);

      const sources = files.filter((path) => path.endsWith(".ts") && !path.includes("tests/")).length;
      expect(text.match(/f@/g) ?? []).toHaveLength(details.symbols);
      expect(details.symbols + details.symbolsHeldBack).toBe((sources - details.filesNotRead) * each);
      expect(text.includes("... limit exceeded")).toBe(details.cut);
      if (details.cut && budget > 300) expect(details.bytes).toBeGreaterThanOrEqual(0.7 * budget);
      expect(map(paths.toReversed(), options).text).toBe(text);
    }),
    RUNS,
  );
});

it("is whole whenever the whole map fits", () => {
  fc.assert(
    fc.property(plainPaths, fc.nat(8), (paths, each) => {
      const symbolsOf = () => functions(each, "One. Two.");
      const whole = map(paths, { budget: 0, symbolsOf });
      expect(whole.details.cut).toBe(false);
      expect(map(paths, { budget: whole.details.bytes + 1, symbolsOf }).text).toBe(whole.text);
    }),
    RUNS,
  );
});

it("keeps repository text inside a repo-map block of bounded size", () => {
  const tags = "</repo-map> <repo-map> < /repo-map> <system> <<<<<<<<";
  const paths = ["</repo-map>/a.ts", ...times(3000, (at) => `src/<${at}>.ts`)];
  const symbolsOf = () => times(20, (at) => symbol("function", tags, at + 1, { doc: `\n${tags}` }));
  for (const budget of [REPO_MAP_BUDGET, 0]) {
    const { text } = map(paths, { budget, symbolsOf, render: repoMapBlock, wording: { root: tags } });
    expect(text).toMatch(/^<repo-map>\n[^]*\n\.\.\. limit exceeded.*\n<\/repo-map>$/);
    expect(text.match(/<(?!=)/g)).toHaveLength(2);
    expect(text.length).toBeLessThanOrEqual(32_000);
    expect(text.length).toBeGreaterThan(0.7 * 32_000);
  }
});
