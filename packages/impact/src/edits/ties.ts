import { type Edge, folderOf, type Graph, groupBy } from "@fovea/graph";
import type { DiffEvidence, Echo } from "./evidence.ts";
import { strengthOf } from "./lacks.ts";
import type { Place } from "./places.ts";

/** What each signal adds to the log odds that a real change also needs a file. See `WEIGHTS` in `review.ts`. */
const WEIGHT = { names: 1.9, used: 0.55, newlyUsed: 1.1, folder: 1.7, siblings: 1.4 };
/** Votes count by their logarithm from about this many. */
const VOTE_SCALE = 1 / 20;
/** A file with fewer votes, or a weaker place, is not listed for that alone. */
const LEAST = { votes: 0.02, strength: 0.4 };

/** How the lines of a diff tie a file to it. */
export interface DiffTie {
  readonly score: number;
  /** It is worth listing for this alone. */
  readonly isEnough: boolean;
  readonly echo: Echo | undefined;
  readonly place: Place | undefined;
}

/** `used` has, for each file, the edges that the `sources` have to it. */
export function tiesToDiff(
  graph: Graph,
  { written, echoes, places }: DiffEvidence,
  sources: readonly string[],
  used: ReadonlyMap<number, readonly Edge[]>,
): (path: string) => DiffTie {
  // Each changed file has one vote for the files that it uses, one for those that its new lines use, and one for its folder.
  const edges = [...used.values()].flat().filter(({ to }) => graph.roleOf(to) === "production");
  const usedShares = sharesOf(graph, edges);
  const newShares = sharesOf(
    graph,
    edges.filter(({ from, line }) => written.get(graph.pathOf(from))?.has(line)),
  );
  const [inFolder, changedIn] = [groupBy(graph.paths, folderOf), groupBy(sources, folderOf)];
  const placesIn = groupBy(places, ({ path }) => path);
  return (path) => {
    const echo = echoes.get(path);
    const [place] = (placesIn.get(path) ?? []).toSorted((a, b) => strengthOf(b) - strengthOf(a));
    const [votes, strength] = [echo?.votes ?? 0, place ? strengthOf(place) : 0];
    const folderShare =
      (changedIn.get(folderOf(path))?.length ?? 0) / (inFolder.get(folderOf(path))?.length ?? Infinity);
    return {
      score:
        WEIGHT.names * Math.log1p(votes / VOTE_SCALE) +
        WEIGHT.used * Math.sqrt(usedShares.get(path) ?? 0) +
        WEIGHT.newlyUsed * Math.sqrt(newShares.get(path) ?? 0) +
        WEIGHT.folder * Math.sqrt(folderShare) +
        WEIGHT.siblings * strength,
      isEnough: (votes >= LEAST.votes && echo!.best !== undefined) || strength >= LEAST.strength,
      echo,
      place: strength >= LEAST.strength ? place : undefined,
    };
  };
}

function sharesOf(graph: Graph, edges: readonly Edge[]): Map<string, number> {
  const shares = new Map<string, number>();
  for (const ofFile of groupBy(edges, ({ from }) => graph.fileOf(from)).values()) {
    const targets = new Set(ofFile.map(({ to }) => graph.pathOf(to)));
    for (const path of targets) shares.set(path, (shares.get(path) ?? 0) + 1 / targets.size);
  }
  return shares;
}
