import { copyFileSync } from "node:fs";
import { delimiter } from "node:path";
import { expect, it } from "vitest";
import { Git } from "../src/index.ts";
import { runInWorkspace, tempRepository } from "./fixture.ts";

it("never runs a git that lies in the repository", async () => {
  const repository = tempRepository();
  copyFileSync(process.execPath, repository.at(process.platform === "win32" ? "git.exe" : "git"));
  const asking = Git.use((git) => git.run(repository.path, ["version"]));
  const { stdout } = await runInWorkspace(asking, { PATH: [".", "", process.env.PATH].join(delimiter) });
  expect(stdout).toMatch(/^git version/);
});

it("names the least version of git when git lacks an option", async () => {
  const { path } = tempRepository();
  const asking = Git.use((git) => git.run(path, ["config", "--option-of-a-later-git"]));
  await expect(runInWorkspace(asking)).rejects.toThrow("fovea needs git 2.26 or later");
});
