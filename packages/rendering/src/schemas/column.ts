import { type Graph, groupBy } from "@fovea/graph";
import type { Access, TableColumn } from "@fovea/schemas";
import { nameOf, rangeOf, sourceOf, spaced } from "../answers/phrases.ts";
import { rankIn } from "../answers/ranks.ts";
import { line, type Row, type Section, type Sheet } from "../budget/sheet.ts";
import { listSome } from "../text/count.ts";
import { at, definitionOf, modelRows, removalOf, seriesOf, shown, unreadRows } from "./phrases.ts";

const MAX_DEFINITION = 200;
const MAX_PLACES = 8;

type State = TableColumn["states"][number];

/** A column as it is today, or how it went, with the field that holds it. */
export function columnSheet(graph: Graph, { table, name, states, fields, likeness }: TableColumn): Sheet {
  const isLive = ({ column, version }: State): boolean => !!column && !version.shape.gone;
  const having = states.filter(isLive);
  const lacking = states.filter(({ column, removal, version }) => !column && !removal && !version.shape.gone);
  const gone = states.filter((state) => !isLive(state) && !lacking.includes(state));
  const label = `column ${shown(table.name)}.${shown(name)}`;
  const unborn = states.length === 0 ? ", as its model declares it" : " is in its model, and in no migration";
  const absent = gone.length > 0 ? `${label} no longer exists` : label + unborn;
  const where = (all: readonly State[]): string =>
    states.length > 1 ? `in ${seriesOf(all.map(({ version }) => version))}: ` : "";
  const rows: Row[] = [
    ...[...groupBy(having, ({ column }) => column!.definition.toLowerCase()).values()].map((alike, position) => {
      const column = alike[0]!.column!;
      const changed = column.changed && `last changed at ${at(graph, column.changed)}`;
      const also = alike.length > 1 && `the same in ${seriesOf(alike.slice(1).map(({ version }) => version))}`;
      return { text: spaced(at(graph, column), definitionOf(column, MAX_DEFINITION), changed, also), rank: position };
    }),
    ...having
      .slice(0, 1)
      .flatMap(({ formerly }) =>
        formerly.map((one) => ({ text: `called ${shown(one.name)} until ${at(graph, one)}`, rank: 2 })),
      ),
    ...gone.map((state, position) => {
      const { removal, version, today } = state;
      const text = removal ? removalOf(graph, removal) : `its table was ${removalOf(graph, version.shape.gone!)}`;
      return { text: `${where([state])}${text}${today ? `; ${todayOf(graph, today)}` : ""}`, rank: position };
    }),
    ...(lacking.length > 0 && lacking.length < states.length
      ? [{ text: `${where(lacking)}the table has no such column`, rank: 2 }]
      : []),
  ];
  const fieldRows = fields.map((field): Row => {
    const { node, model } = field;
    const place =
      node === undefined
        ? `${nameOf(graph, model.node)}.${shown(field.field)} ${at(graph, field)}`
        : `${nameOf(graph, node)} ${rangeOf(graph, node)}`;
    return { text: spaced(`field: ${place}`, sourceOf(field.definition)), rank: 0, nodes: [node ?? model.node] };
  });
  if (likeness !== undefined) {
    const text = spaced(
      `? field: ${nameOf(graph, likeness)} ${rangeOf(graph, likeness)}`,
      "[its type has the table's name and most of its columns]",
    );
    fieldRows.push({ text, rank: 1, nodes: [likeness] });
  }
  return [
    { heading: having.length > 0 ? `${label}, as it is today` : absent, keep: true, rows },
    {
      rows: [...unreadRows(graph, table), ...(fieldRows.length > 0 ? fieldRows : modelRows(graph, table).slice(0, 1))],
    },
  ];
}

const todayOf = (graph: Graph, today: NonNullable<State["today"]>): string =>
  typeof today === "string" ? `it is ${shown(today)} now` : `that was ${removalOf(graph, today)}`;

/** The statements that read a column without naming it. */
export const wholeRowsNote = (graph: Graph, accesses: readonly Access[]): Section[] =>
  accesses.length === 0
    ? []
    : [
        line(
          `read with every column, by SELECT *: ${listSome(
            accesses.map((one) => at(graph, one)),
            MAX_PLACES,
          )}`,
          rankIn("possible"),
        ),
      ];

export const columnNote = (name: string, tables: readonly string[], ask: string): Section =>
  line(
    `${shown(name)} is or was a column of ${listSome(tables.map(shown), MAX_PLACES)} (its shape, writers and readers: ${ask})`,
    1,
  );
