import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { casesOf, filesOf, foldersOf, placedMarkers, sidesOf } from "./cases.ts";

const SOURCE = join(import.meta.dirname, "../src");
const KINDS = {
  languages: ["links", "breaks", "sample", "outline"],
  frameworks: ["anchors", "settings", "links", "breaks"],
  templates: ["links", "breaks"],
  orms: ["links", "breaks", "schema"],
} as const;
const CASES = (["languages", "frameworks", "orms", "templates"] as const).flatMap((group) =>
  foldersOf(group).flatMap((owner) => KINDS[group].flatMap((kind) => casesOf(group, owner, kind))),
);

it("has no case that no suite would run", () => {
  const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).filter((path) => path.includes("/cases/"));
  expect(files.map((path) => join(SOURCE, path)).sort()).toEqual(CASES.map(({ path }) => path).sort());
});

it("gives each tiny repository a title, and no two of its files one path", () => {
  for (const { name, title, text } of CASES.filter(({ name }) => !/\.(?:sample|outline)\.txt$/.test(name))) {
    expect(title, name).toMatch(/^(?!--- )\S/);
    expect(Object.keys(filesOf(text)), name).toHaveLength(text.match(/^--- /gm)!.length);
  }
});

it("reads the two sides of a case, and places its markers", () => {
  const sides = sidesOf("A title.\n--- a.ts\n⟦one→two⟧() «broken»\n--- b.ts\n⟦gone→⟧\n");
  expect(Object.keys(sides.before)).toEqual(["a.ts", "b.ts"]);
  expect(sides.after).toEqual({ "a.ts": "two() «broken»\n" });
  expect(placedMarkers(sides.after)).toEqual(["a.ts:1 broken"]);
});
