import type { Boundary } from "./boundaries.ts";

/** Enough to recognise a pattern; the counters beside them are exact. */
const MAX_EXAMPLES = 10;

const EXCLUSIONS = [
  "unsupported",
  /** By a `.gitignore` met in a walk. Git does not list what it ignores, so in git this counts nothing. */
  "ignored",
  /** A dependency or cache folder met in a walk. */
  "dependency",
  "fovea-ignore",
  /** A page that `fovea view` wrote. */
  "view-page",
  "oversized",
  "symlink",
  /** A FIFO, a socket or a device. */
  "special",
  /** Tracked, but gone from the work tree. */
  "deleted",
  /** Tracked, but outside the sparse checkout. */
  "sparse",
  "unreadable",
  "over-cap",
  /** A folder that a walk had no budget left to enter. How many files it holds is unknown. */
  "not-walked",
] as const;

export type Exclusion = (typeof EXCLUSIONS)[number];

/** A whole folder that was left out counts once, and its example ends with a slash. */
export interface Tally {
  readonly count: number;
  readonly examples: readonly string[];
}

export interface Coverage {
  readonly source: "git" | "walk";
  /** `partial`: some source could not be taken in. `truncated`: a cap cut the list short. */
  readonly state: "complete" | "partial" | "truncated";
  /** `included` plus every count in `excluded`. */
  readonly listed: number;
  readonly included: number;
  readonly excluded: Readonly<Record<Exclusion, Tally>>;
  /** The top-level folders that lost most to the file cap; "" is the root's own files. */
  readonly overCapFolders: readonly { readonly folder: string; readonly count: number }[];
  readonly closedBoundaries: Tally;
}

export function summarize(
  source: Coverage["source"],
  included: number,
  exclusions: ReadonlyMap<string, Exclusion>,
  boundaries: readonly Boundary[],
): Coverage {
  const paths = new Map<Exclusion, string[]>(EXCLUSIONS.map((reason) => [reason, []]));
  for (const [path, reason] of exclusions) paths.get(reason)?.push(path);
  const excluded = Object.fromEntries([...paths].map(([reason, all]) => [reason, tally(all)])) as Coverage["excluded"];
  const any = (...reasons: Exclusion[]): boolean => reasons.some((reason) => excluded[reason].count > 0);
  const stateBelowCaps = any("unreadable", "oversized", "sparse") ? "partial" : "complete";
  return {
    source,
    state: any("over-cap", "not-walked") ? "truncated" : stateBelowCaps,
    listed: included + exclusions.size,
    included,
    excluded,
    overCapFolders: largestFolders(paths.get("over-cap") ?? []),
    closedBoundaries: tally(boundaries.filter(({ state }) => state !== "open").map(({ path }) => path)),
  };
}

const tally = (paths: string[]): Tally => ({ count: paths.length, examples: paths.sort().slice(0, MAX_EXAMPLES) });

function largestFolders(paths: readonly string[]): Coverage["overCapFolders"] {
  const counts = new Map<string, number>();
  for (const path of paths) {
    const folder = path.slice(0, Math.max(0, path.indexOf("/")));
    counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  const folders = Array.from(counts, ([folder, count]) => ({ folder, count }));
  return folders.sort((a, b) => b.count - a.count).slice(0, MAX_EXAMPLES);
}
