import { buildNetwork, type Network } from "@fovea/diffusion";
import { conductances, type Graph } from "@fovea/graph";

/** The network that heat spreads on, built once for as long as the graph is in use. */
export function networkOf(graph: Graph, level: "symbols" | "files"): Network {
  return graph.derived(`network of ${level}`, () => {
    const edges = conductances(graph, level);
    return buildNetwork(edges.size, edges);
  });
}
