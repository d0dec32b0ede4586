import { Expressions, Op } from "@fovea/model";
import { expect, it } from "vitest";
import { read, readAll } from "./read.ts";

/** `inside(x)` must see the variable, `outside(x)` must not, and `count2(…)` has two arguments. */
const CASES = {
  typescript: [
    "function s1() { for (let x = 0; inside(x); ) inside(x); outside(x); }",
    "function s2() { for (const x of aListWhoseNameIsSoLongThatTheParserReportsOnlyTheStartOfTheLoop) { inside(x); } outside(x); }",
    "function s3() { { var x = 1; } inside(x); }",
    "function s4() { try {} catch (x) { inside(x); } finally { outside(x); } }",
    "function s5() { test ? (x) => inside(x) + aNameThatIsSoLongThatTheParserReportsOnlyTheStartOfTheLambdaHere : outside(x); }",
    "count2(a as Map<A, B>, b<A, B>);",
  ],
  go: [
    `func s1() {
	for x := 0; inside(x); {
	}
	outside(x)
}`,
    `func s2() {
	if x := outside(x); inside(x) {
	} else {
		inside(x)
	}
	outside(x)
}`,
    `func s3() {
	switch {
	case a:
		x := 1
		inside(x)
	default:
		outside(x)
	}
}`,
    `func s4() {
	select {
	case x := <-c:
		inside(x)
	case <-d:
		outside(x)
	}
}`,
  ],
  java: [
    "class S1 { void f() { for (int x = 0; ; ) inside(x); outside(x); } }",
    "class S2 { void f() { try (A x = a()) { inside(x); } finally { outside(x); } } }",
    "class S3 { void f() { if (a instanceof A x) { inside(x); } else { outside(x); } outside(x); } }",
    "class S4 { void f() { if (!(a instanceof A x)) return; inside(x); } }",
    "class S5 { void f() { boolean b = a instanceof A x && inside(x); outside(x); } }",
    "class S6 { void f() { switch (a) { case A x -> inside(x); default -> outside(x); } } }",
    "class S7 { void f() { count2(a<b, c>(d)); count1(a instanceof Map<A, B> m); } }",
  ],
  csharp: [
    "class S1 { void F() { for (var x = 0; ; ) inside(x); outside(x); } }",
    "class S2 { void F() { using (var x = A()) { inside(x); }\n while (A(out var x)) { inside(x); } outside(x); } }",
    "class S3 { void F() { try { } catch (E x) { inside(x); } outside(x); } }",
    "class S4 { void F() { if (!(a is A x)) return; inside(x); } }",
    "class S5 { void F() { switch (a) { case A x: inside(x); break; default: outside(x); break; } } }",
    "class S6 { object F() => a switch { A x => inside(x), _ => outside(x) }; }",
    "class S7 { void F() { count1(from x in a orderby inside(x), b select x); outside(x); count1(a is Map<A, B>); } }",
  ],
  c: ["void s1(void) { for (int x = 0; ; ) inside(x); outside(x); }"],
  cpp: [
    "void s1() { for (int x = 0; ; ) inside(x); outside(x); }",
    "void s2() { if (auto x = a()) { inside(x); } else { inside(x); } outside(x); }",
    "void s3() { try { } catch (const E& x) { inside(x); } outside(x); }",
    "void s4() { count1(same<A, B>); }",
  ],
  kotlin: [
    `fun s1() {
  when (val x = a()) { else -> inside(x) }
  outside(x)
}`,
    "fun s2() = count1(a is Map<A, B>)",
  ],
  dart: [
    "void s1() { for (var x = 0; ; ) inside(x); outside(x); }",
    "void s2() { try { } catch (x) { inside(x); } outside(x); }",
    "void s3() { switch (a) { case 1: var x = 1; inside(x); default: outside(x); } }",
    "void s4() { count1([for (var x in a) inside(x), outside(x)]); count1(a is Map<A, B>); }",
  ],
  swift: [
    `func s1() {
  if let x = a { inside(x) } else { outside(x) }
  outside(x)
}`,
    `func s2() {
  guard let x = a else { return }
  inside(x)
}`,
    `func s3() {
  switch a {
  case .b(let x): inside(x)
  default: outside(x)
  }
}`,
    `func s4() {
  do { } catch let x { inside(x) }
  outside(x)
  count1(/a,b/)
}`,
  ],
  scala: [
    `def s1 = {
  for (x <- a) inside(x)
  outside(x)
}`,
    `def s2 =
  if a then
    val x = 1
    inside(x)
  outside(x)`,
  ],
  lua: [
    `local function s1()
  if a then
    local x = 1
    inside(x)
  else
    outside(x)
  end
  outside(x)
end`,
    `local function s2()
  repeat local x = 1 until inside(x)
  outside(x)
end`,
  ],
  python: [
    `def s1():
    return [inside(x) for x in outside(x) if inside(x)], outside(x)`,
    `def s2():
    count1(a in b for a, b in c)
    count1(a is b or (lambda: 1) if c else lambda d, e: d)`,
  ],
  rust: [
    "fn s1() { if let Some(x) = match outside(x) { _ => a } { inside(x) } else { outside(x) } }",
    "fn s2() { match a { Some(x) if inside(x) => 1, _ => outside(x) } }",
    "fn s3() { match a { _ if let Some(x) = b => inside(x), _ => { outside(x) } } }",
    "fn s4() { count2(a<b, c>(d)); count1(<A as B<C, D>>::e()); count1(#[allow(unused)] a); }",
  ],
};

it.each(Object.entries(CASES))("ends scopes and arguments where the parser of %s does", async (language, texts) => {
  for (const [index, facts] of (await readAll(language, texts)).entries()) {
    const x = new Expressions(facts.expressions);
    const probes = Array.from({ length: x.count }, (_, row) => row)
      .filter((row) => x.op(row) === Op.call && x.op(x.first(row)) === Op.free)
      .map((row) => ({ name: x.text(x.first(row)), items: x.items(row) }))
      .filter(({ name }) => /^(inside|outside|count\d)$/.test(name));
    const found = probes.map(({ name, items }) => {
      if (name.startsWith("count")) return `count${items.length}`;
      return x.op(items[0]!) === Op.local ? "inside" : "outside";
    });
    expect.soft(facts.fault, texts[index]).toBeUndefined();
    expect.soft(probes, texts[index]).toHaveLength(texts[index]!.match(/(inside|outside|count\d)\(/g)!.length);
    expect.soft(found, texts[index]).toEqual(probes.map(({ name }) => name));
  }
});

it("ends a Haskell binding with its expression", async () => {
  const x = new Expressions((await read("haskell", "f = (let g = 1\n     in g) +\n  g\n")).expressions);
  const free = Array.from({ length: x.count }, (_, row) => row).filter((row) => x.op(row) === Op.free);
  expect(free.map((row) => `${x.text(row)} ${x.line(row)}`)).toEqual(["g 3"]);
});

it.each([
  ["python", "def f(size=1<<20, key=lambda a, b: a, last=0): pass", 0, 3],
  ["typescript", "function f(a = 1<<2, b = 0) {}", 0, 2],
  ["rust", "fn f(#[cfg(unix)] a: u8, #[allow(unused)] b: u8) {}", 1, 2],
])("counts the parameters of %s: %s", async (language, text, required, accepted) => {
  const { expressions, symbols } = await read(language, text);
  expect(new Expressions(expressions).callable(symbols[0]!.value!)).toMatchObject({ required, accepted });
});

it("records a gap where the parser finds code in what the lexer takes for a string", async () => {
  const { fault } = await read("rust", 'const A: &str = r####"a"b"####;\nfn lost() {}\n');
  expect(fault).toEqual({ reason: "misread", detail: "the function at line 2 could not be read" });
});
