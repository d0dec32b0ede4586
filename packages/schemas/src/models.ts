import { type FileId, type Graph, hierarchyOf, type NodeId } from "@fovea/graph";
import { spellingKey } from "@fovea/model";
import { type Models, type Orm, ORMS, packOf } from "@fovea/rules";
import { wordsOfName } from "@fovea/search";
import { blanked, holds, type Span } from "./code.ts";
import { changesInCalls } from "./migrations/calls.ts";
import type { Column } from "./migrations/change.ts";
import { isMigration, isOwnCode } from "./migrations/series.ts";
import { columnOfField, defaultTable, singularOf, snakeCase } from "./naming.ts";
import type { Reading, Sources } from "./sources.ts";

export interface ModelColumn extends Column {
  readonly field: string;
  /** Undefined where the field is no symbol. */
  readonly node?: NodeId | undefined;
}

/** A class or constant that stands for a table. */
export interface Model {
  readonly node: NodeId;
  readonly orm: Orm;
  /** What its table may be called, the likeliest first. */
  readonly tables: readonly string[];
  /** What migrations call its table, if they go by models. */
  readonly migratedAs: string | undefined;
  readonly columns: readonly ModelColumn[];
}

type OrmWithModels = Orm & { readonly models: Models };

function ormsAt(graph: Graph, file: FileId): OrmWithModels[] {
  const family = packOf(graph.language(file))?.family ?? graph.language(file);
  return ORMS.filter((orm): orm is OrmWithModels => orm.family === family && !!orm.models);
}

/** With its annotations. */
export function spanOf(sources: Sources, node: NodeId): Span {
  const { graph } = sources;
  const code = sources.code(graph.fileOf(node));
  const { start, end } = code.span(graph.line(node), graph.endLine(node));
  return { start: code.annotationsStart(Math.min(start, end)), end };
}

/** A model, and the modules that it includes. */
export const bodiesOf = (graph: Graph, { node }: Model): NodeId[] => [
  node,
  ...hierarchyOf(graph, node, "up").filter(
    (base) => graph.kind(base) === "module" && graph.roleOf(base) === "production",
  ),
];

/** What is in a module that other classes include too may be about one of those. */
export const isShared = (graph: Graph, body: NodeId): boolean =>
  graph.kind(body) === "module" &&
  graph.edgesTo(body).filter(({ kind }) => kind === "inherits" || kind === "implements").length > 1;

export const textOf = (sources: Sources, node: NodeId): string =>
  sources.code(sources.graph.fileOf(node)).slice(spanOf(sources, node));

/** A type's text without its methods, and without the types in it that are more than its options. */
function declarationOf(sources: Sources, node: NodeId): string {
  const { graph } = sources;
  const { start } = spanOf(sources, node);
  const isApart = (member: NodeId): boolean =>
    graph.fileOf(member) === graph.fileOf(node) &&
    graph.line(member) > graph.line(node) &&
    (graph.kind(member) === "method" || (graph.kind(member) === "class" && graph.name(member) !== "Meta"));
  const spans = graph
    .members(node)
    .filter(isApart)
    .map((member) => spanOf(sources, member));
  const apart = spans.filter((span, at) => span.start >= (spans[at - 1]?.end ?? 0));
  return blanked(
    textOf(sources, node),
    apart.map((span) => ({ start: span.start - start, end: span.end - start })),
    () => "\n",
  );
}

/** The model that a definition is, if it is one. */
export const modelAt = (sources: Sources, node: NodeId): Reading<Model | undefined> =>
  sources.once(`model ${node}`, function* () {
    const { graph } = sources;
    const [file, kind] = [graph.fileOf(node), graph.kind(node)];
    const orms = ormsAt(graph, file).filter(({ models }) => kind === (models.calls ? "decl" : "class"));
    if (orms.length === 0 || !isOwnCode(graph, file) || isMigration(graph, file)) return undefined;
    const lineage = [node, ...hierarchyOf(graph, node, "up").filter((base) => graph.kind(base) !== "interface")];
    yield* sources.read(lineage.map((one) => graph.fileOf(one)));
    for (const orm of orms) {
      const model = orm.models.calls
        ? declaredByCalls(sources, node, orm)
        : yield* declaredAsClass(sources, lineage, orm);
      if (model) return model;
    }
    return undefined;
  });

function declaredByCalls(sources: Sources, node: NodeId, orm: OrmWithModels): Model | undefined {
  if (!orm.models.mark.test(textOf(sources, node))) return undefined;
  const code = sources.code(sources.graph.fileOf(node));
  const created = changesInCalls(code, spanOf(sources, node), { calls: orm.models.calls! })[0]?.[1];
  if (created?.does !== "create") return undefined;
  const columns = created.columns.map((column) => ({ ...column, field: column.field ?? column.name }));
  return { node, orm, tables: [created.table], migratedAs: undefined, columns };
}

function* declaredAsClass(
  sources: Sources,
  lineage: readonly NodeId[],
  orm: OrmWithModels,
): Reading<Model | undefined> {
  const { graph } = sources;
  const { mark, isInherited, abstract, sharesTable, table, naming } = orm.models;
  const [node, base] = lineage as [NodeId, NodeId | undefined];
  const [name, own] = [graph.name(node), declarationOf(sources, node)];
  const registered = (yield* registrations(sources, orm, name)).filter(({ model }) => model === name);
  const isMarked = (isInherited ? lineage : [node]).some((one) => mark.test(declarationOf(sources, one)));
  const isRegistered = registered.some(({ file }) => isVisibleFrom(graph, node, file));
  if ((!isMarked && !isRegistered) || abstract?.test(own)) return undefined;

  const named = table?.exec(own)?.[1]?.split(".").at(-1);
  const usual = defaultTable(naming, name, graph.pathOf(node));
  const parent = base === undefined || named ? undefined : yield* modelAt(sources, base);
  const columns = columnsOf(sources, lineage, orm.models);
  if (parent && sharesTable?.test(own)) return { ...parent, node, columns };
  // A module around a model may put its name before the table's.
  const prefixed = defaultTable(naming, graph.qualifiedName(node).replace(/\W+/g, "_"), graph.pathOf(node));
  const folder = graph
    .pathOf(node)
    .match(/\bmodels\/(.+)\/[^/]+$/)?.[1]
    ?.replaceAll("/", "_");
  const tables = named
    ? [named]
    : [...registered.map((one) => one.table), usual, prefixed, ...(folder ? [`${folder}_${usual}`] : [])];
  return { node, orm, tables: [...new Set(tables)], migratedAs: orm.migrations?.naming && usual, columns };
}

/** Of classes that share a name, the one that a file means. */
const isVisibleFrom = (graph: Graph, node: NodeId, file: FileId): boolean =>
  graph.named(graph.name(node)).filter((other) => graph.kind(other) === "class").length === 1 ||
  graph.edgesIn(file).some(({ to }) => to === node);

function columnsOf(sources: Sources, lineage: readonly NodeId[], { field: isField, columns }: Models): ModelColumn[] {
  const { graph } = sources;
  const fields = lineage
    .toReversed()
    .flatMap((type) => graph.members(type))
    .filter((node) => graph.kind(node) === "field" && !graph.has(node, "assigned"));
  const found = (isField ? fields : []).flatMap((node): ModelColumn[] => {
    const [field, text] = [graph.name(node), textOf(sources, node)];
    const name = isField!.test(text) ? columnOfField(field, text, columns) : undefined;
    if (name === undefined || (name === field && holdsRows(graph, node))) return [];
    const definition = graph.signature(node).replace(new RegExp(String.raw`^${field}\b\s*[:=]?\s*`), "");
    return [{ name, field, node, definition, file: graph.fileOf(node), line: graph.line(node) }];
  });
  return [...new Map(found.map((column) => [column.field, column])).values()];
}

/** A field whose type is another of the repository's classes is a relation, and no column. */
const holdsRows = (graph: Graph, field: NodeId): boolean =>
  graph
    .edgesFrom(field)
    .some(
      ({ kind, to }) =>
        kind === "uses" &&
        graph.kind(to) === "class" &&
        graph.signature(field).split(/[=@(]/)[0]!.includes(graph.name(to)),
    );

interface Registration {
  readonly model: string;
  readonly table: string;
  readonly file: FileId;
}

function* registrations(sources: Sources, { family, models }: OrmWithModels, name: string): Reading<Registration[]> {
  if (!models.registrations) return [];
  const { graph } = sources;
  const files = [...sources.holding(name)].filter(
    (file) =>
      packOf(graph.language(file))?.family === family &&
      isOwnCode(graph, file) &&
      (!isMigration(graph, file) || /Snapshot\.\w+$/.test(graph.paths[file]!)) &&
      models.words.some((word) => sources.holding(word).has(file)),
  );
  const texts = yield* sources.read(files);
  return models.registrations.flatMap((pattern) =>
    texts.flatMap(({ file, plain }) =>
      Array.from(plain.matchAll(pattern), ({ groups }) => ({
        model: groups!["model"]!,
        table: groups!["table"]!,
        file,
      })),
    ),
  );
}

/** The classes that are named like a table, or like the end of its name. */
export function classesLike(graph: Graph, table: string): NodeId[] {
  const words = wordsOfName(table);
  const endings = words.map((_, at) => words.slice(at).join("_")).flatMap((ending) => [ending, singularOf(ending)]);
  return [...new Set(endings.map(spellingKey))]
    .flatMap((name) => graph.spelledLike(name))
    .filter((node) => graph.kind(node) === "class");
}

/** The models whose table may be called so. */
export function* modelsOfTable(sources: Sources, table: string): Reading<Model[]> {
  const { graph } = sources;
  const naming = [...sources.holding(table)].filter(
    (file) =>
      isOwnCode(graph, file) &&
      !isMigration(graph, file) &&
      ormsAt(graph, file).some(({ models }) => models.words.some((word) => sources.holding(word).has(file))),
  );
  const candidates = new Set(classesLike(graph, table));
  const quoted = new RegExp(String.raw`["'\x60:.(]${table.replace(/\W/g, ".")}\b`, "gi");
  for (const code of yield* sources.read(naming)) {
    const offsets = Array.from(code.plain.matchAll(quoted), ({ index }) => index);
    const types = graph.symbolsOf(code.file).filter((node) => ["class", "decl"].includes(graph.kind(node)));
    for (const node of offsets.length > 0 ? types : []) {
      const span = spanOf(sources, node);
      if (offsets.some((offset) => holds(span, offset))) candidates.add(node);
    }
  }
  for (const orm of ORMS.filter((one): one is OrmWithModels => !!one.models))
    for (const one of yield* registrations(sources, orm, table))
      if (snakeCase(one.table) === snakeCase(table)) for (const node of graph.named(one.model)) candidates.add(node);

  const models: Model[] = [];
  for (const node of candidates) {
    const model = yield* modelAt(sources, node);
    if (!model?.tables.some((name) => spellingKey(name) === spellingKey(table))) continue;
    models.push(model);
    if (model.orm.models!.sharesTable) for (const heir of hierarchyOf(graph, node, "down")) candidates.add(heir);
  }
  return models;
}
