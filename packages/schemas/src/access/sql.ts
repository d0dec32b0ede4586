import { packOf, QUERY_BUILDERS, SQL_ACCESS } from "@fovea/rules";
import { escapePattern } from "@fovea/search";
import { blanked, type Code, holds, type Span } from "../code.ts";
import type { Place } from "../migrations/change.ts";
import { isMigration } from "../migrations/series.ts";
import type { Reading, Sources } from "../sources.ts";
import type { Statement } from "./access.ts";

/** How far before a table's name its keyword is looked for, and how far after it the rest of an update. */
const REACH = 160;
/** What may stand between two strings that are one text. */
const JOINED = /^["'`]+[\s+.\\]*[a-z@$]?["'`]+$/;
/** A string that starts in the middle of a statement, with a table's name. */
const AFTER_TABLE = /^[`"]?(?:\s+(?:as\s+)?\w+)?\s*(?:$|\s(?:on|using)\b)/i;
const SQL_COMMENT = /--.*|\/\*[^]*?\*\/|<!--[^]*?-->/g;

export const wordPattern = (name: string, flags = "g"): RegExp =>
  new RegExp(String.raw`(?<![\w$])${escapePattern(name)}(?![\w$])`, flags);

/** The SQL statements, and the calls of query builders, that name a table. */
export function* statementsInSql(sources: Sources, table: string): Reading<Statement[]> {
  const { graph } = sources;
  const files = [...sources.holding(table)].filter(
    (file) =>
      (packOf(graph.language(file)) || ["sql", "xml"].includes(graph.language(file))) &&
      !["vendored", "docs"].includes(graph.role(file)) &&
      !isMigration(graph, file),
  );
  return (yield* sources.read(files)).flatMap((code) => {
    const texts = packOf(graph.language(code.file)) ? joinedStrings(code) : statementsOfFile(code);
    return texts.flatMap((span) => statementsIn(code, span, table));
  });
}

function joinedStrings(code: Code): Span[] {
  const texts: Span[] = [];
  for (const string of code.strings) {
    const last = texts.at(-1);
    const isJoined = last && string.start - last.end < REACH && JOINED.test(code.plain.slice(last.end, string.start));
    if (isJoined) texts[texts.length - 1] = { start: last.start, end: string.end };
    else texts.push(string);
  }
  return texts;
}

function statementsOfFile({ text }: Code): Span[] {
  const ends = Array.from(text.matchAll(/;[ \t]*$|<\/(?:select|insert|update|delete|sql)>/gm), ({ index }) => index);
  return [...ends, text.length].map((end, at) => ({ start: ends[at - 1] ?? 0, end }));
}

/** A statement's text without its comments, and without the quotes between its pieces. */
export function sqlOf(code: Code, span: Span): string {
  const text = code.slice(span);
  const comments = Array.from(text.matchAll(SQL_COMMENT), ({ 0: { length }, index }) => ({
    start: index,
    end: index + length,
  }));
  const blank = (part: string): string => " ".repeat(part.length);
  return blanked(text, comments, blank).replace(/["'`]\s*(?:[+.]\s*|\n\s*)["'`]|\\n/g, blank);
}

function statementsIn(code: Code, span: Span, table: string): Statement[] {
  const name = wordPattern(table, "gi");
  if (code.slice(span).search(name) < 0) return [];
  const sql = sqlOf(code, span);
  const isSql = SQL_ACCESS.statement.test(sql);
  return Array.from(sql.matchAll(name)).flatMap(({ 0: written, index }): Statement[] => {
    const place = code.placeAt(span.start + index);
    const before = sql.slice(Math.max(0, index - REACH), index);
    const after = sql.slice(index + written.length, index + written.length + REACH);
    if (/^[`"]?\.[`"\w*]/.test(after)) return [];
    if (/^[`"]?$/.test(before) && AFTER_TABLE.test(after) && written === table) return built(code, span, place.line);
    const write = SQL_ACCESS.writes.exec(before);
    const read = write ? undefined : SQL_ACCESS.reads.exec(before);
    const keyword = (write ?? read)?.[0].split(/\s/)[0];
    // A piece of a statement is known by its capitals, or by being nothing else.
    const isPiece =
      keyword === keyword?.toUpperCase() ||
      ((write ?? read)?.[0] === before.trimStart() && write && after.trim() === "");
    const isUpdate =
      !write?.groups!["update"] || /^\S*(?:\s+\w+){0,2}\s*(?:$|\s(?:set|join|inner|left)\b|,)/i.test(after);
    return keyword && (isSql || isPiece) && isUpdate ? [{ ...place, span, writes: !!write, language: "sql" }] : [];
  });
}

/** `Delete("orders")`, `db.from("orders").insert(…)`. */
function built(code: Code, string: Span, line: number): Statement[] {
  const { writes, reads, writingChain, others, clause, ambiguous } = QUERY_BUILDERS;
  const before = code.before(string.start - 1);
  if (others.test(before) || !(writes.test(before) || reads.test(before))) return [];
  const start = code.lines.start(line);
  const span = { start: chainStart(code, start), end: Math.max(code.endOf(start), code.chainAt(string.end + 1).end) };
  const isBare = ambiguous.test(before) && !clause.test(code.slice(span));
  if (isBare && /\.\w+\(\s*$/.test(before)) return [];
  const isWrite = writes.test(before) || writingChain.test(code.chainAt(string.end + 1).chain);
  return holds(span, string.start)
    ? [{ file: code.file, line, span, writes: isWrite, language: "calls", filter: /where\w*$/i }]
    : [];
}

/** The start of the line on which a chain of calls over several lines begins. */
export function chainStart(code: Code, offset: number): number {
  let line = code.lines.at(offset);
  const goesOn = (): boolean =>
    /^\s*(?:[?&]?\.|->)/.test(code.slice(code.span(line))) || /\.\s*$/.test(code.slice(code.span(line - 1)));
  while (line > 1 && goesOn()) line--;
  return code.lines.start(line);
}

/** The queries that may be on any table, since they take its name from a variable. */
export function* computedQueries(sources: Sources): Reading<Place[]> {
  const { graph } = sources;
  const files = [...sources.holding(QUERY_BUILDERS.computedWord)].filter(
    (file) => graph.role(file) === "production" && !isMigration(graph, file),
  );
  return (yield* sources.read(files)).flatMap((code) =>
    Array.from(code.bare.matchAll(QUERY_BUILDERS.computed), ({ index }) => code.placeAt(index)),
  );
}
