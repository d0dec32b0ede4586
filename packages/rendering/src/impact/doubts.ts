import { groupBy } from "@fovea/graph";
import type { Leftover, NotCompared, OldName, Verdict } from "@fovea/impact";
import { lineList, quoted, sourceOf } from "../answers/phrases.ts";
import { line, type Row, type Section } from "../budget/sheet.ts";
import { clip } from "../text/clip.ts";
import { formatCount, plural } from "../text/count.ts";
import { oneLine, showPath } from "../text/escape.ts";

/** As many lines as `lineList` prints. */
const LINES_PER_ROW = 8;
const FILES_PER_ROW = 4;
const FILES_PER_NAME = 3;
const MAX_DETAIL = 100;

export const VERDICT_WORDS: Readonly<Record<Exclude<Verdict, "broken">, string>> = {
  sound: "checked, no break found",
  incomplete: "not fully checked",
};

export function describeVerdict(verdict: Verdict | undefined, brokenLines: number): string {
  if (verdict === undefined) return "a supposed change";
  return verdict === "broken" ? `${plural(brokenLines, "line")} broken` : VERDICT_WORDS[verdict];
}

export const NO_HISTORY_NOTE: Section = line(
  "git cannot read past commits here, so history adds nothing to this answer",
);

const WHY_NOT_COMPARED: Readonly<Record<NotCompared["why"], string>> = {
  "unknown-kind": "fovea does not read this kind of file",
  "parse-fault": "does not parse",
  "old-parse-fault": "its old side does not parse",
  "too-large": "too large",
  unreadable: "cannot be read",
  excluded: "left out of the map",
  link: "a symbolic link",
  filter: "git stores it through a filter",
  "submodule-moved": "a submodule at another commit",
  "submodule-edited": "a submodule with uncommitted work; run impact inside it",
  "not-fetched": "this partial clone lacks its old side; to fetch it, run",
  forgotten: "the cache lost what it held before",
};

/** `LABEL (3):`, or `LABEL (3 of 9):` for part of a list. */
export const totalled =
  (label: string) =>
  (shown: number, all: number): string =>
    `${label} (${shown < all ? `${formatCount(shown)} of ` : ""}${formatCount(all)}):`;

const falling = (rank: number, position: number): number => rank + position / (position + 1);

/** Files by the reason why they were not compared. Every reason gets a row before any gets a second. */
export function notComparedSection(files: readonly NotCompared[], rank: number): Section {
  const reasonOf = ({ why, detail }: NotCompared): string =>
    WHY_NOT_COMPARED[why] + (detail ? `: ${clip(oneLine(detail), MAX_DETAIL)}` : "");
  const rows = [...groupBy(files, reasonOf)].flatMap(([reason, some]) =>
    inChunks(some, FILES_PER_ROW).map((chunk, at): Row => ({
      text: `${chunk.map(({ path }) => showPath(path)).join(", ")}  (${reason})`,
      rank: falling(rank, at),
      count: chunk.length,
    })),
  );
  return { heading: totalled("not compared"), rows };
}

export function describeOldName({ name, of, how, owner, newName, path }: OldName): string {
  const named = clip(oneLine(owner ? `${owner}.${name}` : name), MAX_DETAIL);
  const subject = of === "file" ? showPath(path) : of === "table" || of === "column" ? `${of} ${named}` : named;
  if (how === "removed" && (of === "table" || of === "column")) return `${subject} is dropped by ${showPath(path)}`;
  if (how === "arguments") return `${subject} takes other arguments`;
  if (how === "unexported") return `${subject} is no longer exported`;
  if (how === "moved") return `${subject} moved to ${showPath(newName!)}`;
  if (how === "renamed") return `${subject} is now ${showPath(newName!)}`;
  return of === "file" ? `${subject} was deleted` : `${subject} was removed from ${showPath(path)}`;
}

/** The lines that probably still mean an old name. Every name gets a row before any gets a second. */
export function leftoverSection(leftovers: readonly Leftover[], rank: number): Section {
  const rows = leftovers.flatMap(({ old, likely }) =>
    [...groupBy(likely, ({ path }) => path).values()]
      .flatMap((inFile) => inChunks(inFile, LINES_PER_ROW))
      .map((chunk, at): Row => {
        const lead = at === 0 ? `${describeOldName(old)}; still written at\n    ` : "  ";
        const text = `${lead}${showPath(chunk[0]!.path)}:${lineList(chunk.map((one) => one.line))}`;
        return { text, detail: `${text}  ${sourceOf(chunk[0]!.text)}`, rank: falling(rank, at), count: chunk.length };
      }),
  );
  return { heading: totalled("still in text"), rows };
}

/** The other lines, as a count for each name. */
export function unlikelySection(leftovers: readonly Leftover[], rank: number): Section {
  const rows = leftovers
    .filter(({ unlikely }) => unlikely.length > 0)
    .sort((a, b) => a.unlikely.length - b.unlikely.length)
    .map(({ old, unlikely }, at): Row => {
      const places = [...groupBy(unlikely, ({ path }) => path)].map(
        ([path, [first]]) => `${showPath(path)}:${first!.line}`,
      );
      // Two examples out of many would be arbitrary.
      const where = places.length > FILES_PER_NAME ? ` in ${plural(places.length, "file")}` : `: ${places.join(", ")}`;
      const text = `${quoted(old.name, MAX_DETAIL)}  ${plural(unlikely.length, "line")}${where}`;
      return { text, rank: falling(rank, at), extra: at >= FILES_PER_ROW };
    });
  return { heading: totalled("old names that probably mean something else here"), rows };
}

const inChunks = <Item>(items: readonly Item[], size: number): Item[][] =>
  items.flatMap((_, at) => (at % size === 0 ? [items.slice(at, at + size)] : []));
