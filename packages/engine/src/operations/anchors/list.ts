import { sitesById } from "@fovea/anchors";
import { RULES_PATH } from "@fovea/extraction";
import type { AnchorSite } from "@fovea/graph";
import { anchorList, listTally, oneLine, plural, tally } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import { nodeDetails, type NodeDetails, plainAnswer, snapshotOf } from "../answering.ts";
import type { Operation } from "../operation.ts";
import { ruleFaultsOf } from "./rules.ts";

export interface AnchorDetails extends Pick<
  AnchorSite,
  "id" | "kind" | "role" | "line" | "rule" | "discovered" | "doubt"
> {
  readonly file: string;
  readonly handler?: NodeDetails;
}

export const anchors: Operation<{ readonly discovered?: boolean }, { readonly anchors: readonly AnchorDetails[] }> = {
  summary: "List routes, rpcs and channels, with what serves and calls each",
  parameters: { discovered: { type: "boolean", description: "Only routes in shapes that no rule knows" } },
  run: Effect.fnUntraced(function* ({ discovered }, call) {
    const snapshot = yield* snapshotOf(call);
    const { graph } = snapshot;
    const faults = yield* ruleFaultsOf(snapshot);
    const byId = new Map(
      [...sitesById(graph)].filter(([, sites]) => !discovered || sites.some((site) => site.discovered)),
    );
    const details = graph.data.anchors
      .filter(({ id }) => byId.has(id))
      .map(({ file, handler, node: _node, inline: _inline, ...site }) => ({
        ...site,
        file: graph.paths[file]!,
        ...(handler !== undefined && { handler: nodeDetails(graph, handler) }),
      }));
    const kinds = tally([...byId.values()].map(([site]) => site!.kind));
    const title =
      byId.size === 0
        ? `No ${discovered ? "discovered routes" : "routes, rpcs or channels found"}.`
        : `${plural(byId.size, "anchor")}: ${listTally(kinds)}`;
    return plainAnswer(
      [title, ...faults.map((fault) => `${RULES_PATH}: left out: ${oneLine(fault)}`), ...anchorList(graph, byId)].join(
        "\n",
      ),
      { anchors: details },
    );
  }),
};
