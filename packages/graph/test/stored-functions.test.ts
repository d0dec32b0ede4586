import { extractRepositories } from "@fovea/extraction/testing";
import { caseText, filesOf, withoutMarkers } from "@fovea/rules/testing";
import { expect, it } from "vitest";
import { allEdges, link } from "./link.ts";

it("ties a struct's field to each function that is put in it, by name, by position or by assignment", async () => {
  const [files] = await extractRepositories([withoutMarkers(filesOf(caseText("c/function-pointers.links.txt")))]);
  const graph = link(files!);
  const held = allEdges(graph).filter(({ kind }) => kind === "may-hold");
  expect(held.map(({ from, to, line }) => `${line} ${graph.name(from)} ${graph.name(to)}`).sort()).toEqual([
    "4 open disk_open",
    "5 close disk_close",
    "5 open disk_open",
    "6 close disk_close",
  ]);
});
