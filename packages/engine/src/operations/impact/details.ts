import type { Expectation } from "@fovea/history";
import type {
  Assessment,
  Break,
  BreakCause,
  BreakDoubt,
  Comparison,
  EpochTotals,
  NotCompared,
  Obligation,
  OldName,
  Leftovers,
  SymbolChange,
  Verdict,
} from "@fovea/impact";
import { describeCause, type TestCommand } from "@fovea/rendering";
import { type Cut, nodeDetails, type NodeDetails } from "../answering.ts";
import type { Gap } from "../gaps.ts";

interface BreakDetails {
  readonly file: string;
  readonly line: number;
  readonly kind: BreakCause["is"];
  /** The symbol, or file, that the line is in. */
  readonly within: string;
  readonly message: string;
  readonly doubt?: BreakDoubt;
}

interface Place {
  readonly file: string;
  readonly line: number;
}

interface LeftoverDetails extends Pick<OldName, "name" | "of" | "how"> {
  readonly likely: readonly Place[];
  readonly unlikely: readonly Place[];
  readonly unlikelyCount: number;
}

/** The lists in `details` that could be as long as the repository stop here. */
export const MAX_LISTED = 50;
const MAX_CHAINS = 24;

export interface ImpactDetails extends Cut {
  /** `unchanged`: there is no diff. `cosmetic`: only comments or formatting changed. `supposed`: only named seeds. */
  readonly status: "changed" | "unchanged" | "cosmetic" | "supposed";
  /** Absent for a supposed change. */
  readonly verdict?: Verdict;
  readonly files: readonly string[];
  /** The files of what `files` and `symbols` named. */
  readonly supposed: readonly string[];
  readonly notCompared: readonly NotCompared[];
  /** The lines that hold an old name and are not surely something else. Of the unlikely ones, only the first few. */
  readonly stillInText: readonly LeftoverDetails[];
  /** Where the index and the work tree differ, if something is staged. */
  readonly unstaged: readonly string[];
  /** `unreadable`: git could not list past commits, so none counts for `missing` and `review`. */
  readonly history: "read" | "unreadable";
  /** A removed symbol is given at its old place. */
  readonly symbols: readonly (NodeDetails & { readonly how: SymbolChange["how"]; readonly was?: string })[];
  readonly anchors: { readonly added: readonly string[]; readonly removed: readonly string[] };
  readonly seeds: readonly (NodeDetails & { readonly mass: number })[];
  readonly broken: readonly BreakDetails[];
  readonly maybeBroken: readonly BreakDetails[];
  /** Definitions whose types or order of parameters changed, with the uses that were left as they were. */
  readonly unchecked: readonly (NodeDetails & {
    readonly uses: readonly Place[];
  })[];
  /** `lacks` has the new members whose siblings the file names. */
  readonly missing: readonly { readonly path: string; readonly reason: string; readonly lacks?: readonly string[] }[];
  readonly expectedButUnchanged: readonly Expectation[];
  /** The nearest have a `chain` from the test to the change, which is empty if only its name ties it there. */
  readonly tests: readonly {
    readonly file: string;
    readonly distance: number;
    readonly chain?: readonly NodeDetails[];
  }[];
  readonly commands: readonly TestCommand[];
  readonly untested: readonly NodeDetails[];
  readonly review: readonly { readonly path: string; readonly reason: string }[];
  /** The warmest files outside the change. Each changed file gives 1, in a repository of any size. */
  readonly conservedMass: readonly { readonly path: string; readonly mass: number }[];
  readonly obligations: readonly Obligation[];
  readonly epoch: EpochTotals;
  readonly gaps: readonly Gap[];
}

export function comparisonDetails(
  comparison: Comparison | undefined,
): Pick<ImpactDetails, "symbols" | "anchors" | "broken" | "maybeBroken"> {
  if (!comparison) return { symbols: [], anchors: { added: [], removed: [] }, broken: [], maybeBroken: [] };
  const { before, after, symbols, anchors, breaks } = comparison;
  const describe = ({ file, line, within, cause, doubt }: Break): BreakDetails => ({
    file: after.paths[file]!,
    line,
    kind: cause.is,
    within: after.qualifiedName(within),
    message: `${describeCause(comparison, cause)} ${after.paths[file]}:${line}`,
    ...(doubt && { doubt }),
  });
  return {
    symbols: symbols.map(({ how, old, now }) => ({
      how,
      ...(now === undefined ? nodeDetails(before, old) : nodeDetails(after, now)),
      ...(how === "renamed" && { was: before.qualifiedName(old) }),
    })),
    anchors: { added: anchors.added.map(({ id }) => id), removed: anchors.removed.map(({ id }) => id) },
    broken: breaks.filter(({ doubt }) => !doubt).map(describe),
    maybeBroken: breaks.filter(({ doubt }) => doubt).map(describe),
  };
}

export function leftoverDetails(leftovers: Leftovers | undefined): LeftoverDetails[] {
  const placeOf = ({ path, line }: { path: string; line: number }): Place => ({ file: path, line });
  return (leftovers?.found ?? []).map(({ old: { name, of, how }, likely, unlikely }) => ({
    name,
    of,
    how,
    likely: likely.map(placeOf),
    unlikely: unlikely.slice(0, MAX_LISTED).map(placeOf),
    unlikelyCount: unlikely.length,
  }));
}

export function assessmentDetails(
  assessment: Assessment,
): Pick<ImpactDetails, "seeds" | "unchecked" | "expectedButUnchanged" | "tests" | "untested" | "conservedMass"> {
  const { graph, seeds, review } = assessment;
  return {
    seeds: [...seeds]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MAX_LISTED)
      .map(([node, mass]) => ({ ...nodeDetails(graph, node), mass })),
    unchecked: assessment.retyped.map(({ node, uses }) => ({
      ...nodeDetails(graph, node),
      uses: uses.map((use) => ({ file: graph.paths[use.file]!, line: use.line })),
    })),
    expectedButUnchanged: assessment.expected as readonly Expectation[],
    tests: assessment.tests.map(({ file, distance, chain }, at) => ({
      file: graph.paths[file]!,
      distance,
      ...(at < MAX_CHAINS && { chain: chain.map((node) => nodeDetails(graph, node)) }),
    })),
    untested: assessment.untested.map((node) => nodeDetails(graph, node)),
    conservedMass: review.ranked
      .filter(({ mass }) => mass > 0)
      .sort((a, b) => b.mass - a.mass)
      .slice(0, MAX_LISTED)
      .map(({ path, mass }) => ({ path, mass })),
  };
}
