import { chmodSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { AstGrep } from "@fovea/workspace";
import { tempFolder, tempRepository } from "@fovea/workspace/testing";
import { describe, expect, it } from "vitest";
import { open, project } from "./fixture.ts";

const LIBRARY = "/** Brews. */\nexport function brew() {}\n";
const CALLER = (from = "./lib") => `import { brew } from "${from}"\n// café\nexport function serve() {\n  brew()\n}\n`;
const usersOf = async ({ ask }: ReturnType<typeof project>, name = "brew") => {
  const { nodes, edges } = (await ask("graph")).details;
  return edges
    .filter(({ kind, to }) => kind === "calls" && nodes[to]!.name === name)
    .map(({ from, line }) => `${nodes[from]!.file}:${line}`)
    .sort();
};

describe("files as people save them", () => {
  it("reads every encoding and line ending alike", async () => {
    const files = {
      "crlf.ts": CALLER().replaceAll("\n", "\r\n"),
      "bom.ts": `\ufeff${CALLER()}`,
      "latin1.ts": Buffer.from(CALLER(), "latin1"),
      "utf16le.ts": Buffer.from(`\ufeff${CALLER()}`, "utf16le"),
      "utf16be.ts": Buffer.from(`\ufeff${CALLER()}`, "utf16le").swap16(),
      "UPPER.TS": CALLER(),
      script: `#!/usr/bin/env node\n${CALLER().replace("// café\n", "")}`,
    };
    expect(await usersOf(project({ "lib.ts": LIBRARY, ...files }))).toEqual(
      Object.keys(files)
        .map((path) => `${path}:4`)
        .sort(),
    );
  });

  it("takes any path, and shows each so that it can be read back", async () => {
    const paths = ["a b.ts", "[id].ts", `it's "x".ts`, "two\nlines.ts", "-dash.ts", "价格.ts"];
    const opened = project({ "lib.ts": LIBRARY, ...Object.fromEntries(paths.map((path) => [path, CALLER()])) });
    expect(await usersOf(opened)).toEqual(paths.map((path) => `${path}:4`).sort());
    expect(await opened.focus("brew")).toContain(String.raw`"two\nlines.ts":4`);
    for (const path of paths)
      expect((await opened.ask("focus", { query: `${path}:4` })).details.matches).toMatchObject([
        { file: path, name: "serve" },
      ]);
  });

  it("takes any name", async () => {
    const opened = project({
      "a.js":
        "export function 计算价格() {}\nexport function __proto__() {}\nexport class K { constructor() {} toString() {} }",
      "b.js":
        'import { 计算价格, __proto__, K } from "./a"\n计算价格()\n__proto__()\nnew K().toString()\nconstructor.valueOf.hasOwnProperty()',
    });
    expect(await usersOf(opened, "计算价格")).toEqual(["b.js:2"]);
    expect(await usersOf(opened, "__proto__")).toEqual(["b.js:3"]);
    expect(await opened.focus("constructor")).toMatch(/^a\.js:3 [^]*\(1 resolved, 1 possible\), all listed\n +b\.js:4/);
  });

  it("keeps what parses around syntax errors and conflict markers, and marks the file", async () => {
    const opened = project({
      "lib.ts": LIBRARY,
      "broken.ts": `${CALLER()}function ( {{ ]`,
      "merge.ts": `import { brew } from "./lib"\n<<<<<<< ours\nfunction ours() { brew() }\n=======\nfunction theirs() { brew() }\n>>>>>>> theirs\n`,
      "video.ts": Buffer.alloc(400),
    });
    expect(await usersOf(opened)).toEqual(["broken.ts:4", "merge.ts:3", "merge.ts:5"]);
    expect((await opened.ask("status")).details.faults).toMatchObject([
      { file: "broken.ts", reason: "syntax-error" },
      { file: "merge.ts", detail: "it has conflict markers from line 2" },
      { file: "video.ts", detail: "it is binary, not text" },
    ]);
  });

  it("reads a one-line file of 900 KB, 5,000 nested calls and a chain of 3,000", async () => {
    const head = 'import { brew } from "./lib"\n';
    const opened = project({
      "lib.ts": LIBRARY,
      "line.js":
        head + Array.from({ length: 20_000 }, (_, n) => `function f${n}(a){const b=a.x;return brew(b)}`).join(""),
      "nested.js": `${head}${"brew(".repeat(5000)}${")".repeat(5000)}`,
      "chain.js": `${head}brew()${".next()".repeat(3000)}`,
    });
    expect(new Set(await usersOf(opened))).toEqual(new Set(["chain.js:2", "line.js:2", "nested.js:2"]));
    expect(await opened.focus("f19999")).toContain("line.js:2");
  });
});

describe("repositories as they are", () => {
  it("indexes tracked source wherever it is, whatever the repository tells ast-grep", async () => {
    const opened = project({
      "lib.ts": LIBRARY,
      "sgconfig.yml": "not: [valid",
      "src/build/a.ts": CALLER("../../lib"),
      ".github/b.ts": CALLER("../lib").replace("// café", "// ast-grep-ignore"),
    });
    expect(await usersOf(opened)).toEqual([".github/b.ts:4", "src/build/a.ts:4"]);
  });

  it("passes over link loops, links out of the root and FIFOs, in git and outside it", async () => {
    const outside = tempFolder({ "private.ts": "export function outsider() {}" });
    for (const folder of [tempFolder(), tempFolder().init()]) {
      folder
        .write({ "lib.ts": LIBRARY, "a.ts": CALLER() })
        .link("loop", ".")
        .link("out.ts", outside.at("private.ts"))
        .link("out", outside.path)
        .fifo("pipe.ts");
      const opened = open(folder);
      expect(await usersOf(opened)).toEqual(["a.ts:4"]);
      expect((await opened.ask("focus", { query: "outsider" })).ok).toBe(false);
      expect((await opened.ask("tree")).text).not.toContain("outsider");
    }
  });

  it("maps a shallow clone and a linked worktree", async () => {
    const source = tempRepository({ "lib.ts": LIBRARY }).commit("Serve", { "a.ts": CALLER() });
    const beside = tempFolder();
    source.git("clone", "-q", "--depth", "1", `file://${source.path}`, beside.at("shallow"));
    source.git("worktree", "add", "-q", beside.at("linked"));
    for (const name of ["shallow", "linked"]) expect(await usersOf(open(beside.folder(name)))).toEqual(["a.ts:4"]);
  });

  it("keeps a nested worktree closed until work enters it, and then remembers", async () => {
    const folder = tempRepository({ "lib.ts": LIBRARY, "a.ts": CALLER() });
    folder.git("worktree", "add", "-q", "inner");
    const env = { FOVEA_CACHE_DIR: tempFolder().path };
    const first = open(folder, env);
    expect(await usersOf(first)).toEqual(["a.ts:4"]);
    expect((await first.ask("sketch")).text).toContain("1 repository nested and not entered (inner)");
    expect(await first.focus("inner/lib.ts:2")).toContain("inner/a.ts:4");
    expect(await usersOf(open(folder, env))).toEqual(["a.ts:4", "inner/a.ts:4"]);
  });

  it("sees a same-size edit whose mtime was put back", async () => {
    const opened = project({ "a.ts": "export function aaaa() {}" });
    const path = opened.folder.at("a.ts");
    utimesSync(path, 1000, 1000);
    await opened.focus("aaaa");
    opened.folder.write({ "a.ts": "export function bbbb() {}" });
    utimesSync(path, 1000, 1000);
    expect(await opened.focus("bbbb")).toContain("a.ts:1");
  });

  it("says what the file limit left out", async () => {
    const { ask } = project({ "a.ts": "", "b.ts": "", "c.test.ts": "" }, { FOVEA_MAX_FILES: "2" });
    expect((await ask("sketch")).text).toContain("1 file past the file limit (c.test.ts)");
  });

  it.each([
    ["focus", { query: "where is the total summed?" }],
    ["focus", { query: "a.ts" }],
    ["focus", { query: "total -> sum" }],
    ["impact", { symbols: ["sum"] }],
  ])("never lets %s %j look complete past the file limit", async (operation, input) => {
    const files = {
      "a.ts": "export const sum = () => farAway();\nexport const total = () => sum();\n",
      "z.test.ts": 'import { sum } from "./a";\nexport const farAway = () => sum();\n',
    };
    const note = "may be incomplete: 1 file past the file limit (z.test.ts)";
    expect((await project(files, { FOVEA_MAX_FILES: "1" }).ask(operation, input)).text).toContain(note);
    expect((await project(files).ask(operation, input)).text).not.toContain("may be incomplete");
  });

  it("searches a file past the file limit as text", async () => {
    const files = {
      "a.ts": "export const sum = () => farAway();\n",
      "z.test.ts": "export const farAway = () => sum();\n",
    };
    const { focus } = project(files, { FOVEA_MAX_FILES: "1" });
    expect(await focus("sum")).toMatch(/in text:\n +z\.test\.ts:1 /);
    expect(await focus("farAway")).toMatch(/z\.test\.ts:1 [^]*may be incomplete: 1 file past the file limit/);
  });
});

describe("the parser", () => {
  /** The real ast-grep behind a script that first runs `misbehave` if a staged file holds the word POISON. */
  async function parserThat(misbehave: string) {
    const { command } = await project({}).runtime.runPromise(AstGrep.use(({ locate }) => locate));
    const bin = tempFolder({
      parser: `#!/bin/sh\necho run >> "$0.log"\nif grep -qs POISON ./*.ts; then ${misbehave}; fi\nexec "${command}" "$@"\n`,
    });
    chmodSync(bin.at("parser"), 0o755);
    return bin.at("parser");
  }

  it.each([
    ["dies", "kill -SEGV $$", "crashed"],
    ["hangs", "exec sleep 600", "did not finish"],
  ])("costs only its own file when it %s", async (_, misbehave, detail) => {
    const env = { FOVEA_AST_GREP: await parserThat(misbehave), FOVEA_PARSE_TIMEOUT_MS: "2000" };
    const opened = project({ "lib.ts": LIBRARY, "a.ts": CALLER(), "bad.ts": "// POISON" }, env);
    expect(await usersOf(opened)).toEqual(["a.ts:4"]);
    expect((await opened.ask("status")).details.faults).toEqual([
      { file: "bad.ts", reason: "parser-failed", detail: expect.stringContaining(detail) },
    ]);
  });

  it("is tried again after a failure that passes, also by another process", async () => {
    const parser = await parserThat('[ -e "$0.mended" ] || kill -9 $$');
    const env = { FOVEA_AST_GREP: parser, FOVEA_CACHE_DIR: tempFolder().path };
    const folder = tempRepository({ "lib.ts": LIBRARY, "a.ts": `${CALLER()}// POISON` });
    const faults = async () => (await open(folder, env).ask("sketch")).details.coverage?.faults;
    expect([await faults(), await faults()]).toEqual(Array(2).fill({ "parser-failed": { count: 1 } }));
    writeFileSync(`${parser}.mended`, "");
    expect(await faults()).toEqual({});
    expect(await usersOf(open(folder, env))).toEqual(["a.ts:4"]);
  });

  it("is not run at every call on a file that always kills it", async () => {
    const parser = await parserThat('echo died >> "$0.deaths"; kill -9 $$');
    const { ask } = project({ "bad.ts": "// POISON" }, { FOVEA_AST_GREP: parser });
    for (let call = 0; call < 5; call++) expect((await ask("status")).details.faultCount).toBe(1);
    expect(readFileSync(`${parser}.deaths`, "utf8")).toBe("died\n".repeat(3));
  });

  it("runs a repository's own rule again after it was killed", async () => {
    const parser = await parserThat('[ "$3" = sgconfig.yml ] || [ -e "$0.mended" ] || kill -9 $$');
    const rules = { rules: [{ id: "jobs", langs: ["TypeScript"], pattern: "schedule($P)" }] };
    const files = { ".fovea/rules.json": JSON.stringify(rules), "a.ts": 'schedule("/nightly") // POISON' };
    const { ask } = project(files, { FOVEA_AST_GREP: parser });
    expect((await ask("sketch")).text).not.toContain("/nightly");
    writeFileSync(`${parser}.mended`, "");
    expect((await ask("anchors")).text).toContain("/nightly");
  });

  it("is not believed when it is no ast-grep", async () => {
    await expect(project({ "a.ts": LIBRARY }, { FOVEA_AST_GREP: "true" }).ask("sketch")).rejects.toThrow(
      /ast-grep \(.*true\) does not work: .* Set FOVEA_AST_GREP to/,
    );
  });

  it("runs for a new worktree only on the files that differ", async () => {
    const parser = await parserThat('cat ./*.ts > "$0.saw"');
    const env = { FOVEA_AST_GREP: parser, FOVEA_CACHE_DIR: tempFolder().path };
    const folder = tempRepository({ "lib.ts": LIBRARY, "a.ts": CALLER() });
    await open(folder, env).ask("status");
    const linked = tempFolder().folder("linked");
    folder.git("worktree", "add", "-q", linked.path);
    expect(await usersOf(open(linked.write({ "new.ts": "// POISON" }), env))).toEqual(["a.ts:4"]);
    expect(readFileSync(`${parser}.saw`, "utf8")).toBe("// POISON");
  });
});

it("prints no control character of the repository's", async () => {
  const { ask, focus } = project({
    "a\x1b[31m.ts": '/** Red \x1b[31m text. */\nexport function red(mark = "\x07") { red("\x1b[2J\u202e") }',
  });
  const texts = [await focus("red"), (await ask("tree")).text, (await ask("sketch")).text];
  for (const text of texts) expect(text.replace(/^\d+\t|\n/gm, "")).not.toMatch(/[\p{Cc}\u202e]/u);
});

it("names a definition whose name is the start of its keyword", async () => {
  const { ask } = project({
    "a.go": "package a\nfunc f() {}",
    "b.py": "async def a(): ...",
    "c.ts": "class c {}\nfunction fun() {}",
  });
  const { nodes } = (await ask("graph")).details;
  expect(nodes.filter(({ kind }) => kind !== "file").map(({ name }) => name)).toEqual(["f", "a", "c", "fun"]);
});
