import type { NodeId } from "@fovea/graph";
import { testsReaching } from "@fovea/impact";
import { isContainer, testsSheet } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../../indexing/root-index.ts";
import { commandsThatRun } from "../test-commands.ts";
import type { Subject } from "./subject.ts";

/** A command for more files than this is no quicker than the whole suite. */
const MOST_RUN = 12;

/** The tests that `impact` would name for a change to the subject, and the command that runs the nearest. */
export const coveringTestsSheet = Effect.fnUntraced(function* (snapshot: Snapshot, { label, nodes }: Subject) {
  const { graph } = snapshot;
  const withParts = (node: NodeId): NodeId[] => {
    // A field is also read and written where only its type is named.
    if (graph.kind(node) === "field") return [node, graph.owner(node)];
    return isContainer(graph, node) ? [node, ...graph.members(node)] : [node];
  };
  const seeds = nodes.flatMap(withParts);
  const { tests } = testsReaching(graph, seeds);
  const nearest = tests.slice(0, MOST_RUN).map(({ file }) => file);
  return testsSheet(graph, { label, nodes, seeds, tests, commands: yield* commandsThatRun(snapshot, nearest) });
});
