import type { Graph } from "@fovea/graph";
import { type Account, type Resolved, type Site, writesTo } from "@fovea/search";
import type { Row, Section, Sheet } from "../budget/sheet.ts";
import { formatCount, plural } from "../text/count.ts";
import { filesOf } from "./counts.ts";
import { counted, pathOf } from "./phrases.ts";
import { rankIn } from "./ranks.ts";
import { type Showing, siteRows, textRows } from "./sites.ts";

/** The lines that may mean a symbol, and may not. */
export type Unsure = Pick<Account, "possible" | "text" | "weak">;
export const NOTHING_UNSURE: Unsure = { possible: [], text: [], weak: { possible: [], text: [] } };

export interface UsesRequest {
  readonly name: string;
  /** The file that defines it. */
  readonly home?: number;
  readonly resolved: Resolved;
  readonly unsure: Unsure;
  readonly showing: Showing;
  /** What the list is called. */
  readonly label: string;
  /** What to say of an empty list. With nothing, it is left out. */
  readonly none: string | undefined;
  /** Not every line that holds the name was read. */
  readonly isPartial: boolean;
  /** The call that lists every line. */
  readonly listAll: string;
  /** For a field or variable, to set its writes apart. */
  readonly isData?: boolean;
}

/** One list of all that uses a symbol or may: resolved uses, guesses, then text. */
export function usesSheet(graph: Graph, request: UsesRequest): Sheet {
  const { name, resolved, unsure, showing } = request;
  const sites = [...resolved.uses, ...unsure.possible];
  const rankOf = ({ doubt, within }: Site, position: number): number =>
    graph.roleOf(within) === "production"
      ? rankIn(doubt ? "possible" : "uses", position)
      : rankIn("otherUses", position + (doubt ? 6 : 0));
  const isWrite = ({ file, line }: Site): boolean =>
    writesTo(showing.sources(graph.paths[file]!)?.lines[line - 1] ?? "", name);
  const isSplit =
    request.isData && sites.every(({ file }) => showing.sources(graph.paths[file]!)) && sites.some(isWrite);
  const [writes, reads] = isSplit ? [sites.filter(isWrite), sites.filter((site) => !isWrite(site))] : [[], sites];
  // A definition's own file can only export it, which is no note on a use.
  const imports = resolved.imports.filter(({ file }) => file !== request.home);
  const reading = new Set(reads.map(({ file }) => file));
  const using = new Set(sites.map(({ file }) => file));
  const importsOnlyOfWriters = imports.filter(({ file }) => !reading.has(file));
  const readRows = siteRows(graph, reads, showing, rankOf, imports);
  const inText = textRows(graph, unsure.text, showing, (isCentral, at) => rankIn(isCentral ? "text" : "otherUses", at));
  return [
    {
      heading: (shown) => usesHeading(graph, request, shown),
      keep: request.none !== undefined,
      rows: isSplit ? [] : readRows,
      groups: [
        { heading: "writes:", rows: siteRows(graph, writes, showing, rankOf, importsOnlyOfWriters) },
        { heading: "reads:", rows: isSplit ? readRows : [] },
        { heading: "in text:", rows: inText },
        { rows: weakRows(graph, request) },
      ],
    },
    importSection(
      graph,
      resolved.imports.filter(({ file }) => file === request.home || !using.has(file)),
    ),
  ];
}

const importSection = (graph: Graph, imports: readonly Site[]): Section => ({
  heading: counted("imported or exported"),
  inline: ", ",
  rows: imports.map((site, at) => ({
    text: `${pathOf(graph, site.file)}:${site.line}`,
    rank: rankIn("imports", at),
    paths: [graph.paths[site.file]!],
  })),
});

function weakRows(graph: Graph, { name, unsure: { weak }, listAll }: UsesRequest): Row[] {
  const lines = [...weak.possible, ...weak.text];
  if (lines.length === 0) return [];
  const { count, names } = filesOf(graph, name, lines);
  const start = `? ${plural(lines.length, "weak match", "weak matches")} in ${count}`;
  return [
    {
      text: `${start} → ${listAll}`,
      detail: `${start}: ${names} → ${listAll}`,
      rank: rankIn("counts"),
      count: 0,
    },
  ];
}

function usesHeading(graph: Graph, { label, none, resolved, unsure, isPartial }: UsesRequest, shown: number): string {
  const { possible, text, weak } = unsure;
  const classes = Object.entries({
    resolved: resolved.uses.length,
    possible: possible.length + weak.possible.length,
    "in text": text.length + weak.text.length,
  }).filter(([, count]) => count > 0);
  const total = classes.reduce((sum, [, count]) => sum + count, 0);
  if (total === 0) return `${label}: ${none}${isPartial ? " in the files that were read" : ""}`;

  const files = new Set([
    ...[...resolved.uses, ...possible].map(({ file }) => graph.paths[file]),
    ...[...text, ...weak.possible, ...weak.text].map(({ path }) => path),
  ]).size;
  const split = total > resolved.uses.length ? classes.map(([kind, count]) => `${formatCount(count)} ${kind}`) : [];
  const size = [
    isPartial && "at least",
    plural(total, "site"),
    files > 1 && `in ${formatCount(files)} files`,
    split.length > 0 && `(${split.join(", ")})`,
  ];
  return `${label}: ${size.filter(Boolean).join(" ")}, ${howMany(shown, total, weak, isPartial)}`;
}

function howMany(shown: number, total: number, weak: Unsure["weak"], isPartial: boolean): string {
  const counted = weak.possible.length + weak.text.length;
  if (shown + counted < total || shown === 0 || isPartial) return `${formatCount(shown)} listed`;
  return counted > 0 ? "listed but for the weak matches" : "all listed";
}
