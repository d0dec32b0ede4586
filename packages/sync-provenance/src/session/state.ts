import type { SourceFile } from "@fovea/graph";
import type { Head } from "@fovea/history";
import type { Memory } from "../check/surprise.ts";
import type { Version } from "../provenance/author.ts";
import type { Slot } from "../sources.ts";

/** Where a session's last check left off. It is small, since a check with no drift reads nothing else. */
export interface SyncState {
  readonly generation: string;
  /** When the files were looked at, in milliseconds. Edits recorded before this are in the baseline. */
  readonly time: number;
  readonly head: Head;
  /** The stamp of git's log of HEAD when `head` was read, or 0 if there is none to trust. */
  readonly headStamp: number;
  /** The nested repositories outside the map, each with a hash of its files' stamps if it is watched. */
  readonly closed: Readonly<Record<string, string>>;
}
export const STATE: Slot<SyncState> = { name: "sync" };
/** The files of that generation. */
export const BASELINE: Slot<{ readonly generation: string; readonly files: readonly SourceFile[] }> = {
  name: "sync-baseline",
};
export const MEMORY: Slot<Memory> = { name: "sync-memory" };

/** Where the agent has been. Lists of pairs, newest last, since a path may be any text. */
export interface Attention {
  readonly areas: readonly string[];
  /** The files that it has read or written, each with the hash that it had then. */
  readonly read: readonly (readonly [path: string, hash: string])[];
  /** The files that answers have named. */
  readonly shown: readonly string[];
  /** What the files held before edits that have begun and not ended, and how many such edits each has. */
  readonly editing: readonly (readonly [path: string, { readonly version: Version; readonly count: number }])[];
  /** The files that it has edited since the last check. */
  readonly edited: readonly string[];
  /** Files edited inside a nested repository before it joined the map, with the facts key that they had. */
  readonly entered: readonly (readonly [path: string, key: string | null])[];
}
export const ATTENTION: Slot<Attention> = { name: "sync-attention" };
export const NO_ATTENTION: Attention = { areas: [], read: [], shown: [], editing: [], edited: [], entered: [] };
