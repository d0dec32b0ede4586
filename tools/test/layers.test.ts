import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { tempFolder } from "@fovea/workspace/testing";
import { expect, it } from "vitest";
import { TOP } from "../lib/checkout.mjs";
import { lintSettings } from "./lint-settings.ts";

const ROWS = [
  ["model"],
  ["workspace", "secrets"],
  ["discovery", "rules"],
  ["extraction", "history"],
  ["diffusion", "graph"],
  ["anchors"],
  ["search", "survey"],
  ["impact", "schemas"],
  ["rendering"],
  ["sync-provenance"],
  ["engine"],
  ["cli", "mcp", "pi", "dsh", "hooks"],
];
const PURE = [
  "model",
  "secrets",
  "rules",
  "graph",
  "diffusion",
  "anchors",
  "search",
  "survey",
  "schemas",
  "impact",
  "rendering",
];
const HOSTS = {
  cli: "commander",
  mcp: "@modelcontextprotocol/sdk/server/index.js",
  pi: "@earendil-works/pi-coding-agent",
  dsh: "@deepseek-ai/dsh-tools",
};
const PACKAGES = ROWS.flat();
const rowOf = (name: string) => ROWS.findIndex((row) => row.includes(name));

function mayUse(from: string, to: string) {
  if (from === "diffusion" || (PURE.includes(from) && !PURE.includes(to))) return false;
  return rowOf(to) < rowOf(from) || (from === "cli" && ["mcp", "hooks"].includes(to));
}

it("refuses every import that crosses the layers, and no other", () => {
  const cases = [...PACKAGES, "peek", "unlisted"].flatMap((from) =>
    [
      ...PACKAGES.map((to) => [`import "@fovea/${to}";`, mayUse(from, to)]),
      ...Object.entries(HOSTS).map(([adapter, host]) => [`import "${host}";`, from === adapter]),
      ['import "node:fs/promises";', !PURE.includes(from)],
      ["process.exit();", !PURE.includes(from)],
      ['import "fs";', false],
      ['import "@fovea/peek";', false],
      ['await import("@fovea/cli");', false],
      ['import "../../engine/src/index.ts";', false],
      ['import "../sibling.ts";', true],
    ].map(([code, isAllowed], at) => ({ path: `packages/${from}/src/case-${at}.ts`, code: String(code), isAllowed })),
  );
  const folder = tempFolder({
    ".oxlintrc.json": lintSettings(),
    ...Object.fromEntries(cases.map(({ path, code }) => [path, code])),
  });
  const options = { cwd: folder.path, encoding: "utf8" } as const;
  const { diagnostics } = JSON.parse(spawnSync(join(TOP, "node_modules/.bin/oxlint"), ["-f", "json"], options).stdout);
  const refused = new Set(diagnostics.map(({ filename }) => filename));
  expect(cases.filter(({ path, isAllowed }) => refused.has(path) === isAllowed)).toEqual([]);
});
