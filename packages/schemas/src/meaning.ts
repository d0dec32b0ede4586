import type { NodeId } from "@fovea/graph";
import { isDistinctive } from "@fovea/search";
import { modelAt } from "./models.ts";
import type { Reading, Sources } from "./sources.ts";
import { columnOf, type Table, type TableColumn, tableNamed, tableOfModel, tablesWithColumn } from "./tables.ts";

/** What a name means to a database. With `model`, `namesake` and `columns` it is first of all the name of something else. */
export type Meaning =
  | { readonly is: "table"; readonly table: Table }
  | { readonly is: "model" | "namesake"; readonly table: Table }
  | { readonly is: "column"; readonly column: TableColumn }
  | { readonly is: "columns"; readonly tables: readonly string[] };

export interface Wanted {
  /** The asker said that it is a table or a column. */
  readonly isExplicit?: boolean;
  readonly onlyColumns?: boolean;
}

/** More definitions of a name than this are too many to ask each whether it is a model. */
const MAX_SYMBOLS = 8;
/** An answer about more definitions than this would only list them, so a table's or a column's says more. */
const MAX_IN_FULL = 2;

/** `symbols` are the likeliest definitions of the name in code. */
export function* meaningOf(
  sources: Sources,
  name: string,
  symbols: readonly NodeId[],
  wanted: Wanted = {},
): Reading<Meaning | undefined> {
  const [last, owner] = name.split(/\.|::|#/).reverse() as [string, string | undefined];
  const column =
    owner === undefined
      ? undefined
      : yield* columnUnder(sources, name.slice(0, -last.length).replace(/\W+$/, ""), last, symbols);
  if (column) return { is: "column", column };
  const table = wanted.onlyColumns ? undefined : yield* tableMeant(sources, name, last, symbols, wanted);
  return table ?? (owner === undefined ? yield* columnMeant(sources, name, symbols, wanted) : undefined);
}

function* tableMeant(
  sources: Sources,
  name: string,
  last: string,
  symbols: readonly NodeId[],
  { isExplicit }: Wanted,
): Reading<Meaning | undefined> {
  const { graph } = sources;
  const rivals = symbols.filter(
    (node) => !["field", "element"].includes(graph.kind(node)) && !graph.has(node, "local"),
  );
  for (const node of rivals.slice(0, MAX_SYMBOLS)) {
    const table = yield* tableOfModel(sources, node);
    if (!table) continue;
    const isOnlyModel = rivals.every((one) => table.models.some((model) => model.node === one));
    if (isExplicit || (table.name === last && isOnlyModel)) return { is: "table", table };
    return { is: "model", table };
  }
  const table = name === last || symbols.length === 0 ? yield* tableNamed(sources, last) : undefined;
  const schema = name.slice(0, -last.length - 1);
  const isInSchema =
    name === last ||
    /^(?:public|dbo|main)$/.test(schema) ||
    table?.versions.some(({ shape }) => shape.schema === schema);
  if (!table || !isInSchema) return undefined;
  const isSpelledSo = table.name === last || (symbols.length === 0 && table.name.toLowerCase() === last.toLowerCase());
  const isLive = table.versions.length === 0 || !table.versions[0]!.shape.gone;
  const isUnrivalled = symbols.length > MAX_IN_FULL || (yield* areRelations(sources, rivals));
  const isMeant = isSpelledSo && (isLive ? isUnrivalled : symbols.length === 0);
  if (isExplicit || isMeant) return { is: "table", table };
  return symbols.length > 0 && isLive && (isSpelledSo || table.likeness) ? { is: "namesake", table } : undefined;
}

/** Other models have members that are named after a table. */
function* areRelations(sources: Sources, nodes: readonly NodeId[]): Reading<boolean> {
  const { graph } = sources;
  for (const node of nodes)
    if (graph.kind(node) !== "method" || !(yield* modelAt(sources, graph.owner(node)))) return false;
  return true;
}

/** `orders.note`, or `Order.note` by its model. */
function* columnUnder(
  sources: Sources,
  owner: string,
  name: string,
  symbols: readonly NodeId[],
): Reading<TableColumn | undefined> {
  const { graph } = sources;
  if (symbols.some((node) => graph.kind(node) !== "field")) return undefined;
  const last = owner.split(/\.|::/).at(-1)!;
  const types = graph.named(last).filter((node) => ["class", "decl"].includes(graph.kind(node)));
  const tables: (Table | undefined)[] = [];
  for (const type of types.slice(0, MAX_SYMBOLS)) tables.push(yield* tableOfModel(sources, type));
  const models = tables.filter((one) => one !== undefined);
  const table = models.length === 0 ? yield* tableNamed(sources, last) : models.find((one) => columnOf(one, name));
  const column = table && columnOf(table, name);
  if (!column || (models.length === 0 && table.name.toLowerCase() !== last.toLowerCase())) return undefined;
  return symbols.length === 0 || symbols.some((node) => column.fields.some((field) => field.node === node))
    ? column
    : undefined;
}

function* columnMeant(
  sources: Sources,
  name: string,
  symbols: readonly NodeId[],
  { isExplicit }: Wanted,
): Reading<Meaning | undefined> {
  const { graph } = sources;
  if (!isExplicit && symbols.some((node) => graph.kind(node) !== "field")) return undefined;
  const owned: Table[] = [];
  for (const node of symbols.slice(0, MAX_SYMBOLS)) {
    const table = graph.kind(node) === "field" ? yield* tableOfModel(sources, graph.owner(node)) : undefined;
    if (table && columnOf(table, name)) owned.push(table);
  }
  const tables = [...new Set([...owned.map((table) => table.name), ...(yield* tablesWithColumn(sources, name))])];
  if (tables.length === 0) return undefined;
  const table = tables.length === 1 ? (owned[0] ?? (yield* tableNamed(sources, tables[0]!))) : undefined;
  const column = table && columnOf(table, name);
  const areItsOwn = symbols.every((node) => column?.fields.some((field) => field.node === node));
  const isMeant = isExplicit || areItsOwn || (symbols.length > MAX_IN_FULL && isDistinctive(name) && owned.length > 0);
  return column && isMeant ? { is: "column", column } : { is: "columns", tables };
}
