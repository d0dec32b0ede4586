import { Expressions } from "@fovea/model";
import { expect, it } from "vitest";
import { read } from "./read.ts";

it.each([
  "function load(id: string): Promise<{ first: string; second: number; third: boolean; last: 1 }>",
  "function load(id: string): Promise<{\n  first: string;\n}>",
  "function load(id: string): {\n  first: string;\n}",
  "class Box<Item extends {\n  id: string;\n}> extends Base<{\n  size: number;\n}>",
  "class Box<in out Item, out Rest = never>",
])("gives the whole header of %j", async (header) => {
  const { symbols, fault } = await read("typescript", `${header} {\n  run()\n}\n`);
  expect([symbols[0]!.signature, fault]).toEqual([header.replace(/\s+/g, " "), undefined]);
});

it("finds the parameters after long type parameters that hold brackets", async () => {
  const text =
    "const pick = <R extends Record<string, any>, K extends readonly (keyof R)[]>(\n  from: R,\n  keys: K,\n) => from";
  const { symbols, expressions } = await read("typescript", text);
  expect(new Expressions(expressions).callable(symbols[0]!.value!)).toMatchObject({ required: 2, accepted: 2 });
});

it.each(["tsx", "javascript"])("reads ampersands and keywords in the markup of %s", async (language) => {
  const text = `import faq from "./Q&A";
    export const Terms = () => <a class="wide" href="?a=1&b=2">Terms & Conditions, it's &amp; {a && b}</a>;
    export function after() {}`;
  const { symbols, imports, fault } = await read(language, text);
  expect([symbols.map(({ name }) => name), imports[0]!.specifier, fault]).toEqual([
    ["Terms", "after"],
    "./Q&A",
    undefined,
  ]);
});

it("reads members that are named as modifiers", async () => {
  const { symbols, fault } = await read(
    "typescript",
    "interface Kind {\n  id: string\n  abstract: boolean\n}\nclass Scope {\n  accessor(name: string) {}\n}",
  );
  expect([symbols.map(({ name }) => name), fault]).toEqual([
    ["Kind", "id", "abstract", "Scope", "accessor"],
    undefined,
  ]);
});
