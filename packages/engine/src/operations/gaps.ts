import type { Tally } from "@fovea/discovery";
import { languageOf } from "@fovea/extraction";
import { formatCount, line, plural, type Sheet, showPath } from "@fovea/rendering";
import { packOf } from "@fovea/rules";
import type { Snapshot } from "../indexing/root-index.ts";
import type { FoundLines } from "./occurrences.ts";

/** Some files whose code the graph does not have, or not all of. */
export interface Gap extends Tally {
  readonly reason: string;
}

/** What is missing from the graph. `concerns` narrows the files with faults to those that matter to an answer. */
export function gapsOf(
  { graph, discovery, unreadable }: Snapshot,
  concerns: (file: number) => boolean = () => true,
): Gap[] {
  const { excluded, closedBoundaries } = discovery.coverage;
  const listed = (paths: readonly string[]): Tally => ({ count: paths.length, examples: paths.slice(0, 10) });
  const faulty = (reason: string): Tally =>
    listed(
      Object.entries(graph.data.files.faults).flatMap(([file, fault]) =>
        fault.reason === reason && concerns(Number(file)) ? [graph.paths[Number(file)]!] : [],
      ),
    );
  const tallies: Record<string, Tally> = {
    "past the file limit": excluded["over-cap"],
    "not walked": excluded["not-walked"],
    "failed to parse": faulty("parser-failed"),
    "read around syntax errors": faulty("syntax-error"),
    "read in part": faulty("misread"),
    malformed: faulty("malformed"),
    "too large": excluded.oversized,
    unreadable: {
      count: excluded.unreadable.count + unreadable.length,
      examples: [...excluded.unreadable.examples, ...unreadable].slice(0, 10),
    },
    "outside the sparse checkout": listed(
      excluded.sparse.count === 0
        ? []
        : [...discovery.exclusions].flatMap(([path, why]) =>
            why === "sparse" && (path.endsWith("/") || languageOf(path)) ? [path] : [],
          ),
    ),
    "nested and not entered": closedBoundaries,
  };
  return Object.entries(tallies).flatMap(([reason, tally]) => (tally.count > 0 ? [{ reason, ...tally }] : []));
}

/** `2 files too large (a.js, +1 more)`. */
export function describeGap({ reason, count, examples }: Gap, named: number): string {
  const things = reason.startsWith("nested")
    ? plural(count, "repository", "repositories")
    : plural(count, reason === "not walked" ? "folder" : "file");
  const names = examples.slice(0, named).map(showPath);
  if (count > names.length && names.length > 0) names.push(`+${formatCount(count - names.length)} more`);
  return `${things} ${reason}${names.length > 0 ? ` (${names.join(", ")})` : ""}`;
}

/** A gap of data files hides no code, and one of another `family` of languages hides none of that family's. */
export function mayHideCode({ reason, count, examples }: Gap, family?: string): boolean {
  const isCode = (path: string): boolean => {
    const language = languageOf(path);
    const pack = packOf(language ?? "");
    return family === undefined ? pack !== undefined : (pack?.family ?? language) === family;
  };
  return (
    count > examples.length ||
    /nested|walked/.test(reason) ||
    examples.some((path) => path.endsWith("/") || isCode(path))
  );
}

/** The closing line of an answer that these gaps could change, if there are any. */
export const gapNote = (gaps: readonly Gap[], lead = "may be incomplete"): Sheet =>
  gaps.length > 0 ? [line(`${lead}: ${gaps.map((gap) => describeGap(gap, 1)).join("; ")}`)] : [];

/** The gaps of which nothing at all was read, so without the files that were read around a fault. */
export const unreadGapsOf = (snapshot: Snapshot): Gap[] =>
  gapsOf(snapshot, (file) => snapshot.graph.data.files.faults[file]?.reason === "parser-failed");

/** What a search of the text could not look into. It needs no parser, so a fault or a limit of the index hides nothing. */
export function unsearchedGaps(snapshot: Snapshot, { passedOver, unsearched }: FoundLines): Gap[] {
  const unlisted = gapsOf(snapshot, () => false).filter(({ reason }) => /nested|walked|sparse/.test(reason));
  return [
    ...unlisted,
    { reason: "unreadable or too large", count: unsearched.length, examples: unsearched },
    { reason: "left unread, as the matches are so many", count: passedOver, examples: [] },
  ].filter(({ count }) => count > 0);
}

export const unreadCodeNote = (snapshot: Snapshot): Sheet =>
  gapNote(unreadGapsOf(snapshot).filter((gap) => mayHideCode(gap)));
