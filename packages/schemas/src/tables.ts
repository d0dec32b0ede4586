import type { NodeId } from "@fovea/graph";
import { spellingKey } from "@fovea/model";
import type { Column } from "./migrations/change.ts";
import { type Removal, sameName, type Shape } from "./migrations/fold.ts";
import { type Version, versionsHolding } from "./migrations/index.ts";
import { isOwnCode } from "./migrations/series.ts";
import { classesLike, type Model, modelAt, type ModelColumn, modelsOfTable } from "./models.ts";
import { singularOf } from "./naming.ts";
import type { Reading, Sources } from "./sources.ts";

export interface Table {
  readonly name: string;
  /** One for each database, or each dialect, that has or had it. The one that its model fits best comes first. */
  readonly versions: readonly Version[];
  readonly models: readonly Model[];
  /** Where no ORM is known: a type that has its name and most of its columns. */
  readonly likeness: { readonly node: NodeId; readonly shared: ReadonlyMap<string, NodeId> } | undefined;
}

/** What is known of one column of a table, whether the table still has it or not. */
export interface TableColumn {
  readonly table: Table;
  readonly name: string;
  readonly states: readonly ColumnState[];
  /** The field of the type that is like its table. */
  readonly likeness: NodeId | undefined;
  readonly fields: readonly (ModelColumn & { readonly model: Model })[];
}

interface ColumnState {
  readonly version: Version;
  readonly column: Column | undefined;
  readonly removal: Removal | undefined;
  /** The renamings that gave it its name. */
  readonly formerly: readonly Removal[];
  /** For one that was renamed and then changed again: its name now, or how it went. */
  readonly today: string | Removal | undefined;
}

export interface TableFindings {
  readonly table: Table;
  /** The columns of its model that it lacks. */
  readonly unmigrated: readonly Column[];
}

const isSpelled = (a: string, b: string): boolean => spellingKey(a) === spellingKey(b);

/** Migrations that go by models hold only the end of a table's name. */
const soughtFor = (table: string): string[] => [table, ...(table.includes("_") ? [table.split("_").at(-1)!] : [])];

const versionsNamed = (sources: Sources, name: string): Reading<Version[]> =>
  sources.once(`versions ${name}`, () =>
    versionsHolding(sources, soughtFor(name), (shape) => isSpelled(shape.name, name)),
  );

/** Of the names that a model's table may have, the one that migrations know. */
function* tableNameOf(sources: Sources, { tables }: Model): Reading<string> {
  for (const name of tables.length > 1 ? tables : []) {
    const version = (yield* versionsNamed(sources, name)).find(({ shape }) => !shape.gone);
    if (version) return version.shape.name;
  }
  return tables[0]!;
}

export function* tableNamed(sources: Sources, name: string): Reading<Table | undefined> {
  const models: Model[] = [];
  for (const model of yield* modelsOfTable(sources, name))
    if (isSpelled(yield* tableNameOf(sources, model), name)) models.push(model);
  const own = yield* versionsNamed(sources, name);
  const alias = models[0]?.migratedAs;
  const versions = own.length > 0 || !alias ? own : yield* versionsNamed(sources, alias);
  if (versions.length + models.length === 0) return undefined;
  const fit = ({ shape, series }: Version): number[] => [
    Number(!shape.gone),
    models[0]?.columns.filter((column) => columnIn(shape, column.name)).length ?? 0,
    shape.columns.length,
    series.files.length,
  ];
  const ordered = versions.toSorted(
    (a, b) =>
      fit(b)
        .map((points, at) => points - fit(a)[at]!)
        .find(Boolean) ?? 0,
  );
  const written = own.length > 0 ? ordered[0]!.shape.name : models[0]!.tables.find((one) => isSpelled(one, name))!;
  const likeness = models.length === 0 ? likenessOf(sources, ordered[0]!.shape) : undefined;
  return { name: written, versions: ordered, models, likeness };
}

export function* tableOfModel(sources: Sources, node: NodeId): Reading<Table | undefined> {
  const model = yield* modelAt(sources, node);
  const table = model && (yield* tableNamed(sources, yield* tableNameOf(sources, model)));
  return table && { ...table, models: [model!, ...table.models.filter((other) => other.node !== node)] };
}

function likenessOf({ graph }: Sources, shape: Shape): Table["likeness"] {
  const [best] = classesLike(graph, shape.name)
    .filter((node) => isOwnCode(graph, graph.fileOf(node)) && graph.role(graph.fileOf(node)) !== "generated")
    .filter((node) => isSpelled(singularOf(graph.name(node)), singularOf(shape.name)))
    .map((node) => {
      const fields = graph.members(node).filter((one) => graph.kind(one) === "field");
      const shared = fields.filter((field) => columnIn(shape, graph.name(field)));
      return { node, shared: new Map(shared.map((field) => [spellingKey(graph.name(field)), field])) };
    })
    .sort((a, b) => b.shared.size - a.shared.size);
  return best && !shape.gone && 2 * best.shared.size > shape.columns.length ? best : undefined;
}

const columnIn = ({ columns }: Pick<Shape, "columns">, name: string): Column | undefined =>
  columns.find((column) => isSpelled(column.name, name) || column.field === name);

/** A column by its own name, or by that of its field. */
export function columnOf(table: Table, written: string): TableColumn | undefined {
  const fields = table.models.flatMap((model) =>
    model.columns.flatMap((one) => (one.field === written || isSpelled(one.name, written) ? [{ ...one, model }] : [])),
  );
  const name = fields[0]?.name ?? written;
  const states = table.versions.map((version) => stateIn(version, name));
  const known = states.flatMap(({ column, removal }) => column ?? removal ?? [])[0] ?? fields[0];
  const once = fields.filter((one, at) => fields.findIndex(({ node }) => node === one.node) === at);
  return (
    known && { table, name: known.name, states, fields: once, likeness: table.likeness?.shared.get(spellingKey(name)) }
  );
}

function stateIn(version: Version, name: string): ColumnState {
  const { shape, removed } = version;
  const column = columnIn(shape, name);
  const removal = column ? undefined : removed.find((one) => isSpelled(one.name, name));
  const later = new Set(removal ? [removal] : []);
  for (const { to } of later)
    for (const next of removed) if (to !== undefined && sameName(next.name, to)) later.add(next);
  const last = later.size > 1 ? [...later].at(-1) : undefined;
  const formerly = removed.filter(({ to }) => column && to !== undefined && sameName(to, column.name));
  return { version, column, removal, formerly, today: last?.to ?? last };
}

export function findingsOf(table: Table): TableFindings {
  const shape = table.versions[0]?.shape;
  const isKnown = shape?.created && !shape.gone && !shape.isView && shape.unknown.length === 0;
  const columns = isKnown ? (table.models[0]?.columns ?? []) : [];
  return { table, unmigrated: columns.filter(({ name }) => !columnIn(shape!, name)) };
}

/** The names of the tables that have a column, or had it. */
export function* tablesWithColumn(sources: Sources, name: string): Reading<string[]> {
  const has = (shape: Shape): boolean =>
    !shape.gone && (!!columnIn(shape, name) || shape.removed.some((one) => isSpelled(one.name, name)));
  const names = (yield* versionsHolding(sources, [name], has)).map(({ shape }) => shape.name);
  return [...new Map(names.map((one) => [spellingKey(one), one])).values()];
}
