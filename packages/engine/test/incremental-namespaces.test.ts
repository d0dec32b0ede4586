import { readdirSync } from "node:fs";
import { tempFolder, tempRepository } from "@fovea/workspace/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { open } from "./fixture.ts";

/** Each file's possible contents, in the languages whose names are found through namespaces and search paths. */
const NAMESPACES: Record<string, string[]> = {
  "j/A.java": [
    "package p; public class A extends B { public void f(int n) {} }",
    "package p; public class A { public static class In { static void g() {} } void f(String s) {} }",
  ],
  "j/B.java": [
    "package p; class B { void f(String s) {} }",
    "package p; class B { void f(String s) {} void f(int n) {} }",
  ],
  "j/Ext.kt": ["package p\nfun A.h() = 1", "package p\nfun B.h() = 1", "package p\nprivate fun A.h() = 1"],
  "j/Use.java": ['package q; import p.*; class Use { void run(A a) { a.f(""); a.f(1); p.A.In.g(); } }'],
  "j/Use.kt": ["package q\nimport p.*\nfun run(a: A) = a.h()"],
  "cs/Usings.cs": ["global using P;", "using P;"],
  "cs/A.cs": [
    "namespace P; partial class A { public void F() {} }",
    "namespace P; partial class A {} class A<T> { public void F() {} }",
  ],
  "cs/More.cs": [
    "namespace P; partial class A { public void F(int n) {} }",
    "namespace P; static class E { public static void F(this A a) {} }",
  ],
  "cs/Use.cs": ["class Use { void Run(A a, A<int> b) { a.F(); a.F(1); b.F(); } }"],
  "rb/a.rb": [
    "module M\n class A\n  def f; end\n end\nend",
    "class M::A\n include N\nend",
    "class A\n def self.f; end\nend",
  ],
  "rb/n.rb": ["module N\n def f; end\nend", "module M\n class A\n  class B\n  end\n end\nend"],
  "rb/use.rb": ["M::A.new.f\nA.f\nM::A::B.new"],
  "c/inc/a.h": ['#include "b.h"', "#define G() 1"],
  "c/inc/b.h": ["#define G() 2", "int f(void);"],
  "c/f.c": ["int f(void) { return 1; }", "static int f(void) { return 1; }"],
  "c/use.c": ['#include "a.h"\nint main(void) { return f() + G(); }'],
  "ex/a.ex": [
    "defmodule S.A do\n def f, do: 1\nend",
    "defmodule S do\n defmodule A do\n  def f, do: 1\n end\nend",
    "defmodule T.A do\n def f, do: 1\nend",
  ],
  "ex/use.ex": ["defmodule U do\n alias S.A\n def g, do: A.f()\nend"],
  "py/conftest.py": [
    "class T:\n  def f(self): ...\n@fixture\ndef t(): return T()",
    "class T:\n  def f(self): ...\ndef t(): return T()",
  ],
  "py/test_a.py": ["def test_a(t): t.f()"],
};

/** The same, where the builds that a file is in decide what a name means. */
const PLATFORMS: Record<string, string[]> = {
  "go/go.mod": ["module m"],
  "go/a.go": ["//go:build linux\n\npackage m\nfunc f() {}", "//go:build windows\n\npackage m\nfunc f() {}"],
  "go/b.go": ["//go:build !linux\n\npackage m\nfunc f() {}", "//go:build darwin\n\npackage m\nfunc f() {}"],
  "go/use.go": ["package m\nfunc g() { f() }"],
  "go/use_windows.go": ["package m\nfunc h() { f() }"],
  "c/unix/f.c": ["int f(void) { return 1; }", "#ifdef __APPLE__\nint f(void) { return 1; }\n#endif"],
  "c/win/f.c": ["int f(void) { return 2; }", "static int f(void) { return 2; }"],
  "c/unix/linux.c": ["int g(void) { return f(); }"],
  "c/use.c": ["int h(void) { return f(); }"],
  "rs/Cargo.toml": ['[package]\nname = "m"'],
  "rs/src/lib.rs": ["mod sys;\nfn g() { sys::f(); }\n#[cfg(windows)]\nfn h() { sys::f(); }"],
  "rs/src/sys.rs": [
    "#[cfg(unix)]\nmod a;\n#[cfg(windows)]\nmod b;\npub use a::*;\npub use b::*;",
    "#[cfg(windows)]\nmod a;\n#[cfg(unix)]\nmod b;\npub use a::*;\npub use b::*;",
    "mod a;\nmod b;\npub use a::*;\npub use b::*;",
  ],
  "rs/src/sys/a.rs": ["pub fn f() {}"],
  "rs/src/sys/b.rs": ["pub fn f() {}", "pub fn other() {}"],
  "js/package.json": ['{ "dependencies": { "expo": "1" } }'],
  "js/s.ts": ["export function f() {}", "export function other() {}"],
  "js/s.ios.ts": ["export function f() {}", "function own() {}\nexport { own as f };"],
  "js/use.ts": ['import { f } from "./s";\nf();'],
  "js/use.ios.ts": ['import { f } from "./s";\nf();'],
};

/** The same, where a framework links by name. */
const CONVENTIONS: Record<string, string[]> = {
  "shop/urls.py": [
    'from django.urls import path\napp_name = "shop"\npath("", None, name="a")',
    'from django.urls import path\npath("", None, name="b")\npath("", None, name="a")',
    'from django.urls import path\napp_name = "blog"\npath("", None, name="a")',
  ],
  "shop/tags.py": [
    'import django\n@register.filter(name="f")\ndef one(): ...\ndef two(): ...',
    'import django\ndef one(): ...\n@register.filter(name="f")\ndef two(): ...',
  ],
  "shop/templates/index.html": ["<p></p>", "{% url 'a' %}"],
  "templates/page.html": ["{% url 'shop:a' %}\n{% url 'a' %}\n{% include 'index.html' %}\n{{ x|f }}"],
  "j/Till.java": ["class Paid {} class Sold {} class Till { void pay() { bus.publishEvent(new Paid()); } }"],
  "j/Ear.java": [
    "class Ear { @EventListener void on(Paid event) {} }",
    "class Ear { void on(Paid event) {} }",
    "class Ear { @EventListener void on(Sold event) {} }",
  ],
  "app/controllers/posts_controller.rb": [
    'class PostsController\n def show\n  t(".a")\n  Post.new.writer.f\n end\nend',
  ],
  "app/models/post.rb": [
    "class Post\n belongs_to :writer\nend",
    'class Post\n belongs_to :writer, class_name: "Guest"\nend',
  ],
  "app/models/people.rb": ["class Writer\n def f; end\nend\nclass Guest\n def f; end\nend"],
  "app/views/posts/show.html.haml": ["%p", "%b"],
  "config/locales/en.yml": ["en:\n  posts:\n    show:\n      a: A", "en:\n  b: B\n  posts:\n    show:\n      b: B"],
};

const angular = (settings: string, members = "") =>
  `import { Component, Input } from "@angular/core"\n@Component({ ${settings} })\nexport class Part { ${members} }`;
const TEMPLATES: Record<string, string[]> = {
  "ng/list.ts": [
    angular('templateUrl: "./list.html"', "purge() {}"),
    angular('templateUrl: "./other.html"', "purge() {}"),
  ],
  "ng/card.ts": [
    angular('selector: "app-card"', "@Input() size = 0"),
    angular('selector: "app-card"', "size = 0"),
    angular('selector: "app-box"'),
  ],
  "ng/list.html": ['<app-card [size]="purge()" />', "<p>purge</p>"],
  "nuxt/package.json": ['{ "dependencies": { "nuxt": "3" } }'],
  "nuxt/nuxt.config.ts": ["export default {}", "export default { ssr: false }"],
  "nuxt/composables/a.ts": ["export function useA() {}", "function useA() {}"],
  "nuxt/components/Badge.vue": ["<template><b /></template>", "<script setup>const a = 1</script>"],
  "nuxt/app.vue": ["<script setup>useA()</script><template><Badge /></template>"],
  "app/helpers/a_helper.rb": ["module AHelper\n def byline; end\nend", "class AHelper\n def byline; end\nend"],
  "app/views/card.rb": ["class Card\n def byline; end\nend", "class Other\n def byline; end\nend"],
  "app/views/card.html.erb": ["<%= byline %>"],
};

it.each([
  ["templates", TEMPLATES],
  ["namespaces", NAMESPACES],
  ["platforms", PLATFORMS],
  ["conventions", CONVENTIONS],
])(
  "links %s after an edit as a cold build does",
  async (_, versions) => {
    const changing = Object.keys(versions).filter((path) => versions[path]!.length > 1);
    const folder = tempRepository(
      Object.fromEntries(Object.entries(versions).map(([path, [first]]) => [path, first!])),
    );
    const [warm, coldCache] = [open(folder), tempFolder()];
    const change = fc.record({ path: fc.constantFrom(...changing), version: fc.nat(3) });
    const steps = fc.sample(change, { seed: 5, numRuns: Number(process.env.FOVEA_TEST_RUNS ?? 30) });
    await warm.ask("graph");
    for (const [turn, { path, version }] of steps.entries()) {
      const text = versions[path]![version];
      folder.write({ [path]: text ?? "" });
      if (text === undefined) folder.remove(path);
      for (const entry of turn === 0 ? [] : readdirSync(coldCache.at("entries")))
        if (!entry.startsWith("facts-")) coldCache.remove(`entries/${entry}`);
      const cold = await open(folder, { FOVEA_CACHE_DIR: coldCache.path }).ask("graph");
      expect((await warm.ask("graph")).details, `step ${turn}: ${path} ${version}`).toEqual(cold.details);
    }
  },
  120_000,
);
