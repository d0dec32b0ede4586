import { crossings, type Edge, type Graph, type NodeId, roleRank } from "@fovea/graph";
import type { Excerpt, SourceFile } from "../budget/excerpt.ts";
import { line, type Row, type Section, type Sheet } from "../budget/sheet.ts";
import { definitionExcerpt, isContainer, nameLineOf } from "../source/definitions.ts";
import { lineCountOf, linesRow } from "../source/lines.ts";
import { clip } from "../text/clip.ts";
import { listSome, plural } from "../text/count.ts";
import { oneLine, showPath } from "../text/escape.ts";
import { counted, lineList, linesOf, pathOf, quoted, roleMark } from "./phrases.ts";

/** The bodies that may follow a file's outline, and the share of the room that one may take. */
const BODIES = { most: 6, share: 1 / 2 };
/** More than the pieces of any one body, so that each is whole before the next starts. */
const RANKS_PER_BODY = 1000;

/** A file's text, and the tokens that are meant for it. */
export interface FileSource {
  readonly file: SourceFile;
  readonly room: number;
}

/** A file or a folder: what it defines, who uses it, and what it uses. */
export function filesSheet(graph: Graph, path: string, files: readonly number[], source?: FileSource): Sheet {
  const incoming = crossings(graph, files, "in");
  const arrivals = new Map<NodeId, number>();
  for (const [user, edges] of incoming)
    for (const { to } of graph.role(user) === "production" ? edges : []) arrivals.set(to, (arrivals.get(to) ?? 0) + 1);
  const isFile = graph.fileAt(path) >= 0;
  const neighbours = (heading: string, byFile: ReadonlyMap<number, Edge[]>, start: number): Section => ({
    heading: counted(heading),
    rows: [...byFile]
      .sort(([a, first], [b, second]) => roleRank(graph, a) - roleRank(graph, b) || second.length - first.length)
      .map(([file, edges], at) => {
        const names = [
          ...new Set(
            edges
              .filter(({ to }) => !["file", "field"].includes(graph.kind(to)))
              .map(({ to }) => clip(oneLine(graph.name(to)), 40)),
          ),
        ];
        // A template is named by a string, which no list of definitions leads to.
        const naming = edges.filter(
          (edge) => edge.file === file && edge.evidence === "convention" && graph.kind(edge.to) === "file",
        );
        const lines = [...new Set(naming.map((edge) => edge.line))].sort((a, b) => a - b);
        const text = pathOf(graph, file) + (lines.length > 0 ? `:${lineList(lines)}` : "") + roleMark(graph, file);
        return {
          text,
          detail: names.length > 0 ? `${text}  ${listSome(names, 3)}` : undefined,
          rank: start + 2.5 * at,
          nodes: [graph.fileNode(file)],
        };
      }),
  });
  return [
    ...(isFile ? fileOutline(graph, files[0]!, arrivals, source) : folderOutline(graph, path, files, arrivals)),
    neighbours("used by", incoming, 3),
    neighbours(
      "uses",
      new Map(
        [...crossings(graph, files, "out")].filter(([, edges]) =>
          edges.some(({ to, kind }) => graph.kind(to) !== "file" || kind !== "imports"),
        ),
      ),
      6,
    ),
  ];
}

function fileOutline(graph: Graph, file: number, arrivals: ReadonlyMap<NodeId, number>, source?: FileSource): Sheet {
  const node = graph.fileNode(file);
  const fault = graph.data.files.faults[file];
  const symbols = graph
    .symbolsOf(file)
    .filter(
      (symbol) => graph.kind(symbol) !== "field" && !(graph.has(symbol, "local") && graph.kind(symbol) === "method"),
    );
  const weight = (symbol: NodeId): number =>
    Math.log2(1 + (arrivals.get(symbol) ?? 0)) +
    Math.log2(1 + graph.endLine(symbol) - graph.line(symbol)) / 2 +
    2 * Number(graph.parent(symbol) === node) +
    Number(graph.has(symbol, "exported"));
  const ranks = new Map(symbols.toSorted((a, b) => weight(b) - weight(a)).map((symbol, at) => [symbol, 1 + at]));
  const isBody = (symbol: NodeId): boolean =>
    !graph.has(symbol, "local") &&
    graph.endLine(symbol) > graph.line(symbol) &&
    !(isContainer(graph, symbol) && graph.members(symbol).some((member) => graph.kind(member) !== "field"));
  const warmest = [...ranks.keys()].filter(isBody).slice(0, BODIES.most);
  const bodyOf = (symbol: NodeId): Excerpt | undefined => {
    if (!source || !warmest.includes(symbol)) return undefined;
    const body = definitionExcerpt(graph, symbol, source.file, source.room * BODIES.share, "use");
    const first = RANKS_PER_BODY * ranks.get(symbol)!;
    return { ...body, pieces: body.pieces.map((piece) => ({ ...piece, rank: first + piece.rank })) };
  };
  const rows = symbols.map((symbol): Row => {
    const [name, signature] = [
      clip(oneLine(graph.qualifiedName(symbol)), 80),
      clip(oneLine(graph.signature(symbol)), 120),
    ];
    const isNamed = name.split(".").every((part) => signature.includes(part));
    return {
      text: `:${linesOf(graph, symbol)} ${name}`,
      detail: `:${linesOf(graph, symbol)} ${isNamed ? "" : `${name}  `}${signature}`,
      quote: source && {
        path: source.file.path,
        line: nameLineOf(graph, symbol, source.file),
        instead: `:${linesOf(graph, symbol)} ${name}`,
      },
      source: bodyOf(symbol),
      rank: ranks.get(symbol)!,
      nodes: [symbol],
    };
  });
  return [
    {
      rows: [
        {
          text: `${pathOf(graph, file)}${roleMark(graph, file)}  ${graph.language(file)}, ${plural(graph.endLine(node), "line")}`,
          rank: 0,
          nodes: [node],
        },
      ],
    },
    ...(graph.doc(node) ? [line(`  ${quoted(graph.doc(node))}`, 1)] : []),
    ...(fault ? [line(`  not read in full: ${oneLine(fault.detail)}`)] : []),
    { heading: counted("defines"), rows },
    // With no body to choose, as in a template or in settings, the file starts at its top.
    { rows: source && warmest.length === 0 ? [linesRow(source.file, [1, lineCountOf(source.file)], "use")] : [] },
  ];
}

function folderOutline(
  graph: Graph,
  folder: string,
  files: readonly number[],
  arrivals: ReadonlyMap<NodeId, number>,
): Sheet {
  const weights = new Map(files.map((file) => [file, Math.log2(1 + graph.endLine(graph.fileNode(file)))]));
  for (const [node, count] of arrivals)
    weights.set(graph.fileOf(node), weights.get(graph.fileOf(node))! + Math.sqrt(count) / 4);
  const ordered = files.toSorted(
    (a, b) => roleRank(graph, a) - roleRank(graph, b) || weights.get(b)! - weights.get(a)!,
  );
  const rows = ordered.map((file, at): Row => {
    const text = pathOf(graph, file) + roleMark(graph, file);
    const top = graph
      .symbolsOf(file)
      .filter((symbol) => graph.parent(symbol) === graph.fileNode(file) && graph.has(symbol, "exported"));
    const names = top
      .sort((a, b) => (arrivals.get(b) ?? 0) - (arrivals.get(a) ?? 0))
      .slice(0, 3)
      .map((symbol) => clip(oneLine(graph.name(symbol)), 40));
    return { text: `${text}  ${names.join(", ")}`.trimEnd(), rank: 1 + at, nodes: [graph.fileNode(file)] };
  });
  return [
    line(`${showPath(folder || ".")}/  ${plural(files.length, "file")}`),
    { heading: counted("files, most used first"), rows },
  ];
}
