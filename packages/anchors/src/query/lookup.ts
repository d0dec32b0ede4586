import { type AnchorSite, type Graph, groupBy, type NodeId, roleRank } from "@fovea/graph";
import { HTTP_VERBS } from "@fovea/rules";
import { isTestFile } from "../join/prefixes.ts";
import { TEST_CATCH_ALL } from "../join/served-ids.ts";
import { parseUrl, type RouteMatch, RouteTable, UNKNOWN_PART } from "../route-table.ts";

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
  /** `end`: the query is only the end of these ids. `below`: they are the routes below it. `known-part`: their start is unknown. */
  readonly how: "exact" | "end" | "known-part" | "below" | "other-verb";
  readonly ids: readonly string[];
}

const PROTOCOL = /^(RPC|GRAPHQL|TRPC|ORPC|CHANNEL) +(?:(SERVICE|MESSAGE|QUERY|MUTATION|SUBSCRIPTION|TYPE) +)?(\S+)$/i;
const ROUTE = /^(?:([A-Za-z]+) +)?((?:https?:\/)?\/\S*)$/;

const isOpen = (id: string): boolean => id.includes(` /${UNKNOWN_PART}/`);

function howOf(match: RouteMatch | undefined): AnchorMatches["how"] {
  if (match && isOpen(match.id)) return "known-part";
  return match?.skipped === 0 ? "exact" : "end";
}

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
  const url = parseUrl(path);
  const sites = routes.flatMap((id) => byId.get(id)!).filter(({ doubt }) => doubt !== TEST_CATCH_ALL);
  const tables = [sites.filter(({ role, file }) => role !== "calls" && !isTestFile(graph, file)), sites].map(
    (known) => new RouteTable(known),
  );
  // What production code serves comes before a test's own routes, and before URLs that are only asked for.
  const fitting = (wanted: string): RouteMatch[] => {
    const found = tables.map((table) => table.match(wanted, url).filter(({ isStretched }) => !isStretched));
    const isWhole = ({ id, skipped }: RouteMatch): boolean => skipped === 0 || isOpen(id);
    return found.find((fits) => fits.some(isWhole)) ?? found.find((fits) => fits.length > 0) ?? [];
  };
  const [matches, prefix] = [fitting(verb), ` /${url.segments.join("/")}/`];
  return (
    some(
      howOf(matches[0]),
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
