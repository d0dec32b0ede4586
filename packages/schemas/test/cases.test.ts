// Runs every `rules/src/orms/*/cases/*.schema.txt`. `-t django/` picks cases by name.
import { extractOnDemand } from "@fovea/extraction/testing";
import { casesOf, filesOf, foldersOf, placedMarkers } from "@fovea/rules/testing";
import { expect, it } from "vitest";
import { accessesOfColumn, accessesOfTable, meaningOf, tableNamed } from "../src/index.ts";
import { opened, shapesOf } from "./check.ts";

const cases = foldersOf("orms").flatMap((orm) => casesOf("orms", orm, "schema"));
const extracted = extractOnDemand(cases.map(({ text }) => filesOf(text)));

it.each(foldersOf("orms"))("%s/ has schema cases", (orm) => expect(casesOf("orms", orm, "schema")).not.toEqual([]));

for (const [index, { name, title, text }] of cases.entries())
  it(`${name}: ${title}`, async () => {
    const { tables, ...marked } = filesOf(text);
    const { graph, run } = opened(await extracted(index));
    const expected = tables.trim().split("\n");
    const names = [...new Set(expected.map((line) => line.split(":")[0]))];
    const shapes = names.flatMap((wanted) => {
      const table = run((sources) => tableNamed(sources, wanted));
      const models = table?.models.map(({ node }) => ` = ${graph.name(node)}`).join("") ?? "";
      return (table ? shapesOf(table) : ["none"]).map((shape) => `${wanted}: ${shape}${models}`);
    });
    expect.soft(shapes).toEqual(expected);

    const markers = placedMarkers(marked);
    const found = [...new Set([...names, ...markers.map((marker) => marker.split(" ").at(-1)!)])].flatMap((subject) =>
      run(function* (sources) {
        const meaning = yield* meaningOf(sources, subject, [], { isExplicit: true });
        if (meaning?.is === "column") return (yield* accessesOfColumn(sources, meaning.column)).named;
        return meaning?.is === "table" ? yield* accessesOfTable(sources, meaning.table) : [];
      }).map(
        ({ file, line, writes, doubt }) =>
          `${graph.paths[file]}:${line} ${doubt ? "? " : ""}${writes ? "writes" : "reads"} ${subject}`,
      ),
    );
    expect(found.sort()).toEqual(markers);
  });
