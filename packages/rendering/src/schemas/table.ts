import { type Graph, groupBy } from "@fovea/graph";
import type { Column, Place, Removal, Table, TableFindings, Version } from "@fovea/schemas";
import { countRow } from "../answers/counts.ts";
import { counted, nameOf } from "../answers/phrases.ts";
import { line, type Row, type Section, type Sheet } from "../budget/sheet.ts";
import { listSome, plural } from "../text/count.ts";
import { at, definitionOf, modelRows, removalOf, seriesOf, shown, unreadRows } from "./phrases.ts";

/** Up to this many columns have their types before any use is listed. */
const MOST_TYPED = 24;
const LENGTH = { short: 48, whole: 120 };
const MAX_NAMES = 12;
/** Another database's table that differs in more than this share of its columns is shown whole. */
const ALIKE = 0.3;

/** A table as it is today, with its model. */
export function tableSheet(graph: Graph, { table, unmigrated }: TableFindings): Sheet {
  const { versions, models } = table;
  const live = versions.filter(({ shape }) => !shape.gone);
  const groups = [...groupBy(live, ({ columnsKey }) => columnsKey).values()];
  const gone = versions.filter(({ shape }) => shape.gone);
  const typed = MOST_TYPED / Math.max(1, groups.length / 2);
  const declared = versions.length === 0 ? models[0]!.columns : [];
  return [
    line(titleOf(table, live)),
    ...groups.map((group, position) => {
      const differences = position > 0 ? differencesOf(groups[0]![0]!, group[0]!) : undefined;
      return differences
        ? line(`in ${seriesOf(group)}: ${differences}`, 2)
        : versionSection(graph, group, position, typed);
    }),
    {
      rows: gone.map((one) => ({
        text: `in ${seriesOf([one])}: ${removalOf(graph, one.shape.gone!)}`,
        rank: live.length > 0 ? 2 : 0,
      })),
    },
    columnSection(declared, "columns, by its model", 0, typed),
    { rows: [...unreadRows(graph, table), ...modelRows(graph, table)] },
    ...(unmigrated.length > 0
      ? [line(`? in ${nameOf(graph, models[0]!.node)}, and in no migration: ${namesOf(unmigrated)}`, 1)]
      : []),
  ];
}

function titleOf({ name, versions }: Table, live: readonly Version[]): string {
  const kind = versions[0]?.shape.isView ? "view" : "table";
  if (versions.length === 0) return `${kind} ${shown(name)}: no migration or schema file that fovea reads creates it`;
  if (live.length === 0) return `${kind} ${shown(name)} no longer exists`;
  return `${kind} ${shown(name)}, as it is today`;
}

const namesOf = (columns: readonly Column[]): string =>
  listSome(
    columns.map(({ name }) => shown(name)),
    MAX_NAMES,
  );

function differencesOf({ shape: first }: Version, { shape: other }: Version): string | undefined {
  const only = (these: readonly Column[], those: readonly Column[]): Column[] => {
    const names = new Set(those.map(({ name }) => name.toLowerCase()));
    return these.filter(({ name }) => !names.has(name.toLowerCase()));
  };
  const [more, fewer] = [only(other.columns, first.columns), only(first.columns, other.columns)];
  if (more.length + fewer.length > Math.max(MAX_NAMES * Number(more.length === 0), ALIKE * first.columns.length))
    return undefined;
  const parts = [more.length > 0 && `with ${namesOf(more)}`, fewer.length > 0 && `without ${namesOf(fewer)}`];
  return `the same, but ${parts.filter(Boolean).join(", and ")}`;
}

function versionSection(graph: Graph, group: readonly Version[], position: number, typed: number): Section {
  const { shape, series, removed } = group[0]!;
  const { created, changed, columns, formerly } = shape;
  const history = [
    created ? `defined at ${at(graph, created)}` : "none of them creates it, so it has more columns",
    changed && `last changed at ${at(graph, changed)}`,
    ...formerly.slice(-1).map((one) => `called ${shown(one.name)} until ${at(graph, one)}`),
  ];
  const size = series.files.length > 1 ? ` (${plural(series.files.length, "file")})` : "";
  const place =
    series.files.length === 1 && created?.file === series.files[0] ? "" : `in ${seriesOf([group[0]!])}${size}: `;
  const alike = group.slice(1).filter((other) => other.series !== series);
  const removedRows = (label: string, all: readonly Removal[]): Section => ({
    heading: counted(label),
    inline: ", ",
    rows: all.toReversed().map((one, order): Row => {
      const text = one.to === undefined ? shown(one.name) : `${shown(one.name)} → ${shown(one.to)}`;
      return { text, detail: `${text} ${at(graph, one)}`, detailStage: "aside", rank: 2 + position + order };
    }),
  });
  return {
    heading: place + history.filter(Boolean).join(" · "),
    keep: true,
    rows: [],
    groups: [
      columnSection(columns, "columns", position, typed),
      removedRows(
        "dropped",
        removed.filter(({ how }) => how !== "renamed"),
      ),
      removedRows(
        "renamed",
        removed.filter(({ how }) => how === "renamed"),
      ),
      { rows: alike.length > 0 ? [{ text: `the same names in ${seriesOf(alike)}`, rank: 2 }] : [] },
    ],
  };
}

const columnSection = (columns: readonly Column[], label: string, position: number, typed: number): Section => ({
  heading: counted(label),
  inline: "; ",
  rows: columns.map((column, order) => ({
    text: columns.length <= typed ? definitionOf(column, LENGTH.short) : shown(column.name),
    detail: definitionOf(column, LENGTH.whole),
    detailStage: "context",
    rank: 1 + position + order / 100,
  })),
});

/** For an answer about something else that is a table too, or has one. `ask` is the query for it. */
export function tableNote(lead: string, { name, versions, models }: Table, ask: string): Section {
  const shape = versions[0]?.shape;
  const isDeclared = (models[0]?.columns.length ?? 0) > 0;
  const names = (isDeclared || shape?.gone ? [] : (shape?.columns ?? [])).map((column) => shown(column.name));
  const text = `${lead} ${shown(name)}${shape?.gone ? ", which no longer exists" : ""} (its shape, writers and readers: ${ask})`;
  return { rows: [{ text, detail: names.length > 0 ? `${text}: ${names.join(", ")}` : undefined, rank: 1 }] };
}

/** Queries that may be on any table. */
export function computedNote(graph: Graph, places: readonly Place[]): Section[] {
  const lines = places.map((place) => ({ ...place, path: graph.paths[place.file]!, text: "" }));
  const what = "? not followed: queries that take their table from a variable";
  return lines.length > 0 ? [{ rows: [countRow(graph, "", lines, what, true)] }] : [];
}
