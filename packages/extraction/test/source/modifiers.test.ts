import { hasModifier, Modifier } from "@fovea/model";
import { expect, it } from "vitest";
import { read, readAll } from "./read.ts";

it.each([
  ["java", "class A { static private int a; int privateB; }", ["A", "a private", "privateB"]],
  ["csharp", 'partial class A {\n private protected int b;\n string c = "partial";\n}', ["A partial", "b", "c"]],
  ["rust", "macro_rules! a { () => {} }\nimpl B { fn c(&'a mut self) { d() } }", ["a macro", "c takesSelf"]],
  [
    "python",
    "class A:\n  def b(this, c: int): pass\n  @staticmethod\n  def d(self): pass",
    ["A", "b takesSelf", "d untyped"],
  ],
  [
    "go",
    "package m\ntype A = B\ntype C B\nfunc (C) d() {}\nfunc e(f uint8) { g() }",
    ["A alias", "C", "d empty", "e synonymTypes"],
  ],
  [
    "typescript",
    "declare class A {}\nconst b = memo((c: C) => c)\nconst d: D = () => 1\nfunction e(f: F | void) { g() }\nfunction h(i: () => void) { i() }",
    ["A ambient", "b otherArguments", "d otherArguments", "e otherArguments", "h"],
  ],
])("reads the modifiers of %s", async (language, text, expected) => {
  const { symbols } = await read(language, text);
  const all = Object.keys(Modifier) as Modifier[];
  expect(symbols.map((one) => [one.name, ...all.filter((name) => hasModifier(one, name))].join(" "))).toEqual(expected);
});

it.each([
  ["typescript", "function f(a: 'x', b: B): R {}", 'function g(\n  a: "x",\n  b: B,\n): R { h() }', []],
  ["typescript", "function f(a: A, b: A) {}", "function f(b: A, a: A) {}", ["whole"]],
  ["java", "class A { void f(int a) {} }", "class A { void f(int b) {} }", ["whole", "words"]],
  ["java", "class A { void f(int a) {} }", "class A { void f(long a) {} }", ["whole", "words", "parameters"]],
  [
    "go",
    "package m\nfunc (s S) F(a int) int {}",
    "package m\nfunc (s S) F(a int) error {}",
    ["whole", "words", "result"],
  ],
  ["go", "package m\ntype S struct { A int `a` }", "package m\ntype S struct { A int `b` }", ["whole", "words"]],
])("tells what differs between two headers in %s: %s", async (language, old, now, expected) => {
  const [was, is] = (await readAll(language, [old, now])).map(({ symbols }) => symbols.at(-1)!.header!);
  expect((["whole", "words", "parameters", "result"] as const).filter((part) => was![part] !== is![part])).toEqual(
    expected,
  );
});
