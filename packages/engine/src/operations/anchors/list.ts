import { type SettingSite, settingsIn, sitesById } from "@fovea/anchors";
import { RULES_PATH } from "@fovea/extraction";
import type { AnchorSite } from "@fovea/graph";
import { anchorList, listTally, oneLine, plural, settingList, tally } from "@fovea/rendering";
import { isSettingsFile, mayReadSetting } from "@fovea/rules";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../../indexing/root-index.ts";
import { nodeDetails, type NodeDetails, plainAnswer, snapshotOf } from "../answering.ts";
import { searchLines } from "../occurrences.ts";
import type { Operation } from "../operation.ts";
import { ruleFaultsOf } from "./rules.ts";

export interface AnchorDetails extends Pick<
  AnchorSite,
  "id" | "kind" | "role" | "line" | "rule" | "discovered" | "doubt"
> {
  readonly file: string;
  readonly handler?: NodeDetails;
}

/** A place that reads or sets an environment variable or a setting. */
export interface SettingDetails extends Omit<SettingSite, "path"> {
  readonly id: string;
  readonly file: string;
}

export const anchors: Operation<
  { readonly discovered?: boolean },
  { readonly anchors: readonly (AnchorDetails | SettingDetails)[] }
> = {
  summary: "List routes, rpcs, channels, environment variables and settings",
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
    const { settings, passedOver } = discovered ? { settings: [], passedOver: 0 } : yield* readSettings(snapshot);
    const settingDetails = settings.flatMap(({ id, sites }) =>
      sites.map(({ path, ...site }): SettingDetails => ({ id, ...site, file: path })),
    );
    const kinds = [...[...byId.values()].map(([site]) => site!.kind), ...settings.map(({ kind }) => kind)];
    const title =
      kinds.length === 0
        ? `No ${discovered ? "discovered routes" : "routes, rpcs, channels or settings found"}.`
        : `${plural(kinds.length, "anchor")}: ${listTally(tally(kinds))}`;
    return plainAnswer(
      [
        title,
        ...faults.map((fault) => `${RULES_PATH}: left out: ${oneLine(fault)}`),
        ...anchorList(graph, byId),
        ...settingList(settings, passedOver),
      ].join("\n"),
      { anchors: [...details, ...settingDetails] },
    );
  }),
};

/** Settings are read when they are asked for, from files of every kind, so indexing does not pay for them. */
const readSettings = Effect.fnUntraced(function* (snapshot: Snapshot) {
  const matches = (_: string, at: number): boolean => at === 0;
  const readers = yield* searchLines(snapshot, { mayHold: mayReadSetting, matches });
  const setters = yield* searchLines(snapshot, { mayHold: () => true, matches, wanted: isSettingsFile });
  return {
    settings: settingsIn(snapshot.graph, new Map([...readers.texts, ...setters.texts])),
    passedOver: readers.passedOver + setters.passedOver,
  };
});
