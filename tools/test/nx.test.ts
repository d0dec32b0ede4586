import { join } from "node:path";
import { expect, it } from "vitest";
import { packageFolders, readManifest, TOP } from "../lib/checkout.mjs";
import { runQuietly } from "../lib/programs.mjs";

const inputsOf = (task: string): string[] =>
  JSON.parse(runQuietly(join(TOP, "node_modules/.bin/nx"), ["show", "target", "inputs", `@fovea/${task}`, "--json"]))
    .files;

const pagesIn = (files: string[]) => files.filter((file) => /(^|\/)README\.md$|^docs\//.test(file));

it("gives a test the source, helpers and cases below it, and no page or other suite", () => {
  const files = inputsOf("impact:test");
  expect(files).toEqual(expect.arrayContaining(["packages/model/src/index.ts", "packages/graph/test/link.ts"]));
  expect(files.filter((file) => file.endsWith(".breaks.txt"))).not.toEqual([]);
  expect(files).not.toContain("packages/graph/test/links.test.ts");
  expect(files).not.toContain("packages/engine/src/index.ts");
  expect(pagesIn(files)).toEqual([]);
});

it("gives a page only to the tasks that read it", () => {
  expect(pagesIn(inputsOf("cli:test"))).toContain("docs/cli.md");
  expect(inputsOf("tools:test")).not.toContain("packages/graph/README.md");
  expect(inputsOf("tools:test-tarballs")).toContain("packages/graph/README.md");
});

it("has no package whose own script would take the place of a target", () => {
  const hiding = packageFolders().filter((folder) =>
    ["build", "lint", "typecheck", "test"].some((target) => readManifest(folder).scripts?.[target]),
  );
  expect(hiding).toEqual([]);
});
