import { clip } from "../text/clip.ts";
import { escapeControls, showPath } from "../text/escape.ts";

/** A longer line is data, and is cut. */
const MAX_LINE = 300;

/** A file as it is now, with its secrets masked. */
export interface SourceFile {
  readonly path: string;
  readonly lines: readonly string[];
}

/** A first and a last line. */
export type LineRange = readonly [start: number, end: number];

/**
 * The order in which source gets the budget. `asked` comes before any finding, and the others after all of them.
 * `quote` is the one line that a row's `detail` holds, and `aside` is for tests and their like.
 */
export const STAGES = ["asked", "definition", "quote", "use", "context", "aside", "rest"] as const;
export type Stage = (typeof STAGES)[number];

/** Lines that are shown together or not at all. Keep it short: one that does not fit keeps out all that follow. */
export interface Piece {
  readonly stage: Stage;
  /** Orders the pieces of a stage. */
  readonly rank: number;
  readonly ranges: readonly LineRange[];
}

/** The source that may follow a row. */
export interface Excerpt {
  readonly file: SourceFile;
  readonly pieces: readonly Piece[];
  /** What a reader would take it to show in full. Whatever it lacks of this is named, as a range to ask for. */
  readonly whole?: LineRange | undefined;
  /** Its row names the range already, so a gap gets only a mark. */
  readonly marksGaps?: boolean;
}

/** What the reader has from earlier answers. */
export interface EarlierLines {
  readonly has: (file: SourceFile, line: number) => boolean;
  /** Says how to get them again. */
  readonly hint: string;
}

/** A line with its number and its own indentation, so that an edit can be written against it. */
function numberedLine({ lines }: SourceFile, line: number): string {
  const text = clip(lines[line - 1] ?? "", MAX_LINE);
  return text.trim() === "" ? `${line}` : `${line}\t${text.split("\t").map(escapeControls).join("\t")}`;
}

type Fate = "printed" | "above" | "earlier" | "folded";

/** Prints the excerpts of one answer in their order, and no line twice. */
export class ExcerptPrinter {
  /** By path. */
  readonly printed: Map<string, { readonly file: SourceFile; readonly lines: Set<number> }> = new Map();
  readonly #earlier: EarlierLines | undefined;

  constructor(earlier: EarlierLines | undefined) {
    this.#earlier = earlier;
  }

  has(path: string, line: number): boolean {
    return this.printed.get(path)?.lines.has(line) ?? false;
  }

  print({ file, whole, marksGaps }: Excerpt, pieces: readonly Piece[]): string[] {
    const wanted = new Set(pieces.flatMap(({ ranges }) => ranges.flatMap(linesIn)));
    const runs: { fate: Fate; start: number; end: number }[] = [];
    const extend = (fate: Fate, start: number, end: number): void => {
      if (end < start) return;
      if (runs.at(-1)?.fate === fate) runs.at(-1)!.end = end;
      else runs.push({ fate, start, end });
    };
    for (const line of [...wanted].sort((a, b) => a - b)) {
      extend("folded", (runs.at(-1)?.end ?? (whole?.[0] ?? line) - 1) + 1, line - 1);
      extend(this.#claim(file, line), line, line);
    }
    if (whole && runs.length > 0) extend("folded", runs.at(-1)!.end + 1, whole[1]);
    return runs.flatMap(({ fate, start, end }) => {
      if (fate === "printed") return linesIn([start, end]).map((line) => numberedLine(file, line));
      if (marksGaps && fate === "folded") return ["…"];
      // A pointer to one line costs more than it saves.
      if (fate === "above" && start === end && runs.length === 1) return [];
      // Elsewhere the numbers show the gap.
      return whole || marksGaps ? [this.#gapLine(file, fate, `${start}-${end}`)] : [];
    });
  }

  #claim(file: SourceFile, line: number): Fate {
    if (this.has(file.path, line)) return "above";
    if (this.#earlier?.has(file, line)) return "earlier";
    if (!this.printed.has(file.path)) this.printed.set(file.path, { file, lines: new Set() });
    this.printed.get(file.path)!.lines.add(line);
    return "printed";
  }

  #gapLine({ path }: SourceFile, fate: Fate, range: string): string {
    const [first, last] = range.split("-");
    const subject = first === last ? `line ${first} is` : `lines ${range} are`;
    if (fate === "above") return `… ${subject} above`;
    if (fate === "earlier") return `… ${subject} as shown earlier (${this.#earlier!.hint})`;
    return `… folded: ${showPath(path)}:${range}`;
  }
}

const linesIn = ([start, end]: LineRange): number[] => Array.from({ length: end - start + 1 }, (_, at) => start + at);
