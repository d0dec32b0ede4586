import type { Filters, NodeId } from "@fovea/graph";
import type { Sheet } from "@fovea/rendering";
import type * as Effect from "effect/Effect";
import type { Snapshot } from "../../indexing/root-index.ts";
import type { OccurrenceDetails } from "./occurrence-details.ts";
import type { Call, EngineServices, Failure } from "../operation.ts";

/** The share of a budget that a definition's body may take before any use gets its lines. */
export const BODY_SHARE = 0.5;

export interface FocusRequest {
  readonly query: string;
  readonly filters: Filters;
  /** This query's share of the budget. */
  readonly budget: number;
  /** Its graph has the `search` part. */
  readonly snapshot: Snapshot;
  readonly call: Call;
}

/** What a query turned out to mean. */
export interface Finding {
  readonly as:
    | "symbol"
    | "ambiguous"
    | "file"
    | "anchor"
    | "path"
    | "text"
    | "pattern"
    | "question"
    | "tests"
    | "history"
    | "miss";
  readonly sheet: Sheet;
  /** What matched, best first. */
  readonly matches: readonly NodeId[];
  /** Less likely matches that the sheet offers too. */
  readonly lesser?: readonly NodeId[];
  /** Where heat starts, if not evenly at the matches. */
  readonly seeds?: readonly (readonly [NodeId, number])[];
  /** The snapshot that its nodes belong to, if finding it brought a nested repository in. */
  readonly snapshot?: Snapshot;
  /** The sheet itself says which unread files matter to it. */
  readonly namesGaps?: boolean;
  /** Every line that holds the name that was asked for. */
  readonly occurrences?: OccurrenceDetails | undefined;
}

/** One way to read a query. It gives nothing for a query that is not of its kind. */
export type Interpreter = (request: FocusRequest) => Effect.Effect<Finding | undefined, Failure, EngineServices>;
