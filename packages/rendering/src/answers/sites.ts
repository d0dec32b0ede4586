import { type Graph, groupBy, type NodeId } from "@fovea/graph";
import { roleOfText, type Site, type TextLine } from "@fovea/search";
import type { LineRange, Piece, SourceFile } from "../budget/excerpt.ts";
import type { Row } from "../budget/sheet.ts";
import { lineRangeOf } from "../source/definitions.ts";
import { around, statementAt } from "../source/ranges.ts";
import { clip } from "../text/clip.ts";
import { listSome } from "../text/count.ts";
import { oneLine, showPath } from "../text/escape.ts";
import { DOUBT_WORDS, markOfRole, nameOf, type SourceLines, sourceOf, spaced } from "./phrases.ts";

/** More lines than this in one row would make it the whole answer. */
const LINES_PER_ROW = 12;
const MAX_TEST_NAME = 60;
/** Of a longer line, only the part around the name is shown. */
const MAX_WHOLE_LINE = 200;

/** The text of a file, if it was read. */
export type Sources = (path: string) => SourceFile | undefined;

/** For rows that quote their one line, and show no more. */
export const quoting = (graph: Graph, lines: SourceLines): Showing => ({
  sources: () => undefined,
  quoteOf: (path, line) => lines(graph.fileAt(path), line),
});

/** How the code of a row is shown. */
export interface Showing {
  readonly sources: Sources;
  /** A row's one line, where its file is not among the sources. */
  readonly quoteOf?: (path: string, line: number) => string | undefined;
  /** The part of a long line that it is cut around. */
  readonly sought?: (line: string) => string | undefined;
  /** The lines on each side of a place in production code. Other code gets none. */
  readonly margin?: number;
}

/** Some lines of one file, which share a row. */
interface Cluster {
  readonly path: string;
  readonly file: number;
  readonly lines: readonly number[];
  readonly within: readonly NodeId[];
  readonly isCentral: boolean;
  readonly lead?: string;
  readonly note?: string;
}

/**
 * Use sites as rows: one for each function in production code, and one for each file of other code.
 * `rankOf` gets a row's first site, and its position among the rows that are as certain and as central as it is.
 * A file's `imports` are named on its first row.
 */
export function siteRows(
  graph: Graph,
  sites: readonly Site[],
  showing: Showing,
  rankOf: (site: Site, position: number) => number,
  imports: readonly Site[] = [],
): Row[] {
  const isCentral = ({ within }: Site): boolean => graph.roleOf(within) === "production";
  const groups = chunked(
    sites,
    (site) => `${site.file} ${isCentral(site) ? site.within : ""} ${site.via} ${site.doubt}`,
  );
  const ordered = groups.sort((a, b) => Number(!!a[0]!.doubt) - Number(!!b[0]!.doubt));

  // When not all fit, calls tell more than annotations, and a row from every file more than every row from a few.
  const [nextInFile, nextInTier] = [counter(), counter()];
  const callsFirst = ordered.toSorted(
    (a, b) => Number(b.some(({ isCall }) => isCall)) - Number(a.some(({ isCall }) => isCall)),
  );
  const turns = callsFirst
    .map((group) => ({ group, turn: nextInFile(`${group[0]!.file}`) }))
    .sort((a, b) => a.turn - b.turn);
  const ranks = new Map(
    turns.map(({ group }) => [group, rankOf(group[0]!, nextInTier(`${isCentral(group[0]!)} ${!group[0]!.doubt}`))]),
  );

  const unsaid = groupBy(imports, ({ file }) => file);
  return ordered.map((group) => {
    const { file, via, doubt } = group[0]!;
    const imported = unsaid.get(file)?.map(({ line }) => line);
    unsaid.delete(file);
    const notes = [
      doubt && DOUBT_WORDS[doubt],
      via !== undefined && `via ${nameOf(graph, via)}`,
      imported && `import :${imported.join(",")}`,
    ].filter(Boolean);
    const cluster: Cluster = {
      path: graph.paths[file]!,
      file,
      lines: group.map(({ line }) => line),
      within: group.map(({ within }) => within),
      isCentral: isCentral(group[0]!),
      lead: doubt ? "? " : "",
      note: notes.length > 0 ? `[${notes.join("; ")}]` : "",
    };
    return clusterRow(graph, cluster, ranks.get(group)!, showing);
  });
}

/** Lines of any listed file as rows, each under the definition around it. `rankOf` is as for `siteRows`. */
export function textRows(
  graph: Graph,
  lines: readonly TextLine[],
  showing: Showing,
  rankOf: (isCentral: boolean, position: number) => number,
): Row[] {
  const placed = lines.map((line) => {
    const within = line.file < 0 ? undefined : graph.nodeAt(line.file, line.line);
    const role = within === undefined ? roleOfText(graph, line) : graph.roleOf(within);
    return { ...line, within, isCode: role === "production", isCentral: role === "production" || role === "config" };
  });
  const next = counter();
  return chunked(placed, ({ path, within, isCode }) => `${isCode ? within : ""} ${path}`).map((group) => {
    const { path, file, isCentral } = group[0]!;
    const within = group.flatMap((line) => line.within ?? []);
    const cluster = { path, file, isCentral, within, lines: group.map(({ line }) => line) };
    return clusterRow(graph, cluster, rankOf(isCentral, next(`${isCentral}`)), showing);
  });
}

function clusterRow(graph: Graph, cluster: Cluster, rank: number, showing: Showing): Row {
  const { path, file, lines, isCentral, lead = "", note } = cluster;
  const within = [...new Set(cluster.within)].filter((node) => graph.kind(node) !== "file");
  const place = `${lead}${showPath(path)}:${lines.join(",")}${markOfRole(roleOfText(graph, cluster), path)}`;
  const names = listSome(
    // A test's own name is long, and its class says no more than its file.
    within.map((node) => (isCentral ? nameOf(graph, node) : clip(oneLine(graph.name(node)), MAX_TEST_NAME))),
    2,
  );
  const [text, source] = [spaced(place, names, note), showing.sources(path)];
  const first = source?.lines[lines[0]! - 1] ?? showing.quoteOf?.(path, lines[0]!);
  const written = isCentral || lines.length === 1 ? first : undefined;
  return {
    text: isCentral ? text : spaced(place, note),
    detail: spaced(place, names, written && sourceOf(written, showing.sought?.(written)), note),
    detailStage: isCentral ? "quote" : "aside",
    quote: { path, line: lines[0]!, instead: text },
    source: source && { file: source, pieces: piecesAt(graph, cluster, source, rank, showing.margin ?? 0) },
    rank,
    count: lines.length,
    ...(file < 0 ? { paths: [path] } : { nodes: within.length > 0 ? within : [graph.fileNode(file)] }),
  };
}

/** First the statements that a row's one quoted line leaves out, then the lines around them. */
function piecesAt(graph: Graph, cluster: Cluster, source: SourceFile, rank: number, margin: number): Piece[] {
  const { lines, within, isCentral } = cluster;
  const isShort = ([start, end]: LineRange): boolean =>
    source.lines.slice(start - 1, end).every(({ length }) => length <= MAX_WHOLE_LINE);
  const statements = lines.map((line) => statementAt(source, line)).filter(isShort);
  const isQuoted = lines.length === 1 && statements[0]?.[1] === lines[0];
  const stage = isCentral ? "use" : "aside";
  const own = (isQuoted ? [] : statements).map((range): Piece => ({ stage, rank, ranges: [range] }));
  if (!isCentral || margin === 0) return own;
  const isInBody = within.length > 0 && ["function", "method"].includes(graph.kind(within[0]!));
  const bounds: LineRange = isInBody ? lineRangeOf(graph, within[0]!) : [1, source.lines.length];
  // What stands around a closing tag says nothing of its use.
  const opening = lines.filter((line) => !source.lines[line - 1]?.trimStart().startsWith("</"));
  const wider = opening.map((line) => around(source, line, isInBody ? margin : 1, bounds)).filter(isShort);
  return [
    ...own,
    ...wider.flatMap((range): Piece[] => (range[0] < range[1] ? [{ stage: "context", rank, ranges: [range] }] : [])),
  ];
}

/** Items with the same key together, in chunks that fit a row. */
function chunked<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  return [...groupBy(items, keyOf).values()].flatMap((group) =>
    Array.from({ length: Math.ceil(group.length / LINES_PER_ROW) }, (_, at) =>
      group.slice(at * LINES_PER_ROW, (at + 1) * LINES_PER_ROW),
    ),
  );
}

/** Gives 0, 1, 2… for each key. */
function counter(): (key: string) => number {
  const counts = new Map<string, number>();
  return (key) => counts.set(key, (counts.get(key) ?? -1) + 1).get(key)!;
}
