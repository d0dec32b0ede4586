import type { Comparison, Leftover, OldName } from "@fovea/impact";
import { lossesIn, mayMigrate, Sources } from "@fovea/schemas";
import { isDistinctive, type TextLine } from "@fovea/search";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../../indexing/root-index.ts";
import { runReading } from "../reading.ts";

/** The tables and columns that a change's migrations take away, each with the code that still writes or reads it. */
export const lostColumns = Effect.fnUntraced(function* (snapshot: Snapshot, { files }: Comparison) {
  const { graph } = snapshot;
  const migrations = files.flatMap(({ now, cosmetic }) => (now >= 0 && !cosmetic && mayMigrate(graph, now) ? now : []));
  const sources = new Sources(graph);
  const losses = yield* runReading(snapshot, lossesIn(sources, migrations));
  const found = losses.map(({ removal: { name, to, file: home }, table, uses, isKeptElsewhere }): Leftover => {
    const old: OldName = {
      name,
      of: table === undefined ? "table" : "column",
      how: to === undefined ? "removed" : "renamed",
      path: graph.paths[home]!,
      ...(table !== undefined && { owner: table }),
      ...(to !== undefined && { newName: to }),
    };
    const [likely, unlikely]: [TextLine[], TextLine[]] = [[], []];
    for (const { file, line, doubt } of uses) {
      const text = sources.lines.get(file)?.[line - 1] ?? "";
      const isLikely = !isKeptElsewhere && (!doubt || isDistinctive(name) || graph.named(name).length <= 1);
      (isLikely ? likely : unlikely).push({ path: graph.paths[file]!, file, line, text });
    }
    return { old, likely, unlikely };
  });
  // Such a name means the column wherever it stands, as in a form or a list of permitted keys.
  const telling = found.flatMap(({ old }, at) => (losses[at]!.isLastOfName && isDistinctive(old.name) ? old : []));
  return { found, telling, isPartial: sources.passedOver.size > 0 };
});
