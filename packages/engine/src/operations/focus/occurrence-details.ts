import type { Graph } from "@fovea/graph";
import { type Occurrence, OCCURRENCE_CLASSES, type OccurrenceClass, type Uncertainty } from "@fovea/search";
import type { FoundLines } from "../occurrences.ts";

const MAX_LINES = 500;

export interface OccurrenceDetails {
  readonly name: string;
  /** They add up to the lines that hold the name as a word. */
  readonly counts: Readonly<Record<OccurrenceClass, number>>;
  /** False if some listed file was not searched. */
  readonly complete: boolean;
  /** The first 500, in the order of the classes. */
  readonly lines: readonly {
    readonly file: string;
    readonly line: number;
    readonly is: OccurrenceClass;
    /** For `possible`. */
    readonly why?: Uncertainty;
    /** For `other`: a namesake's qualified name, or `local`, `library` or `module`. */
    readonly owner?: string;
  }[];
}

export function occurrenceDetails(
  graph: Graph,
  name: string,
  occurrences: readonly Occurrence[],
  { passedOver, unsearched }: FoundLines,
): OccurrenceDetails {
  const classes = OCCURRENCE_CLASSES.map((is) => [is, occurrences.filter((one) => one.is === is)] as const);
  const lines = classes
    .flatMap(([, some]) => some)
    .slice(0, MAX_LINES)
    .map((one) => ({
      file: one.path,
      line: one.line,
      is: one.is,
      ...(one.is === "possible" && { why: one.why }),
      ...(one.is === "other" && { owner: typeof one.owner === "string" ? one.owner : graph.qualifiedName(one.owner) }),
    }));
  const counts = Object.fromEntries(classes.map(([is, some]) => [is, some.length])) as OccurrenceDetails["counts"];
  return { name, counts, complete: passedOver === 0 && unsearched.length === 0, lines };
}
