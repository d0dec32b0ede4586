import { type AnchorSite, type Graph, groupBy, type NodeId, roleRank } from "@fovea/graph";
import { HTTP_VERBS } from "@fovea/rules";
import { parseUrl, RouteTable } from "../route-table.ts";

/** Each anchor's sites by its id, production code first. */
export const sitesById = (graph: Graph): ReadonlyMap<string, readonly AnchorSite[]> =>
  graph.derived("anchor-sites", () =>
    groupBy(
      graph.data.anchors.toSorted((a, b) => roleRank(graph, a.file) - roleRank(graph, b.file)),
      ({ id }) => id,
    ),
  );

/** Anchor nodes are numbered in the order in which their ids first occur. */
export const anchorNode = (graph: Graph, id: string): NodeId =>
  graph
    .derived(
      "anchor-nodes",
      () =>
        new Map(
          [...new Set(graph.data.anchors.map((site) => site.id))].map((one, at) => [
            one,
            graph.fileNode(graph.fileCount) + at,
          ]),
        ),
    )
    .get(id)!;

export interface AnchorMatches {
  /** `end`: the query is only the end of these ids. `below`: they are the routes below it. */
  readonly how: "exact" | "end" | "below" | "other-verb";
  readonly ids: readonly string[];
}

const PROTOCOL = /^(RPC|GRAPHQL|TRPC|ORPC|CHANNEL) +(?:(SERVICE|MESSAGE|QUERY|MUTATION|SUBSCRIPTION|TYPE) +)?(\S+)$/i;
const ROUTE = /^(?:([A-Za-z]+) +)?((?:https?:\/)?\/\S*)$/;

/** The anchors that a query names: a canonical id or its end, a route in any framework's spelling, or a concrete URL. */
export function findAnchors(graph: Graph, query: string): AnchorMatches | undefined {
  const byId = sitesById(graph);
  if (byId.has(query)) return { how: "exact", ids: [query] };
  const ids = [...byId.keys()];
  const some = (how: AnchorMatches["how"], found: readonly string[]): AnchorMatches | undefined =>
    found.length > 0 ? { how, ids: found } : undefined;

  const [, protocol, sort = "", name = ""] =
    PROTOCOL.exec(query) ?? (/^\/?[\w.]+\/[A-Z]\w*$/.test(query) ? ["", "RPC", "", query.replace(/^\//, "")] : []);
  const head = `${protocol} ${sort}`.trim().toUpperCase();
  const ends = [name, name.replace(/\.(?=\w+$)/, "/")].flatMap((one) => [` ${one}`, `.${one}`, `/${one}`]);
  const named = protocol
    ? some(
        "exact",
        ids.filter((id) => id.startsWith(head) && ends.some((end) => id.endsWith(end))),
      )
    : undefined;
  if (named) return named;

  const [, written = "ANY", path] = ROUTE.exec(query) ?? [];
  const verb = written.toUpperCase();
  if (path === undefined || (verb !== "ANY" && !HTTP_VERBS.includes(verb as never))) return undefined;
  const routes = ids.filter((id) => byId.get(id)![0]!.kind === "route");
  const [table, url] = [new RouteTable(routes), parseUrl(path)];
  const fitting = (wanted: string) => table.match(wanted, url).filter(({ isStretched }) => !isStretched);
  const [matches, prefix] = [fitting(verb), ` /${url.segments.join("/")}/`];
  return (
    some(
      matches[0]?.skipped === 0 ? "exact" : "end",
      matches.map(({ id }) => id),
    ) ??
    some(
      "other-verb",
      // A catch-all for another verb, as for CORS, is no sign that the path exists.
      fitting("ANY").flatMap(({ id }) => (id.endsWith(" /{*}") ? [] : [id])),
    ) ??
    some(
      "below",
      routes.filter((id) => id.includes(prefix) && (verb === "ANY" || id.startsWith(verb))),
    )
  );
}
