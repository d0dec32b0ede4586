import { existsSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { tempFolder } from "@fovea/workspace/testing";
import { expect, it, onTestFinished } from "vitest";
import { filesOf, open, project } from "../fixture.ts";
import { BREAKING_EDIT, SHOP } from "./shop.ts";

const pageData = (path: string): { subject: string; answer: string; files: { isSource?: boolean }[] } =>
  JSON.parse(/type="application\/json">(.*)<\/script>/.exec(readFileSync(path, "utf8"))![1]!);
const elsewhere = () => tempFolder().at("map.html");

it("writes a private temporary file, and nothing into the repository", async () => {
  const { ask, folder } = project(SHOP);
  const { text, details } = await ask("view", { query: "issueRefund" });
  const path = details.path!;
  onTestFinished(() => rmSync(dirname(path), { recursive: true }));
  expect(text).toBe(`Wrote a map of 4 files, 3 lit, to ${path}`);
  expect([statSync(path).mode & 0o77, statSync(dirname(path)).mode & 0o77]).toEqual([0, 0]);
  expect(folder.git("status", "--porcelain", "--ignored")).toBe("");
  expect(details.lit).toEqual(["src/pay/refund.ts", "src/orders/cancel.ts", "web/button.ts"]);
});

it("takes the file to write from the working directory, and names what is wrong with it", async () => {
  const { ask, folder } = project(SHOP);
  const { details } = await ask("view", { out: "new/map.html" }, { cwd: folder.at("web"), root: ".." });
  expect(details.path).toBe(folder.at("web/new/map.html"));
  expect(readFileSync(details.path!, "utf8")).toMatch(/^<!doctype html>/);
  await expect(ask("view", { out: "src" })).rejects.toThrow(/src: it is not a regular file/);
});

it("is lit by uncommitted work, or by the commits since a base", async () => {
  const { ask, folder } = project(SHOP);
  const hottest = async (base?: string) => (await ask("view", { base, out: elsewhere() })).details.lit[0];
  expect(await hottest()).toBeUndefined();
  folder.write(BREAKING_EDIT);
  expect(await hottest()).toBe("src/pay/refund.ts");
  folder.commit("Ask why");
  expect([await hottest(), await hottest("HEAD~")]).toEqual([undefined, "src/pay/refund.ts"]);
  await expect(ask("view", { query: "colour", base: "HEAD~" })).rejects.toThrow("not both");
});

it("works outside git, before the first commit and with no files", async () => {
  const folders = [tempFolder(filesOf(SHOP)), tempFolder(filesOf(SHOP)).init(), tempFolder()];
  const answers = await Promise.all(folders.map((folder) => open(folder).ask("view", { out: elsewhere() })));
  expect(answers.map(({ details }) => `${details.lit.length} of ${details.files}`)).toEqual([
    "0 of 4",
    "4 of 4",
    "0 of 0",
  ]);
});

it("writes nothing for a query that matches nothing", async () => {
  const out = elsewhere();
  const { ok, text } = await project(SHOP).ask("view", { query: "issueRefnud", out });
  expect([ok, existsSync(out)]).toEqual([false, false]);
  expect(text).toContain("nearest names:");
});

it("holds no secret", async () => {
  const { ask } = project({ "db.ts": 'export const dbPassword = "hunter2-Xq81-zzTop";\n' });
  const page = readFileSync((await ask("view", { query: "db password", out: elsewhere() })).details.path!, "utf8");
  expect(page).toContain("dbPassword");
  expect(page).not.toContain("hunter2");
});

it("replaces its own page, and no other file", async () => {
  const { ask, folder } = project({ ...filesOf(SHOP), "index.html": "<!doctype html>", "__init__.py": "" });
  symlinkSync("web/theme.ts", folder.at("link.html"));
  folder.commit("Link");
  for (const out of ["web/button.ts", "link.html", "index.html", "__init__.py"])
    await expect(ask("view", { out })).rejects.toThrow("is not a page of fovea view");
  expect(folder.git("status", "--porcelain")).toBe("");

  const out = tempFolder({ "made-empty": "" }).at("made-empty");
  for (const query of ["issueRefund", "colour"]) await ask("view", { query, out });
  expect(pageData(out).subject).toBe("colour");
});

it("leaves its own page out of every answer", async () => {
  const { ask, focus } = project(SHOP);
  await ask("view", { query: "issueRefund", out: "map.html" });
  expect(await focus("issueRefund")).not.toContain("map.html");
  expect((await ask("impact")).details.status).toBe("unchanged");
  expect((await ask("tree")).text).not.toContain("crumbs");
  expect((await ask("view", { out: "map.html" })).details).toMatchObject({ files: 4, lit: [] });
});

it("holds no absolute path, also when the query has one", async () => {
  const { ask, folder } = project(SHOP);
  for (const query of [folder.at("web/button.ts:2"), `Error\n    at onClick (${folder.at("web/button.ts")}:2:1)`]) {
    const { details } = await ask("view", { query, out: elsewhere() });
    expect(details.lit[0]).toBe("web/button.ts");
    expect(readFileSync(details.path!, "utf8")).not.toContain(folder.path);
  }
});

it("takes impact's options, and says all that impact says", async () => {
  const { ask, folder } = project(SHOP);
  folder.write(BREAKING_EDIT).git("add", "-A");
  for (const input of [
    { staged: true },
    { base: "main" },
    { base: "main", uncommitted: true, check: true },
    { symbols: ["colour"] },
  ]) {
    const out = elsewhere();
    const [page, said] = [await ask("view", { ...input, out }), await ask("impact", { ...input, budget: 1500 })];
    expect(pageData(out).answer).toContain(said.text);
    expect(page.ok).toBe(said.ok);
  }
});

it("marks every file that matches, however many there are", async () => {
  const files = Array.from({ length: 30 }, (_, at) => [`jobs/job${at}.ts`, "export function runJob() {}"]);
  const { ask } = project(Object.fromEntries(files));
  for (const query of ["runJob", "jobs/"]) {
    const { details } = await ask("view", { query, out: elsewhere() });
    expect(pageData(details.path!).files.filter(({ isSource }) => isSource)).toHaveLength(30);
  }
});
