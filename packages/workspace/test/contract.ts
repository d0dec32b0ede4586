// What every host's layer must do. A host calls these with its own layer.
import * as fs from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import type * as Layer from "effect/Layer";
import { describe, expect, it, vi } from "vitest";
import { Cache, decodeText, type FileRead, Files, Processes, type ProcessRequest, Scratch } from "../src/index.ts";
import { tempFolder } from "./fixture.ts";

const testsWith =
  <R>(layer: () => Layer.Layer<R>) =>
  (name: string, body: () => Generator<Effect.Effect<unknown, unknown, R>, void, never>) =>
    it(name, () => Effect.runPromise(Effect.provide(Effect.gen(body), layer())));

const bytes = (text: string) => new TextEncoder().encode(text);
const shown = (read: FileRead) => (read.ok ? decodeText(read.bytes) : `<${read.reason}>`);

export function filesContract(layer: () => Layer.Layer<Files>) {
  const test = testsWith(layer);
  const awkward = () => {
    const outside = tempFolder({ "secret.txt": "outside" });
    return tempFolder({ "a.txt": "abc", "src/b.txt": "b", "-odd [id]\n中.txt": "odd" })
      .link("inner", "a.txt")
      .link("outer", outside.at("secret.txt"))
      .link("away", outside.path)
      .link("loop", "loop")
      .fifo("pipe");
  };

  describe("Files", () => {
    test("stat tells kinds apart and follows no link", function* () {
      const expected = {
        "": "directory",
        "a.txt": "file",
        src: "directory",
        "-odd [id]\n中.txt": "file",
        inner: "symlink",
        loop: "symlink",
        "away/secret.txt": "symlink",
        pipe: "other",
        gone: "missing",
        "a.txt/below": "missing",
        "src/../..": "missing",
      };
      const stats = yield* (yield* Files).stat(awkward().path, Object.keys(expected));
      expect(stats.map(({ kind }) => kind)).toEqual(Object.values(expected));
      expect(stats[1]).toMatchObject({ size: 3 });
    });

    test("the stamp survives a read, but not a same-size edit with its mtime put back", function* () {
      const files = yield* Files;
      const root = tempFolder({ a: "one" });
      const stamp = Effect.map(files.stat(root.path, ["a"]), ([stat]) => stat?.kind === "file" && stat.stamp);
      fs.utimesSync(root.at("a"), 1000, 1000);
      const before = yield* stamp;
      yield* files.read(root.path, ["a"], { maxBytes: 9 });
      expect(yield* stamp).toBe(before);
      yield* Effect.sleep(30);
      fs.utimesSync(root.write({ a: "two" }).at("a"), 1000, 1000);
      expect(yield* stamp).not.toBe(before);
    });

    test("read stays inside the root and never waits", function* () {
      const expected = {
        "a.txt": "abc",
        "-odd [id]\n中.txt": "odd",
        inner: "abc",
        outer: "<outside-root>",
        "away/secret.txt": "<outside-root>",
        "..": "<outside-root>",
        loop: "<unreadable>",
        pipe: "<not-a-file>",
        src: "<not-a-file>",
        gone: "<missing>",
      };
      const reads = yield* (yield* Files).read(awkward().path, Object.keys(expected), { maxBytes: 3 });
      expect(reads.map(shown)).toEqual(Object.values(expected));
    });

    test("read refuses or truncates a file over the cap", function* () {
      const files = yield* Files;
      const { path } = tempFolder({ a: "abcd", empty: "" });
      expect((yield* files.read(path, ["a", "empty"], { maxBytes: 3 })).map(shown)).toEqual(["<too-large>", ""]);
      expect((yield* files.read(path, ["a"], { maxBytes: 3, truncate: true })).map(shown)).toEqual(["abc"]);
    });

    test("list gives one sorted level", function* () {
      const files = yield* Files;
      const { path } = awkward();
      expect((yield* files.list(path, "")).slice(1).map(({ name, kind }) => `${name} ${kind}`)).toEqual([
        "a.txt file",
        "away symlink",
        "inner symlink",
        "loop symlink",
        "outer symlink",
        "pipe other",
        "src directory",
      ]);
      expect(yield* Effect.flip(files.list(path, "away"))).toMatchObject({ reason: "outside-root" });
      expect(yield* Effect.flip(files.list(path, "gone"))).toMatchObject({ reason: "missing" });
    });

    test("realPath resolves links and names a missing path", function* () {
      const files = yield* Files;
      const root = awkward();
      expect(yield* files.realPath(root.at("inner"))).toBe(root.at("a.txt"));
      expect(yield* Effect.flip(files.realPath(root.at("gone")))).toMatchObject({ reason: "missing" });
    });

    test("write makes folders, replaces a file and stays inside the root", function* () {
      const files = yield* Files;
      const root = awkward();
      yield* files.write(root.path, ".fovea/rules.json", "one");
      yield* files.write(root.path, ".fovea/rules.json", "two");
      expect(fs.readdirSync(root.at(".fovea"))).toEqual(["rules.json"]);
      expect(fs.readFileSync(root.at(".fovea/rules.json"), "utf8")).toBe("two");
      for (const path of ["outer", "away/new/file"]) {
        expect(yield* Effect.flip(files.write(root.path, path, "x"))).toMatchObject({ reason: "outside-root" });
      }
      expect(fs.readdirSync(root.at("away"))).toEqual(["secret.txt"]);
    });
  });
}

export function processesContract(layer: () => Layer.Layer<Processes>) {
  const test = testsWith(layer);
  const shell = (script: string, rest: Partial<ProcessRequest> = {}) =>
    Processes.use((processes) =>
      processes.run({ argv: ["sh", "-c", script], cwd: "/", timeoutMs: 60_000, maxOutputBytes: 1 << 20, ...rest }),
    );

  describe("Processes", () => {
    test("passes input, folder and environment, and gives both outputs and the exit code", function* () {
      const cwd = tempFolder().path;
      const result = yield* shell('cat; pwd; echo "$WORD"; echo bad >&2; exit 3', {
        cwd,
        stdin: "中\n",
        env: { WORD: "$x" },
      });
      expect({ ...result, stdout: decodeText(result.stdout) }).toEqual({
        exitCode: 3,
        stdout: `中\n${cwd}\n$x\n`,
        stderr: "bad\n",
      });
    });

    test("keeps bytes that are not text", function* () {
      expect([...(yield* shell("printf '\\377\\000\\376'")).stdout]).toEqual([255, 0, 254]);
    });

    test("a child may ignore its input or die of a signal", function* () {
      expect((yield* shell("exit 0", { stdin: "x".repeat(1 << 20) })).exitCode).toBe(0);
      expect((yield* shell("kill -9 $$")).exitCode).toBeNull();
    });

    test("names each way of failing", function* () {
      const tag = (script: string, rest: Partial<ProcessRequest>) =>
        Effect.map(Effect.flip(shell(script, rest)), (error) => error._tag);
      expect(yield* tag("", { argv: ["fovea-no-such-program"] })).toBe("ProgramNotFound");
      expect(yield* tag("", { cwd: tempFolder().at("gone") })).toBe("SpawnFailed");
      expect(yield* tag("exec sleep 60", { timeoutMs: 50 })).toBe("ProcessTimeout");
      expect(yield* tag("exec yes", { maxOutputBytes: 1000 })).toBe("OutputTooLarge");
    });

    test("interruption kills the child", function* () {
      const folder = tempFolder();
      const fiber = yield* Effect.forkChild(
        shell("echo $$ > draft; mv draft pid; exec sleep 60", { cwd: folder.path }),
      );
      const pid = yield* Effect.promise(() =>
        vi.waitFor(() => Number(fs.readFileSync(folder.at("pid"), "utf8")), 4000),
      );
      expect(process.kill(pid, 0)).toBe(true);
      yield* Fiber.interrupt(fiber);
      expect(() => process.kill(pid, 0)).toThrow("ESRCH");
    });
  });
}

export function scratchContract(layer: () => Layer.Layer<Scratch>) {
  const test = testsWith(layer);

  describe("Scratch", () => {
    test("holds the files privately until the scope closes", function* () {
      const folder = yield* Effect.scoped(
        Effect.gen(function* () {
          const staged = yield* (yield* Scratch).stage([
            { name: "0.ts", text: "中" },
            { name: "rules/a.yml", text: "id: a" },
          ]);
          expect(fs.readFileSync(join(staged, "0.ts"), "utf8")).toBe("中");
          expect(fs.readFileSync(join(staged, "rules/a.yml"), "utf8")).toBe("id: a");
          expect(fs.statSync(staged).mode & 0o777).toBe(0o700);
          return staged;
        }),
      );
      expect(fs.existsSync(folder)).toBe(false);
    });

    test("refuses a name that leaves the folder", function* () {
      const staging = (yield* Scratch).stage([{ name: "../out", text: "" }]);
      expect((yield* Effect.flip(Effect.scoped(staging)))._tag).toBe("ScratchError");
    });
  });
}

export function cacheContract(layer: () => Layer.Layer<Cache>) {
  const test = testsWith(layer);

  describe("Cache", () => {
    test("keeps a large entry that is put in pieces", function* () {
      const cache = yield* Cache;
      const pieces = [new Uint8Array(2_000_001).fill(1), new Uint8Array(0), bytes("end")];
      expect(yield* cache.put("r/large", ...pieces)).toBe(true);
      for (const got of [yield* cache.get("r/large"), cache.getNow("r/large")])
        expect(Buffer.concat(pieces).equals(got!)).toBe(true);
    });

    test("gives back the last bytes put, aligned", function* () {
      const cache = yield* Cache;
      expect(yield* cache.get("r/graph")).toBeUndefined();
      for (const text of ["first", "", "odd length"]) {
        const given = bytes(`-${text}`).subarray(1);
        expect(yield* cache.put("r/graph", given)).toBe(true);
        given.fill(0);
        const got = yield* cache.get("r/graph");
        expect(got).toEqual(bytes(text));
        expect((got?.byteOffset ?? 1) % 8).toBe(0);
      }
      yield* cache.remove("r/graph");
      expect(yield* cache.get("r/graph")).toBeUndefined();
    });

    test("any text is a key, and prefixes list and remove", function* () {
      const cache = yield* Cache;
      const long = `a/${"x".repeat(400)}`;
      const keys = ["a/../b", "a/A", "a/a", "a/a/b", "a/a+b", `${long}1`, `${long}2`, "a/中 %0041~\n"].sort();
      for (const key of [...keys, "ab"]) yield* cache.put(key, bytes(key));
      for (const key of keys) expect(yield* cache.get(key)).toEqual(bytes(key));
      expect(yield* cache.keys("a/")).toEqual(keys);
      expect(yield* cache.keys(`${long}2`)).toEqual([`${long}2`]);
      yield* cache.removePrefix("a/");
      expect(yield* cache.keys("")).toEqual(["ab"]);
    });
  });
}
