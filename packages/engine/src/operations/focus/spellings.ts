import { type Graph, type NodeId, nodeRank, sqlSites, type UseSite } from "@fovea/graph";
import { nameParts } from "@fovea/model";
import { isDistinctive, placeKey } from "@fovea/search";
import * as Effect from "effect/Effect";
import type { FocusRequest } from "./finding.ts";
import { anySpelling, exactly, findMentions } from "./mentions.ts";

/** Only this much of a line is searched for the quotes around a word. */
const MAX_LINE = 400;
/** In lines. */
const MAX_STATEMENT = 200;
const BEFORE_TABLE = /\b(?:FROM|JOIN|INTO|UPDATE) [`"]?$/;
const COMMENT = /^\s*(?:\/\/|\/?\*|#|--)/;

/** `Order` for `Order.note` and for `orders.note`. */
const ownerOf = (graph: Graph, node: NodeId): string =>
  nameParts(graph.qualifiedName(node).split(".").at(-2) ?? "").join("");

/** The same field in other layers. A plain word, such as `name`, counts only on a type or table of the same name. */
export function counterpartsOf(graph: Graph, node: NodeId): NodeId[] {
  const name = graph.name(node);
  const alike = graph.spelledLike(name).filter((other) => graph.kind(other) === graph.kind(node));
  const seen = new Set<string>();
  return alike
    .filter((other) => isDistinctive(name) || ownerOf(graph, other) === ownerOf(graph, node))
    .reverse()
    .filter((other) => {
      // Of a column's many migrations, the last in each folder says it all.
      const key =
        graph.language(graph.fileOf(other)) === "sql"
          ? `${graph.qualifiedName(other)} ${graph.pathOf(other).replace(/(?:\/[\d.v_]+)?\/[^/]*$/, "")}`
          : `${other}`;
      return !seen.has(key) && seen.add(key);
    })
    .sort((a, b) => nodeRank(graph, a) - nodeRank(graph, b) || a - b);
}

/**
 * The lines that are about a field or table and are no use that the graph knows: SQL on its table, and a field's name
 * in all its spellings.
 */
export const mentionsOf = Effect.fnUntraced(function* (
  { snapshot }: FocusRequest,
  node: NodeId,
  known: readonly UseSite[],
) {
  const { graph } = snapshot;
  const [name, kind] = [graph.name(node), graph.kind(node)];
  const table =
    graph
      .qualifiedName(node)
      .split(".")
      .at(kind === "table" ? -1 : -2) ?? "";
  const onTable = [table, `${table}s`].flatMap((word) => sqlSites(graph, word));
  const queryFiles = new Set(onTable.map(({ file }) => file));

  // A plain word counts only in the strings and statements of files whose SQL names its table.
  const isPlainField = kind === "field" && !isDistinctive(name);
  const pattern = kind !== "field" ? exactly(name) : anySpelling(name);
  const isSearched = (file: number): boolean => {
    if (["generated", "vendored", "docs"].includes(graph.role(file))) return false;
    return kind === "table" || isPlainField ? queryFiles.has(file) : true;
  };
  const found = yield* findMentions(snapshot, name, pattern, {}, isSearched);
  const inSql = new Set(
    (kind === "table" || isPlainField ? sqlSites(graph, name) : []).flatMap(({ file, line }) =>
      statementLines(found.lines.get(file) ?? [], line, pattern).map((at) => placeKey({ file, line: at })),
    ),
  );
  const inString = new RegExp(`^[^"]*(?:"[^"]*"[^"]*)*"[^"]*\\b${name.toLowerCase().replace(/\W/g, "")}\\b`);
  const isMeant = (site: UseSite, text: string): boolean =>
    kind === "table"
      ? inSql.has(placeKey(site)) || BEFORE_TABLE.test(text.slice(0, text.search(pattern)))
      : !isPlainField || inSql.has(placeKey(site)) || inString.test(text.slice(0, MAX_LINE));

  const definitions = graph
    .spelledLike(name)
    .flatMap((other) => [{ file: graph.fileOf(other), line: graph.line(other) }, ...graph.edgesTo(other)]);
  const accounted = new Set([...known, ...definitions].map(placeKey));
  const sites = found.sites.filter((site) => {
    const text = found.lines.get(site.file)![site.line - 1]!;
    return !accounted.has(placeKey(site)) && !COMMENT.test(text) && isMeant(site, text);
  });
  return { ...found, sites };
});

/** The graph knows where a string of SQL starts. It may go on for some lines, to the one that closes its quotes. */
function statementLines(lines: readonly string[], start: number, name: RegExp): number[] {
  const first = lines[start - 1] ?? "";
  const quotes: readonly string[] = first.match(/"""|'''|`/g) ?? [];
  if (quotes.length % 2 === 0 && name.test(first)) return [start];
  const rest = lines.slice(start, start + MAX_STATEMENT);
  // Where the quotes are of another kind, all that is sure is that it reaches the name.
  const length = 1 + rest.findIndex((text) => (quotes.length > 0 ? text.includes(quotes.at(-1)!) : name.test(text)));
  return Array.from({ length: 1 + length }, (_, at) => start + at);
}
