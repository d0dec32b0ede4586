// Runs every `rules/src/languages/*/cases/*.links.txt`. `-t java/` picks cases by name, and `-u` adds missing markers.
import { extractOnDemand, extractRepositories } from "@fovea/extraction/testing";
import { casesOf, filesOf, foldersOf, frameworksWith } from "@fovea/rules/testing";
import { describe, expect, it } from "vitest";
import { checkMarkers } from "./link-markers.ts";

for (const [group, language] of [
  ...foldersOf("languages").map((one) => ["languages", one] as const),
  ["orms", "prisma"] as const,
  ...frameworksWith("links").map((one) => ["frameworks", one] as const),
  ...foldersOf("templates").map((one) => ["templates", one] as const),
]) {
  const cases = casesOf(group, language, "links");
  const extracted = extractOnDemand(cases.map(({ text }) => filesOf(text)));
  it(`${language}/ has link cases`, () => expect(cases).not.toEqual([]));
  for (const [index, { name, title, path, text }] of cases.entries())
    it(`${name}: ${title}`, async () => {
      const { wrong, marked } = checkMarkers(text, await extracted(index));
      expect(wrong).toEqual([]);
      expect(marked).toContain("«");
      await expect(marked).toMatchFileSnapshot(path);
    });
}

describe("the check itself", () => {
  it("objects to each kind of false marker, and adds the marker that is missing", async () => {
    const text = [
      "--- a.ts",
      "export function one() {}",
      "one()",
      "one() «one» «! one»",
      "// one() «! one»",
      "two() «one» «text two» «? one» «fault malformed»",
      "--- notes.unknown",
      "one() «! one»",
    ].join("\n");
    const { wrong, marked } = checkMarkers(text, (await extractRepositories([filesOf(text)]))[0]!);
    expect(wrong).toEqual([
      "a.ts:3 «! one»: the line links to one",
      "a.ts:4 «! one»: that name was not read on this line",
      "a.ts:5 «one»: the line links to nothing",
      "a.ts:5 «text two»: it was read as a name",
      "a.ts:5 «? one»: it is no possible use, and the line links to nothing",
      "a.ts:5 «fault malformed»: the file's fault is none",
      "notes.unknown «! one»: it is not on a line that fovea reads",
    ]);
    expect(marked).toBe(text.replace("\none()\n", "\none() «one»\n"));
  });
});
