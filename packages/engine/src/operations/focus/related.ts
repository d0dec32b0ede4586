import { type Graph, literalSites, type NodeId, type UseSite } from "@fovea/graph";
import type { SharedText } from "@fovea/rendering";
import type { Snapshot } from "../../indexing/root-index.ts";

/** A literal in more other files than this is vocabulary, and not a link. */
const MAX_OTHER_FILES = 3;
const MAX_LITERALS = 3;
/** A definition with more literals is a table of them. */
const MAX_LOOKED_UP = 24;

/** The rare strings of a function or a constant that other code has too: no edge leads there, but a change may have to. */
export function sharedTextsOf({ graph, index }: Snapshot, node: NodeId, shown: ReadonlySet<NodeId>): SharedText[] {
  if (!["function", "method", "decl"].includes(graph.kind(node))) return [];
  const home = graph.fileOf(node);
  // The graph has only a literal's hash, and its file's facts have the text.
  const literals = index.facts.get(graph.data.files.keys[home]!)?.literals ?? [];
  const own = literals.filter(
    // The lines that hold its own name are listed already.
    ({ kind, line, text }) =>
      kind !== "sql" && text !== graph.name(node) && graph.line(node) <= line && line <= graph.endLine(node),
  );
  return [...new Set(own.map(({ text }) => text))]
    .slice(0, MAX_LOOKED_UP)
    .map((text) => ({ text, sites: othersWith(graph, text, home) }))
    .filter(({ sites }) => sites.length <= MAX_OTHER_FILES && sites.some(({ within }) => !shown.has(within)))
    .sort((a, b) => a.sites.length - b.sites.length)
    .slice(0, MAX_LITERALS);
}

/** The first line with a literal in each other file of production code or settings. */
function othersWith(graph: Graph, text: string, home: number): UseSite[] {
  const sites = literalSites(graph, text).filter(
    ({ file, within }) => file !== home && ["production", "config"].includes(graph.roleOf(within)),
  );
  return sites.filter(({ file }, at) => file !== sites[at - 1]?.file);
}
