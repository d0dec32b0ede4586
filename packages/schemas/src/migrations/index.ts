import { type FileId, folderOf, groupBy, nearestOf, sqlSites } from "@fovea/graph";
import { packOf } from "@fovea/rules";
import type { Reading, Sources } from "../sources.ts";
import type { Change, Place } from "./change.ts";
import { Database, type Removal, removedFrom, sameName, type Shape } from "./fold.ts";
import { changesIn } from "./read.ts";
import { allSeries, inOrder, isCheckpoint, isOwnCode, mayMigrate, type Series } from "./series.ts";

/** A table as one series of migrations, or one schema file, leaves it. */
export interface Version {
  readonly series: Series;
  readonly shape: Shape;
  /** Changes in the series that may be to this table, and could not be followed. */
  readonly unknown: readonly Place[];
  /** The columns that it had and has not. */
  readonly removed: readonly Removal[];
  /** Equal for versions whose columns have the same names. */
  readonly columnsKey: string;
}

interface Applied {
  readonly file: FileId;
  readonly changes: readonly Change[];
}

/** The tables of all series that hold one of some names. Those of tests count only where there are no others. */
export function* versionsHolding(
  sources: Sources,
  names: readonly string[],
  isWanted: (shape: Shape) => boolean,
): Reading<Version[]> {
  const { graph } = sources;
  const holds = (file: FileId): boolean => names.some((name) => sources.holding(name).has(file));
  const all = [...allSeries(graph).filter(({ files }) => files.some(holds)), ...inSourceCode(sources, names)];
  const isOwn = ({ files }: Series): boolean => isOwnCode(graph, files[0]!);
  const versions = yield* versionsIn(sources, all.filter(isOwn), isWanted);
  return versions.length > 0 ? versions : yield* versionsIn(sources, all, isWanted);
}

/** The tables that the project's migrations and schema files leave, the widest first. None if there were too many files to read. */
export function* currentTables(sources: Sources): Reading<string[]> {
  const own = allSeries(sources.graph).filter(({ files }) => isOwnCode(sources.graph, files[0]!));
  const versions = yield* versionsIn(sources, own, ({ created, gone, isView }) => !!created && !gone && !isView);
  if (sources.passedOver.size > 0) return [];
  const shapes = versions.map(({ shape }) => shape).sort((a, b) => b.columns.length - a.columns.length);
  return [...groupBy(shapes, ({ name }) => name.toLowerCase()).values()].map(([widest]) => widest!.name);
}

/** Programs that create their own tables. */
function inSourceCode(sources: Sources, names: readonly string[]): Series[] {
  const { graph } = sources;
  const files = new Set(names.flatMap((name) => sqlSites(graph, name).map(({ file }) => file)));
  return [...files]
    .filter((file) => packOf(graph.language(file)) && isOwnCode(graph, file) && !mayMigrate(graph, file))
    .filter((file) => sources.holding("create table").has(file))
    .map((file) => ({ path: graph.paths[file]!, files: [file] }));
}

function* versionsIn(
  sources: Sources,
  all: readonly Series[],
  isWanted: (shape: Shape) => boolean,
): Reading<Version[]> {
  yield* sources.read(all.flatMap(({ files }) => files));
  const applied = new Map<Series, Applied[]>();
  for (const series of all)
    applied.set(series, yield* sources.once(`series ${series.path}`, () => read(sources, series)));
  const alone = all.filter(({ path }) => !path.endsWith("/"));
  const baselines = alone.flatMap((series) =>
    fold(sources, applied.get(series)!, new Database())
      .shapes.filter(({ created, gone }) => created && !gone)
      .map((shape) => ({ series, shape })),
  );

  const superseded = new Set<string>();
  const [own, derived] = [[] as Version[], [] as Version[]];
  for (const series of all) {
    const baseOf = (name: string): Shape | undefined => {
      const having = baselines.filter((one) => one.series !== series && sameName(one.shape.name, name));
      const nearest = nearestOf(series.path, having, (one) => folderOf(one.series.path));
      return nearest.length === 1 ? nearest[0]!.shape : undefined;
    };
    const { shapes, bases, unknown } = fold(sources, applied.get(series)!, new Database(baseOf));
    for (const shape of shapes) {
      const base = bases.has(shape) ? baselines.find((one) => one.shape === bases.get(shape)) : undefined;
      if (base) superseded.add(keyOf(base.shape));
      // A schema file that has all the changes already knows the columns best.
      const isCurrent = base && !shape.gone && namesOf(base.shape) === namesOf(shape);
      if (isCurrent) derived.push(versionOf(base.series, { ...base.shape, removed: shape.removed }, []));
      else (base ? derived : own).push(versionOf(series, shape, unknown));
    }
  }
  const wanted = [...own.filter(({ shape }) => !superseded.has(keyOf(shape))), ...derived].filter(({ shape }) =>
    isWanted(shape),
  );
  const whole = new Set(wanted.flatMap(({ shape }) => (shape.created ? shape.name.toLowerCase() : [])));
  return wanted.filter(({ shape }) => shape.created || !whole.has(shape.name.toLowerCase()));
}

const keyOf = ({ created }: Shape): string => `${created?.file} ${created?.line}`;

const versionOf = (series: Series, shape: Shape, unknown: readonly Place[]): Version => ({
  series,
  shape,
  unknown,
  removed: removedFrom(shape),
  columnsKey: namesOf(shape),
});

const namesOf = ({ columns }: Pick<Shape, "columns">): string =>
  columns
    .map(({ name }) => name.toLowerCase())
    .sort()
    .join();

function* read(sources: Sources, series: Series): Reading<Applied[]> {
  const files = inOrder(sources.graph, series, yield* sources.read(series.files));
  return files.map((code) => ({ file: code.file, changes: changesIn(sources.graph, code) }));
}

function fold({ graph }: Sources, applied: readonly Applied[], database: Database): Database {
  for (const { file, changes } of applied) {
    for (const change of changes) database.apply(change);
    if (isCheckpoint(graph, file) && !graph.data.files.faults[file])
      database.keepOnly(file, new Set(changes.map(({ table }) => table.toLowerCase())));
  }
  return database;
}
