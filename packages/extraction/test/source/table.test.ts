import { readFileSync } from "node:fs";
import { Expressions, Op } from "@fovea/model";
import { LANGUAGE_PACKS, packOf } from "@fovea/rules";
import { expect, it } from "vitest";
import { languageOf } from "../../src/index.ts";
import { callsOf, read } from "./read.ts";
import { sampleOf } from "./samples.ts";

const page = readFileSync(new URL("../../../../docs/languages.md", import.meta.url), "utf8");

function tableUnder(heading: string) {
  const section = page.split(/^## /m).find((text) => text.startsWith(`${heading}\n`))!;
  const rows = section.split("\n").filter((line) => line.startsWith("|"));
  return rows.slice(2).map((row) =>
    row
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}
const codeIn = (cell: string) => Array.from(cell.matchAll(/`(.*?)`/g), ([, code]) => code!);
const tick = (holds: boolean) => (holds ? "yes" : "no");

it("documents each language as its sample shows it", async () => {
  const rows = [];
  for (const { id, label, extensions } of LANGUAGE_PACKS) {
    const facts = await read(id, sampleOf(id));
    const x = new Expressions(facts.expressions);
    const ops = new Set(Array.from({ length: x.count }, (_, row) => x.op(row)));
    const hasTypes = ops.has(Op.typed) || ops.has(Op.self) || ops.has(Op.construct);
    const shown = [
      facts.symbols.length > 0,
      facts.imports.length > 0 || ops.has(Op.module),
      callsOf(facts).length > 0,
      hasTypes,
    ];
    rows.push([label, extensions.map((extension) => `\`.${extension}\``).join(" "), ...shown.map(tick)]);
  }
  // A cell may say more than yes.
  const documented = tableUnder("Source code").map(([label, files, ...cells]) => [
    label,
    files,
    ...cells.map((cell) => tick(cell !== "no")),
  ]);
  expect(documented).toEqual(rows);
});

it("reads each documented kind of template as its language", () => {
  for (const [label, files, host] of tableUnder("Templates and notebooks"))
    for (const name of codeIn(files!)) expect(packOf(languageOf(name.replace("*", "a"))!)?.label, label).toBe(host);
});

it("reads each documented kind of file as a document", () => {
  for (const [label, files, id] of tableUnder("Documents")) {
    const languages = codeIn(files!).map((name) => languageOf(name.replace("*", "a")));
    expect([...new Set(languages)], label).toEqual(codeIn(id!));
    expect(languages.map((language) => packOf(language!)).filter(Boolean)).toEqual([]);
  }
});
