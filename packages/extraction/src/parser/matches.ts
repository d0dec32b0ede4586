import { SEPARATOR, SYNTAX_ERROR } from "./compile-rules.ts";

/** One node that a rule matched. ast-grep's compact output has lines but no columns. */
export interface Match {
  /** The rule's position in its pack, or -1 for a syntax error. */
  readonly rule: number;
  readonly line: number;
  readonly endLine: number;
  /** The start of the node's text, then of each part's; "" for a part that is absent. */
  readonly captures: readonly string[];
}

const FILE = /^::warning file=(?:\.[\\/])?(\d+)\.\w+,/;
const PLACE = /line=(\d+),endLine=(\d+),title=[\w-]*-(\w+)::/y;
const NEWLINE = 10;

/**
 * Splits `scan --format github` output for files staged as `<number>.<extension>`, by that number. A file's lines stay
 * bytes until it is read, so that a batch's matches are never all in memory.
 */
export function splitReports(output: Uint8Array): Map<number, Uint8Array[]> {
  const bytes = Buffer.from(output.buffer, output.byteOffset, output.length);
  const reports = new Map<number, Uint8Array[]>();
  const nextLine = (at: number): number => bytes.indexOf(NEWLINE, at) + 1 || bytes.length;
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    const [prefix, file] = FILE.exec(bytes.toString("latin1", start, start + 64)) ?? [];
    end = nextLine(start);
    if (prefix === undefined) continue;
    // The lines of one file follow each other, and differ from another's in their number.
    for (let same = true; same && end < bytes.length; end = same ? nextLine(end) : end)
      for (let at = prefix.length - 1; same && at >= 0; at--) same = bytes[end + at] === bytes[start + at];
    if (!reports.get(Number(file))?.push(bytes.subarray(start, end)))
      reports.set(Number(file), [bytes.subarray(start, end)]);
  }
  return reports;
}

/** The matches in one file's report. */
export function readMatches(report: readonly Uint8Array[]): Match[] {
  const text = Buffer.concat(report).toString();
  const matches: Match[] = [];
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    end = text.indexOf("\n", start);
    if (end < 0) end = text.length;
    PLACE.lastIndex = text.indexOf(",", start) + 1;
    const place = PLACE.exec(text);
    if (!place) continue;
    const message = text.slice(PLACE.lastIndex, end);
    const captures = (message.includes("%") ? unescape(message) : message).split(SEPARATOR);
    matches.push({
      rule: place[3] === SYNTAX_ERROR ? -1 : Number(place[3]),
      line: Number(place[1]),
      endLine: Number(place[2]),
      captures,
    });
  }
  return matches;
}

function unescape(text: string): string {
  const lines = text.replaceAll("%0A", "\n");
  return lines.includes("%") ? lines.replaceAll("%0D", "\r").replaceAll("%25", "%") : lines;
}
