// A repository's parts and entry points. `engine` tests the sketch that is made of them.
import { graphOf } from "@fovea/graph/testing";
import { expect, it } from "vitest";
import { divideByFolder, entryPoints, isCode, keySymbols, linkParts, mainFlow } from "../src/index.ts";

const LEDGER = `
  --- package.json
  { "name": "ledger", "bin": { "ledger": "dist/cli/run.js" } }
  --- src/cli/run.ts
  import { post } from "../books/journal"
  post()
  --- src/cli/help.ts
  export const HELP = ""
  --- src/books/journal.ts
  import { Disk } from "../storage/disk"
  export const LIMIT = 3
  export function post() {
    function check() {}
    new Disk()
  }
  --- src/books/totals.ts
  import { Disk } from "../storage/disk"
  const disk = new Disk()
  --- src/storage/disk.ts
  export class Disk {}
  --- src/storage/memory.ts
  export class Memory {}`;

async function surveyed(wanted: number) {
  const graph = await graphOf(LEDGER);
  const code = graph.paths.flatMap((_, file) => (isCode(graph, file) ? [file] : []));
  const parts = divideByFolder(graph, code, wanted);
  return { graph, code, parts, links: linkParts(graph, parts) };
}

it.each([1, 3, 50])("puts each file of code in one part, when %i are wanted", async (wanted) => {
  const { code, parts } = await surveyed(wanted);
  expect(code).toHaveLength(6);
  expect(parts.flatMap(({ files }) => files).sort((a, b) => a - b)).toEqual(code);
});

it("follows the dependencies between parts, and names what others use first", async () => {
  const { graph, parts, links } = await surveyed(3);
  const flow = mainFlow(links, 5).map((part) => parts[part]!);
  expect(flow.map(({ folder }) => folder)).toEqual(["src/cli", "src/books", "src/storage"]);
  const names = flow.slice(1).map(({ files }) => keySymbols(graph, files, links, 1).map((node) => graph.name(node)));
  expect(names).toEqual([["post"], ["Disk"]]);
});

it("finds the source of a manifest's command", async () => {
  const graph = await graphOf(LEDGER);
  expect(entryPoints(graph).map((node) => graph.pathOf(node))).toEqual(["src/cli/run.ts"]);
});

it("starts at a main function, but not at an example's", async () => {
  const graph = await graphOf(`
    --- cmd/shop/shop.go
    package main
    func main() {}
    --- examples/demo/demo.go
    package main
    func main() {}`);
  expect(entryPoints(graph).map((node) => `${graph.pathOf(node)} ${graph.name(node)}`)).toEqual([
    "cmd/shop/shop.go main",
  ]);
});
