import type { Graph, NodeId } from "@fovea/graph";
import { spellingKey } from "@fovea/model";
import { escapePattern, placeKey, wordsOfName, writesTo } from "@fovea/search";
import type { Code } from "../code.ts";
import type { Place } from "../migrations/change.ts";
import { isMigration } from "../migrations/series.ts";
import { bodiesOf, isShared, type Model, spanOf } from "../models.ts";
import type { Reading, Sources } from "../sources.ts";
import type { TableColumn } from "../tables.ts";
import type { Access, Statement } from "./access.ts";
import { Rows } from "./orm.ts";
import { sqlOf, wordPattern } from "./sql.ts";

/** The last clause before a column's name. */
const CLAUSE = /\b(?:select|where|set|update|values|returning|into|on|from|having|order\s+by|group\s+by|conflict)\b/gi;
/** A key that leads to another table's column, or a receiver. */
const QUALIFIER = /(\w+)[`"]?\.[`"]?$/;

/** What is longer than this is data after its head. */
const LONGEST_STATEMENT = 16_000;

/** The lines of some statements on a table that name one of its columns. */
export function columnInStatements(sources: Sources, statements: readonly Statement[], column: TableColumn): Access[] {
  const names = [...new Set([column.name, ...column.fields.map(({ field }) => field)])];
  const spellings = names.map((name) => wordsOfName(name).map(escapePattern).join("_?")).join("|");
  // `title__icontains` is about `title`, and `owner__title` is not.
  const pattern = new RegExp(String.raw`(?<![\w$])(?:${spellings})(?=__|(?![\w$]))`, "gi");
  const inMethod = new RegExp(
    String.raw`\b(?:find|count|exists|delete|get|read)\w*?(?:By|And|Or|_by_|_and_)(?:${spellings})(?![a-z])`,
    "gi",
  );
  return statements.flatMap((statement) => {
    const { file, doubt, language } = statement;
    const { start, end } = statement.span;
    const span = { start, end: Math.min(end, start + LONGEST_STATEMENT) };
    const code = sources.code(file);
    const text = language === "sql" ? sqlOf(code, span) : code.slice(span);
    const named = Array.from(text.matchAll(pattern)).flatMap(({ 0: written, index }): Access[] => {
      const before = text.slice(0, index);
      const offset = span.start + index;
      const isOther = isOfOtherTable(text, QUALIFIER.exec(before.slice(-80))?.[1], column, language);
      if (isOther || (language === "sql" ? /[:@$#{]$/.test(before) : !isNamed(code, offset, written))) return [];
      const writes =
        language === "sql"
          ? isSetInSql(before, text.slice(index + written.length))
          : isSetInCall(code, statement, offset);
      return [{ ...code.placeAt(offset), writes: statement.writes && writes, doubt }];
    });
    const derived = Array.from(language === "calls" ? text.matchAll(inMethod) : [], ({ index }) => ({
      ...code.placeAt(span.start + index),
      writes: false,
      doubt,
    }));
    return [...named, ...derived];
  });
}

/** `u.name` is not of `orders` if the statement says `users u`, nor is `users.name`. */
function isOfOtherTable(
  text: string,
  qualifier: string | undefined,
  { table }: TableColumn,
  language: string,
): boolean {
  if (qualifier === undefined) return false;
  const isOwn = (name: string): boolean =>
    spellingKey(name) === spellingKey(table.name) || /^(?:excluded|new|old)$/i.test(name);
  if (isOwn(qualifier)) return false;
  if (new RegExp(String.raw`join\w*\(\s*["']${qualifier}["']`, "i").test(text)) return true;
  const aliased = new RegExp(String.raw`(\w+)[\x60"]?\s+(?:as\s+)?${qualifier}\b(?![\x60"]?\.)`, "gi");
  const tables = Array.from(text.matchAll(aliased), (found) => found[1]!);
  return language === "sql" ? !tables.some(isOwn) : tables.some((name) => /^(?:join|from)$/i.test(name));
}

/** A key, a string, a symbol or a member. A bare name is a variable. */
function isNamed(code: Code, offset: number, written: string): boolean {
  const after = code.bare.slice(offset + written.length, offset + written.length + 80);
  const before = code.before(offset);
  const isKey =
    /^(?:__\w+)?\s*(?::(?!:)|=(?![=>]))/.test(after) ||
    (/[{,]\s*$/.test(before) && /^\s*[,}]/.test(after) && /\{[^()]*$/.test(before));
  const isString = code.bare[offset] !== code.plain[offset];
  // A value that is taken from another object is not the column.
  const isValue = /[^=!<>][:=]\s*(?:[\w.@$>-]+\[?)?["'.]?$/.test(before.replace(/:$/, "")) && !isKey;
  return !isValue && (isKey || isString || /[:.]$/.test(before));
}

function isSetInSql(before: string, after: string): boolean {
  const clause = before.match(CLAUSE)?.at(-1)?.toLowerCase();
  if (clause === "into") return true;
  return (
    (clause === "set" || clause === "update") &&
    /(?:\bset|\bupdate|,)\s*[\w.`"]*$/i.test(before.slice(-200)) &&
    /^[`"]?\s*=/.test(after)
  );
}

/** How many lines above a column's name its clause is looked for. */
const CLAUSE_LINES = 8;

function isSetInQuery({ lines }: Sources, { file, line }: Place, name: string): boolean {
  const above = lines.get(file)?.slice(Math.max(0, line - 1 - CLAUSE_LINES), line - 1) ?? [];
  const text = lines.get(file)?.[line - 1] ?? "";
  // The quotes and plus signs that join the lines of a string.
  const joined = (some: readonly string[]): string => some.join(" ").replace(/["+]/g, " ");
  return [...text.matchAll(wordPattern(name))].some(({ index }) =>
    isSetInSql(joined([...above, text.slice(0, index)]), text.slice(index + name.length)),
  );
}

const isSetInCall = (code: Code, { span, filter }: Statement, offset: number): boolean =>
  !code.calleesAround(offset, span.start).some((callee) => filter?.test(callee));

/** The uses of a model's field that the graph knows, also through its accessors. */
export function* columnThroughField(sources: Sources, model: Model, field: NodeId): Reading<Access[]> {
  const { graph } = sources;
  const name = graph.name(field);
  const uses = (node: NodeId): ReturnType<Graph["edgesTo"]> =>
    graph.edgesTo(node).filter(({ kind, file }) => (kind === "uses" || kind === "calls") && !isMigration(graph, file));
  const accessors = graph.members(graph.owner(field)).flatMap((method) => {
    const [, verb, rest = ""] = /^(get|set|is)(\p{Lu}.*)/u.exec(graph.name(method)) ?? [];
    const isOwn =
      graph.kind(method) === "method" && [rest, `is${rest}`].some((one) => spellingKey(one) === spellingKey(name));
    return isOwn ? [{ method, writes: verb === "set" }] : [];
  });
  const direct = uses(field).filter(({ from }) => !accessors.some(({ method }) => method === from));
  yield* sources.read(direct.map(({ file }) => file));
  return [
    ...direct.flatMap(({ file, line, evidence }) => {
      const text = sources.lines.get(file)?.[line - 1] ?? "";
      // A query that a framework reads from a string, or from a method's name.
      if (evidence === "convention") return [{ file, line, writes: isSetInQuery(sources, { file, line }, name) }];
      const isKey = evidence === "expected-type" && !/\bfilter\(/.test(text);
      // In `view.note = order.note`, what is written may be another's.
      const isSet = writesTo(text, name) && !hasNamesakeAt(graph, field, { file, line });
      if (evidence === "mutation" || evidence === "query") return [{ file, line, writes: evidence === "mutation" }];
      // The rows of a generated client are plain objects, and to change one stores nothing.
      return (isKey || isSet) && !model.orm.queries ? [] : [{ file, line, writes: isKey || isSet }];
    }),
    ...accessors.flatMap(({ method, writes }) => uses(method).map(({ file, line }) => ({ file, line, writes }))),
  ];
}

/** `order.note`, where nothing but the variable's name or its declaration tells its type; and `note` in the model itself. */
export function* columnOnRows(sources: Sources, model: Model, name: string): Reading<Access[]> {
  const rows = new Rows(sources, model);
  const field = model.columns.find((column) => column.field === name)?.node;
  const member = new RegExp(String.raw`(\w+)(?:[?&!]?\.|\??->)${escapePattern(name)}\b`, "g");
  const files = rows.files().filter((file) => sources.holding(name).has(file));
  const found = (yield* sources.read(files)).flatMap((code) =>
    Array.from(code.bare.matchAll(member)).flatMap(({ 0: text, 1: variable, index }): Access[] => {
      const verdict = rows.holdsOne(code, variable!, index);
      const access = accessAt(code, index + text.length - name.length, name);
      const isOther = field !== undefined && !access.writes && hasNamesakeAt(sources.graph, field, access);
      if (!verdict || (verdict === "likely" && isOther)) return [];
      return [{ ...access, doubt: verdict === "sure" ? undefined : "type-unknown" }];
    }),
  );
  return [...found, ...bodiesOf(sources.graph, model).flatMap((body) => inOwnBody(sources, model, body, name))];
}

/** The access by the name at an offset. */
function accessAt(code: Code, offset: number, name: string): Access {
  const place = code.placeAt(offset);
  const [after = ""] = code.bare.slice(offset + name.length, code.span(place.line).end).split(name);
  return { ...place, writes: writesTo(`.${name}${after}`, name) };
}

/** Whether a line defines or uses another member of the same name. */
const hasNamesakeAt = (graph: Graph, field: NodeId, { file, line }: Place): boolean =>
  graph
    .derived(`namesakes of ${field}`, () => {
      const others = graph.named(graph.name(field)).filter((other) => other !== field);
      const places = others.flatMap((other) => [
        { file: graph.fileOf(other), line: graph.line(other) },
        ...graph.edgesTo(other),
      ]);
      return new Set(places.map(placeKey));
    })
    .has(placeKey({ file, line }));

function inOwnBody(sources: Sources, model: Model, body: NodeId, name: string): Access[] {
  const code = sources.code(sources.graph.fileOf(body));
  const { start, end } = spanOf(sources, body);
  const doubt = isShared(sources.graph, body) ? "type-unknown" : undefined;
  const own = model.orm.queries?.hasBareFields ? /(?:\bself\.|(?<![.@])(?<!def ))$/ : /(?:\bself\.|\$this->)$/;
  return Array.from(code.bare.slice(start, end).matchAll(wordPattern(name)), ({ index }) => start + index)
    .filter((offset) => own.test(code.before(offset)) && code.bare[offset + name.length] !== ":")
    .map((offset): Access => {
      const isOnSelf = /(?:self\.|this->)$/.test(code.before(offset));
      const access: Access = { ...accessAt(code, offset, name), doubt };
      const isParameter = /\bdef\b[^\n]*$|\|[\w, ]*$/.test(code.before(offset));
      // Without a receiver, an assignment makes a variable.
      return isOnSelf
        ? access
        : { ...access, writes: false, doubt: access.writes || isParameter ? "not-linked" : doubt };
    });
}
