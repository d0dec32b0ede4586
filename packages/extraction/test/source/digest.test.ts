import { LANGUAGE_PACKS } from "@fovea/rules";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readAll } from "./read.ts";

/** Each text is two, with what stands before and after the arrows of `⟦old→new⟧`. */
const sidesOf = (text: string) => [text.replace(/⟦([^]*?)→[^]*?⟧/g, "$1"), text.replace(/⟦[^]*?→([^]*?)⟧/g, "$1")];

async function unchanged(language: string, edits: readonly string[]) {
  const facts = await readAll(language, edits.flatMap(sidesOf));
  return edits.filter((_, index) => facts[2 * index]!.digest === facts[2 * index + 1]!.digest);
}

const MEANINGFUL = {
  javascript: [
    "function f() { return⟦ →\n⟧1 }",
    "a⟦\n→ ⟧++⟦ →\n⟧b",
    "a⟦;→⟧\n(b)",
    "if (a)⟦;→⟧\nb()",
    "for (a;⟦;b→b;⟧) {}",
    "x = [a,⟦,→⟧]",
    "x = a +⟦ →⟧+ b",
    "x = /a⟦ →  ⟧b/",
    "x = `a⟦ →  ⟧${b}`",
    "x = ⟦`→'⟧${b}⟦`→'⟧",
    "class A { static⟦;→⟧\nb() {} }",
    "⟦→// @ts-ignore\n⟧a()",
    "#!/usr/bin/env ⟦node→bun⟧\na()",
    "x = <p><b>a</b>⟦ →⟧<i>b</i></p>",
    "x = <p>a⟦ →\n⟧{b}</p>",
    "x = <p>a⟦ →⟧b</p>",
    "x = <p>// ⟦a→b⟧</p>",
    'x = <p id="a\n⟦→ ⟧b" />',
    "import(/* webpackChunkName: '⟦a→b⟧' */ 'c')",
  ],
  typescript: ["export ⟦type →⟧* from 'a'", '/// <reference types="⟦a→b⟧" />\n'],
  python: [
    'X = ("a"⟦,→⟧)',
    "X = a[1⟦,→⟧]",
    "if a:\n  b\n⟦  →⟧c",
    "if a: b⟦; →\n⟧c",
    'X = ⟦b→⟧"a"',
    'X = ⟦r→⟧"\\n"',
    'X = f"{a:⟦ →⟧>5}"',
    'X = \\\n  "⟦a→b⟧"\nY = 1',
    "X = a /⟦→ ⟧/ b",
    "# coding: ⟦latin-1→utf-8⟧\n",
    '"""Usage: ⟦a→b⟧"""\nparse(__doc__)',
    'def f():\n  """>>> f()\n  ⟦1→2⟧"""\n  return 1',
    "X = a,⟦\n→ ⟧b",
    "if a:\n    b\n⟦    →  ⟧c",
  ],
  go: [
    "⟦→//go:build ignore\n\n⟧package m",
    "package m\n//go:embed ⟦a→b⟧.txt\nvar s string",
    'package m\n// int f() { return ⟦1→2⟧; }\nimport "C"',
    "package m\nfunc Example() {\n// Output:\n// ⟦a→b⟧\n}",
    "package m\nvar a = ⟦'a'→\"a\"⟧",
    "package m\nvar a = f(\n1⟦,→⟧\n)",
    "package m\nfunc f() { return⟦ →\n⟧g() }",
  ],
  rust: [
    "fn f() -> i32 { 1⟦→;⟧ }",
    "const A: T = (1⟦,→⟧);",
    "fn f() { m!(a, b⟦,→⟧); }",
    'const A: T = ⟦b→⟧"a";',
    "/// ```\n/// f(⟦1→2⟧);\n/// ```\nfn f() {}",
  ],
  c: [
    "#define F⟦→ ⟧(a) a",
    "#define A 1⟦\n→ ⟧int b;",
    "#if⟦def→ndef⟧ A\nint a;\n#endif",
    "// a⟦→\\⟧\nint a;",
    "void f() { while (a)⟦;→⟧ b(); }",
    "int a = F(b⟦,→⟧);",
  ],
  cpp: ["class A { int a GUARDED_BY(⟦b→c⟧); };", "int a = ⟦::→⟧b;"],
  csharp: ["#if ⟦A→B⟧\nclass A {}\n#endif", 'class A { string a = ⟦@→⟧"\\n"; }'],
  bash: [
    "rm -rf build⟦→ ⟧/cache",
    "a⟦\n→ ⟧b",
    "a ⟦\\→⟧\nb",
    "A=⟦→ ⟧b",
    "echo ⟦'$a'→\"$a\"⟧",
    "cat <<E\n⟦→  ⟧a\nE\n",
    "cat <<E\na\n⟦→\n⟧b\nE\n",
  ],
  ruby: [
    "f⟦→ ⟧[1]",
    "f -⟦→ ⟧1",
    "a = ⟦:b→'b'⟧",
    "a = %⟦w→i⟧[b]",
    "# frozen_string_literal: ⟦true→false⟧\n",
    "a = <<E\n#{⟦b→c⟧}\nE\n",
    "a⟦\n→ ⟧b",
    "__END__\n⟦a→b⟧",
  ],
  php: [
    "<?php f(); ?>\n<⟦p→form⟧>",
    "# ⟦a→b⟧\n<?php f();",
    "<?php f(⟦'$a'→\"$a\"⟧);",
    "<?php\n/** @Route('/⟦a→b⟧') */\nfunction f() {}",
  ],
  kotlin: ["fun f() = a { b { return@⟦a→b⟧ } }", "val a = b⟦\n→ ⟧-c"],
  haskell: ["f = do\n  a\n  ⟦→  ⟧b", "{-# LANGUAGE ⟦Strict→CPP⟧ #-}\nf = 1"],
  scala: ["def f =\n  if a then\n    b\n  ⟦  →⟧c"],
  swift: ["let a = b⟦→ ⟧?⟦→ ⟧.c", "let a = /b⟦ →  ⟧c/"],
  vue: ['<template><p class="a⟦ →⟧b" /></template>', "<script⟦ setup→⟧>a()</script>"],
};

it.each(Object.entries(MEANINGFUL))("sees each change of meaning in %s", async (language, edits) => {
  expect(await unchanged(language, edits)).toEqual([]);
});

const COSMETIC = {
  typescript: [
    "⟦→// Why.\n⟧const a⟦=→ = ⟧⟦'b'→\"b\"⟧⟦→;⟧\nf(⟦→\n  ⟧a, -1⟦→,\n⟧)⟦→;⟧",
    "function f() {⟦ →\n  ⟧a()⟦; →\n  ⟧return b⟦→\n    ⟧.c⟦ →;\n⟧}",
  ],
  tsx: ["x = (<p>⟦→\n  ⟧a⟦ →\n  ⟧b⟦→\n⟧</p>)"],
  python: ['def f(a⟦→,⟧):\n⟦  →    """Doc."""\n    ⟧return [⟦→\n⟧a⟦→,\n⟧]⟦→  # Why.⟧\n'],
  go: ["package m\n⟦→\n// F is.\n⟧func F() {\n⟦→\t⟧g(⟦→\n⟧a⟦+→ + ⟧b⟦→,\n⟧)\n}"],
  rust: ["⟦→/// Doc.\n⟧fn f(⟦→\n⟧a: u8⟦→,\n⟧)⟦ →\n⟧{}"],
  ruby: ["a⟦=→ = ⟧⟦'b'→\"b\"⟧⟦→ # Why.⟧\n⟦→\n⟧c"],
  bash: ["⟦→# Why.\n  ⟧a⟦ → \\\n  ⟧b"],
};

it.each(Object.entries(COSMETIC))("is blind to comments and formatting in %s", async (language, edits) => {
  expect(await unchanged(language, edits)).toEqual(edits);
});

it("gives a directive to the definition below it", async () => {
  const [old, now] = await readAll("go", sidesOf("package m\nvar a int\n//go:embed ⟦a→b⟧.txt\nvar b string\n"));
  expect(old!.symbols.map(({ digest }, index) => digest === now!.symbols[index]!.digest)).toEqual([true, false]);
});

it("keeps the digest of random JavaScript only where an independent compiler gives the same program", async () => {
  const { transformSync } = await import("esbuild");
  const compiled = (text: string) => {
    try {
      const { code } = transformSync(text, { loader: "jsx", minifyWhitespace: true, logLevel: "silent" });
      // An empty statement after a block says nothing.
      return [code.replaceAll("{};", "{}")];
    } catch {
      return [];
    }
  };
  const statement = fc.constantFrom(
    "a",
    "return a",
    "a ++",
    "++ b",
    "( a )",
    "[ a , b ]",
    "[ a , ]",
    "if ( a )",
    "a + + b",
    "- a",
    "`t`",
    "/r/ . b",
    "f ( a , )",
    "{ }",
    "a . b",
    "'s'",
    "async",
    "let",
    "x = <p> a { b } <i/> </p>",
  );
  const tokens = fc.array(statement, { minLength: 2, maxLength: 3 }).map((list) => list.join(" ").split(" "));
  const gap = fc.constantFrom(" ", " ", " ", " ", "\n", "\n", "", ";", ";\n", ",", "/* c */", "/*\n*/");
  const programs = fc.sample(tokens, { seed: 11, numRuns: 40 }).flatMap((words, seed) => {
    const edits = fc.sample(fc.tuple(fc.nat(words.length - 1), gap), { seed, numRuns: 12 });
    const spaced = (at: number, text: string) =>
      words.map((word, index) => word + (index === at ? text : "\n")).join("");
    return edits.map(([at, text]) => `function f() { ${spaced(at, text)} }`);
  });
  const valid = [...new Set(programs)].flatMap((text) => compiled(text).map((code) => ({ text, code })));
  const facts = await readAll(
    "javascript",
    valid.map(({ text }) => text),
  );
  const firstWith = new Map<number, (typeof valid)[number]>();
  for (const [index, program] of valid.entries()) {
    const first = firstWith.get(facts[index]!.digest) ?? program;
    firstWith.set(facts[index]!.digest, first);
    expect(program.code, `${first.text}\n\n${program.text}`).toBe(first.code);
  }
  // Some were told apart, and some were not.
  expect(firstWith.size).toBeGreaterThan(40);
  expect(firstWith.size).toBeLessThan(valid.length - 40);
});

it.each(LANGUAGE_PACKS)("sees any character that is put into a string of $label", async ({ id }) => {
  const [before, after] = id === "php" ? ['<?php $a = "', '";'] : ['a = "', '"'];
  const content = fc.string({ unit: fc.constantFrom(..."ab ;,/#-*'".split("")), maxLength: 6 });
  const texts = [...new Set(fc.sample(content, { seed: 5, numRuns: 30 }))].map((text) => before + text + after);
  expect(new Set((await readAll(id, texts)).map(({ digest }) => digest)).size).toBe(texts.length);
});
