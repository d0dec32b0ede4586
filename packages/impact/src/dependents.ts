import { type AnchorSite, EDGE_KINDS, type Graph, groupBy, NODE_KINDS, type NodeId } from "@fovea/graph";

/**
 * For each node, those whose behaviour may change when it does, in compressed rows.
 *
 * Code that declares several routes names all their handlers, but a request runs only one. So each route depends on
 * what its own lines use, and on a node past the graph's own that stands for the rest: the set-up that they share.
 */
export interface Dependents {
  readonly starts: Uint32Array;
  readonly dependents: Uint32Array;
  /** The set-up of each such router. */
  readonly setUps: ReadonlyMap<NodeId, NodeId>;
  /** The routers, in the order of their set-ups' numbers. */
  readonly routers: readonly NodeId[];
}

const [CONTAINS, DECLARES, IMPLEMENTS, IMPORTS, REQUESTS] = (
  ["contains", "declares", "implements", "imports", "requests"] as const
).map((kind) => EDGE_KINDS.indexOf(kind));
const [METHOD, FIELD, FILE] = (["method", "field", "file"] as const).map((kind) => NODE_KINDS.indexOf(kind));
const ROUTER_KINDS = ["function", "method"];

export function dependentsOf(graph: Graph): Dependents {
  const { nodes, edges } = graph.tables;
  const served = graph.data.anchors.filter(({ role }) => role !== "calls");
  const handlers = new Set(served.flatMap(({ handler }) => handler ?? []));
  const routes = routesByLine(graph, served);
  const routers = [...routes.keys()];
  const setUps = new Map(routers.map((router, at) => [router, graph.nodeCount + at]));
  const bypasses = bypassesRouting(graph, served);
  const named = routesByName(graph, served);

  const eachPair = (take: (node: NodeId, dependent: NodeId) => void): void => {
    for (let row = 0; row < graph.edgeCount; row++) {
      const [from, to, kind] = [edges.from[row]!, edges.to[row]!, edges.kind[row]];
      // Whoever calls an interface's method may run any implementation of it.
      if (kind === IMPLEMENTS && (nodes.kind[to] === METHOD || nodes.kind[to] === FIELD)) take(from, to);
      else if (kind === DECLARES) take(setUps.get(from) ?? from, to);
      // To import a name is not yet to use it.
      else if (kind === CONTAINS || (kind === IMPORTS && nodes.kind[to] !== FILE)) continue;
      else if (kind !== REQUESTS || !bypasses(from, to)) {
        take(to, from);
        // A test names a route to ask for it. Other code only links to it.
        if (named.has(to) && graph.roleOf(from) !== "production") for (const route of named.get(to)!) take(route, from);
        const lines = routes.get(from);
        if (!lines || handlers.has(to)) continue;
        for (const dependent of lines.get(edges.line[row]!) ?? [setUps.get(from)!]) take(to, dependent);
      }
    }
    for (let block = 0; block < graph.fileCount; block++)
      for (let node = nodes.at[block]! + 1; node < nodes.at[block + 1]!; node++)
        if (graph.has(node, "local")) take(node, nodes.at[block]! + nodes.parent[node]!);
  };
  const starts = new Uint32Array(graph.nodeCount + routers.length + 2);
  eachPair((node) => starts[node + 2]!++);
  for (let node = 2; node < starts.length; node++) starts[node]! += starts[node - 1]!;
  const dependents = new Uint32Array(starts.at(-1)!);
  eachPair((node, dependent) => void (dependents[starts[node + 1]!++] = dependent));
  return { starts, dependents, setUps, routers };
}

const anchorsOf = (graph: Graph): Map<string, NodeId> =>
  new Map(graph.symbolsOf(graph.fileCount).map((node) => [graph.name(node), node]));

/** A name in a table of routes stands for the routes of the last line that starts any, up to its own. */
function routesByName(graph: Graph, served: readonly AnchorSite[]): Map<NodeId, NodeId[]> {
  const anchors = anchorsOf(graph);
  const named = new Map<NodeId, NodeId[]>();
  const routes = served.filter(({ kind }) => kind === "route");
  for (const [file, sites] of groupBy(routes, (site) => site.file)) {
    const byLine = groupBy(sites, ({ line }) => line);
    for (const name of graph.symbolsOf(file).filter((node) => graph.kind(node) === "name")) {
      let line = graph.line(name);
      while (line > 0 && !byLine.has(line)) line--;
      named.set(name, byLine.get(line)?.map(({ id }) => anchors.get(id)!) ?? []);
    }
  }
  return named;
}

/** For each function or file that declares several routes and does not handle them itself, the routes on each line. */
function routesByLine(graph: Graph, served: readonly AnchorSite[]): Map<NodeId, Map<number, NodeId[]>> {
  const anchors = anchorsOf(graph);
  const routers = new Map<NodeId, Map<number, NodeId[]>>();
  for (const [router, sites] of groupBy(served, ({ node }) => node)) {
    if (sites.length < 2 || sites.some(({ handler }) => handler === router)) continue;
    const lines = new Map<number, NodeId[]>();
    for (const { id, line: first, inline } of sites)
      for (let line = first; line <= Math.max(first, inline?.[1] ?? first); line++)
        if (!lines.get(line)?.push(anchors.get(id)!)) lines.set(line, [anchors.get(id)!]);
    routers.set(router, lines);
  }
  return routers;
}

/**
 * Whether a request is only an argument that a test builds: the test's file takes hold of handlers itself, and never
 * runs the function that would route to them.
 */
function bypassesRouting(graph: Graph, served: readonly AnchorSite[]): (from: NodeId, anchor: NodeId) => boolean {
  const { to, at } = graph.tables.edges;
  const routed = served.filter(
    ({ node, handler }) => handler !== node && ROUTER_KINDS.includes(graph.kind(node)) && graph.roleOf(node) !== "test",
  );
  const ids = new Set(routed.map(({ id }) => id));
  const routers = new Set(routed.map(({ node }) => node));
  const handlers = new Set(routed.map(({ handler }) => handler));
  const files = new Set(
    [...graph.paths.keys()].filter((file) => {
      if (graph.role(file) !== "test") return false;
      const used = to.subarray(at[file], at[file + 1]);
      return used.some((node) => handlers.has(node)) && !used.some((node) => routers.has(node));
    }),
  );
  return (node, anchor) => files.has(graph.fileOf(node)) && ids.has(graph.name(anchor));
}
