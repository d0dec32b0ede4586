import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { OPERATIONS } from "@fovea/engine";
import { tempFolder, tempRepository } from "@fovea/workspace/testing";
import { describe, expect, it } from "vitest";
import { chain, COMMAND, shell, TOP } from "./shell.ts";

it("answers on stdout with exit 0, and misses with exit 1", () => {
  const [repository, { run }] = [tempRepository(chain(3)), shell()];
  expect(run(repository, "focus", "step1")).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringMatching(/^src\/s1\.ts:2 /),
  });
  expect(run(repository, "focus", "noSuchThing").status).toBe(1);
  const json = JSON.parse(run(repository, "focus", ".", "step1", "300", "--json").stdout);
  expect(Object.keys(json)).toEqual(["text", "tokens", "details"]);
  expect(json.details.matches).toEqual([{ kind: "function", name: "step1", file: "src/s1.ts", line: 2, endLine: 2 }]);
});

it("gives the same focus each time, and widens it in a later run", () => {
  const [repository, { run }] = [tempRepository(chain(12)), shell()];
  const { stdout } = run(repository, "focus", "step0", "256");
  const wider = run(repository, "dwell").stdout.match(/src\/s\d+\.ts:2/g)!;
  for (const place of wider) expect(stdout).not.toContain(place);
  expect(run(repository, "focus", "step0", "256").stdout).toBe(stdout);
});

it("reads a lone word after view as the query, unless it is a folder", () => {
  const [repository, { run }] = [tempRepository(chain(3)), shell()];
  const pageOf = (word: string) => readFileSync(/\S+\.html/.exec(run(repository, "view", word).stdout)![0], "utf8");
  expect(pageOf("step1")).toContain("src/s1.ts:2");
  expect(pageOf("src")).not.toContain("src/s1.ts");
});

it("maps the top of the repository from a subfolder and says so, except for tree", () => {
  const [repository, { run }] = [tempRepository({ ...chain(2), "top.ts": "export const top = 1" }), shell()];
  const below = repository.folder("src");
  expect(run(below, "focus", "./s1.ts:2")).toMatchObject({
    stdout: expect.stringMatching(/^src\/s1\.ts:2 /),
    stderr: expect.stringContaining(repository.path),
  });
  expect(run(below, "tree").stdout).not.toContain("top.ts");
});

it("keeps apart two repositories that are both run as `.`, and writes into neither", () => {
  const { run } = shell();
  const [first, second] = ["first", "other"].map((name) => tempRepository({ "a.ts": `export const ${name} = 1` }));
  expect([run(first!, "focus", ".", "first").status, run(second!, "focus", ".", "first").status]).toEqual([0, 1]);
  expect(first!.git("status", "--porcelain", "--ignored")).toBe("");
});

describe("a request that cannot run", () => {
  it.each([
    [["sketch", "nowhere"], {}, "nowhere does not exist"],
    [["sketch", "--colour"], {}, "unknown option '--colour'"],
    [["skech"], {}, "unknown command 'skech'"],
    [["sketch", "12"], {}, "budget must be a whole number from 256 to 16000, not 12"],
    [["focus", "a", "--kind", "thing"], {}, "kind must be one of"],
    [["focus"], {}, "query is required"],
    [["focus", "how", "are", "refunds", "made"], {}, "put a query of several words in quotes"],
    [["sketch"], { FOVEA_AST_GREP: "/no/ast-grep" }, "ast-grep was not found"],
  ])("%j gets one line and exit 2", (args, env, message) => {
    const { status, stdout, stderr } = shell(env).run(tempFolder({ "a.ts": "" }), ...args);
    expect({ status, stdout, lines: stderr.split("\n").length }).toEqual({ status: 2, stdout: "", lines: 2 });
    expect(stderr).toContain(message);
  });

  it("includes the home folder or / as an implied root", () => {
    const { own, run } = shell();
    for (const folder of [own, { path: "/" }])
      expect(run(folder, "sketch")).toMatchObject({ status: 2, stderr: expect.stringContaining("too broad") });
  });
});

it("ends quietly when its reader has had enough", () => {
  const folder = tempFolder(
    Object.fromEntries(Array.from({ length: 1500 }, (_, n) => [`${"long-name-".repeat(10)}${n}.txt`, ""])),
  );
  const { stdout, stderr } = spawnSync("sh", ["-c", '"$0" "$1" tree --budget 0 | head -n 1', ...COMMAND], {
    cwd: folder.path,
    env: shell().env,
    encoding: "utf8",
  });
  expect({ lines: stdout.split("\n").length, stderr }).toEqual({ lines: 2, stderr: "" });
});

describe("the cache", () => {
  it("is not needed", () => {
    const blocked = tempFolder({ file: "" });
    chmodSync(blocked.folder("read-only").path, 0o500);
    for (const cache of ["file/below", "read-only"])
      expect(
        shell({ FOVEA_CACHE_DIR: blocked.at(cache) }).run(tempRepository(chain(3)), "focus", "step1").stdout,
      ).toContain("src/s0.ts:2");
  });

  it("survives kill -9 while indexing, and four runs at once", async () => {
    const [repository, { own, run, start }] = [tempRepository(chain(600)), shell()];
    const scratch = () => readdirSync(own.path).filter((name) => name.startsWith("fovea-scratch"));
    const victim = start(repository, "status");
    const ended = once(victim, "exit");
    await expect.poll(scratch, { interval: 2, timeout: 60_000 }).not.toEqual([]);
    victim.kill("SIGKILL");
    await ended;

    const answers = await Promise.all(
      [1, 2, 3, 4].map(async () =>
        Buffer.concat(await start(repository, "focus", "step300").stdout.toArray()).toString(),
      ),
    );
    expect(answers[0]).toContain("src/s299.ts:2");
    expect([...new Set(answers)]).toEqual([run(repository, "focus", "step300").stdout]);
    expect(scratch()).toEqual([]);
  });

  it("is emptied by reset", () => {
    const [repository, { own, run }] = [tempRepository(chain(2)), shell()];
    run(repository, "focus", "step1");
    run(repository, "reset");
    expect(readdirSync(own.at("cache/entries")).filter((name) => name.endsWith(".fovea"))).toEqual([]);
  });
});

it("documents every command and option", () => {
  const { own, run } = shell();
  const manual = readFileSync(join(TOP, "docs/cli.md"), "utf8");
  expect(run(own, "--help").stdout).toContain("Examples:");
  for (const name of Object.keys(OPERATIONS)) {
    const row = manual.split("\n").find((line) => line.startsWith(`fovea ${name} `)) ?? "";
    const flags = run(own, name, "--help").stdout.match(/(?<=^ {2})--[\w-]+/gm)!;
    expect(row, name).not.toBe("");
    for (const flag of flags) expect(manual, `${name} ${flag}`).toContain(flag);
  }
});
