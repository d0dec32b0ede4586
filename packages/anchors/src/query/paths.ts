import { type AnchorSite, type FileId, type Graph, type NodeId, possibleUses } from "@fovea/graph";
import { isTestFile } from "../join/prefixes.ts";
import { sitesById } from "./lookup.ts";
import { Flow, type Step } from "./steps.ts";

/** A search stops after this many nodes, which only a hub that everything uses can reach. */
const MAX_VISITS = { path: 30_000, reach: 1500 };
/** A route that is further from a function than this says little about it. */
const MAX_REACH_COST = 12;

/** Plain calls are the best evidence. Guesses, tests and generated code are taken only where nothing else leads on. */
function costOf(graph: Graph, { how, doubt, file, to }: Step): number {
  const isGenerated = graph.kind(to) !== "anchor" && graph.role(graph.fileOf(to)) === "generated";
  const base = how === "passes" ? 3 : how === "dispatches" || how === "holds" ? 1 : 2;
  return base + (doubt ? 6 : 0) + (isTestFile(graph, file) ? 20 : 0) + (isGenerated ? 4 : 0);
}

interface Search {
  /** The nodes that were reached, nearest first, each with the step that reached it. */
  readonly reached: ReadonlyMap<NodeId, Step | undefined>;
  /** It gave up before it had seen all that can be reached. */
  readonly isCut: boolean;
}

/** Dijkstra's search with a bucket for each cost. It does not go on from a node that `isEnd` accepts. */
function search(
  graph: Graph,
  starts: readonly NodeId[],
  direction: "after" | "before",
  isEnd: (node: NodeId) => boolean,
  limits: { visits: number; cost: number; ends: number },
  isOpen: (step: Step) => boolean = () => true,
): Search {
  const flow = Flow.of(graph);
  const reached = new Map<NodeId, Step | undefined>();
  const buckets: (readonly [NodeId, Step | undefined])[][] = [starts.map((node) => [node, undefined])];
  let ends = 0;
  for (let cost = 0; cost < buckets.length && cost <= limits.cost; cost++)
    for (const [node, last] of buckets[cost] ?? []) {
      if (reached.has(node)) continue;
      reached.set(node, last);
      const stops = last !== undefined && isEnd(node);
      if (reached.size >= limits.visits || (stops && ++ends >= limits.ends)) return { reached, isCut: !stops };
      for (const step of stops ? [] : flow[direction](node).filter(isOpen))
        (buckets[cost + costOf(graph, step)] ??= []).push([direction === "after" ? step.to : step.from, step]);
    }
  return { reached, isCut: buckets.length > limits.cost + 1 };
}

function stepsTo({ reached }: Search, node: NodeId, direction: "after" | "before"): Step[] {
  const steps: Step[] = [];
  for (let step = reached.get(node); step; step = reached.get(direction === "after" ? step.from : step.to))
    steps.push(step);
  return direction === "after" ? steps.reverse() : steps;
}

/** For each of the nearest nodes that `start` leads to by steps that `isOpen` accepts, the step that reaches it. */
export const stepsFrom = (
  graph: Graph,
  start: NodeId,
  visits: number,
  isOpen: (step: Step) => boolean,
): Search["reached"] =>
  search(graph, [start], "after", () => false, { visits, cost: Infinity, ends: 1 }, isOpen).reached;

export type PathResult =
  | { readonly steps: readonly Step[] }
  | {
      readonly isCut: boolean;
      /** How far the start gets towards a use that may be the goal or one of its callers, but does not resolve. */
      readonly gap?: {
        readonly steps: readonly Step[];
        readonly file: FileId;
        readonly line: number;
        readonly reason: string;
        readonly onward: readonly Step[];
        readonly meant: NodeId;
      };
      /** The anchors on the way that nothing here serves. */
      readonly unserved: readonly NodeId[];
      readonly reached: number;
    };

/** The best directed path from any start to any goal, or where it breaks. */
export function findPath(
  graph: Graph,
  starts: readonly NodeId[],
  goals: readonly NodeId[],
  isOpen?: (step: Step) => boolean,
): PathResult {
  const wanted = new Set(goals);
  const forward = search(
    graph,
    starts,
    "after",
    (node) => wanted.has(node),
    {
      visits: MAX_VISITS.path,
      cost: Infinity,
      ends: 1,
    },
    isOpen,
  );
  const goal = [...forward.reached].find(([node, step]) => step && wanted.has(node))?.[0];
  if (goal !== undefined) return { steps: stepsTo(forward, goal, "after") };

  const unserved = [...forward.reached.keys()].filter(
    (node) =>
      graph.kind(node) === "anchor" &&
      !sitesById(graph)
        .get(graph.name(node))!
        .some(({ handler, inline }) => handler !== undefined || inline),
  );
  const result = { isCut: forward.isCut, unserved, reached: forward.reached.size - starts.length };
  const backward = search(graph, goals, "before", () => false, { visits: 100, cost: MAX_REACH_COST, ends: 1 });
  for (const meant of backward.reached.keys()) {
    const use =
      graph.kind(meant) === "anchor"
        ? undefined
        : possibleUses(graph, meant).find(({ from }) => forward.reached.has(from));
    if (use)
      return {
        ...result,
        gap: { ...use, meant, steps: stepsTo(forward, use.from, "after"), onward: stepsTo(backward, meant, "before") },
      };
  }
  return result;
}

/** An anchor whose handler is a node, or leads to it. */
export interface Reach {
  readonly anchor: NodeId;
  /** From the anchor to the node. */
  readonly steps: readonly Step[];
}

/** The routes, rpcs and channels from which a node is reached through production code, nearest first. */
export function anchorsReaching(graph: Graph, node: NodeId): { reaches: Reach[]; isCut: boolean } {
  if (!graph.data.anchors.some(({ role }) => role === "serves")) return { reaches: [], isCut: false };
  const isAnchor = (other: NodeId): boolean => graph.kind(other) === "anchor";
  const own = graph.roleOf(node);
  // The servers of examples and benchmarks are not ways into the product.
  const isOpen = ({ file }: Step): boolean =>
    !isTestFile(graph, file) && (graph.role(file) !== "example" || own === "example");
  const limits = { visits: MAX_VISITS.reach, cost: MAX_REACH_COST, ends: Infinity };
  const found = search(graph, [node], "before", isAnchor, limits, isOpen);
  const reaches = [...found.reached.keys()]
    .filter(isAnchor)
    .map((anchor) => ({ anchor, steps: stepsTo(found, anchor, "before") }));
  return { reaches, isCut: found.isCut };
}

/** A call of an anchor in handwritten code. */
export interface Client extends Pick<AnchorSite, "file" | "line" | "node" | "doubt"> {
  /** The generated function that it goes through. */
  readonly via?: NodeId;
}

/** Who calls an anchor. A generated client is stepped over, to those who call it. */
export function clientsOf(graph: Graph, id: string): Client[] {
  const clients = sitesById(graph)
    .get(id)!
    .flatMap((site): Client[] => {
      if (site.role !== "calls") return [];
      if (graph.role(site.file) !== "generated") return [site];
      const callers = Flow.of(graph)
        .before(site.node)
        .filter(({ file }) => graph.role(file) !== "generated");
      const stepped = callers.map(({ from, file, line }) => ({
        file,
        line,
        node: from,
        via: site.node,
        ...(site.doubt && { doubt: site.doubt }),
      }));
      return stepped.length > 0 ? stepped : [site];
    });
  return clients.sort(
    (a, b) =>
      Number(isTestFile(graph, a.file)) - Number(isTestFile(graph, b.file)) || Number(!!a.doubt) - Number(!!b.doubt),
  );
}
