import { Expressions } from "@fovea/model";
import { casesOf, filesOf, foldersOf, withoutMarkers } from "@fovea/rules/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { extractRepositories } from "../repositories.ts";

const templates = foldersOf("templates")
  .flatMap((kind) => casesOf("templates", kind, "links"))
  .flatMap(({ text }) => Object.entries(withoutMarkers(filesOf(text))))
  .filter(([path]) => !/\.(?:[jt]s|py|rb|go|cs|json)$|^app\/\w+\.php$/.test(path));

it("keeps the facts of a damaged template within its lines and its own names", async () => {
  const marks = fc.constantFrom("", "{", "}", "{{", "(", ")", '"', "'", "<", "</a>", "@", "%>", "{%", "|", "\\", "\n");
  const damage = fc.tuple(fc.constantFrom(...templates), fc.nat(1000), fc.nat(40), marks);
  const damaged = fc.sample(damage, { seed: 3, numRuns: 400 }).map(([[path, text], place, length, mark]) => {
    const at = place % text.length;
    return { [path]: text.slice(0, at) + mark + text.slice(at + length) };
  });
  const files = (await extractRepositories(damaged)).flat();
  expect(files).toHaveLength(damaged.length);
  for (const { text, facts } of files) {
    const x = new Expressions(facts.expressions);
    const rows = Array.from({ length: x.count }, (_, row) => row);
    const lines = [...rows.map((row) => x.line(row)), ...facts.symbols.map(({ endLine }) => endLine)];
    expect(Math.max(...lines), text).toBeLessThanOrEqual(text.split("\n").length);
    expect(Math.max(...rows.map((row) => x.owner(row))), text).toBeLessThan(facts.symbols.length);
    expect(JSON.stringify([facts.symbols, facts.expressions.strings]), text).not.toMatch(/fovea\w+_/);
    // A reader that throws says so in the words of the runtime.
    expect(facts.fault?.detail ?? "", text).not.toMatch(/undefined|stack|not a function|iterable/);
  }
});

it("reads a template with a BOM and CRLF as a clean one", async () => {
  const saved = templates.map(([path, text]) => ({ [path]: `\uFEFF${text.replaceAll("\n", "\r\n")}` }));
  const clean = templates.map(([path, text]) => ({ [path]: text }));
  const factsOf = async (files) => (await extractRepositories(files)).flat().map(({ facts }) => facts);
  expect(await factsOf(saved)).toEqual(await factsOf(clean));
});
