import type { Change, Column, Place } from "./change.ts";

/** How a table or a column went. */
export interface Removal extends Place {
  readonly name: string;
  /** `left-out`: the table was made again without it. */
  readonly how: "dropped" | "renamed" | "left-out";
  readonly to?: string;
}

/** A table after all the migrations of one series. */
export interface Shape {
  name: string;
  readonly schema: string | undefined;
  columns: Column[];
  /** Undefined where the series only alters it. */
  created: Place | undefined;
  changed: Place | undefined;
  readonly isView: boolean;
  /** Set where there is no such table any more. */
  gone: Removal | undefined;
  /** The columns that it no longer has, and the names that it had. */
  removed: Removal[];
  formerly: Removal[];
  /** Changes that could not be followed. */
  unknown: Place[];
}

/** A column of such a name that lasts for one migration is only how another is rebuilt. */
const SCRATCH = /^(?:new|old|te?mp)_|_(?:new|old|te?mp)$/i;

const placeOf = ({ file, line }: Place): Place => ({ file, line });
export const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
const isCalled = ({ name, field }: Column, wanted: string): boolean => sameName(name, wanted) || field === wanted;

const copyOf = (shape: Shape): Shape => ({
  ...shape,
  columns: [...shape.columns],
  removed: [...shape.removed],
  formerly: [...shape.formerly],
  unknown: [...shape.unknown],
});

/** Applies changes to the tables of one database. */
export class Database {
  /** Changes to tables whose names are computed. */
  unknown: Place[] = [];
  /** The tables that were taken from elsewhere to be altered. */
  readonly bases = new Map<Shape, Shape>();
  readonly #tables = new Map<string, Shape[]>();
  readonly #baseOf: (name: string) => Shape | undefined;

  /** `baseOf` finds a table that is altered here and created elsewhere. */
  constructor(baseOf: (name: string) => Shape | undefined = () => undefined) {
    this.#baseOf = baseOf;
  }

  get shapes(): Shape[] {
    return [...this.#tables.values()].flat();
  }

  apply(change: Change): void {
    const place = placeOf(change);
    if (change.table === "") return void this.unknown.push(place);
    if (change.does === "create") return this.#create(change);
    const found = this.#find(change.table, change.schema);
    // Dumps drop each table before they create it.
    if (change.does === "drop" && (found ? found.gone : !this.#baseOf(change.table))) return;
    const shape = found ?? this.#adopt(change);
    if (change.does === "drop") shape.gone = { ...place, name: shape.name, how: "dropped" };
    else if (change.does === "rename") this.#rename(shape, change.to, place);
    else if (change.does === "unknown") shape.unknown.push(place);
    else alter(shape, change);
  }

  /** After a file that holds the whole schema, nothing else is left, and nothing is unknown. */
  keepOnly(file: number, created: ReadonlySet<string>): void {
    this.unknown = this.unknown.filter((place) => place.file === file);
    for (const shape of this.shapes)
      if (!created.has(shape.name.toLowerCase())) shape.gone ??= { file, line: 1, name: shape.name, how: "left-out" };
  }

  #named(name: string): Shape[] {
    const key = name.toLowerCase();
    return this.#tables.get(key) ?? this.#tables.set(key, []).get(key)!;
  }

  #find(name: string, schema: string | undefined): Shape | undefined {
    const all = this.#named(name);
    return all.find((one) => one.schema === schema) ?? all.find((one) => !one.schema || !schema);
  }

  #adopt({ table, schema }: Change): Shape {
    const base = this.#baseOf(table);
    const shape = base ? copyOf(base) : emptyShape(table, schema, false);
    if (base) this.bases.set(shape, base);
    this.#named(table).push(shape);
    return shape;
  }

  #create(change: Change & { does: "create" }): void {
    const { table, schema, columns, ifMissing, isView = false } = change;
    const earlier = this.#named(table).find((one) => one.schema === schema);
    if (ifMissing && earlier?.created && !earlier.gone) return;
    this.#put({ ...emptyShape(table, schema, isView), columns: [...columns], created: placeOf(change) }, change);
  }

  #rename(shape: Shape, to: string, place: Place): void {
    if (sameName(shape.name, to)) return;
    const removal = { ...place, name: shape.name, how: "renamed", to } as const;
    const renamed = { ...copyOf(shape), name: to, changed: place, gone: undefined };
    // A name that lasts for one migration is only how a table is rebuilt.
    if (shape.created?.file !== place.file) renamed.formerly.push(removal);
    shape.gone = removal;
    this.#put(renamed, place);
  }

  /** A table that takes the place of another goes on with its history. */
  #put(shape: Shape, place: Place): void {
    const all = this.#named(shape.name);
    const at = all.findIndex(({ schema }) => schema === shape.schema);
    const earlier = all[at];
    all.splice(at < 0 ? all.length : at, 1, shape);
    if (!earlier) return;
    const lost = earlier.columns.filter(({ name }) => !shape.columns.some((column) => isCalled(column, name)));
    shape.removed.unshift(
      ...earlier.removed,
      ...lost.map(({ name }) => ({ ...placeOf(place), name, how: "left-out" as const })),
    );
    shape.formerly.unshift(...earlier.formerly);
  }
}

const emptyShape = (name: string, schema: string | undefined, isView: boolean): Shape => ({
  name,
  schema,
  isView,
  columns: [],
  created: undefined,
  changed: undefined,
  gone: undefined,
  removed: [],
  formerly: [],
  unknown: [],
});

function alter(shape: Shape, change: Change & { does: "add" | "change" | "remove" | "rename-column" }): void {
  const { columns, removed } = shape;
  const place = placeOf(change);
  const wanted = change.does === "add" ? change.column.name : change.name;
  const at = columns.findIndex((column) => isCalled(column, wanted));
  const column = columns[at];
  const isScratch = !!column && SCRATCH.test(column.name) && (column.changed ?? column).file === place.file;
  shape.changed = place;
  if (change.does === "add") {
    if (!column) columns.push(change.column);
  } else if (change.does === "change") {
    if (column) columns[at] = { ...column, definition: change.edit(column.definition), changed: place };
  } else if (change.does === "remove") {
    if (column) columns.splice(at, 1);
    if (!isScratch) removed.push({ ...place, name: column?.name ?? wanted, how: "dropped" });
  } else if (!sameName(wanted, change.to)) {
    // A field's column keeps its ending, or its own name.
    const { name = wanted } = column ?? {};
    const to = sameName(name, wanted) ? change.to : name.replace(new RegExp(`^${wanted}(?=_id$)`), change.to);
    const isTaken = columns.some((other) => other !== column && sameName(other.name, to));
    if (column && !isTaken) columns[at] = { ...column, name: to, field: change.to, changed: place };
    else if (!isTaken && !shape.created) columns.push({ ...place, name: to, definition: "" });
    if (!isScratch) removed.push({ ...place, name, how: "renamed", to });
  }
}

/** The last that happened to each column that a table had and has not. */
export const removedFrom = ({ removed, columns }: Shape): Removal[] =>
  [...new Map(removed.map((one) => [one.name.toLowerCase(), one])).values()].filter(
    ({ name }) => !columns.some((column) => sameName(column.name, name)),
  );
