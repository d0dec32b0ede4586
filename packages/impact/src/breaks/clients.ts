import { type AnchorSite, type Graph, groupBy } from "@fovea/graph";
import { type Break, type BreakDoubt, type Sides } from "./break.ts";

/** Client code that still asks for a route or rpc which the old side offered and the new one does not. */
export function strandedClients(sides: Sides): Break[] {
  const { before, after, nodeBefore } = sides;
  const [offeredBefore, offeredNow] = [offersOf(before), offersOf(after)];
  const withdrawn = new Map([...offeredBefore].filter(([id, offers]) => isWithdrawn(offers, offeredNow.get(id) ?? [])));
  if (withdrawn.size === 0) return [];
  const clients = clientsOf(after);
  const placeOf = ({ file, line }: AnchorSite): string => `${file} ${line}`;
  const answered = new Set(clients.filter(({ id }) => !withdrawn.has(id) && offeredNow.has(id)).map(placeOf));
  // A client is often recognised, and its id completed, only by what serves it. So it may be known to the old graph alone.
  const carried = clientsOf(before)
    .filter(({ id }) => withdrawn.has(id))
    .flatMap((site) => carriedOver(sides, site) ?? [])
    .filter((site) => !answered.has(placeOf(site)));
  // A test that builds a request and hands it to the handler itself goes through no router.
  const isRouted = ({ id, node }: AnchorSite): boolean =>
    after.roleOf(node) !== "test" ||
    !after
      .edgesFrom(node)
      .some(({ kind, to }) => kind === "calls" && withdrawn.get(id)!.some(({ handler }) => handler === nodeBefore[to]));
  return [...carried, ...clients.filter(({ id }) => withdrawn.has(id))]
    .filter(isRouted)
    .map(({ file, line, node, id, discovered, doubt }) => ({
      file,
      line,
      within: node,
      cause: { is: "anchor", id },
      doubt: discovered || doubt ? "request-unclear" : doubtAbout(sides, withdrawn.get(id)!),
    }));
}

/** A site of the old graph at its new place, if the code around it is as it was. */
function carriedOver({ before, after, nodeNow }: Sides, site: AnchorSite): AnchorSite | undefined {
  const [old, node] = [site.node, nodeNow[site.node]!];
  if (node < 0 || before.digest(old) !== after.digest(node)) return undefined;
  const shift = after.line(node) - before.line(old);
  return after.endLine(node) - before.endLine(old) === shift
    ? { ...site, node, file: after.fileOf(node), line: site.line + shift }
    : undefined;
}

const clientsOf = ({ data }: Graph): AnchorSite[] => data.anchors.filter(({ role }) => role === "calls");

/** A test's own server or mock answers no real client. */
const offersOf = (graph: Graph): Map<string, AnchorSite[]> =>
  groupBy(
    graph.data.anchors.filter(
      ({ role, node }) => role !== "calls" && !["test", "fixture"].includes(graph.roleOf(node)),
    ),
    ({ id }) => id,
  );

/** A route lives by its server, whatever a document says. Anything else lives by its contract, if it had one. */
function isWithdrawn(old: readonly AnchorSite[], now: readonly AnchorSite[]): boolean {
  const vital = old[0]!.kind === "route" ? "serves" : "declares";
  const has = (sites: readonly AnchorSite[]): boolean => sites.some(({ role }) => role === vital);
  return has(old) ? !has(now) : now.length === 0;
}

/** A handler that is still passed somewhere, and serves nothing known, may be registered in a way that no rule reads. */
function doubtAbout({ after, nodeNow, fileNow }: Sides, offers: readonly AnchorSite[]): BreakDoubt | undefined {
  if (offers.some(({ file }) => after.data.files.faults[fileNow[file]!])) return "syntax-error";
  const isUnclear = ({ discovered, handler, kind }: AnchorSite): boolean => {
    const now = kind === "route" && handler !== undefined ? nodeNow[handler]! : -1;
    const edges = now < 0 ? [] : after.edgesTo(now);
    const isPassed = edges.some((edge) => edge.kind === "uses" && after.roleOf(edge.from) === "production");
    return discovered === true || (isPassed && !edges.some((edge) => edge.kind === "handled-by"));
  };
  return offers.some(isUnclear) ? "registration-unclear" : undefined;
}
