import { type Edit, keyOf, type Member } from "@fovea/impact";
import { mayMigrate, Sources, tableNamed } from "@fovea/schemas";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../../indexing/root-index.ts";
import { runReading } from "../reading.ts";

/** What bounds the time: the new migrations that are studied, and the words of each that are tried as a table's name. */
const MOST = { migrations: 4, words: 8 };
/** A string, a symbol, or what follows SQL's `TABLE`. */
const MAY_BE_TABLE = /(?<=["'`]|\s:|\btable\s+)[a-z_]\w+/gi;

/** The columns that new migrations add to older tables. Their siblings are the columns that earlier migrations gave. */
export const newColumns = Effect.fnUntraced(function* (snapshot: Snapshot, edits: readonly Edit[]) {
  const { graph } = snapshot;
  const added = edits.filter(
    ({ path, old }) => old.length === 0 && graph.fileAt(path) >= 0 && mayMigrate(graph, graph.fileAt(path)),
  );
  const files = new Set(added.map(({ path }) => graph.fileAt(path)));
  const words = added
    .slice(0, MOST.migrations)
    .flatMap(({ now }) => [...new Set(now.join("\n").match(MAY_BE_TABLE))].slice(0, MOST.words));

  const sources = new Sources(graph);
  const members: Member[] = [];
  for (const word of new Set(words))
    for (const { shape } of (yield* runReading(snapshot, tableNamed(sources, word)))?.versions ?? []) {
      const siblings = shape.columns.flatMap(({ file, name }) => (files.has(file) ? [] : [name])).reverse();
      for (const { name, file, line } of siblings.length > 0 ? shape.columns : [])
        if (files.has(file))
          members.push({
            name,
            key: keyOf(name),
            path: graph.paths[file]!,
            line,
            siblings,
            isDeclared: true,
            isField: true,
            owner: shape.name,
          });
    }
  return members;
});
