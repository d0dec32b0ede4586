import type { Root } from "@fovea/discovery";
import type { Cache, Files, Git, GitError } from "@fovea/workspace";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { type History, type HistoryOptions, readHistory } from "./history.ts";

type Needs = Cache | Files | Git;

/** Past work on a root: its titles, and which files changed together. */
export class CommitHistory extends Context.Service<
  CommitHistory,
  {
    /** Titles reach answers as they are given, so pass each through `options.redact`. */
    readonly read: (root: Root, options: HistoryOptions) => Effect.Effect<History, GitError>;
  }
>()("fovea/history/CommitHistory") {
  /** Reads git's log. */
  static readonly layer: Layer.Layer<CommitHistory, never, Needs> = Layer.effect(
    CommitHistory,
    Effect.map(Effect.context<Needs>(), (needs) => ({
      read: (root, options) => Effect.provideContext(readHistory(root, options), needs),
    })),
  );
}
