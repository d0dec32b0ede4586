// Graphs of tiny repositories, without the engine.
import { type ExtractedFile, extractRepositories } from "@fovea/extraction/testing";
import { filesOf, type Texts } from "@fovea/rules/testing";
import { type AnchorReader, type Graph, linkFiles } from "../src/index.ts";

export { linkFiles as link };

export const factsByKey = (files: readonly ExtractedFile[]) => (key: string) =>
  files.find((file) => file.key === key)?.facts;

export async function graphOf(repository: string | Texts, anchorReader?: AnchorReader) {
  const [files] = await extractRepositories([typeof repository === "string" ? filesOf(repository) : repository]);
  return linkFiles(files!, anchorReader);
}

export const allEdges = (graph: Graph) => Array.from({ length: graph.edgeCount }, (_, row) => graph.edge(row));
