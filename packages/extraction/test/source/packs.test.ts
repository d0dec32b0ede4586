import { LANGUAGE_PACKS } from "@fovea/rules";
import { runInWorkspace } from "@fovea/workspace/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isOpaque } from "../../src/parser/compile-rules.ts";
import { readMatches } from "../../src/parser/matches.ts";
import { parseAll } from "../../src/parser/run.ts";
import { prepareLanguage } from "../../src/source/index.ts";
import { locateSites } from "../../src/source/sites.ts";
import { tokenize } from "../../src/source/tokens/lexer.ts";
import { opaqueRanges } from "../../src/source/tokens/opaque.ts";
import { read, readAll } from "./read.ts";
import { outlinePathOf, sampleOf } from "./samples.ts";

describe.each(LANGUAGE_PACKS)("$label", (pack) => {
  const text = sampleOf(pack.id);

  it("has no rule that its sample does not use", async () => {
    const { ruleFile, rules, tables } = prepareLanguage(pack);
    const [parsed] = await runInWorkspace(parseAll([{ text, extension: pack.extensions[0]!, ruleFile }]));
    const matches = "report" in parsed! ? readMatches(parsed.report) : [];
    const { sites } = locateSites(tokenize(text, tables, opaqueRanges(text, pack, matches)), rules, matches);
    const used = new Set([
      ...sites.map(({ rule }) => rule),
      ...matches.flatMap(({ rule }) => pack.rules[rule] ?? []).filter(isOpaque),
    ]);
    expect(pack.rules.filter((rule) => !used.has(rule)).map(({ id }) => id)).toEqual([]);
  });

  it("outlines its sample", async () => {
    const { symbols, imports, namespace, fault } = await read(pack.id, text);
    const indent = (parent: number): string => (parent < 0 ? "" : `  ${indent(symbols[parent]!.parent)}`);
    const lines = [
      ...(namespace ? [`namespace ${namespace}`] : []),
      ...imports.map(
        ({ specifier, name, alias }) => `import ${specifier}${name && ` ${name}`}${alias && ` as ${alias}`}`,
      ),
      ...symbols.map(
        ({ parent, kind, name, ownerName, line, endLine, signature, doc }) =>
          `${indent(parent)}${kind} ${ownerName ? `${ownerName}.` : ""}${name} ${line}-${endLine} | ${signature}${doc && ` | ${doc}`}`,
      ),
    ];
    expect(fault).toBeUndefined();
    await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(outlinePathOf(pack.id));
  });

  it("keeps its symbols within a file that is cut or spliced anywhere", async () => {
    const place = fc.nat(text.length);
    const texts = fc
      .sample(fc.tuple(place, place), { seed: 7, numRuns: Number(process.env.FOVEA_TEST_RUNS ?? 20) })
      .flatMap(([a, b]) => [text.slice(0, a), text.slice(0, a) + text.slice(b)]);
    for (const [index, { symbols }] of (await readAll(pack.id, texts)).entries()) {
      const lines = texts[index]!.split("\n").length;
      const strays = symbols.filter(
        ({ line, endLine, parent }, at) => !(line >= 1 && line <= endLine && endLine <= lines && parent < at),
      );
      expect(strays, texts[index]).toEqual([]);
    }
  });
});
