import type { AnchorSite, FileId, Graph, NodeId } from "@fovea/graph";
import { isPromoted, type ShapeEvidence } from "@fovea/rules";
import { decodeNotes, type Notes, type Placed } from "../notes.ts";
import { Actions } from "./actions.ts";
import { isTestFile, Prefixes } from "./prefixes.ts";
import { Requests } from "./requests.ts";
import { servedIds } from "./served-ids.ts";

/** A call shape that no rule knows, and that is given a path somewhere. */
export interface Shape extends ShapeEvidence {
  readonly language: string;
  readonly name: string;
  readonly isMember: boolean;
  readonly isDecorator: boolean;
  /** The position of its path. */
  readonly slot: number;
  readonly example: { readonly file: FileId; readonly line: number };
}

/** Puts the notes of all files together: full paths, and clients joined to what serves them. */
export function joinAnchors(graph: Graph): AnchorSite[] {
  const notes = decodeNotes(graph.tables.notes);
  const [prefixes, actions, shapes] = [new Prefixes(graph, notes), new Actions(graph, notes), shapesIn(notes)];
  const sites: AnchorSite[] = [];
  const add = (
    file: FileId,
    { line, symbol, rule, handler, inline, doubt }: Placed,
    { id, kind, role }: Pick<AnchorSite, "id" | "kind" | "role">,
    more: Partial<AnchorSite> = {},
  ): void => {
    const reason = more.doubt ?? doubt;
    sites.push({
      id,
      kind,
      role,
      file,
      line,
      node: graph.fileNode(file) + 1 + symbol,
      rule,
      ...(handler && { handler: graph.fileNode(graph.fileAt(handler[0])) + 1 + handler[1] }),
      ...(inline && { inline }),
      ...(more.discovered && { discovered: true }),
      ...(reason && { doubt: reason }),
    });
  };

  const roles = new Set([...notes.values()].flatMap((one) => one.sites.map(({ id, role }) => `${role} ${id}`)));
  for (const [file, { sites: stated, routes }] of notes) {
    for (const site of stated)
      if (!site.paired || (roles.has(`serves ${site.id}`) && roles.has(`calls ${site.id}`))) add(file, site, site);
    for (const { route, home } of routes.flatMap((one) => actions.of(one, file))) {
      const { kind, shape } = route;
      if (shape && !isPromoted(shapes.get(shape)!)) continue;
      for (const full of prefixes.of(route, home))
        for (const { id, doubt } of servedIds(route, full, isTestFile(graph, file)))
          add(file, route, { id, kind, role: "serves" }, { discovered: shape !== undefined, ...(doubt && { doubt }) });
    }
  }
  for (const site of gatewayRoutes(graph, sites)) sites.push(site);
  const requests = new Requests(graph, sites);
  for (const [file, one] of notes)
    for (const request of one.requests)
      for (const { id, kind, doubt } of requests.join(request, file))
        add(file, request, { id, kind, role: "calls" }, doubt ? { doubt } : {});
  return settled(graph, sites);
}

/** The HTTP routes in a proto method's options are served by the method's handlers. */
function gatewayRoutes(graph: Graph, sites: readonly AnchorSite[]): AnchorSite[] {
  const methods = new Map<NodeId, string>();
  const servers = new Map<string, AnchorSite[]>();
  for (const site of sites.filter(({ kind }) => kind === "rpc"))
    if (site.role === "declares") methods.set(site.node, site.id);
    else if (site.role === "serves" && !isTestFile(graph, site.file))
      servers.set(site.id, [...(servers.get(site.id) ?? []), site]);
  return sites.flatMap(({ id, kind, role, node }) => {
    const all = kind === "route" && role === "declares" ? (servers.get(methods.get(node) ?? "") ?? []) : [];
    const gateways = all.filter(({ rule }) => rule === "grpc-gateway");
    return (gateways.length > 0 ? gateways : all).map((server) => ({ ...server, id, kind, rule: "grpc-gateway" }));
  });
}

/** In order and without repeats. An id that a rule or contract knows is no longer a discovery. */
function settled(graph: Graph, sites: readonly AnchorSite[]): AnchorSite[] {
  const confirmed = new Set(sites.flatMap(({ id, role, discovered }) => (role === "calls" || discovered ? [] : [id])));
  const distinct = new Map<string, AnchorSite>();
  for (const site of sites) {
    // A server may be found both by its base type and where it is registered.
    const isByHandler = site.handler !== undefined && /^(?:grpc|connect)/.test(site.rule);
    const key = `${site.id} ${site.role} ${isByHandler ? site.handler : `${site.file} ${site.line} ${site.role === "serves" && site.handler}`}`;
    const { discovered, doubt: _, ...plain } = site;
    const other = distinct.get(key);
    if (!other || (isTestFile(graph, other.file) && !isTestFile(graph, site.file)))
      distinct.set(key, discovered && confirmed.has(site.id) ? plain : site);
  }
  return [...distinct.values()].sort((a, b) => a.file - b.file || a.line - b.line);
}

/** Needs the graph's `linking` part. */
export const shapesOf = (graph: Graph): Shape[] => [...shapesIn(decodeNotes(graph.tables.notes)).values()];

function shapesIn(notes: ReadonlyMap<number, Notes>): Map<string, Shape> {
  const shapes = new Map<string, Shape & { sites: number; paths: number; files: number }>();
  for (const [file, { routes }] of notes) {
    const here = new Set<string>();
    for (const { shape: key, line } of routes) {
      if (key === undefined) continue;
      const [language = "", written = "", slot] = key.split(" ");
      const form = {
        language,
        name: written.replace(/^@?\.?/, ""),
        isMember: written.includes("."),
        isDecorator: written.startsWith("@"),
        slot: Number(slot),
      };
      const shape = shapes.get(key) ?? { ...form, example: { file, line }, sites: 0, paths: 0, files: 0 };
      shapes.set(key, shape);
      shape.sites++;
      shape.paths++;
      if (!here.has(key)) shape.files++;
      here.add(key);
    }
  }
  for (const { pathless } of notes.values()) for (const key of pathless) if (shapes.has(key)) shapes.get(key)!.sites++;
  return shapes;
}
