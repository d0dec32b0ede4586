import type { Step } from "@fovea/anchors";
import type { Graph } from "@fovea/graph";
import { type Sources, statementAt } from "@fovea/rendering";
import { VERB_BRANCHES } from "@fovea/rules";

/**
 * A handler of every verb tells them apart itself. Given a path through one, this tells whether a step lies outside
 * the branches for other verbs than the request's.
 */
export function branchTaken(
  graph: Graph,
  steps: readonly Step[],
  sources: Sources,
): ((step: Step) => boolean) | undefined {
  const at = steps.findIndex(({ how, to }) => how === "requests" && graph.name(to).startsWith("ANY "));
  const [request, handled] = [steps[at], steps[at + 1]];
  const client = request && sources(graph.paths[request.file]!);
  const server = handled && sources(graph.pathOf(handled.to));
  if (!client || !server) return undefined;
  const [first, last] = statementAt(client, request.line);
  const named = VERB_BRANCHES.request.exec(client.lines.slice(first - 1, last).join("\n"));
  const verb = (named?.[1] ?? named?.[2] ?? "GET").toUpperCase();
  return ({ from, line }) => {
    if (from !== handled.to) return true;
    const test = server.lines.slice(graph.line(from) - 1, line).findLast((text) => VERB_BRANCHES.test.test(text));
    return test === undefined || test.includes(verb);
  };
}
