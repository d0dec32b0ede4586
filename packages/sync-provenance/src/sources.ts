import type { Root } from "@fovea/discovery";
import type { ParseError } from "@fovea/extraction";
import type { Graph, NodeId, SourceFile } from "@fovea/graph";
import type { History } from "@fovea/history";
import type { ChangedFile, Comparison, DiffEvidence, Leftovers, NotCompared } from "@fovea/impact";
import type { CallWording, SourceLines } from "@fovea/rendering";
import type { Account } from "@fovea/search";
import type { FileError, GitError } from "@fovea/workspace";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";

/** Which agent is asking, and about which root. */
export interface AgentCall {
  readonly root: Root;
  /** Where relative paths start from. */
  readonly cwd: string;
  readonly session: string;
  readonly wording: CallWording;
}

export type SyncFailure = FileError | GitError | ParseError;

/** Names one piece of a session's state, and carries its type. */
export interface Slot<Value> {
  readonly name: string;
  /** It is held in memory only, and need not be JSON. */
  readonly transient?: boolean;
  readonly type?: Value;
}

/** One agent's state on one root. */
export interface SessionState {
  get<Value>(slot: Slot<Value>): Effect.Effect<Value | undefined>;
  set<Value>(slot: Slot<Value>, value: Value | undefined): Effect.Effect<void>;
}

/** A root's graph as its files are now, and the means to set it against earlier ones. */
export interface CodeMap {
  readonly graph: Graph;
  /** The nested repositories that are not part of it. */
  readonly closed: readonly string[];
  /** A hash that changes when any file of a nested repository is written, or "" if it cannot be listed. */
  stampOf(nested: string): Effect.Effect<string>;
  /** Whether the content with this key can still be linked. */
  hasFacts(key: string): boolean;
  /** The graph of other contents. */
  link(files: readonly SourceFile[]): Effect.Effect<Graph, SyncFailure>;
  compareWith(before: Graph): Effect.Effect<Comparison, SyncFailure>;
  /** The lines that still hold a name that a change took away. */
  findLeftovers(comparison: Comparison, changed: readonly ChangedFile[]): Effect.Effect<Leftovers, SyncFailure>;
  /** What the lines that differ from a commit say of other files. Nothing outside git. */
  evidenceSince(commit: string | undefined): Effect.Effect<DiffEvidence, SyncFailure>;
  /** Where each line that holds a symbol's name belongs. With `isPartial`, not all files were searched. */
  accountFor(node: NodeId): Effect.Effect<{ readonly account: Account; readonly isPartial: boolean }, SyncFailure>;
  /** Whether a file is there, though the graph does not have it. */
  isLeftOut(path: string): boolean;
  /** Why the graph does not have a file. Nothing for one that holds no code, such as a picture. */
  whyLeftOut(path: string): NotCompared["why"] | undefined;
  /** With their secrets masked. */
  readLines(files: readonly number[]): Effect.Effect<SourceLines>;
}

/** What sync needs from whoever keeps the index and the sessions. */
export class SyncSources extends Context.Service<
  SyncSources,
  {
    session(call: AgentCall): SessionState;
    /** A nested repository that holds one of `entered` joins the map first. */
    map(call: AgentCall, entered: readonly string[]): Effect.Effect<CodeMap, SyncFailure>;
    history(root: Root): Effect.Effect<History, SyncFailure>;
    /** Keeps a content so that it can be linked later, and gives its key. */
    learn(root: Root, language: string, bytes: Uint8Array): Effect.Effect<string, SyncFailure>;
    /** The key of a content, from the hash of its bytes. */
    keyOf(language: string, hash: string): string;
  }
>()("fovea/sync-provenance/SyncSources") {}

export const sessionOf = (call: AgentCall): Effect.Effect<SessionState, never, SyncSources> =>
  SyncSources.use((sources) => Effect.succeed(sources.session(call)));
