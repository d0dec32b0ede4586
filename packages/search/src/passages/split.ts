import type { Graph, NodeId, NodeKind } from "@fovea/graph";

/** In lines. A longer stretch of one definition is cut, at the best place between these two lengths. */
const LENGTH = { least: 6, most: 16 };
/** A local or a field is a place of its own from this many lines. */
const LEAST_MINOR = 5;
/** A cut after an empty line is as good as one that is this many columns further out. */
const BLANK_COLUMNS = 6;
const PREAMBLE = /^\s*(?:\/[/*]|\*|# |@|#?\[)/;
const COMMENT_LINE = /^\s*(?:\/[/*]|\*|#(?:\s|$))/;
const LICENCE = /copyright (?:\(c\)|©|\d)|licensed (?:under|to)|SPDX-License/i;
const CLOSER = /^\s*(?:[)\]}.]|<\/|end\b|else\b)/;
const WORDLESS = /^[^\p{L}\d]*$|^\s*end\s*$/u;

/** A few lines that belong together: a short definition, part of a long one, or text between definitions. */
export interface Stretch {
  /** The innermost definition around it, or the file. */
  readonly node: NodeId;
  readonly start: number;
  readonly end: number;
}

/** Cuts a file into stretches, in order. Only its licence and lines without a word are left out. */
export function splitFile(graph: Graph, file: number, lines: readonly string[], kind?: NodeKind): Stretch[] {
  const owners = ownersOf(graph, file, lines, kind);
  const stretches: Stretch[] = [];
  for (let first = licenceLength(lines) + 1, last = first; first <= lines.length; first = ++last) {
    while (last < lines.length && owners[last + 1] === owners[first]) last++;
    for (let start = first; start <= last;) {
      if (lines[start - 1]!.trim() === "") {
        start++;
        continue;
      }
      const next = nextCut(lines, start, last);
      let end = next - 1;
      while (lines[end - 1]!.trim() === "") end--;
      if (!lines.slice(start - 1, end).every((text) => WORDLESS.test(text)))
        stretches.push({ node: owners[first]!, start, end });
      start = next;
    }
  }
  return stretches;
}

/** The lines of the comment that opens a file, if it is a licence. */
function licenceLength(lines: readonly string[]): number {
  const length = lines.findIndex((text) => !COMMENT_LINE.test(text));
  return length > 0 && lines.slice(0, length).some((text) => LICENCE.test(text)) ? length : 0;
}

/** Whether a reader would be sent to this definition, and not to the one around it. */
function isDestination(graph: Graph, node: NodeId, kind: NodeKind | undefined): boolean {
  if (kind) return graph.kind(node) === kind;
  const isMinor = graph.has(node, "local") || ["field", "element", "name"].includes(graph.kind(node));
  return !graph.has(node, "assigned") && (!isMinor || graph.endLine(node) - graph.line(node) + 1 >= LEAST_MINOR);
}

/** By line. A definition has the comments and annotations above it. */
function ownersOf(graph: Graph, file: number, lines: readonly string[], kind: NodeKind | undefined): Uint32Array {
  const owners = new Uint32Array(lines.length + 1).fill(graph.fileNode(file));
  // A parent comes before its members, so the innermost definition is the last to claim a line.
  for (const node of graph.symbolsOf(file)) {
    if (!isDestination(graph, node, kind)) continue;
    let start = graph.line(node);
    const around = owners[start];
    while (owners[start - 1] === around && PREAMBLE.test(lines[start - 2] ?? "")) start--;
    owners.fill(node, start, graph.endLine(node) + 1);
  }
  return owners;
}

/** The line on which the next stretch starts: one that opens something, as far out as may be. */
function nextCut(lines: readonly string[], start: number, last: number): number {
  if (last - start < LENGTH.most) return last + 1;
  const latest = Math.min(start + LENGTH.most, last + 1 - LENGTH.least);
  let [best, leastDepth] = [latest, Infinity];
  for (let line = start + LENGTH.least; line <= latest; line++) {
    const text = lines[line - 1]!;
    if (text.trim() === "" || CLOSER.test(text)) continue;
    const depth = text.search(/\S/) - (lines[line - 2]!.trim() === "" ? BLANK_COLUMNS : 0);
    if (depth <= leastDepth) [best, leastDepth] = [line, depth];
  }
  return best;
}
