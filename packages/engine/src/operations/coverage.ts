import type { Coverage, Exclusion } from "@fovea/discovery";
import type { FileFault } from "@fovea/model";
import { tally } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../indexing/root-index.ts";
import type { Operation } from "./operation.ts";

/** How much of the root an answer rests on. A reason that applies to no file is left out. */
export interface CoverageCounts extends Pick<Coverage, "source" | "state" | "listed" | "included"> {
  readonly excluded: Readonly<Partial<Record<Exclusion, { readonly count: number }>>>;
  readonly closedBoundaries: { readonly count: number };
  /** Included files that were read in part, or not at all. */
  readonly faults: Readonly<Partial<Record<FileFault["reason"] | "unreadable", { readonly count: number }>>>;
}

export function coverageCounts(
  { source, state, listed, included, excluded, closedBoundaries }: Coverage,
  faults: readonly (keyof CoverageCounts["faults"])[] = [],
): CoverageCounts {
  const reasons = Object.entries(excluded).filter(([, { count }]) => count > 0);
  return {
    source,
    state: state === "complete" && faults.length > 0 ? "partial" : state,
    listed,
    included,
    excluded: Object.fromEntries(reasons.map(([reason, { count }]) => [reason, { count }])),
    closedBoundaries: { count: closedBoundaries.count },
    faults: Object.fromEntries(tally(faults).map(([reason, count]) => [reason, { count }])),
  };
}

export const coverageOf = ({ graph, discovery, unreadable, earlyFor }: Snapshot): CoverageCounts =>
  coverageCounts(earlyFor ? { ...discovery.coverage, state: "partial" } : discovery.coverage, [
    ...Object.values(graph.data.files.faults).map(({ reason }) => reason),
    ...unreadable.map(() => "unreadable" as const),
  ]);

type Covered<Table> = {
  readonly [Name in keyof Table]: Table[Name] extends Operation<infer Input, infer Details>
    ? Operation<Input, Details & { readonly coverage?: CoverageCounts }>
    : never;
};

/** Adds `coverage` to the details of every answer that looked at the root's files. */
export function withCoverage<Table extends object>(operations: Table): Covered<Table> {
  const covered = (operation: Operation<object, object>): Operation<object, object> => ({
    ...operation,
    run: Effect.fnUntraced(function* (input, call) {
      let coverage: CoverageCounts | undefined;
      const answer = yield* operation.run(input, { ...call, onCoverage: (counts) => (coverage = counts) });
      return coverage && !("coverage" in answer.details)
        ? { ...answer, details: { ...answer.details, coverage } }
        : answer;
    }),
  });
  return Object.fromEntries(Object.entries(operations).map(([name, one]) => [name, covered(one)])) as Covered<Table>;
}
