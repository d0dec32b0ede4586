import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { tempFolder } from "@fovea/workspace/testing";
import { expect, it } from "vitest";
import { TOP } from "../lib/checkout.mjs";
import { lintSettings } from "./lint-settings.ts";

const CASES = [
  ["impact/src", 'family === "go";', "no-language-names"],
  ["graph/src/link", '["typescript", "tsx"].includes(language);', "no-language-names"],
  ["rendering/src", 'switch (family) { case "jvm": }', "no-language-names"],
  ["survey/src", "/^(?:go|rust)$/.test(language);", "no-language-names"],
  ["engine/src", "use({ python: 1, rust: 2 });", "no-language-names"],
  ["anchors/src", 'framework.id === "gin";', "no-framework-names"],
  ["graph/src/link/inference", 'import type { A } from "../../modules/go.ts";', "no-resolver-imports"],
  ["cli/src", 'import { setFlagsFromString } from "node:v8";', "no-v8-flags"],
  ["graph/src/modules", 'family === "go";', undefined],
  ["rules/src/languages/go", 'use({ family: "go" });', undefined],
  ["impact/src", 'rules.typing === "compiled";', undefined],
  ["anchors/src", 'kind === "requests";', undefined],
];

it("keeps the names of languages and frameworks in their folders, and resolvers out of the linker", () => {
  const paths = CASES.map(([folder], at) => `packages/${folder}/case-${at}.ts`);
  const folder = tempFolder({
    ".oxlintrc.json": lintSettings(),
    ...Object.fromEntries(paths.map((path, at) => [path, CASES[at][1]])),
  });
  const options = { cwd: folder.path, encoding: "utf8" } as const;
  const { diagnostics } = JSON.parse(spawnSync(join(TOP, "node_modules/.bin/oxlint"), ["-f", "json"], options).stdout);
  const ruleAt = (path: string) =>
    diagnostics.find(({ filename, code }) => filename === path && code.startsWith("fovea("))?.code.slice(6, -1);
  expect(paths.map(ruleAt)).toEqual(CASES.map(([, , rule]) => rule));
});
