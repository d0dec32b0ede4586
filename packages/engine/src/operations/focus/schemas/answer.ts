import type { Graph, NodeId } from "@fovea/graph";
import {
  columnNote,
  columnSheet,
  computedNote,
  nameOf,
  type Sheet,
  tableNote,
  tableSheet,
  wholeRowsNote,
} from "@fovea/rendering";
import {
  accessesOfColumn,
  accessesOfTable,
  computedQueries,
  findingsOf,
  meaningOf,
  Sources,
  type Table,
  type TableColumn,
} from "@fovea/schemas";
import * as Effect from "effect/Effect";
import type { Finding, FocusRequest } from "../finding.ts";
import { asSymbol } from "../names.ts";
import { symbolFinding } from "../symbols.ts";
import { asText } from "../text.ts";
import type { SchemaQuery } from "./index.ts";
import { runReading } from "../../reading.ts";
import { usesFinding } from "./uses.ts";

export { pathToTable } from "./path.ts";

const lastPartOf = (name: string): string => name.split(/\.|::|#/).at(-1)!;
const isInSql = (graph: Graph, node: NodeId): boolean => graph.language(graph.fileOf(node)) === "sql";

export const schemaFinding = Effect.fnUntraced(function* (request: FocusRequest, asked: SchemaQuery) {
  const { snapshot, call, filters } = request;
  const { graph } = snapshot;
  const { name, isExplicit, matches, symbols } = asked;
  const sources = new Sources(graph);
  const wants = { isExplicit, onlyColumns: filters.kind === "field" };
  const meaning = yield* runReading(snapshot, meaningOf(sources, name, symbols, wants));
  if (!meaning) return undefined;
  if (meaning.is === "table") return yield* tableFinding(request, sources, meaning.table, lastPartOf(name));
  if (meaning.is === "column") return yield* columnFinding(request, sources, meaning.column, lastPartOf(name));

  const ask = (query: string): string => call.wording.call("focus", { query });
  const note: Sheet[number] =
    meaning.is === "columns"
      ? columnNote(name, meaning.tables, ask(`${meaning.tables[0]}.${name}`))
      : tableNote(
          meaning.is === "model"
            ? `${nameOf(graph, meaning.table.models[0]!.node)} is the model of table`
            : "also the table",
          meaning.table,
          ask(`table ${meaning.table.name}`),
        );
  // A definition in an old migration says less than the note does.
  const hasOld = matches && symbols.length > 0 && symbols.length < matches.best.length;
  const isColumnOnly = meaning.is === "columns" && symbols.length === 0;
  const named = { ...request, query: name };
  const usual = hasOld
    ? symbolFinding(named, { ...matches, best: symbols })
    : (isColumnOnly ? asText : asSymbol)(named);
  const finding = yield* usual;
  if (!finding) return isColumnOnly ? ({ as: "text", sheet: [note], matches: [] } satisfies Finding) : undefined;
  return { ...finding, sheet: isColumnOnly ? [note, ...finding.sheet] : [...finding.sheet, note] };
});

const tableFinding = Effect.fnUntraced(function* (request: FocusRequest, sources: Sources, table: Table, word: string) {
  const { graph } = sources;
  const accesses = yield* runReading(request.snapshot, accessesOfTable(sources, table));
  const models = table.models.map(({ node }) => node);
  const inSql = graph.named(word).filter((node) => graph.kind(node) === "table");
  const head = tableSheet(graph, findingsOf(table));
  const computed = models.length > 0 ? [] : yield* runReading(request.snapshot, computedQueries(sources));
  const notes = computedNote(graph, computed);
  return yield* usesFinding(request, sources, { word, head, accesses, notes, own: models, inSql, table });
});

const columnFinding = Effect.fnUntraced(function* (
  request: FocusRequest,
  sources: Sources,
  column: TableColumn,
  word: string,
) {
  const { graph } = sources;
  const { table } = column;
  const { named, whole } = yield* runReading(request.snapshot, accessesOfColumn(sources, column));
  const qualified = `${table.name}.${word}`.toLowerCase();
  return yield* usesFinding(request, sources, {
    word,
    head: columnSheet(graph, column),
    accesses: named,
    notes: wholeRowsNote(graph, whole),
    own: column.fields.flatMap(({ node }) => node ?? []),
    inSql: graph
      .named(word)
      .filter((node) => isInSql(graph, node) && graph.qualifiedName(node).toLowerCase() === qualified),
    table,
  });
});
