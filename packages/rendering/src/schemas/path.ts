import type { Step } from "@fovea/anchors";
import type { Graph, NodeId } from "@fovea/graph";
import type { Access } from "@fovea/schemas";
import { hopRows, pathTitle } from "../anchors/path.ts";
import { doubted } from "../anchors/phrases.ts";
import { counted, DOUBT_WORDS, nameOf, sourceOf, spaced } from "../answers/phrases.ts";
import type { Sources } from "../answers/sites.ts";
import { line, type Sheet } from "../budget/sheet.ts";
import { statementAt } from "../source/ranges.ts";
import { at, shown } from "./phrases.ts";

export interface TablePath {
  readonly steps: readonly Step[];
  /** The code that the steps end at, and its line that touches the table. */
  readonly last: NodeId;
  readonly access: Access;
  /** Such as `table orders`. */
  readonly label: string;
  /** Further queries of its kind that the start leads to, the nearest first. */
  readonly others: readonly Access[];
}

/** A path whose last hop is a query. */
export function tablePathSheet(
  graph: Graph,
  { steps, last, access, label, others }: TablePath,
  sources: Sources,
): Sheet {
  const hops = hopRows(graph, steps, last, sources).map((row) =>
    row.nodes?.[0] === last ? { ...row, source: undefined } : row,
  );
  const number = 1 + hops.filter(({ text }) => !text.startsWith(" ")).length;
  const file = sources(graph.paths[access.file]!);
  const place = spaced(at(graph, access), `${access.writes ? "writes" : "reads"} ${shown(label)}`);
  const numbered = (text: string): string => `${number} ${doubted(text, access.doubt && DOUBT_WORDS[access.doubt])}`;
  const guesses = [...steps, access].filter(({ doubt }) => doubt).length;
  const query = {
    text: numbered(place),
    detail: file && numbered(spaced(place, sourceOf(file.lines[access.line - 1] ?? ""))),
    quote: file && { path: file.path, line: access.line, instead: numbered(place) },
    source: file && { file, pieces: [{ stage: "use", rank: -1, ranges: [statementAt(file, access.line)] } as const] },
    rank: 1,
    nodes: [graph.nodeAt(access.file, access.line)],
  };
  const further = others.map((other, position) => {
    const node = graph.nodeAt(other.file, other.line);
    return {
      text: `${other.doubt ? "? " : ""}${nameOf(graph, node)} ${at(graph, other)}`,
      rank: 2 + position,
      nodes: [node],
    };
  });
  return [
    line(pathTitle(graph, steps[0]?.from ?? last, shown(label), guesses)),
    { rows: [...hops, query] },
    { heading: counted("it also reaches"), inline: ", ", rows: further },
  ];
}
