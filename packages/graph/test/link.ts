// Graphs of tiny repositories, without the engine.
import { type ExtractedFile, extractRepositories } from "@fovea/extraction/testing";
import { filesOf, type Texts } from "@fovea/rules/testing";
import { type AnchorReader, buildGraph, type Graph } from "../src/index.ts";
import { emptyRows } from "../src/store/tables.ts";

const NO_ANCHORS: AnchorReader = {
  noteTakerFor: () => ({ context: "", read: () => emptyRows("notes") }),
  join: () => [],
};

export const factsByKey = (files: readonly ExtractedFile[]) => (key: string) =>
  files.find((file) => file.key === key)?.facts;

export function link(files: readonly ExtractedFile[], anchorReader = NO_ANCHORS): Graph {
  const generation = files.map(({ path, key }) => key + path).join();
  const steps = buildGraph({ files, generation, factsOf: factsByKey(files), anchorReader });
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

export async function graphOf(repository: string | Texts, anchorReader = NO_ANCHORS) {
  const [files] = await extractRepositories([typeof repository === "string" ? filesOf(repository) : repository]);
  return link(files!, anchorReader);
}

export const allEdges = (graph: Graph) => Array.from({ length: graph.edgeCount }, (_, row) => graph.edge(row));
