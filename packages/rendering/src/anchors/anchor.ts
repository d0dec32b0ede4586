import {
  anchorNode,
  type AnchorSite,
  type Client,
  clientsOf,
  Flow,
  type Graph,
  groupBy,
  isTestFile,
  type NodeId,
  type Reach,
  sitesById,
} from "@fovea/graph";
import {
  counted,
  lineList,
  nameOf,
  pathOf,
  quoted,
  rangeOf,
  roleMark,
  type SourceLines,
  sourceOf,
  spaced,
} from "../answers/phrases.ts";
import type { Row, Section, Sheet } from "../budget/sheet.ts";
import { listSome, plural } from "../text/count.ts";
import { definitionOf, doubted, handlerOf, idOf, placeOf, symbolName } from "./phrases.ts";

/** Copies of a contract beyond these are only counted. */
const MAX_CONTRACTS = 2;

/** All that is known of one route, rpc or channel. `offset` puts its rows after those of the anchors before it. */
export function anchorSheet(graph: Graph, id: string, source: SourceLines, offset = 0): Sheet {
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
    servers.length > 2 ? [] : flow.after(first ?? anchor).filter(({ how }) => how === "calls" || how === "requests");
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
  source: SourceLines,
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
function clientRows(graph: Graph, clients: readonly Client[], source: SourceLines, rank: number): Row[] {
  const groups = groupBy(
    clients,
    ({ file, node, doubt }) => `${isTestFile(graph, file) ? graph.fileNode(file) : node} ${doubt}`,
  );
  return [...groups.values()].map((group, at) => {
    const { file, line, via, doubt } = group[0]!;
    const nodes = [...new Set(group.map(({ node }) => node))];
    const place = `${pathOf(graph, file)}:${lineList(group.map((client) => client.line))}${roleMark(graph, file)}`;
    const names = listSome(nodes.map((node) => symbolName(graph, node)).filter(Boolean), 3);
    const [text, note] = [source(file, line), via !== undefined && `via generated ${nameOf(graph, via)}`];
    return {
      text: doubted(spaced(place, names, note), doubt),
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

/** For a symbol's answer: the anchors that lead to it, with their clients, and those that it declares or calls. */
export function reachSheet(graph: Graph, node: NodeId, reaches: readonly Reach[], isCut: boolean): Sheet {
  const rows = reaches.map(({ anchor, steps }, at): Row => {
    const id = graph.name(anchor);
    const clients = clientsOf(graph, id).filter(({ file }) => !isTestFile(graph, file));
    const through =
      steps.length > 1 && steps[0]!.how === "handled-by"
        ? `through ${nameOf(graph, steps[0]!.to)}`
        : `at ${placeOf(graph, steps[0]!)}`;
    const callers = clients.map((client) =>
      [client.doubt && "?", placeOf(graph, client), symbolName(graph, client.node), client.doubt && `[${client.doubt}]`]
        .filter(Boolean)
        .join(" "),
    );
    const text = spaced(idOf(id), through, callers.length > 0 && `← ${listSome(callers, steps.length > 1 ? 1 : 3)}`);
    return {
      text: doubted(text, steps.find(({ doubt }) => doubt)?.doubt),
      rank: 4.5 + steps.length / 2 + at * 2.5,
      nodes: [anchor],
      extra: at >= 6,
    };
  });
  const own = graph.data.anchors.filter((site) => site.node === node && site.role === "calls");
  const requests = [...new Map(own.map((site) => [site.id, site])).values()].map(({ id, line, doubt }, at): Row => {
    const server = sitesById(graph)
      .get(id)!
      .find(({ role }) => role === "serves");
    const handler =
      server && `→ ${server.handler === undefined ? handlerOf(graph, server) : definitionOf(graph, server.handler)}`;
    return {
      text: doubted(spaced(`:${line}`, idOf(id), handler), doubt),
      rank: 5.5 + at * 2,
      nodes: [anchorNode(graph, id)],
    };
  });
  return [
    ...(rows.length > 0 ? [{ heading: counted(isCut ? "reached from (nearest only)" : "reached from"), rows }] : []),
    ...(requests.length > 0 ? [{ heading: counted("requests"), rows: requests }] : []),
  ];
}
