import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import * as Effect from "effect/Effect";
import { buildSync } from "esbuild";
import { describe, expect, it } from "vitest";
import { AstGrep, Cache, decodeText, Files, Processes, readLimits, Scratch, Spill } from "../src/index.ts";
import { diskCache } from "../src/node/cache.ts";
import { runInWorkspace, tempFolder } from "./fixture.ts";

const mode = (path: string) => fs.statSync(path).mode & 0o777;
const age = (path: string, hours: number) => fs.utimesSync(path, new Date(), new Date(Date.now() - hours * 3_600_000));

it("decodes text as people save it", () => {
  const saved = [
    Buffer.from("\uFEFFé中"),
    Buffer.from("\uFEFFé中", "utf16le"),
    Buffer.from("\uFEFFé中", "utf16le").swap16(),
  ];
  expect(saved.map(decodeText)).toEqual(["é中", "é中", "é中"]);
  expect(decodeText(Buffer.from("café;", "latin1"))).toBe("caf\uFFFD;");
});

it("falls back from an invalid limit", () => {
  const values = ["50", "", "0", "-1", "1.5", "10x", "1e99"];
  expect(values.map((value) => readLimits({ FOVEA_MAX_FILES: value }).maxFiles)).toEqual([
    50,
    ...Array(6).fill(100_000),
  ]);
});

it("calls a fresh stamp recent, even with an old mtime", async () => {
  const root = tempFolder({ a: "" });
  age(root.at("a"), 5);
  expect(await runInWorkspace(Files.use((files) => files.stat(root.path, ["a"])))).toMatchObject([{ recent: true }]);
});

it("runs no more processes at once than allowed", async () => {
  const request = { cwd: tempFolder().path, timeoutMs: 60_000, maxOutputBytes: 9 };
  const one = Processes.use((processes) =>
    processes.run({ argv: ["sh", "-c", "mkdir lock && sleep 0.05 && rmdir lock"], ...request }),
  );
  const results = await runInWorkspace(Effect.all([one, one, one], { concurrency: 3 }), {
    FOVEA_SPAWN_CONCURRENCY: "1",
  });
  expect(results.map(({ exitCode }) => exitCode)).toEqual([0, 0, 0]);
});

it("sweeps the scratch folders of dead processes only", async () => {
  const temporary = tempFolder();
  const stage = () =>
    runInWorkspace(Effect.scoped(Scratch.use((scratch) => scratch.stage([]))), { TMPDIR: temporary.path });
  const live = basename(await stage());
  const dead = live.replace(`-${process.pid}-`, `-${spawnSync("true").pid}-`);
  const elsewhere = dead.replace(/-[0-9a-f]{8}-/, "-00000000-");
  for (const name of [live, dead, elsewhere, "fovea-scratch-notes"]) temporary.folder(name).write({ a: "" });
  await stage();
  expect(fs.readdirSync(temporary.path).sort()).toEqual([live, elsewhere, "fovea-scratch-notes"].sort());
});

it("spills to a private file named by its content, or not at all", async () => {
  const TMPDIR = tempFolder().path;
  const save = (text: string) =>
    runInWorkspace(
      Spill.use((spill) => spill.save(text)),
      { TMPDIR },
    );
  const path = (await save("中")) ?? "";
  expect([fs.readFileSync(path, "utf8"), mode(path), mode(dirname(path))]).toEqual(["中", 0o600, 0o700]);
  expect(await save("中")).toBe(path);
  expect(await save("other")).not.toBe(path);
  fs.chmodSync(dirname(path), 0o777);
  expect(await save("中")).toBeUndefined();
});

describe("the cache", () => {
  const bytes = new Uint8Array(100).fill(7);
  const onDisk = (location: string) =>
    Effect.runSync(
      Effect.provide(Cache.use(Effect.succeed), diskCache(location, { maxBytes: 350, maxAgeMs: 100 * 3_600_000 })),
    );

  it("is private, and misses on any damage", () => {
    const folder = tempFolder().at("new");
    const cache = onDisk(folder);
    Effect.runSync(cache.put("a", bytes));
    const path = join(folder, "entries/a.fovea");
    expect([folder, dirname(path), path].map(mode)).toEqual([0o700, 0o700, 0o600]);
    const whole = fs.readFileSync(path);
    expect(Effect.runSync(onDisk(folder).get("a"))).toEqual(bytes);
    for (let at = 0; at < whole.length; at++) {
      for (const damaged of [whole.subarray(0, at), whole.with(at, whole[at] ^ 1)]) {
        fs.writeFileSync(path, damaged);
        expect(Effect.runSync(cache.get("a"))).toBeUndefined();
      }
    }
  });

  it("works as an empty one where it cannot write", () => {
    const cache = onDisk(tempFolder({ file: "" }).at("file/cache"));
    const calls = [cache.put("a", bytes), cache.get("a"), cache.keys(""), cache.removePrefix("")];
    expect(Effect.runSync(Effect.all(calls))).toEqual([false, undefined, [], undefined]);
  });

  it("prunes by size and age, and only its own files", () => {
    const entries = tempFolder().folder("entries");
    const cache = onDisk(dirname(entries.path));
    const hours = {
      "notes.txt": 999,
      "notes.x1.tmp": 999,
      "old.fovea": 101,
      "killed.fovea.x1.tmp": 2,
      "busy.fovea.x1.tmp": 0,
    };
    for (const [name, old] of Object.entries(hours)) age(entries.write({ [name]: "" }).at(name), old);
    for (const [at, key] of ["a", "b", "c", "d"].entries()) {
      Effect.runSync(cache.put(key, bytes));
      age(entries.at(`${key}.fovea`), 50 - at);
      if (key === "c") Effect.runSync(cache.get("a"));
    }
    expect(fs.readdirSync(entries.path).sort().join(" ")).toBe(
      ".fovea-pruned a.fovea busy.fovea.x1.tmp c.fovea d.fovea notes.txt notes.x1.tmp",
    );
  });

  it("in memory, drops what was used least and refuses a large entry", () => {
    const cache = Effect.runSync(
      Effect.provide(Cache.use(Effect.succeed), Cache.memory({ maxEntryBytes: 100, maxTotalBytes: 200 })),
    );
    Effect.runSync(Effect.all([cache.put("a", bytes), cache.put("b", bytes), cache.get("a"), cache.put("c", bytes)]));
    expect(Effect.runSync(cache.put("d", new Uint8Array(101)))).toBe(false);
    expect(Effect.runSync(cache.keys(""))).toEqual(["a", "c"]);
  });
});

describe("ast-grep", () => {
  const locate = (env = {}) =>
    runInWorkspace(
      AstGrep.use((astGrep) => astGrep.locate),
      { FOVEA_AST_GREP: "", ...env },
    );
  const program = (name: string) => {
    const path = tempFolder({ [name]: "#!/bin/sh\n" }).at(name);
    fs.chmodSync(path, 0o755);
    return path;
  };

  it("is the packaged binary, whose identity is its version", async () => {
    const { command, source, version, identity } = await locate({ PATH: dirname(program("ast-grep")) });
    expect([source, identity]).toEqual(["packaged", `ast-grep@${version}`]);
    expect(execFileSync(command, ["--version"], { encoding: "utf8" }).trim().replace(" ", "@")).toBe(identity);
  });

  it("is FOVEA_AST_GREP when set, with no fallback", async () => {
    const path = program("sg");
    const first = await locate({ FOVEA_AST_GREP: path });
    expect(await locate({ FOVEA_AST_GREP: "sg", PATH: dirname(path) })).toEqual(first);
    fs.appendFileSync(path, "#");
    expect((await locate({ FOVEA_AST_GREP: path })).identity).not.toBe(first.identity);
    await expect(locate({ FOVEA_AST_GREP: `${path}x` })).rejects.toThrow(`FOVEA_AST_GREP is "${path}x"`);
  });

  it.each(["cjs", "esm"] as const)(
    "is found from a %s bundle: beside it, else on PATH",
    async (format) => {
      const install = tempFolder();
      const outfile = install.at(format === "cjs" ? "dist/main.cjs" : "dist/main.mjs");
      const contents = `import { provide, runSync } from "effect/Effect";
      import { AstGrep, nodeWorkspace } from "../src/index.ts";
      console.log(runSync(provide(AstGrep.use((it) => it.locate), nodeWorkspace)).command);`;
      buildSync({
        stdin: { contents, resolveDir: import.meta.dirname },
        bundle: true,
        platform: "node",
        format,
        outfile,
        logLevel: "error",
      });
      const onPath = program("ast-grep");
      const found = () =>
        execFileSync(process.execPath, [outfile], { env: { PATH: dirname(onPath) }, encoding: "utf8" }).trim();
      expect(found()).toBe(onPath);

      // npm's flat layout. The other tests run in pnpm's.
      const { command } = await locate();
      install
        .folder("node_modules/@ast-grep")
        .write({ "cli/package.json": "{}" })
        .link(basename(dirname(command)), dirname(command));
      expect(found()).toBe(command);
    },
    30_000,
  );
});
