import type { LineRange, Piece, SourceFile, Stage } from "../budget/excerpt.ts";

const LINES_PER_PIECE = 6;
/** No budget has room for more. */
const MAX_PIECES = 1000;
/** To share a budget out, a guess will do. The fitter counts exactly. */
const TOKENS = { perLine: 3, perCharacter: 1 / 4 };
/** A statement is followed this many lines to its closing bracket. */
const MAX_STATEMENT = 8;
/** Such a line tells nothing at the edge of a passage. */
const IDLE = /^[\s)\]};,]*$|^\s*end$/;

/** About how many tokens some lines take. */
export function costOf({ lines }: SourceFile, [start, end]: LineRange): number {
  let cost = 0;
  for (let at = start - 1; at < end; at++)
    cost += TOKENS.perLine + (lines[at]?.trim().length ?? 0) * TOKENS.perCharacter;
  return cost;
}

/** A range in short pieces, to be admitted from its top. */
export function piecesOf([start, end]: LineRange, stage: Stage, firstRank = 0): Piece[] {
  const length = Math.min(MAX_PIECES, Math.ceil((end - start + 1) / LINES_PER_PIECE));
  return Array.from({ length }, (_, at) => {
    const first = start + at * LINES_PER_PIECE;
    return { stage, rank: firstRank + at, ranges: [[first, Math.min(end, first + LINES_PER_PIECE - 1)]] };
  });
}

/** A line with those that close the round brackets it opens, if they are near. */
export function statementAt({ lines }: SourceFile, line: number): LineRange {
  let depth = 0;
  for (let end = line; end < line + MAX_STATEMENT && end <= lines.length; end++) {
    const text = lines[end - 1]!;
    depth += text.split("(").length - text.split(")").length;
    if (depth <= 0) return [line, end];
  }
  return [line, line];
}

/** A statement with up to `margin` lines on each side, inside `bounds`. */
export function around(file: SourceFile, line: number, margin: number, bounds: LineRange): LineRange {
  const [, last] = statementAt(file, line);
  let start = Math.min(line, Math.max(bounds[0], line - margin));
  let end = Math.max(last, Math.min(bounds[1], file.lines.length, last + margin));
  while (start < line && IDLE.test(file.lines[start - 1]!)) start++;
  while (end > last && IDLE.test(file.lines[end - 1]!)) end--;
  return [start, end];
}
