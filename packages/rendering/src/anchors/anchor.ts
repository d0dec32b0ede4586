import { anchorNode, type Client, clientsOf, Flow, isTestFile, sitesById } from "@fovea/anchors";
import { type AnchorSite, type Graph, groupBy, type NodeId } from "@fovea/graph";
import { counted, lineList, nameOf, pathOf, quoted, rangeOf, roleMark, sourceOf, spaced } from "../answers/phrases.ts";
import type { Sources } from "../answers/sites.ts";
import type { Row, Section, Sheet } from "../budget/sheet.ts";
import { definitionExcerpt, lineRangeOf } from "../source/definitions.ts";
import { linesRow } from "../source/lines.ts";
import { around } from "../source/ranges.ts";
import { listSome, plural } from "../text/count.ts";
import { doubted, handlerOf, idOf, placeOf, symbolName } from "./phrases.ts";
import { callersOf } from "./reach.ts";

/** Copies of a contract beyond these are only counted. */
const MAX_CONTRACTS = 2;
/** The lines on each side of a client's call. */
const MARGIN = 2;

/**
 * All that is known of one route, rpc or channel. `offset` puts its rows after those of the anchors before it, and
 * `room` is the tokens for its handler's code.
 */
export function anchorSheet(graph: Graph, id: string, source: Sources, offset: number, room: number): Sheet {
  const sites = sitesById(graph).get(id)!;
  const [anchor, isChannel] = [anchorNode(graph, id), sites[0]!.kind === "channel"];
  const [servers, contracts] = [
    sites.filter(({ role }) => role === "serves"),
    sites.filter(({ role }) => role === "declares"),
  ];
  const clients = clientsOf(graph, id);
  const [inTests, inCode] = [
    clients.filter(({ file }) => isTestFile(graph, file)),
    clients.filter(({ file }) => !isTestFile(graph, file)),
  ];
  const flow = Flow.of(graph);
  const first = servers.find(({ handler }) => handler !== undefined)?.handler;
  const callees =
    servers.length > 2
      ? []
      : flow
          .after(first ?? anchor)
          .filter(({ how }) => how === "calls" || how === "requests")
          .sort((a, b) => a.line - b.line);
  const isType = /^(?:RPC (?:SERVICE|MESSAGE)|GRAPHQL TYPE) /.test(id);
  const doc = contracts.map(({ node }) => (graph.kind(node) === "file" ? "" : graph.doc(node))).find(Boolean);
  const methods = [...sitesById(graph).keys()].filter(
    (other) => other.startsWith(`${id.replace(" SERVICE", "")}/`) && isType,
  );

  return [
    { rows: [{ text: spaced(idOf(id), doc && quoted(doc, 100)), rank: offset, nodes: [anchor] }] },
    {
      heading: (shown, total) =>
        total === 0
          ? `${isChannel ? "subscriber" : "handler"}: none found`
          : counted(isChannel ? "subscribers" : total > 1 ? "handlers" : "handler")(shown, total),
      keep: !isType && offset === 0,
      ...(servers.length === 1 && { inline: "" }),
      rows: servers.map((site, at) =>
        serverRow(graph, site, 1 + offset + at * (isTestFile(graph, site.file) ? 5 : 1.5)),
      ),
    },
    { rows: servers.length === 1 ? handlerCode(graph, servers[0]!, source, room) : [] },
    {
      heading: counted("declared"),
      inline: ", ",
      rows: contracts.map((site, at) => ({
        text: placeOf(graph, site),
        rank: 3 + offset + at * 6,
        nodes: [site.node],
        extra: at >= MAX_CONTRACTS,
      })),
    },
    ...(isType
      ? [anchorChoices(graph, counted("methods"), methods)]
      : [clientSection(graph, isChannel ? "publishers" : "clients", inCode, source, offset)]),
    {
      heading: counted("its handler also serves"),
      rows: first === undefined ? [] : aliasRows(graph, id, first, offset),
    },
    { heading: counted("tests"), rows: clientRows(graph, inTests, () => undefined, 5 + offset) },
    {
      heading: counted("its handler calls"),
      inline: ", ",
      rows: [...new Set(callees.map(({ to }) => to))].map((to, at) => ({
        text: graph.kind(to) === "anchor" ? idOf(graph.name(to)) : `${nameOf(graph, to)} ${rangeOf(graph, to)}`,
        rank: 12 + offset + at,
        nodes: [to],
        extra: true,
      })),
    },
  ];
}

function handlerCode(graph: Graph, { handler, inline, file }: AnchorSite, sources: Sources, room: number): Row[] {
  const text = sources(handler === undefined ? graph.paths[file]! : graph.pathOf(handler));
  if (!text) return [];
  if (handler === undefined) return inline ? [linesRow(text, inline, "definition")] : [];
  return [{ text: "", rank: 0, source: definitionExcerpt(graph, handler, text, room) }];
}

/** The other ids of a handler that have clients, such as the rpc behind a gateway's route. */
function aliasRows(graph: Graph, id: string, handler: NodeId, offset: number): Row[] {
  const others = new Set(
    graph.data.anchors.flatMap((site) => (site.handler === handler && site.id !== id ? [site.id] : [])),
  );
  return [...others]
    .map((other) => ({ other, callers: callersOf(graph, other) }))
    .filter(({ callers }) => callers.length > 0)
    .map(({ other, callers }, at) => ({
      text: spaced(idOf(other), `← ${listSome(callers, 2)}`),
      rank: 4 + offset + at * 4,
      nodes: [anchorNode(graph, other)],
      extra: at > 1,
    }));
}

function serverRow(graph: Graph, site: AnchorSite, rank: number): Row {
  const isApart = site.handler !== undefined && site.handler !== site.node;
  const isInFile = isApart && graph.fileOf(site.handler) === site.file;
  const registered =
    isApart &&
    `(${site.rule === "grpc" && graph.kind(site.node) === "class" ? "server type" : "registered"} at ${isInFile ? `:${site.line}` : placeOf(graph, site)})`;
  return {
    text: doubted(spaced(handlerOf(graph, site), registered), site.doubt),
    rank,
    nodes: [site.handler ?? site.node],
  };
}

const clientSection = (
  graph: Graph,
  label: string,
  clients: readonly Client[],
  source: Sources,
  offset: number,
): Section => ({
  heading: (shown, total) =>
    total === 0
      ? `${label}: none found with a literal name or path`
      : `${label}: ${plural(total, "site")}, ${shown < total ? shown : "all"} listed`,
  keep: offset === 0,
  rows: clientRows(graph, clients, source, 2 + offset),
});

/** One row for each function in production code, and one for each file of tests. */
function clientRows(graph: Graph, clients: readonly Client[], source: Sources, rank: number): Row[] {
  const groups = groupBy(
    clients,
    ({ file, node, doubt }) => `${isTestFile(graph, file) ? graph.fileNode(file) : node} ${doubt}`,
  );
  return [...groups.values()].map((group, at) => {
    const { file, line, via, doubt } = group[0]!;
    const nodes = [...new Set(group.map(({ node }) => node))];
    const place = `${pathOf(graph, file)}:${lineList(group.map((client) => client.line))}${roleMark(graph, file)}`;
    const names = listSome(nodes.map((node) => symbolName(graph, node)).filter(Boolean), 3);
    const code = source(graph.paths[file]!);
    const [text, note] = [code?.lines[line - 1], via !== undefined && `via generated ${nameOf(graph, via)}`];
    const bare = doubted(spaced(place, names, note), doubt);
    const near = code && around(code, line, MARGIN, lineRangeOf(graph, nodes[0]!));
    return {
      text: bare,
      quote: { path: graph.paths[file]!, line, instead: bare },
      source: near && { file: code, pieces: [{ stage: "context", rank: at, ranges: [near] }] },
      detail: text && doubted(spaced(place, names, sourceOf(text), note), doubt),
      rank: rank + at * 1.5 + (doubt ? 4 : 0),
      count: group.length,
      nodes,
    };
  });
}

/** A line for each of several anchors. */
export const anchorChoices = (graph: Graph, heading: Section["heading"] & {}, ids: readonly string[]): Section => ({
  heading,
  rows: ids.map((id, at) => {
    const sites = sitesById(graph).get(id)!;
    const server = sites.find(({ role }) => role === "serves");
    const where = server ? handlerOf(graph, server) : `${placeOf(graph, sites[0]!)}  no handler found`;
    return {
      text: doubted(spaced(idOf(id), where), server?.doubt),
      rank: 4 + at,
      nodes: [anchorNode(graph, id), server?.handler ?? sites[0]!.node],
    };
  }),
});
