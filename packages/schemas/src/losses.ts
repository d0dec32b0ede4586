// What migrations take away, and the code that still counts on it.
import type { FileId } from "@fovea/graph";
import { spellingKey } from "@fovea/model";
import { holdsWord } from "@fovea/search";
import type { Access } from "./access/access.ts";
import { accessesOfColumn, accessesOfTable } from "./access/index.ts";
import type { Place } from "./migrations/change.ts";
import { type Removal, sameName, type Shape } from "./migrations/fold.ts";
import { versionsHolding } from "./migrations/index.ts";
import { changesIn } from "./migrations/read.ts";
import { isCheckpoint } from "./migrations/series.ts";
import type { Reading, Sources } from "./sources.ts";
import { columnOf, type Table, tableNamed } from "./tables.ts";

/** A table or a column that is gone under its name. */
export interface Loss {
  readonly removal: Removal;
  /** Set for a column. */
  readonly table?: string;
  /** Its model or field, and then its writers and readers. */
  readonly uses: readonly (Place & Pick<Access, "doubt">)[];
  /** Another database, or another dialect's schema, still has it. */
  readonly isKeptElsewhere: boolean;
  /** No table has a column of its name any more. */
  readonly isLastOfName?: boolean;
}

const TAKES_AWAY = ["remove", "rename-column", "drop", "rename"];

/** What these migrations drop or rename, and no later one brings back. */
export function* lossesIn(sources: Sources, files: readonly FileId[]): Reading<Loss[]> {
  const { graph } = sources;
  const migrations = new Set(files.filter((file) => !isCheckpoint(graph, file)));
  const changes = (yield* sources.read([...migrations])).flatMap((code) => changesIn(graph, code));
  const names = changes.flatMap(({ does, table }) => (TAKES_AWAY.includes(does) && table !== "" ? [table] : []));
  const losses: Loss[] = [];
  for (const name of new Set(names)) {
    const table = yield* tableNamed(sources, name);
    // A file that creates a table only to drop it rebuilds another, or is a dump.
    const older =
      table?.versions.filter(({ shape }) => !migrations.has(shape.created?.file ?? -1) || !shape.gone) ?? [];
    const gone = older.map(({ shape }) => shape.gone).find((one) => one && migrations.has(one.file));
    if (gone) losses.push(yield* lossOfTable(sources, table!, gone));
    const removals = gone ? [] : older.flatMap(({ removed }) => removed).filter(({ file }) => migrations.has(file));
    for (const removal of new Map(removals.map((one) => [one.name.toLowerCase(), one])).values())
      losses.push(...(yield* lossOfColumn(sources, table!, removal)));
  }
  return losses;
}

function* lossOfTable(sources: Sources, table: Table, removal: Removal): Reading<Loss> {
  const { graph } = sources;
  const models = table.models.map(({ node }) => ({ file: graph.fileOf(node), line: graph.line(node) }));
  return {
    removal,
    uses: [...models, ...(yield* accessesOfTable(sources, table))],
    isKeptElsewhere: table.versions.some(({ shape }) => !shape.gone),
  };
}

function* lossOfColumn(sources: Sources, table: Table, removal: Removal): Reading<Loss[]> {
  const column = columnOf(table, removal.name);
  // A field of that name is now kept in another column.
  if (!column?.states.some((state) => state.removal)) return [];
  const { named } = yield* accessesOfColumn(sources, column);
  // So is one that is only spelled like it, and such a line names the field.
  const hasAlikeField = table.models.some(({ columns }) =>
    columns.some(({ name, field }) => name !== column.name && spellingKey(field) === spellingKey(column.name)),
  );
  const isAsWritten = ({ file, line }: Place): boolean =>
    holdsWord(sources.lines.get(file)?.[line - 1] ?? "", removal.name);
  const accesses = hasAlikeField ? named.filter(isAsWritten) : named;
  const isKeptElsewhere = column.states.some((state) => state.column && !state.version.shape.gone);
  const hasIt = ({ gone, columns }: Shape): boolean =>
    !gone && columns.some(({ name }) => sameName(name, removal.name));
  const isLastOfName = (yield* versionsHolding(sources, [removal.name], hasIt)).length === 0;
  return [{ removal, table: table.name, uses: [...column.fields, ...accesses], isKeptElsewhere, isLastOfName }];
}
