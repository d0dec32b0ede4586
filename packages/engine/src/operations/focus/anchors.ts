import {
  type AnchorMatches,
  anchorNode,
  anchorsReaching,
  clientsOf,
  findAnchors,
  isTestFile,
  sitesById,
} from "@fovea/anchors";
import { fileMatches, type Graph, isCallOperator, type NodeId } from "@fovea/graph";
import { anchorChoices, anchorSheet, line, plural, quoted, reachSheet, type Sheet } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import { readSources } from "../answering.ts";
import { BODY_SHARE, type Finding, type Interpreter } from "./finding.ts";

/** Up to this many anchors are each answered in full; more are listed to choose from. */
const MAX_IN_FULL = 3;
const MAX_FILES_READ = 20;

const HOW_WORDS: Readonly<Record<AnchorMatches["how"], string>> = {
  exact: "matches",
  end: "is the end of",
  "known-part": "fits the known part of",
  below: "is no route, but is the start of",
  "other-verb": "is not served with that verb; the path has",
};

export const asAnchor: Interpreter = Effect.fnUntraced(function* ({ query, filters, snapshot, budget }) {
  const { graph } = snapshot;
  const found = filters.kind && filters.kind !== "anchor" ? undefined : findAnchors(graph, query);
  const sitesOf = (id: string) => sitesById(graph).get(id)!;
  const ids = (found?.ids ?? [])
    .filter((id) => sitesOf(id).some(({ file }) => fileMatches(graph, file, filters)))
    .sort((a, b) => Number(isTestFile(graph, sitesOf(a)[0]!.file)) - Number(isTestFile(graph, sitesOf(b)[0]!.file)));
  if (!found || ids.length === 0) return undefined;
  const matches = ids.map((id) => anchorNode(graph, id));
  const heading = `${quoted(query, 80)} ${HOW_WORDS[found.how]} ${plural(ids.length, sitesOf(ids[0]!)[0]!.kind === "route" ? "route" : "id")}`;
  if (ids.length > MAX_IN_FULL || found.how === "below")
    return {
      as: "anchor",
      matches,
      sheet: [anchorChoices(graph, (shown, total) => `${heading}${shown < total ? ` (${shown} listed)` : ""}:`, ids)],
    } satisfies Finding;

  const files = ids
    .flatMap((id) => clientsOf(graph, id).map(({ file }) => file))
    .filter((file) => !isTestFile(graph, file));
  const servers = ids.flatMap(sitesOf).filter(({ role }) => role === "serves");
  const homes = servers.map(({ handler, file }) => (handler === undefined ? file : graph.fileOf(handler)));
  const source = yield* readSources(snapshot, [...homes, ...files].slice(0, MAX_FILES_READ));
  const room = (budget * BODY_SHARE) / ids.length;
  const sheet = [
    ...(ids.length > 1 || found.how !== "exact" ? [line(`${heading}.`)] : []),
    ...ids.flatMap((id, at) => anchorSheet(graph, id, source, at / 10, room)),
  ];
  return { as: "anchor", matches, sheet } satisfies Finding;
});

/** The sections of a symbol's answer on the routes and rpcs that reach it, and those that it calls. */
export function reachOf(graph: Graph, node: NodeId): Sheet {
  const declared = graph.data.anchors.find(
    (site) => site.node === node && site.role === "declares" && site.kind !== "route",
  );
  // A contract's own method is the anchor under another name.
  if (declared) return anchorSheet(graph, declared.id, () => undefined, 1, 0).filter(({ rows }) => rows.length > 0);
  const isCode = ["function", "method", "class", "decl"].includes(graph.kind(node));
  const called =
    graph.kind(node) === "class" ? graph.members(node).find((member) => isCallOperator(graph, member)) : undefined;
  const run = graph.data.anchors.some(({ handler }) => handler !== undefined && handler === called) ? called! : node;
  const { reaches, isCut } = isCode ? anchorsReaching(graph, run) : { reaches: [], isCut: false };
  return reachSheet(graph, node, reaches, isCut);
}
