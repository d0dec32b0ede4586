import { type Edge, folderOf, type Graph, groupBy } from "@fovea/graph";
import type { Registry } from "../registries.ts";
import { subjectOf } from "../test-reach.ts";
import type { DiffEvidence, Echo } from "./evidence.ts";
import { strengthOf } from "./lacks.ts";
import type { Place } from "./places.ts";

/** What each signal adds to the log odds that a real change also needs a file. See `WEIGHTS` in `review.ts`. */
const WEIGHT = { names: 1.55, newlyUsed: 0.7, folder: 1.7, siblings: 1.4, ownTest: 3.6, registry: 4 };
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
  /** A changed test that is named after it. */
  readonly test: string | undefined;
  readonly registry: Registry | undefined;
}

/** What the list of changed files says, apart from their lines. */
export interface ChangeShape {
  /** The files of the change, by the names that history knows. */
  readonly sources: readonly string[];
  readonly tests: readonly string[];
  /** Each line that holds one of these is judged elsewhere, as a break, a leftover or a namesake. */
  readonly oldNames: ReadonlySet<string>;
  readonly registries: ReadonlyMap<string, Registry>;
}

/** `used` has, for each file, the edges that the `sources` have to it. */
export function tiesToDiff(
  graph: Graph,
  { written, echoes, places }: DiffEvidence,
  { sources, tests, oldNames, registries }: ChangeShape,
  used: ReadonlyMap<number, readonly Edge[]>,
): (path: string) => DiffTie {
  // Each changed file has one vote for the files that its new lines use, and one for its folder.
  const edges = [...used.values()].flat().filter(({ to }) => graph.roleOf(to) === "production");
  const newShares = sharesOf(
    graph,
    edges.filter(({ from, line }) => written.get(graph.pathOf(from))?.has(line)),
  );
  const [inFolder, changedIn] = [groupBy(graph.paths, folderOf), groupBy(sources, folderOf)];
  const placesIn = groupBy(places, ({ path }) => path);
  const testOf = testsWithoutSubject(graph, tests, sources);
  return (path) => {
    const [own, registry] = [testOf.get(path), registries.get(path)];
    const found = echoes.get(path);
    const echo = found && oldNames.has(found.best ?? "") ? { votes: found.votes } : found;
    const [place] = (placesIn.get(path) ?? []).toSorted((a, b) => strengthOf(b) - strengthOf(a));
    const [votes, strength] = [echo?.votes ?? 0, place ? strengthOf(place) : 0];
    const folderShare =
      (changedIn.get(folderOf(path))?.length ?? 0) / (inFolder.get(folderOf(path))?.length ?? Infinity);
    return {
      score:
        WEIGHT.names * Math.log1p(votes / VOTE_SCALE) +
        WEIGHT.newlyUsed * Math.sqrt(newShares.get(path) ?? 0) +
        WEIGHT.folder * Math.sqrt(folderShare) +
        WEIGHT.siblings * strength +
        WEIGHT.ownTest * Math.sqrt(own?.share ?? 0) +
        WEIGHT.registry * (registry ? registry.used / registry.of : 0),
      isEnough: (votes >= LEAST.votes && echo!.best !== undefined) || strength >= LEAST.strength || !!(own ?? registry),
      test: own?.test,
      registry,
      echo,
      place: strength >= LEAST.strength ? place : undefined,
    };
  };
}

/** The production files that a changed test is named after, where no file of that name changed. They share one vote. */
function testsWithoutSubject(
  graph: Graph,
  tests: readonly string[],
  sources: readonly string[],
): Map<string, { test: string; share: number }> {
  const bySubject = new Map(tests.map((test) => [subjectOf(test), test]));
  for (const source of sources) bySubject.delete(subjectOf(source));
  const named =
    bySubject.size === 0
      ? []
      : graph.paths.filter((path, file) => graph.role(file) === "production" && bySubject.has(subjectOf(path)));
  return new Map(
    [...groupBy(named, subjectOf)].flatMap(([subject, paths]) =>
      paths.map((path) => [path, { test: bySubject.get(subject)!, share: 1 / paths.length }]),
    ),
  );
}

function sharesOf(graph: Graph, edges: readonly Edge[]): Map<string, number> {
  const shares = new Map<string, number>();
  for (const ofFile of groupBy(edges, ({ from }) => graph.fileOf(from)).values()) {
    const targets = new Set(ofFile.map(({ to }) => graph.pathOf(to)));
    for (const path of targets) shares.set(path, (shares.get(path) ?? 0) + 1 / targets.size);
  }
  return shares;
}
