import { lstatSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { resolveSettings } from "@fovea/engine";
import { SETTINGS_CASES } from "@fovea/engine/format-1";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { readSettingsFile, writeSetting } from "../src/worker/settings-files.ts";

function fileWith(content: string | Buffer) {
  const folder = mkdtempSync(join(tmpdir(), "fovea-settings-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "fovea.json"), content);
  return join(folder, "fovea.json");
}

it.each(SETTINGS_CASES)("opens the settings of format 1 (%#)", (stored, wanted) => {
  const { layer } = readSettingsFile(fileWith(`// Mine.\n${JSON.stringify(stored)}`), true);
  expect(resolveSettings([layer], {})).toMatchObject(wanted);
});

const CLEAN = '{\n  "sync": { "mode": "hidden" }\n}\n';

it.each([
  ["a BOM and CRLF", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
  ["a dotted key", '{ "sync.mode": "hidden" }'],
  ["comments and trailing commas", '// Mine.\n{ "sync": { /* quiet */ "mode": "hidden", }, }'],
])("reads and changes a file with %s", (_, content) => {
  const path = fileWith(content);
  expect(readSettingsFile(path, true)).toEqual({ path, layer: { "sync.mode": "hidden" } });
  writeSetting(path, "sync.budget", 256);
  expect(readSettingsFile(path, true)).toEqual({ path, layer: { "sync.mode": "hidden", "sync.budget": 256 } });
});

it.each([
  ['{\n"sync": {\n', "line 3 is not JSON: close brace expected"],
  ["[]", "settings must be an object"],
  ['{ "sync": { "mode": "loud" } }', "sync.mode must be one of enabled, hidden, disabled"],
  ['{ "sync.mode": "hidden", "sync": { "mode": "enabled" } }', "sync.mode is set twice, to different values"],
  ['{ "sync.colour": 1 }', "sync.colour is not a setting"],
  [" ".repeat(70_000), "it is larger than 64 KiB"],
])("names what is wrong with broken file %#, and never overwrites it", (content, problem) => {
  const path = fileWith(content);
  expect(readSettingsFile(path, true)).toEqual({ path, layer: {}, problem });
  expect(() => writeSetting(path, "defaultBudget", 1024)).toThrow(problem);
  expect(readFileSync(path, "utf8")).toBe(content);
});

it("writes through a link, and refuses a change that a repeated key would undo", () => {
  const path = fileWith('{ "sync": { "mode": "enabled", "mode": "hidden" } }');
  symlinkSync(path, `${path}.link`);
  writeSetting(`${path}.link`, "sync.mode", "hidden");
  expect(lstatSync(`${path}.link`).isSymbolicLink()).toBe(true);
  expect(() => writeSetting(path, "sync.mode", undefined)).toThrow("also sets sync.mode");
  expect(readSettingsFile(path, true).layer).toEqual({ "sync.mode": "hidden" });
});

it("after any changes, holds the last value of each key", () => {
  const path = fileWith("");
  const change = fc.oneof(
    fc.tuple(
      fc.constantFrom("defaultBudget", "sync.budget", "grep.augmentBudget"),
      fc.constantFrom(256, 900, undefined),
    ),
    fc.tuple(fc.constant("grep.mode"), fc.constantFrom("off", "replace", undefined)),
  );
  const start = fc.constantFrom(
    ["", {}],
    ["// Nothing yet.\n", {}],
    [
      '{ "sync.budget": 300, "sync": { "budget": 300 }, "tools.grepMode": "off" }',
      { "sync.budget": 300, "grep.mode": "off" },
    ],
    ['// Mine.\n{ "tools": { "grepMode": "off", "defaultBudget": 300 } }', { "grep.mode": "off", defaultBudget: 300 }],
    ['{\r\n\t"grep": {\r\n\t\t"mode": "off", // Mine.\r\n\t},\r\n}\r\n', { "grep.mode": "off" }],
  );
  fc.assert(
    fc.property(start, fc.array(change), ([text, layer], changes) => {
      writeFileSync(path, text);
      for (const [key, value] of changes) writeSetting(path, key, value);
      expect(readSettingsFile(path, true)).toEqual({ path, layer: { ...layer, ...Object.fromEntries(changes) } });
      expect(readFileSync(path, "utf8").match(/\/\/ .*\./g)).toEqual(text.match(/\/\/ .*\./g));
    }),
    { seed: 1, numRuns: 60 },
  );
});
