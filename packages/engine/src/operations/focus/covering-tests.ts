import type { NodeId } from "@fovea/graph";
import { testsReaching } from "@fovea/impact";
import { isContainer, type Sheet, testCommands, testsSheet } from "@fovea/rendering";
import type { Snapshot } from "../../indexing/root-index.ts";
import type { Subject } from "./subject.ts";

/** A command for more files than this is no quicker than the whole suite. */
const MOST_RUN = 12;

/** The tests that `impact` would name for a change to the subject, and the command that runs the nearest. */
export function coveringTestsSheet({ graph, discovery }: Snapshot, { label, nodes }: Subject): Sheet {
  const withParts = (node: NodeId): NodeId[] => {
    // A field is also read and written where only its type is named.
    if (graph.kind(node) === "field") return [node, graph.owner(node)];
    return isContainer(graph, node) ? [node, ...graph.members(node)] : [node];
  };
  const seeds = nodes.flatMap(withParts);
  const { tests } = testsReaching(graph, seeds);
  const others = new Set(discovery.others);
  const exists = (path: string): boolean => graph.fileAt(path) >= 0 || others.has(path);
  const nearest = tests.slice(0, MOST_RUN).map(({ file }) => file);
  return testsSheet(graph, { label, nodes, seeds, tests, commands: testCommands(graph, nearest, exists) });
}
