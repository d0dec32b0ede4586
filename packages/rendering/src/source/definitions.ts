import type { Graph, NodeId } from "@fovea/graph";
import { holdsWord } from "@fovea/search";
import type { Excerpt, LineRange, Piece, SourceFile, Stage } from "../budget/excerpt.ts";
import { costOf, piecesOf } from "./ranges.ts";

/** Of a function that must be folded, this share of what is shown is its start. */
const HEAD_SHARE = 0.75;
/** Annotations may come between a definition's first line and its name. */
const MAX_HEADER = 20;
/** A decorator, an annotation or an attribute on a line of its own. */
const ANNOTATION = /^\s*(?:@[\w.]+(?:\(.*\))?|#?\[[A-Za-z].*\])\s*$/;
const MEMBERS_PER_PIECE = 4;
/** A class up to this many times its room is shown whole after all, if nothing else wants the budget. */
const NEARLY_FITS = 2;

export const isContainer = (graph: Graph, node: NodeId): boolean =>
  ["class", "interface", "type", "table", "module"].includes(graph.kind(node));

export const lineRangeOf = (graph: Graph, node: NodeId): LineRange => [graph.line(node), graph.endLine(node)];

/** The line on which a definition's name is written. */
export function nameLineOf(graph: Graph, node: NodeId, { lines }: SourceFile): number {
  const [start, end] = lineRangeOf(graph, node);
  const header = lines.slice(start - 1, Math.min(end, start + MAX_HEADER));
  const name = graph.name(node);
  const at = header.findIndex((text) => holdsWord(text, name) && !ANNOTATION.test(text));
  return start + Math.max(0, at);
}

/**
 * A definition's body. About `room` tokens of it come at `stage`: all of a short one, the outline of a long class, and
 * the two ends of a long function, whose middle takes what is left at the very end.
 */
export function definitionExcerpt(
  graph: Graph,
  node: NodeId,
  file: SourceFile,
  room: number,
  stage: Stage = "definition",
): Excerpt {
  const whole: LineRange = [withAnnotations(file, graph.line(node)), graph.endLine(node)];
  if (costOf(file, whole) <= room) return { file, whole, pieces: piecesOf(whole, stage) };
  const members = graph.members(node).filter((member) => graph.fileOf(member) === graph.fileOf(node));
  if (isContainer(graph, node) && members.length > 1) {
    const all: Piece[] = costOf(file, whole) <= NEARLY_FITS * room ? [{ stage: "rest", rank: 0, ranges: [whole] }] : [];
    return { file, pieces: [...outline(graph, node, members, file, stage), ...all] };
  }

  const [start, end] = whole;
  let [headEnd, tailStart] = [start, end];
  for (let left = room * HEAD_SHARE; left > 0 && headEnd < end; headEnd++) left -= costOf(file, [headEnd, headEnd]);
  for (let left = room * (1 - HEAD_SHARE); left > 0 && tailStart > headEnd + 1; tailStart--)
    left -= costOf(file, [tailStart, tailStart]);
  const head = piecesOf([start, headEnd], stage);
  const tail = piecesOf([Math.max(tailStart, headEnd + 1), end], stage, head.length);
  return { file, whole, pieces: [...head, ...tail, ...piecesOf([headEnd + 1, tailStart - 1], "rest")] };
}

function withAnnotations({ lines }: SourceFile, line: number): number {
  let start = line;
  while (line - start < MAX_HEADER && ANNOTATION.test(lines[start - 2] ?? "")) start--;
  return start;
}

/** The type's own header, and the line that names each member. */
function outline(graph: Graph, node: NodeId, members: readonly NodeId[], file: SourceFile, stage: Stage): Piece[] {
  const names = members.map((member) => nameLineOf(graph, member, file)).sort((a, b) => a - b);
  const pieces: Piece[] = [
    { stage, rank: 0, ranges: [[withAnnotations(file, graph.line(node)), nameLineOf(graph, node, file)]] },
  ];
  for (let at = 0; at < names.length; at += MEMBERS_PER_PIECE)
    pieces.push({
      stage,
      rank: pieces.length,
      ranges: names.slice(at, at + MEMBERS_PER_PIECE).map((line) => [line, line]),
    });
  return pieces;
}
