import { isWordsOnly } from "@fovea/rules";
import type { Comparison } from "./compare.ts";
import type { Leftover } from "./leftovers/index.ts";

/** `sound`: all was checked, and nothing found. `incomplete`: nothing is certainly broken, but not all was checked. */
export type Verdict = "broken" | "sound" | "incomplete";

/** A changed file, or submodule, whose two sides were not set against each other in full. */
export interface NotCompared {
  readonly path: string;
  readonly why:
    | "unknown-kind"
    | "parse-fault"
    | "old-parse-fault"
    | "too-large"
    | "unreadable"
    | "excluded"
    | "link"
    | "filter"
    | "submodule-moved"
    | "submodule-edited"
    | "not-fetched"
    | "forgotten";
  /** What the parser said, or the command that fetches the old side. */
  readonly detail?: string;
}

/** What a text search for a change's old names found. */
export interface Leftovers {
  readonly found: readonly Leftover[];
  /** Some names or files were left out of the search, since there were so many. */
  readonly isPartial: boolean;
}

export interface Doubts {
  readonly notCompared: readonly NotCompared[];
  readonly leftovers: Leftovers;
  /** Some use has not been checked against new types, or may lie in a file that was not read. */
  readonly hasUncheckedUses: boolean;
}

export function verdictOf({ breaks }: Comparison, { notCompared, leftovers, hasUncheckedUses }: Doubts): Verdict {
  if (breaks.some(({ doubt }) => doubt === undefined)) return "broken";
  const open = breaks.length + notCompared.length + leftovers.found.length;
  return open > 0 || leftovers.isPartial || hasUncheckedUses ? "incomplete" : "sound";
}

/** The changed files that were read around a fault, on either side, or only as words. */
export function filesWithFaults({ before, after, files }: Comparison): NotCompared[] {
  return files.flatMap(({ old, now }): NotCompared[] => {
    const [graph, file] = now >= 0 ? [after, now] : [before, old];
    if (isWordsOnly(graph.language(file))) return [{ path: graph.paths[file]!, why: "unknown-kind" }];
    const [earlier, fault] = [before.data.files.faults[old], after.data.files.faults[now]];
    if (fault) return [{ path: after.paths[now]!, why: "parse-fault", detail: fault.detail }];
    return earlier ? [{ path: after.paths[now] ?? before.paths[old]!, why: "old-parse-fault" }] : [];
  });
}
