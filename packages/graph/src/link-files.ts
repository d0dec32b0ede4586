import type { FileFacts } from "@fovea/model";
import { type AnchorReader, buildGraph } from "./build.ts";
import type { Graph } from "./store/graph.ts";
import { emptyRows } from "./store/tables.ts";

export interface FileWithFacts {
  readonly path: string;
  readonly facts: FileFacts;
  /** Equal keys mean equal facts. */
  readonly key: string;
}

const NO_ANCHORS: AnchorReader = {
  noteTakerFor: () => ({ context: "", read: () => emptyRows("notes") }),
  join: () => [],
};

/** Links files whose facts are all at hand, in one go. */
export function linkFiles(given: readonly FileWithFacts[], anchorReader: AnchorReader = NO_ANCHORS): Graph {
  const files = given
    .map(({ path, facts, key }) => ({ path, facts, key, language: facts.language }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  const byKey = new Map(files.map(({ key, facts }) => [key, facts]));
  const generation = files.map(({ path, key }) => key + path).join();
  const steps = buildGraph({ files, generation, factsOf: (key) => byKey.get(key), anchorReader });
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
