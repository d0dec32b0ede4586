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

/** Whether some build has both definitions. */
export function areBuiltTogether(graph: Graph, a: NodeId, b: NodeId): boolean {
  const pack = packOf(graph.language(graph.fileOf(a)));
  const [one, other] = [conditionOf(graph, a), conditionOf(graph, b)];
  if (!pack?.platforms || one === ALWAYS || other === ALWAYS) return true;
  return graph.derived(`builds of ${pack.family}`, () => new Builds(pack.platforms!)).overlap(one, other);
}

/** What tells a definition from its twins, such as `linux` or `!windows`. Undefined for one that has none. */
export function platformOf(graph: Graph, node: NodeId): Condition | undefined {
  const condition = conditionOf(graph, node);
  if (condition === ALWAYS) return undefined;
  const isTwin = (other: NodeId): boolean =>
    graph.qualifiedName(other) === graph.qualifiedName(node) && conditionOf(graph, other) !== condition;
  return graph.named(graph.name(node)).some(isTwin) ? condition : undefined;
}
