import { existsSync, readFileSync, statSync } from "node:fs";
import { tempFolder } from "@fovea/workspace/testing";
import { expect, it } from "vitest";
import { freshClone, freshMachine, SHOP } from "./machine.ts";

it("starts in a fresh clone, builds only when a source changes, and packs a command that works elsewhere", async () => {
  const { own, attempt, run, expectWorks } = freshMachine();
  const clone = freshClone();
  const docs = clone.folder("docs");
  docs.folder("shop").write(SHOP).init();
  const start = (...args: string[]) => attempt(docs, ["npm", "start", "--silent", "--", ...args]);
  const builtAt = () => statSync(clone.at("dist/fovea.cjs")).mtimeMs;

  const first = await start("sketch", "shop");
  expect(first).toMatchObject({ code: 0, stderr: "Installing dependencies...\n" });
  expect(first.stdout).toContain("total");
  const built = builtAt();
  expect(await start("focus", "shop", "zzzqqq")).toMatchObject({ code: 1, stderr: "" });
  expect(builtAt()).toBe(built);
  clone.write({ "packages/engine/src/version.ts": 'export const VERSION = "edited";\n' });
  expect((await start("--version")).stdout).toBe("edited\n");

  const [{ filename }] = JSON.parse(await run(clone, ["npm", "pack", "--json", "--pack-destination", own.path]));
  clone.remove("node_modules").remove("dist");
  const project = tempFolder({ "package.json": "{}" });
  await run(project, ["npm", "install", own.at(filename)]);
  await expectWorks(project.at("node_modules/.bin/fovea"));
  const { pi } = JSON.parse(readFileSync(project.at("node_modules/fovea/package.json"), "utf8"));
  for (const path of Object.values<string[]>(pi).flat())
    expect(existsSync(project.at(`node_modules/fovea/${path}`)), path).toBe(true);
  await run(own, ["npm", "install", "--global", "--prefix", own.at("global"), own.at(filename)]);
  await expectWorks(own.at("global/bin/fovea"));
});

// For a project, npm builds and packs a git source in the same way, and then installs a tarball as above.
it("installs from git globally", async () => {
  const { own, run, expectWorks } = freshMachine();
  const source = `git+file://${freshClone().path}`;
  await run(own, ["npm", "install", "--global", "--install-links", "--prefix", own.at("global"), source]);
  await expectWorks(own.at("global/bin/fovea"));
});

it("fails in CI, naming the suites that the machine cannot run", async () => {
  const { attempt } = freshMachine(["tmux", "chromium", "micromamba"]);
  const clone = freshClone().write({ "packages/cli/test/page.browser.test.ts": "" });
  const { code, stderr } = await attempt(clone, ["npm", "test"], { CI: "true" });
  expect(code).toBe(2);
  expect(stderr).toMatch(/SKIPPED, because .*tmux is not on PATH.*:\n {2}packages\/\S+\.host\.test\.ts/);
  expect(stderr).toMatch(/chromium is not on PATH:\n(.*\n)* {2}packages\/cli\/test\/page\.browser\.test\.ts/);
});
