import type { FileId, Graph } from "@fovea/graph";
import { templateOf } from "@fovea/rules";

/** A view reaches no more templates than this through layouts and includes. */
const MOST_TEMPLATES = 50;

/** The templates that a file renders, extends or includes, and theirs in turn. */
export function renderedBy(graph: Graph, view: FileId): FileId[] {
  const reached = new Set(view < 0 ? [] : [view]);
  for (const file of reached)
    for (const { to, evidence } of reached.size < MOST_TEMPLATES ? graph.edgesIn(file) : [])
      if (evidence === "convention" && graph.kind(to) === "file" && templateOf(graph.language(graph.fileOf(to))))
        reached.add(graph.fileOf(to));
  return [...reached].slice(1);
}
