import type { AnchorSite, Graph } from "@fovea/graph";
import { pathOf } from "../answers/phrases.ts";
import type { Row } from "../budget/sheet.ts";
import { listSome, plural, tally } from "../text/count.ts";
import { oneLine, showPath } from "../text/escape.ts";

/** So few routes are listed one by one. */
const FEW_ROUTES = 4;
const OTHER_KINDS = {
  graphql: "GraphQL field",
  trpc: "tRPC procedure",
  orpc: "oRPC procedure",
  channel: "channel",
} as const;

/** What the repository offers over the network: a row each for its services, its routes and its other protocols. */
export function surfaceRows(graph: Graph): Row[] {
  const isOwn = ({ file, node }: AnchorSite): boolean =>
    ["production", "config"].includes(graph.roleOf(node)) || graph.language(file) === "proto";
  const sites = graph.data.anchors.filter((site) => site.role !== "calls" && !site.discovered && isOwn(site));
  const served = (kind: AnchorSite["kind"]): AnchorSite[] =>
    sites.filter((site) => site.kind === kind && site.role === "serves");
  const rows: Row[] = [];

  const rpcs = sites.filter(({ kind, id }) => kind === "rpc" && /^RPC \S+\/\S+$/.test(id));
  if (rpcs.length > 0) {
    const services = withCounts(distinct(rpcs).map((id) => /([^. ]+)\/\S+$/.exec(id)![1]!));
    const where = [
      place(
        graph,
        rpcs.filter(({ role }) => role === "declares"),
        "declared in",
      ),
      place(graph, served("rpc"), "served in"),
    ]
      .filter(Boolean)
      .join(", ");
    const text = (limit: number): string => `rpc services: ${listSome(services, limit)} · ${where}`;
    rows.push({ text: text(8), detail: text(24), rank: 1 });
  }

  const routes = served("route");
  if (routes.length > 0) {
    const ids = distinct(routes);
    const text = (limit: number): string =>
      `${plural(ids.length, "route")}: ${listSome(ids.length <= FEW_ROUTES ? ids.map(oneLine) : prefixes(ids), limit)} · ${place(graph, routes, "in")}`;
    rows.push({ text: text(6), detail: text(16), rank: 1 });
  }

  for (const [kind, noun] of Object.entries(OTHER_KINDS)) {
    const offered = sites.filter(
      (site) => site.kind === kind && (kind !== "graphql" || /^GRAPHQL (?:QUERY|MUTATION|SUBSCRIPTION) /.test(site.id)),
    );
    const names = distinct(offered).map((id) => oneLine(id.split(" ").at(-1)!));
    if (names.length > 0)
      rows.push({
        text: `${plural(names.length, noun)}: ${listSome(names, 4)} · ${place(graph, offered, "in")}`,
        rank: 2,
      });
  }
  return rows;
}

const distinct = (sites: readonly AnchorSite[]): string[] => [...new Set(sites.map(({ id }) => id))];

/** `name count`, the most frequent first. */
const withCounts = (names: readonly string[]): string[] =>
  tally(names).map(([name, count]) => `${oneLine(name)}${count > 1 ? ` (${count})` : ""}`);

/** Routes grouped by their first segment that says something. */
const prefixes = (ids: readonly string[]): string[] =>
  withCounts(ids.map((id) => /^(?:\/(?:api|v\d\w*|\{[^/]*\}))*\/?[^/]*/.exec(id.slice(id.indexOf(" ") + 1))![0]));

/** The file, or else the folders, that hold the most of these sites. */
function place(graph: Graph, sites: readonly AnchorSite[], label: string): string {
  const files = [...new Set(sites.map(({ file }) => file))];
  if (files.length === 0) return "";
  if (files.length === 1) return `${label} ${pathOf(graph, files[0]!)}`;
  const folders = tally(sites.map(({ file }) => graph.paths[file]!.replace(/[^/]*$/, "") || "./")).map(([folder]) =>
    showPath(folder),
  );
  return `${label} ${listSome(folders, 2)}`;
}
