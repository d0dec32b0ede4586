import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder, tempRepository } from "@fovea/workspace/testing";
import { describe, expect, it } from "vitest";
import { sourceHash } from "../bundler/source-hash.mjs";
import { bundleTarget } from "../bundler/targets.mjs";
import { CLI } from "../lib/build.mjs";
import { filesUnder, TOP } from "../lib/checkout.mjs";
import { freshMachine, NODE, SHOP } from "./machine.ts";

describe.for([...new Set([NODE, process.execPath])])("the launcher on %s", (node) => {
  async function command() {
    const { own, run } = freshMachine();
    const outfile = own.at("dist/say.cjs");
    const build = (word: string) =>
      bundleTarget(
        { kind: "command", entry: own.write({ "say.js": `console.log("${word}")` }).at("say.js"), outfile },
        {},
      );
    await build("one");
    const say = (env = {}) => run(own, [node, outfile], env);
    return { own, build, say, kept: () => filesUnder(own.at("cache/code")) };
  }

  it("keeps compiled code privately, and uses it until it is corrupt or stale", async () => {
    const { own, build, say, kept } = await command();
    expect(await say()).toBe("one\n");
    expect(statSync(own.at("cache/code")).mode & 0o777).toBe(0o700);
    const [file] = kept();
    const { mtimeMs } = statSync(file);
    await say();
    expect(statSync(file).mtimeMs).toBe(mtimeMs);

    const whole = readFileSync(file);
    for (const broken of [Buffer.alloc(0), whole.subarray(0, 99), Buffer.from(whole).fill(7, 64, 200)]) {
      writeFileSync(file, broken);
      expect(await say()).toBe("one\n");
      expect(readFileSync(file).equals(broken)).toBe(false);
    }
    // V8 itself cannot tell sources of the same length apart.
    await build("two");
    expect(await say()).toBe("two\n");
  });

  it("keeps the code again once, after the first run that does heavy work", async () => {
    const { own, run } = freshMachine();
    const entry = own.write({ "work.js": "export const didHeavyWork = !!process.env.HEAVY;" }).at("work.js");
    await bundleTarget({ kind: "command", entry, outfile: own.at("dist/work.cjs") }, {});
    const writtenAfter = async (env = {}) => {
      await run(own, [node, own.at("dist/work.cjs")], env);
      return statSync(filesUnder(own.at("cache/code"))[0]).mtimeMs;
    };
    const [light, heavy] = [await writtenAfter(), await writtenAfter({ HEAVY: "1" })];
    expect(heavy).toBeGreaterThan(light);
    expect([await writtenAfter({ HEAVY: "1" }), await writtenAfter()]).toEqual([heavy, heavy]);
  });

  it("does without a folder that it cannot make, or that others can write to", async () => {
    const { own, say, kept } = await command();
    expect(await say({ FOVEA_CACHE_DIR: own.at("say.js/cache") })).toBe("one\n");
    chmodSync(own.folder("cache/code").path, 0o777);
    expect(await say()).toBe("one\n");
    expect(kept()).toEqual([]);
  });
});

it("reads a parser only when a file needs it", async () => {
  const { own, run } = freshMachine();
  own.write({ "spy.cjs": 'process.on("exit", () => console.log(Object.keys(require.cache).join()));' });
  const shop = tempRepository(SHOP);
  const loaded = async () =>
    (await run(shop, [NODE, "-r", own.at("spy.cjs"), CLI, "focus", "total"])).match(/fovea\.(?!main)[\w-]+\.cjs/g) ??
    [];
  expect(await loaded()).toEqual(expect.arrayContaining(["fovea.graphql.cjs", "fovea.protobufjs.cjs"]));
  expect(await loaded()).toEqual([]);
});

it("bundles the engine as a module that needs only ast-grep beside it", async () => {
  const { own, run } = freshMachine();
  const entry = join(TOP, "packages/engine/src/index.ts");
  await bundleTarget({ kind: "module", entry, outfile: own.at("dist/engine.js") }, {});
  own.folder("node_modules").link("@ast-grep", join(TOP, "node_modules/@ast-grep"));
  own.write({
    "package.json": '{ "type": "module" }',
    "host.js": `import { openFovea } from "./dist/engine.js";
      console.log((await (await openFovea(".")).focus({ query: "Receipt" })).text);`,
  });
  expect(await run(tempRepository(SHOP), [NODE, own.at("host.js")])).toContain("shop.proto:2");
  expect(readdirSync(own.at("dist")).some((name) => name.startsWith("protobuf-"))).toBe(true);
});

it("names a build by the source and the dependencies of all that the engine uses", () => {
  const manifest = (name: string, version: string, needs?: string) =>
    JSON.stringify({ name, version, dependencies: needs ? { [needs]: "*" } : {} });
  const top = tempFolder({
    "packages/engine/package.json": manifest("engine", "1", "lower"),
    "packages/engine/src/index.ts": "",
    "packages/lower/package.json": manifest("lower", "1", "parser"),
    "packages/lower/src/rules.yml": "",
    "node_modules/parser/package.json": manifest("parser", "1", "lexer"),
    "node_modules/lexer/package.json": manifest("lexer", "1"),
  });
  top.folder("packages/engine/node_modules").link("lower", top.at("packages/lower"));
  const changes = (files: Record<string, string>) => {
    const before = sourceHash(top.at("packages/engine"));
    return before !== sourceHash(top.write(files).at("packages/engine"));
  };
  expect(changes({ "packages/lower/src/rules.yml": "a" })).toBe(true);
  expect(changes({ "node_modules/lexer/package.json": manifest("lexer", "2") })).toBe(true);
  expect(changes({ "packages/lower/test/a.ts": "", "packages/cli/src/main.ts": "" })).toBe(false);
});
