import * as fs from "node:fs";
import { decodeText } from "@fovea/workspace";
import { type Folder, tempFolder, tempRepository } from "@fovea/workspace/testing";
import * as Effect from "effect/Effect";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type ChangesRequest, type FileChange, readChanges, readSides } from "../src/index.ts";
import { parsePatch } from "../src/patch.ts";
import { body, cloneOf, inRoot } from "./check.ts";

const show = ({ status, path, oldPath, hunks }: FileChange) =>
  [
    status,
    ...(status === "renamed" ? [oldPath, "->"] : []),
    path,
    ...(hunks ?? []).map((hunk) => `-${hunk.oldStart},${hunk.oldLines}+${hunk.newStart},${hunk.newLines}`),
  ].join(" ");

const check = (folder: Folder, request: ChangesRequest = {}, env = {}) =>
  inRoot(
    folder,
    Effect.fnUntraced(function* (root) {
      const changes = yield* readChanges(root, request);
      const texts = (side: "old" | "new") =>
        Effect.map(readSides(root, changes.files, side, 1000), (reads) =>
          reads.map((read) => (read.ok ? decodeText(read.bytes) : null)),
        );
      return { ...changes, shown: changes.files.map(show), old: yield* texts("old"), new: yield* texts("new") };
    }),
    env,
  );

const bodies = (...names: string[]) => Object.fromEntries(names.map((name) => [name, body(name)]));
const edited = (name: string) => body(name).replace("line 3", "line three");

describe("uncommitted work", () => {
  it("is staged, unstaged and untracked changes against HEAD", async () => {
    const repo = tempRepository({ ".gitignore": "ignored", ...bodies("both", "gone", "from") });
    repo.write({ both: edited("both"), staged: "s" }).git("add", "-A");
    repo.git("mv", "from", "to");
    repo.write({ both: `${edited("both")}more\n`, to: edited("from"), untracked: "u", ignored: "i" }).remove("gone");
    const found = await check(repo);
    expect(found.shown).toEqual([
      "modified both -3,1+3,1 -10,0+11,1",
      "deleted gone",
      "added staged",
      "renamed from -> to -3,1+3,1",
      "added untracked",
    ]);
    expect(found.old).toEqual([body("both"), body("gone"), null, body("from"), null]);
    expect(found.new).toEqual([`${edited("both")}more\n`, null, "s", edited("from"), "u"]);
  });

  it("leaves out what is the same as at HEAD, and does not write the index", async () => {
    const repo = tempRepository({ ...bodies("touched", "mode", "undone", "unindexed"), binary: "\0" });
    repo.write({ undone: "x", fleeting: "x" }).git("add", "-A");
    repo.write(bodies("undone")).remove("fleeting").git("rm", "--cached", "unindexed");
    for (const name of ["touched", "binary"]) fs.utimesSync(repo.at(name), 1, 1);
    fs.chmodSync(repo.at("mode"), 0o755);
    const index = fs.readFileSync(repo.at(".git/index"));
    expect((await check(repo.write({ ".git/index.lock": "" }))).shown).toEqual([]);
    expect(fs.readFileSync(repo.at(".git/index"))).toEqual(index);
  });

  it("sees a move made without git", async () => {
    const repo = tempRepository({ "a/x": body("same"), "a/y": body("same"), ...bodies("old", "gone") });
    repo
      .remove("a")
      .remove("old")
      .remove("gone")
      .write({ "b/y": body("same"), "c/x": body("same"), new: edited("old"), other: body("other") });
    const found = await check(repo);
    expect(found.shown).toEqual([
      "renamed a/y -> b/y",
      "renamed a/x -> c/x",
      "deleted gone",
      "renamed old -> new",
      "added other",
    ]);
    expect(found.old[3]).toBe(body("old"));
  });

  it("names binary, oversized and retyped files whole", async () => {
    const repo = tempRepository({ binary: "\0a", big: "x\n".repeat(99), link: "text" });
    repo
      .write({ binary: "\0b", big: "y\n".repeat(99) })
      .remove("link")
      .link("link", "big");
    const found = await check(repo, {}, { FOVEA_MAX_FILE_BYTES: "99", FOVEA_MAX_PROTO_FILE_BYTES: "99" });
    expect(found.shown).toEqual(["modified big", "modified binary", "modified link"]);
  });

  it("works before the first commit", async () => {
    const repo = tempFolder({ a: "a", b: "b" }).init();
    repo.git("add", "a");
    expect(await check(repo)).toMatchObject({ from: undefined, shown: ["added a", "added b"] });
  });

  it("includes a file in conflict", async () => {
    const repo = tempRepository({ a: "0\n" });
    repo.git("branch", "other");
    repo.commit("One", { a: "1\n" }).git("checkout", "other");
    expect(() => repo.commit("Two", { a: "2\n" }).git("merge", "main")).toThrow();
    expect((await check(repo)).shown).toEqual(["modified a -0,0+1,1 -1,0+3,3"]);
  });

  it("enters the nested projects that it is given, and names a moved submodule", async () => {
    const repo = tempRepository();
    repo.git("submodule", "add", tempRepository(bodies("a")).path, "sub");
    repo
      .commit("Add")
      .folder("sub")
      .commit("Move on")
      .write({ a: edited("a") });
    repo.folder("clone").init().write({ b: "" });
    expect(await check(repo)).toMatchObject({ shown: [], submodules: ["sub"] });
    expect(await check(repo, { boundaries: ["sub"] })).toMatchObject({
      shown: ["modified sub/a -3,1+3,1"],
      old: [body("a")],
    });
  });
});

describe("against a base", () => {
  function branched() {
    const repo = tempRepository(bodies("top", "sub/a", "sub/from", "sub/leaves"));
    repo.git("branch", "topic");
    repo.commit("Only on main", { "sub/main": "" }).git("checkout", "topic");
    repo.git("mv", "sub/from", "sub/中 to");
    repo.git("mv", "sub/leaves", "left");
    return repo.commit("Work", { top: edited("top"), "sub/a": edited("sub/a") });
  }

  it("compares from the merge base, with uncommitted work on request", async () => {
    const sub = branched()
      .folder("sub")
      .write({ a: `first\n${edited("sub/a")}`, new: "" });
    const rest = ["deleted leaves", "renamed from -> 中 to"];
    expect(await check(sub, { base: "main" })).toMatchObject({
      shown: ["modified a -3,1+3,1", ...rest],
      old: [body("sub/a"), body("sub/leaves"), body("sub/from")],
      new: [edited("sub/a"), null, body("sub/from")],
    });
    expect((await check(sub, { base: "main", uncommitted: true })).shown).toEqual([
      "modified a -0,0+1,1 -3,1+4,1",
      rest[0],
      "added new",
      rest[1],
    ]);
  });

  it("is the same under any diff settings", async () => {
    const repo = branched().write({ ".git/info/attributes": "* diff=mine" });
    const request = { base: "main", uncommitted: true };
    const plain = await check(repo, request);
    fs.appendFileSync(
      repo.at(".git/config"),
      `[diff]\nexternal=false\nnoprefix=true\nmnemonicPrefix=true\nrenames=false\ncontext=9\ninterHunkContext=9
      [diff "mine"]\ntextconv=false\ncommand=false\n[color]\nui=always\ndiff=always\n[core]\nquotePath=true\nabbrev=5\n`,
    );
    expect(await check(repo, request, { GIT_EXTERNAL_DIFF: "false", GIT_DIFF_OPTS: "-u5" })).toEqual(plain);
  });

  it("still names the files when a partial clone lacks the old blobs", async () => {
    const found = await check(cloneOf(branched(), "--filter=blob:none").folder("sub"), { base: "origin/main" });
    expect(found).toMatchObject({
      shown: ["modified a", "deleted leaves", "renamed from -> 中 to"],
      old: [null, body("sub/leaves"), body("sub/from")],
    });
  });

  it("says why it cannot compare", async () => {
    const repo = branched();
    await expect(check(repo, { base: "nope" })).rejects.toThrow('unknown ref "nope": it names no commit here');
    await expect(check(repo, { base: "" })).rejects.toThrow('unknown ref ""');
    await expect(check(repo, { base: "--output=x" })).rejects.toThrow("a ref cannot start with a dash");
    const shallow = cloneOf(repo, "--depth=1", "--no-single-branch");
    await expect(check(shallow, { base: "origin/main" })).rejects.toThrow("this clone is shallow");
    repo.git("checkout", "--orphan", "alone");
    await expect(check(repo, { base: "main" })).rejects.toThrow("has no commits");
    await expect(check(repo.commit("Alone"), { base: "main" })).rejects.toThrow("they share no history");
    await expect(check(repo.write({ ".gitignore": "out" }).folder("out"))).rejects.toThrow(
      "is ignored by the git repository",
    );
    await expect(check(tempFolder())).rejects.toThrow("is not in a git work tree");
    await expect(check(repo, {}, { PATH: tempFolder().path })).rejects.toThrow("git is not installed");
  });
});

describe("the patch parser", () => {
  const tricky = [
    "",
    "a",
    "b",
    "diff --git a/x b/x",
    "@@ -1 +1 @@",
    "-- a/x",
    "++ b/x",
    "rename to y",
    "Binary files a and b differ",
    "\\ No newline",
    "x\r@@ -9 +9 @@",
    "x\u2028diff --git a/y b/y",
    "\r",
    "中",
  ];
  const lines = fc.array(fc.constantFrom(...tricky), { maxLength: 12 });
  const text = fc.tuple(lines, fc.constantFrom("", "\n")).map(([all, end]) => all.join("\n") + end);
  const name = fc.string({
    unit: fc.constantFrom(..."ab \"'\\\n\t\r\x01\x7f-*:é中".split(""), "😀", " b", "@@"),
    maxLength: 6,
  });
  const staged = (repo: Folder) => {
    repo.git("add", "-A");
    return repo;
  };
  const split = (content: string) => content.match(/[^\n]*\n|[^\n]+/g) ?? [];

  it.each(["commits", "the work tree"])(
    "gives hunks that turn each old file into the new one in %s, whatever the names and contents",
    async (side) => {
      const cases = fc
        .sample(fc.record({ name, before: text, after: text, moves: fc.boolean() }), { seed: 5, numRuns: 300 })
        .map((one, at) => {
          const kept = one.moves ? body(`${at}`.repeat(20)) : "";
          const from = `${one.name}_${at}${one.name}`;
          return { from, to: one.moves ? `${from} moved` : from, before: kept + one.before, after: kept + one.after };
        });
      const repo = tempRepository(Object.fromEntries(cases.map(({ from, before }) => [from, before])));
      for (const { from, to, after } of cases) repo.remove(from).write({ [to]: after });
      const { files } =
        side === "commits" ? await check(repo.commit("Change"), { base: "HEAD~" }) : await check(staged(repo));

      const changed = cases.filter(({ from, to, before, after }) => from !== to || before !== after);
      expect(files.map(({ path }) => path)).toEqual(changed.map(({ to }) => to).sort());
      for (const { from, to, before, after } of changed) {
        const file = files.find(({ path }) => path === to);
        const rebuilt = split(before);
        for (const { oldStart, oldLines, newStart, newLines } of file?.hunks?.toReversed() ?? []) {
          rebuilt.splice(
            oldLines ? oldStart - 1 : oldStart,
            oldLines,
            ...split(after).slice(newStart - 1, newStart - 1 + newLines),
          );
        }
        expect([file?.oldPath, rebuilt.join("")]).toEqual([from, after]);
      }
    },
    30_000,
  );

  it("gives only whole numbers for any damaged patch", () => {
    const scrap = fc.oneof(fc.constantFrom(...tricky, "diff --git ", 'diff --git "a/\\', "@@ -1, +x @@"), fc.string());
    fc.assert(
      fc.property(fc.array(scrap), (all) =>
        [...parsePatch(all.join("\n")).values()]
          .flatMap((hunks) => hunks ?? [])
          .flatMap(Object.values)
          .every(Number.isInteger),
      ),
      { seed: 5, numRuns: 300 },
    );
  });
});
