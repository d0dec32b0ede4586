import { ALWAYS, both, type Condition } from "@fovea/model";
import { packOf } from "@fovea/rules";
import { Builds } from "../platforms/builds.ts";
import type { Graph } from "../store/graph.ts";
import type { NodeId } from "../store/ids.ts";

/** The builds that a definition is in, by its own file's path and text. */
function conditionOf(graph: Graph, node: NodeId): Condition {
  const file = graph.fileOf(node);
  const platforms = packOf(graph.language(file))?.platforms;
  return platforms ? both(platforms.ofPath?.(graph.paths[file]!) ?? ALWAYS, graph.writtenCondition(node)) : ALWAYS;
}

function buildsOf(graph: Graph, node: NodeId): Builds {
  const { family, platforms } = packOf(graph.language(graph.fileOf(node)))!;
  return graph.derived(`builds of ${family}`, () => new Builds(platforms!));
}

/** Whether some build has both definitions. */
export function areBuiltTogether(graph: Graph, a: NodeId, b: NodeId): boolean {
  const [one, other] = [conditionOf(graph, a), conditionOf(graph, b)];
  return one === ALWAYS || other === ALWAYS || buildsOf(graph, a).overlap(one, other);
}

/** Whether each build that had a definition of an earlier graph has one of these now. */
export function areStandIns(before: Graph, old: NodeId, after: Graph, nodes: readonly NodeId[]): boolean {
  const conditions = nodes.map((node) => conditionOf(after, node));
  if (conditions.includes(ALWAYS)) return true;
  return buildsOf(before, old).implies(conditionOf(before, old), conditions.join(" || "));
}

/** What tells a definition from its twins, such as `linux` or `!windows`. Undefined for one that has none. */
export function platformOf(graph: Graph, node: NodeId): Condition | undefined {
  const condition = conditionOf(graph, node);
  if (condition === ALWAYS) return undefined;
  const isTwin = (other: NodeId): boolean =>
    graph.qualifiedName(other) === graph.qualifiedName(node) && conditionOf(graph, other) !== condition;
  return graph.named(graph.name(node)).some(isTwin) ? condition : undefined;
}
