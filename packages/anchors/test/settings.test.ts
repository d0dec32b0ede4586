// Runs `rules/src/frameworks/settings/cases`. The sites are exactly those that are marked, so every other line is a near miss.
import { link } from "@fovea/graph/testing";
import { isSettingsFile, mayReadSetting, NESTED_SETTINGS, SETTING_BLOCKS, SETTING_RULES } from "@fovea/rules";
import { casesOf, filesOf, placedMarkers, withoutMarkers } from "@fovea/rules/testing";
import { expect, it } from "vitest";
import { settingsIn } from "../src/index.ts";

const CASES = casesOf("frameworks", "settings", "settings");

function settingsOf(text) {
  const files = Object.entries(withoutMarkers(filesOf(text)));
  const searched = files.filter(([path, content]) => isSettingsFile(path) || mayReadSetting(content));
  return settingsIn(link([]), new Map(searched.map(([path, content]) => [path, content.split("\n")])));
}

it.each(CASES)("$title", ({ text }) => {
  const markers = settingsOf(text).flatMap(({ id, sites }) =>
    sites.map((site) => `${site.path}:${site.line} ${site.role} ${id}${site.default ? ` = ${site.default}` : ""}`),
  );
  expect(markers.sort()).toEqual(placedMarkers(filesOf(text)));
});

it("has a case for each rule", () => {
  const settings = CASES.map(({ text }) => settingsOf(text));
  const shown = new Set(settings.flat().flatMap(({ sites }) => sites.map(({ rule }) => rule)));
  expect([...SETTING_RULES, ...SETTING_BLOCKS, ...NESTED_SETTINGS].filter(({ id }) => !shown.has(id))).toEqual([]);
});
