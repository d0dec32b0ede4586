import { groupBy, hierarchyOf } from "@fovea/graph";
import type { Break, BreakCause, BreakDoubt, Comparison } from "@fovea/impact";
import {
  lineList,
  nameOf,
  pathOf,
  quoted,
  rangeOf,
  roleMark,
  type SourceLines,
  sourceOf,
  spaced,
} from "../answers/phrases.ts";
import type { Row } from "../budget/sheet.ts";
import { clip } from "../text/clip.ts";
import { listSome } from "../text/count.ts";
import { oneLine, showPath } from "../text/escape.ts";

const MAX_SIGNATURE = 160;
/** As many lines as `lineList` prints. */
const LINES_PER_ROW = 8;

/** Why a break is marked with a `?`. */
export const BREAK_DOUBT_WORDS: Readonly<Record<BreakDoubt, string>> = {
  "type-unknown": "type not certain",
  "syntax-error": "a file has a syntax error",
  "defined-elsewhere": "may be defined another way",
  dynamic: "may be allowed at run time",
  "unchecked-language": "not provable in this language",
  "not-built-here": "may build against a release",
  "call-unclear": "its arguments may still fit",
  "base-unknown": "an unknown base may have it",
  "use-unproven": "may never be used as one",
  "request-unclear": "may ask for something else",
  "registration-unclear": "may be registered another way",
};

const UNKNOWN_WORDS = {
  module: "no indexed file is the module",
  export: "its module does not define",
  member: "its receiver's type has no",
  name: "nothing in scope defines",
  declaration: "nothing in the repository declares",
  layout: "no layout shows the block",
};

/** What happened, as a sentence that the lines which no longer fit can follow. */
export function describeCause({ before, after }: Comparison, cause: BreakCause): string {
  const signatureOf = (node: number): string => clip(oneLine(after.signature(node)), MAX_SIGNATURE);
  switch (cause.is) {
    case "gone": {
      const { old, now } = cause;
      const name = nameOf(before, old);
      if (before.kind(old) === "file")
        return `${pathOf(before, before.fileOf(old))} was ${now === undefined ? "deleted" : `moved to ${rangeOf(after, now)}`}; still used at`;
      if (now === undefined) return `${name} was removed from ${pathOf(before, before.fileOf(old))}; still used at`;
      return before.name(old) === after.name(now)
        ? `${name} moved to ${rangeOf(after, now)}; still sought in its old place at`
        : `${name} is now ${nameOf(after, now)} (${rangeOf(after, now)}); the old name is still used at`;
    }
    case "out-of-reach": {
      const place = rangeOf(after, cause.now);
      return `${after.kind(cause.now) === "file" ? place : `${nameOf(after, cause.now)} (${place})`} can no longer be reached as written at`;
    }
    case "arguments":
      return `${nameOf(after, cause.now)} (${rangeOf(after, cause.now)}) is now \`${signatureOf(cause.now)}\`; the arguments do not fit at`;
    case "miscalled":
      return `${nameOf(after, cause.now)} (${rangeOf(after, cause.now)}) is \`${signatureOf(cause.now)}\`; the arguments do not fit at`;
    case "unknown":
      return `${cause.home === undefined ? UNKNOWN_WORDS[cause.lacks] : `${showPath(cause.home)} does not define`} ${quoted(cause.name, 80)}, which is named at`;
    case "lacks": {
      const model = hierarchyOf(after, cause.member, "down").find(
        (node) => after.roleOf(node) === "production" && !after.has(node, "abstract"),
      );
      const example = model === undefined ? "" : `, implemented at ${rangeOf(after, model)}`;
      return `${nameOf(after, cause.member)} (${rangeOf(after, cause.member)}) is required${example}, and missing from`;
    }
    case "differs":
      return `${nameOf(after, cause.member)} (${rangeOf(after, cause.member)}) is \`${signatureOf(cause.member)}\`, unlike`;
    case "key":
      return `${nameOf(after, cause.now)} (${rangeOf(after, cause.now)}) has lost the key ${quoted(cause.name, 80)}; still read at`;
    case "case":
      return `${nameOf(after, cause.now)} (${rangeOf(after, cause.now)}) is a new case, which has no arm at`;
    case "anchor":
      return `${clip(oneLine(cause.id), MAX_SIGNATURE)} is no longer served; still requested at`;
  }
}

/**
 * Breaks as rows: each cause, then its lines by file. Ranks lie between `rank` and `rank + 1`, and when not all fit,
 * every cause gets a line before any gets a second.
 */
export function breakRows(comparison: Comparison, breaks: readonly Break[], rank: number, source?: SourceLines): Row[] {
  const { after } = comparison;
  const rowsOf = (some: readonly Break[]): Break[][] =>
    [...groupBy(some, ({ file, doubt }) => `${file} ${doubt}`).values()].flatMap((inFile) => {
      inFile.sort((a, b) => a.line - b.line);
      return inFile.flatMap((_, at) => (at % LINES_PER_ROW === 0 ? [inFile.slice(at, at + LINES_PER_ROW)] : []));
    });
  return [...groupBy(breaks, ({ cause }) => JSON.stringify(cause)).values()].flatMap((ofCause) =>
    rowsOf(ofCause).map((group, turn): Row => {
      const { file, line, cause, doubt } = group[0]!;
      const within = [...new Set(group.map((one) => one.within))].filter((node) => after.kind(node) !== "file");
      const place = `${doubt ? "? " : ""}${pathOf(after, file)}:${lineList(group.map((one) => one.line))}${roleMark(after, file)}`;
      const names = listSome(
        within.map((node) => nameOf(after, node)),
        2,
      );
      const note = doubt ? `[${BREAK_DOUBT_WORDS[doubt]}]` : "";
      const written = group.length === 1 && cause.is !== "lacks" ? source?.(file, line) : undefined;
      // The cause shares the first row, so that a cut never leaves it without a line.
      const lead = turn === 0 ? `${describeCause(comparison, cause)}\n    ` : "  ";
      return {
        text: lead + spaced(place, names, note),
        detail: written && lead + spaced(place, names, sourceOf(written), note),
        rank: rank + turn / (turn + 1),
        count: group.length,
        nodes: within.length > 0 ? within : [after.fileNode(file)],
      };
    }),
  );
}
