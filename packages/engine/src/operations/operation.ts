import type { FileDiscovery, PathOutsideRoot, Root, RootError } from "@fovea/discovery";
import type { FactExtraction, ParseError, RouteRules } from "@fovea/extraction";
import type { CommitHistory, NoMergeBase, NotFetched, UnknownRef } from "@fovea/history";
import type { Graph, NodeId } from "@fovea/graph";
import type { CallWording } from "@fovea/rendering";
import type { Sync } from "@fovea/sync-provenance";
import type { FileError, GitError, NotInGit, Workspace } from "@fovea/workspace";
import * as Data from "effect/Data";
import type * as Effect from "effect/Effect";
import type { Indexes } from "../indexing/indexes.ts";
import type { Progress } from "../indexing/root-index.ts";
import type { Sessions } from "../sessions.ts";
import type { CoverageCounts } from "./coverage.ts";

export type LowerServices = CommitHistory | FactExtraction | FileDiscovery | RouteRules;
export type EngineServices = Indexes | Sessions | Sync | LowerServices | Workspace;

/** Who is asking, and about which root. */
export interface Call {
  readonly root: Root;
  /** Where relative paths in the input start from. */
  readonly cwd: string;
  /** An agent's own id. Without one, answers do not depend on earlier answers. */
  readonly session?: string | undefined;
  readonly wording: CallWording;
  readonly onProgress?: Progress | undefined;
  /**
   * Lets a focus answer before the first index is ready, for a caller who will see that index finished. `otherwise` runs
   * before an answer that does have the whole graph.
   */
  readonly early?: { readonly otherwise?: Effect.Effect<void> } | undefined;
  /** Hears how much of the root is covered, at each look at its files. */
  readonly onCoverage?: ((counts: CoverageCounts) => void) | undefined;
  /** Hears of all that a focus matched. Its details have only the first few. */
  readonly onMatches?: ((graph: Graph, matches: readonly NodeId[]) => void) | undefined;
}

export interface Answer<Details> {
  readonly text: string;
  /** As the o200k tokenizer counts them. */
  readonly tokens: number;
  readonly details: Details;
  /** False for no match, and for a check that failed. */
  readonly ok: boolean;
  /** A strict check failed only because not all could be checked. */
  readonly inconclusive?: true;
}

/** A request that cannot run. Its message is one line, for the user. */
export class BadRequest extends Data.TaggedError("BadRequest")<{ readonly message: string }> {}

/** Why an operation could not run, told apart by `_tag`. Each has a `message` that can be shown as it is. */
export type Failure =
  | BadRequest
  | FileError
  | GitError
  | NoMergeBase
  | NotFetched
  | NotInGit
  | ParseError
  | PathOutsideRoot
  | RootError
  | UnknownRef;

export type Parameter = {
  readonly description: string;
  readonly required?: boolean;
  /** Only the command line and the library offer it; a model has no use for it. */
  readonly advanced?: boolean;
} & (
  | { readonly type: "string"; readonly choices?: readonly string[] }
  | { readonly type: "integer" | "number"; readonly min: number; readonly max: number }
  | { readonly type: "boolean" }
  /** On the command line, a `verbatim` list takes one item each time, so that an item may hold a comma. */
  | { readonly type: "strings"; readonly verbatim?: boolean }
);

/** One thing that fovea does. Every host derives its commands or tools from these. */
export interface Operation<Input, Details> {
  /** One line for a person. */
  readonly summary: string;
  /** What a model is told, for an operation that is offered as a tool. */
  readonly tool?: string;
  /** What no root means: the git top level, or the working directory itself. */
  readonly impliedRoot?: "top-level" | "cwd";
  readonly parameters: { readonly [Name in keyof Input]-?: Parameter };
  run(input: Input, call: Call): Effect.Effect<Answer<Details>, Failure, EngineServices>;
}

export const DEFAULT_BUDGET = 512;
/** Room for a usual definition and its uses, as source. */
export const FOCUS_BUDGET = 1500;
export const BUDGET = {
  type: "integer",
  min: 256,
  max: 16_000,
  description: "Most tokens in the answer",
} as const satisfies Parameter;
