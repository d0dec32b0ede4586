import type { Graph } from "@fovea/graph";
import { COLUMN_HELPERS, MIGRATION_FILES } from "@fovea/rules";
import { blanked, type Code, holds, type Span } from "../code.ts";
import { defaultTable } from "../naming.ts";
import { changesInCalls } from "./calls.ts";
import type { Change } from "./change.ts";
import { isMigration, styleOf } from "./series.ts";
import { changesInSql } from "./sql.ts";

const DEFINES = /(?:^|;|\n)\s*(?:create|alter|drop|rename)\s+(?:\w+\s+){0,3}?(?:table|view)\b/i;

/** What a file does to tables when it is applied, in order. The half that undoes it does not count. */
export function changesIn(graph: Graph, code: Code): Change[] {
  if (graph.language(code.file) === "sql") return changesInSql(upHalf(code.text), (offset) => code.placeAt(offset));
  const undoing = Array.from(code.bare.matchAll(MIGRATION_FILES.down), ({ 0: text, index }): Span => {
    const start = index + text.search(/\S/);
    return { start, end: /[:=]$/.test(text) ? code.endOf(start, ",") : code.blockEnd(start) };
  });
  const isApplied = (offset: number): boolean => !undoing.some((span) => holds(span, offset));
  const inSql = code.strings.flatMap((string) => {
    const sql = unescaped(code.slice(string));
    const changes = DEFINES.test(sql) ? changesInSql(sql, (at) => code.placeAt(string.start + at)) : [];
    return changes.map((change): [number, Change] => [string.start, change]);
  });
  const style = styleOf(graph, code);
  const naming = style?.naming;
  const tableOf = naming && ((name: string): string => defaultTable(naming, name, graph.paths[code.file]!));
  const whole = { start: 0, end: code.text.length };
  const inCalls = changesInCalls(code, whole, {
    calls: isMigration(graph, code.file) ? COLUMN_HELPERS : [],
    ...style,
    tableOf,
  });
  const counts = ({ file, line, does }: Change): boolean => {
    const within = graph.nodeAt(file, line);
    // The calls of a helper say what its own SQL leaves open.
    const isHelper =
      does === "unknown" &&
      COLUMN_HELPERS.some(({ callee }) => callee.test(graph.qualifiedName(within).replace(/\.|$/g, "(")));
    return !isHelper && !graph.has(within, "test");
  };
  return [...inSql, ...inCalls]
    .filter(([offset, change]) => isApplied(offset) && counts(change))
    .sort(([a], [b]) => a - b)
    .map(([, change]) => change);
}

/** Blanks keep the offsets of what follows an escape. */
const unescaped = (text: string): string =>
  text.replace(/(?:\\["`]|"")(\w+)(?:\\["`]|"")/g, ' "$1" ').replace(/\\[nrt\n]/g, " \n");

function upHalf(sql: string): string {
  const ups = Array.from(sql.matchAll(MIGRATION_FILES.sqlUp), ({ index }) => index);
  const downs: Span[] = [];
  for (const { index: start } of sql.matchAll(MIGRATION_FILES.sqlDown))
    if (start >= (downs.at(-1)?.end ?? 0)) downs.push({ start, end: ups.find((up) => up > start) ?? sql.length });
  return blanked(sql, downs, (part) => " ".repeat(part.length));
}
