import { type AnchorSite, type FileId, type Graph, type NodeId, unstoredTies } from "@fovea/graph";
import { anchorNode, sitesById } from "./lookup.ts";

/** One way in which running `from` leads to running `to`. */
export interface Step {
  readonly from: NodeId;
  readonly to: NodeId;
  /** `passes` names a function without calling it; `holds` goes to a function or member that is written inside. */
  readonly how: "calls" | "passes" | "holds" | "dispatches" | "requests" | "handled-by";
  /** Where it is written. */
  readonly file: FileId;
  readonly line: number;
  readonly doubt?: string | undefined;
}

const isCode = (graph: Graph, node: NodeId): boolean =>
  graph.kind(node) === "function" || graph.kind(node) === "method";

const isIn = ({ file, inline }: AnchorSite, at: { file: FileId; line: number }): boolean =>
  inline !== undefined && file === at.file && inline[0] <= at.line && at.line <= inline[1];

/** The flow of control through a graph, across routes and rpcs. A handler that is written in place is its anchor's own code. */
export class Flow {
  readonly #graph: Graph;
  readonly #byNode = new Map<NodeId, AnchorSite[]>();
  readonly #byHandler = new Map<NodeId, AnchorSite[]>();
  readonly #inline = new Map<number, AnchorSite[]>();
  /** By file, the nodes that name a function without calling it. */
  readonly #holders = new Map<number, Set<NodeId>>();

  static of(graph: Graph): Flow {
    return graph.derived("flow", () => new Flow(graph));
  }

  private constructor(graph: Graph) {
    this.#graph = graph;
    const note = (table: Map<number, AnchorSite[]>, key: number, site: AnchorSite): unknown =>
      table.get(key)?.push(site) ?? table.set(key, [site]);
    for (const site of graph.data.anchors) {
      if (site.role === "calls") note(this.#byNode, site.node, site);
      if (site.handler !== undefined) note(this.#byHandler, site.handler, site);
      if (site.inline) note(this.#inline, site.file, site);
    }
  }

  after(node: NodeId): Step[] {
    const graph = this.#graph;
    if (graph.kind(node) === "anchor")
      return sitesById(graph)
        .get(graph.name(node))!
        .flatMap((site) => this.#served(node, site));
    const here = { file: graph.fileOf(node), line: graph.line(node) };
    const steps = this.#written(node);
    for (const { from, kind, file, line } of graph.kind(node) === "method" ? graph.edgesTo(node) : [])
      if (kind === "implements") steps.push({ from: node, to: from, how: "dispatches", file, line });
    for (const to of graph.kind(node) === "method" ? unstoredTies(graph, node, "down") : [])
      steps.push({ from: node, to, how: "dispatches", file: graph.fileOf(to), line: graph.line(to) });
    for (
      let inner = node + 1;
      inner < graph.fileNode(here.file + 1) && graph.line(inner) <= graph.endLine(node);
      inner++
    )
      if (graph.parent(inner) === node && isCode(graph, inner) && graph.kind(node) !== "class")
        steps.push({ from: node, to: inner, how: "holds", ...here });
    return steps;
  }

  before(node: NodeId): Step[] {
    const graph = this.#graph;
    if (graph.kind(node) === "anchor")
      return sitesById(graph)
        .get(graph.name(node))!
        .flatMap((site) => (site.role === "calls" ? [this.#request(site)] : []));
    const handled = (this.#byHandler.get(node) ?? []).flatMap((site) => this.#served(anchorNode(graph, site.id), site));
    const steps = graph.edgesTo(node).flatMap((edge): Step[] => {
      const step = this.#stepOf(edge);
      if (!step || handled.some(({ file, line }) => file === step.file && line === step.line)) return [];
      const sites = (this.#inline.get(step.file) ?? []).filter((site) => isIn(site, step));
      return sites.length > 0 ? sites.map((site) => ({ ...step, from: anchorNode(graph, site.id) })) : [step];
    });
    for (const { to, kind, file, line } of graph.kind(node) === "method" ? graph.edgesFrom(node) : [])
      if (kind === "implements") steps.push({ from: to, to: node, how: "dispatches", file, line });
    for (const from of graph.kind(node) === "method" ? unstoredTies(graph, node, "up") : [])
      steps.push({ from, to: node, how: "dispatches", file: graph.fileOf(node), line: graph.line(node) });
    const outer = graph.parent(node);
    if (graph.has(node, "local") && isCode(graph, outer))
      steps.push({ from: outer, to: node, how: "holds", file: graph.fileOf(node), line: graph.line(node) });
    return [...handled, ...steps];
  }

  #written(node: NodeId): Step[] {
    const calls = this.#graph.edgesFrom(node).flatMap((edge) => this.#stepOf(edge) ?? []);
    return [...(this.#byNode.get(node) ?? []).map((site) => this.#request(site)), ...calls];
  }

  #served(anchor: NodeId, site: AnchorSite): Step[] {
    const { handler, file, line, doubt } = site;
    if (handler !== undefined) return [{ from: anchor, to: handler, how: "handled-by", file, line, doubt }];
    return (site.inline ? this.#written(site.node) : [])
      .filter((step) => isIn(site, step))
      .map((step) => ({ ...step, from: anchor }));
  }

  #request({ id, node, file, line, doubt }: AnchorSite): Step {
    return { from: node, to: anchorNode(this.#graph, id), how: "requests", file, line, doubt };
  }

  #stepOf({ from, to, kind, file, line }: ReturnType<Graph["edge"]>): Step | undefined {
    if (kind === "calls" || kind === "constructs") return { from, to, how: "calls", file, line };
    if (kind === "may-hold") return { from, to, how: "dispatches", file, line, doubt: "function pointer" };
    if (kind === "may-call") return { from, to, how: "calls", file, line, doubt: "overload unknown" };
    return kind === "uses" && this.#isRunnable(to) ? { from, to, how: "passes", file, line } : undefined;
  }

  /** A constant may hold a query, or a function in a wrapper, as `Annotated[User, Depends(find_user)]` does. */
  #isRunnable(node: NodeId): boolean {
    const graph = this.#graph;
    if (graph.kind(node) !== "decl") return isCode(graph, node);
    const file = graph.fileOf(node);
    if (!this.#holders.has(file)) {
      const passing = graph.edgesIn(file).filter(({ kind, to }) => kind === "uses" && isCode(graph, to));
      this.#holders.set(file, new Set(passing.map(({ from }) => from)));
    }
    return this.#byNode.has(node) || this.#holders.get(file)!.has(node);
  }
}
