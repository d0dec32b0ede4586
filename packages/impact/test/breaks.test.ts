// Runs every `rules/src/languages/*/cases/*.breaks.txt`. `-t java/` picks cases by name.
// Exactly the lines marked `«broken»` are broken, and exactly those marked `«maybe»` are in doubt.
import { extractOnDemand } from "@fovea/extraction/testing";
import { casesOf, foldersOf, frameworksWith, placedMarkers, sidesOf } from "@fovea/rules/testing";
import { expect, it } from "vitest";
import { compareFiles } from "./compare.ts";

for (const [group, language] of [
  ...foldersOf("languages").map((one) => ["languages", one] as const),
  ["orms", "prisma"] as const,
  ...frameworksWith("breaks").map((one) => ["frameworks", one] as const),
  ...["angular", "erb", "svelte", "vue"].map((one) => ["templates", one] as const),
]) {
  const cases = casesOf(group, language, "breaks").map((one) => ({ ...one, ...sidesOf(one.text) }));
  const extracted = extractOnDemand(cases.flatMap(({ before, after }) => [before, after]));
  it(`${language}/ has break cases`, () => expect(cases).not.toEqual([]));
  for (const [index, { name, title, after: marked }] of cases.entries())
    it(`${name}: ${title}`, async () => {
      const { after, breaks, files } = compareFiles(await extracted(2 * index), await extracted(2 * index + 1));
      const found = breaks.map(({ file, line, doubt }) => `${after.paths[file]}:${line} ${doubt ? "maybe" : "broken"}`);
      expect(
        files.every(({ cosmetic }) => cosmetic),
        "the case changes no code",
      ).toBe(false);
      expect([...new Set(found)].sort()).toEqual(placedMarkers(marked));
    });
}
