import { readdirSync, readFileSync, rmSync } from "node:fs";
import { tempFolder, tempRepository } from "@fovea/workspace/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { open } from "./fixture.ts";

/** Each file's possible contents. They change what the others' names resolve to, at several removes. */
const VERSIONS: Record<string, string[]> = {
  "ts/model.ts": [
    "export class A { run() {} }\nexport class B { run() {} }\nexport type Item = A",
    "export class B { stop() {}\n run() {} }\nexport class A { run() {} }\nexport type Item = B",
    "export class A extends B {}\nclass B { run(n) {} }\nexport type Item = A[]\nexport function late() {}",
  ],
  "ts/make.ts": [
    'import type { Item } from "./model"\nexport function make(): Item {}',
    'import { A } from "./model"\nexport const make = () => { const made = new A(); return made }',
    'import { B } from "./model"\nexport function make() { return { run() {}, b: new B() } }',
  ],
  "ts/index.ts": [
    'export * from "./make"\nexport * from "./model"',
    'export { make, make as late } from "./make"',
    'export { late as make } from "./model"',
  ],
  "ts/model/index.ts": ["export class A { run() {} }"],
  "ts/main.ts": [
    'import { make, late } from "."\nmake().run()\nlate()',
    'import * as all from "@/index"\nall.make()[0].run()\nfetch("/things")',
  ],
  "ts/server.ts": [
    'import express from "express"\nimport { late } from "."\nexpress().get("/things", late)',
    "export {}",
  ],
  "tsconfig.json": ['{ "compilerOptions": { "paths": { "@/*": ["ts/*"] } } }', "{}"],
  "go.mod": ["module m"],
  "go/type.go": [
    "package g\ntype T struct{}\ntype I interface{ Do() }",
    "package g\ntype U struct{}\ntype T struct{ U }\ntype I interface{ Do(n int) }",
  ],
  "go/method.go": ["package g\nfunc (T) Do() {}\nfunc New() T {}", "package g\nfunc (U) Do(n int) {}\nfunc New() I {}"],
  "cmd/main.go": ['package main\nimport g "m/go"\nfunc main() { g.New().Do() }'],
  "py/__init__.py": ["", "from .a import *"],
  "py/a.py": ["def f(): ...", "class f:\n    def g(self): ...", "from .b import f"],
  "py/b.py": ["def f(): ...", "from .a import f"],
  "use.py": ["from py import f, a\nf().g()\na.f()"],
};
const PATHS = Object.keys(VERSIONS);

const path = fc.constantFrom(...PATHS);
const change = fc.oneof(
  { weight: 8, arbitrary: fc.record({ edit: path, version: fc.nat(2) }) },
  { weight: 2, arbitrary: fc.record({ remove: path }) },
  { weight: 1, arbitrary: fc.record({ rename: path, to: path }) },
  { weight: 1, arbitrary: fc.record({ branch: fc.constantFrom("main", "other") }) },
);

it("gives the graph of a cold build after any edits, renames, deletions and branch switches", async () => {
  const filesAt = (version: number) => Object.fromEntries(PATHS.map((name) => [name, VERSIONS[name]!.at(-version)!]));
  const folder = tempRepository(filesAt(0));
  folder.git("checkout", "-qb", "other");
  folder.commit("Other", filesAt(1));
  const [warmCache, coldCache] = [tempFolder(), tempFolder()];
  const resident = open(folder, { FOVEA_CACHE_DIR: warmCache.path });
  const exists = (name: string) => readdirSync(folder.path, { recursive: true }).includes(name);

  for (const [turn, step] of fc
    .sample(change, { seed: 11, numRuns: Number(process.env.FOVEA_TEST_RUNS ?? 70) })
    .entries()) {
    if ("edit" in step)
      folder.write({ [step.edit]: VERSIONS[step.edit]![step.version % VERSIONS[step.edit]!.length]! });
    else if ("branch" in step) folder.git("checkout", "-qf", step.branch);
    else if ("remove" in step) rmSync(folder.at(step.remove), { force: true });
    else if (exists(step.rename) && step.rename !== step.to)
      folder.write({ [step.to]: readFileSync(folder.at(step.rename)) }).remove(step.rename);

    // Facts depend on content alone, so the cold build may keep them; it must link from nothing.
    for (const entry of turn === 0 ? [] : readdirSync(coldCache.at("entries")))
      if (!entry.startsWith("facts-")) coldCache.remove(`entries/${entry}`);
    const cold = await open(folder, { FOVEA_CACHE_DIR: coldCache.path }).ask("graph");
    const warm = turn % 3 === 0 ? open(folder, { FOVEA_CACHE_DIR: warmCache.path }) : resident;
    expect((await warm.ask("graph")).details, `step ${turn}: ${JSON.stringify(step)}`).toEqual(cold.details);
  }
}, 120_000);
