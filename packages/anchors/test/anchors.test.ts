// Runs every `rules/src/frameworks/*/cases/*.anchors.txt`. `-t rails/` picks cases by name.
// The sites are exactly those that are marked, so every unmarked line is a near miss. Contracts are not compared.
import { extractOnDemand } from "@fovea/extraction/testing";
import type { Graph } from "@fovea/graph";
import { link } from "@fovea/graph/testing";
import { FILE_ROUTERS, FRAMEWORKS } from "@fovea/rules";
import { casesOf, filesOf, foldersOf, placedMarkers } from "@fovea/rules/testing";
import { expect, it } from "vitest";
import { anchorReader } from "../src/index.ts";

const CASES = foldersOf("frameworks").flatMap((framework) => casesOf("frameworks", framework, "anchors"));
const extracted = extractOnDemand(CASES.map(({ text }) => filesOf(text)));
const graphs: Promise<Graph>[] = [];
const graphOfCase = (index: number) =>
  (graphs[index] ??= extracted(index).then((files) => link(files, anchorReader())));

const markersOf = (graph: Graph) =>
  graph.data.anchors
    .filter(({ role }) => role !== "declares")
    .map(({ file, line, doubt, role, id, handler }) =>
      [
        `${graph.paths[file]}:${line}`,
        doubt && "?",
        role === "calls" && role,
        id,
        handler !== undefined && `→ ${graph.qualifiedName(handler)}`,
      ]
        .filter(Boolean)
        .join(" "),
    )
    .sort();

async function casesThatShow(id: string) {
  const all = await Promise.all(CASES.map((_, index) => graphOfCase(index)));
  return CASES.filter((_, index) => all[index]!.data.anchors.some(({ rule }) => rule === id));
}

for (const [index, { name, title, text }] of CASES.entries())
  it(`${name}: ${title}`, async () => {
    expect(text).toContain("«");
    expect(markersOf(await graphOfCase(index))).toEqual(placedMarkers(filesOf(text)));
  });

it.each(FRAMEWORKS)("has a case for each rule of $id", async ({ id, rules }) => {
  const cases = await casesThatShow(id);
  const words = new Set(cases.flatMap(({ text }) => text.split(/[^\w$]+/)));
  expect(cases).not.toEqual([]);
  expect(rules.filter(({ names }) => !names.split(" ").some((name) => words.has(name)))).toEqual([]);
});

it.each(FILE_ROUTERS)("has a case for the file router $id", async ({ id }) => {
  expect(await casesThatShow(id)).not.toEqual([]);
});
