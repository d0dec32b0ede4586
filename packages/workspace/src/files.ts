import * as Context from "effect/Context";
import * as Data from "effect/Data";
import type * as Effect from "effect/Effect";

/** `other` is a FIFO, a socket or a device. */
export type EntryKind = "file" | "directory" | "symlink" | "other";

export type FileStat =
  | {
      readonly kind: "file";
      readonly size: number;
      /** A hash that changes whenever the file is written, even with the same size and its mtime put back. */
      readonly stamp: number;
      /** Written so lately that another write could leave the same stamp: do not remember this stamp. */
      readonly recent: boolean;
    }
  | { readonly kind: Exclude<EntryKind, "file"> | "missing" | "unreadable" };

export type ReadFailure = "missing" | "unreadable" | "not-a-file" | "too-large" | "outside-root";

export type FileRead =
  | { readonly ok: true; readonly bytes: Uint8Array }
  | { readonly ok: false; readonly reason: ReadFailure };

export interface ReadOptions {
  readonly maxBytes: number;
  /** Give the first `maxBytes` of a larger file in place of `too-large`. */
  readonly truncate?: boolean;
}

export interface FolderEntry {
  readonly name: string;
  readonly kind: EntryKind;
}

export class FileError extends Data.TaggedError("FileError")<{
  readonly path: string;
  readonly reason: "missing" | "denied" | "outside-root" | "failed";
  readonly message: string;
}> {}

/** A `root` is absolute. A `path` beside it is relative to it, with forward slashes; "" is the root itself. */
export class Files extends Context.Service<
  Files,
  {
    /** The user's home folder, if the host knows it. */
    readonly home: string | undefined;
    realPath(absolute: string): Effect.Effect<string, FileError>;
    /** One result for each path, in order. Follows no link: whatever lies below a linked folder is a `symlink` too. */
    stat(root: string, paths: readonly string[]): Effect.Effect<FileStat[]>;
    /** One result for each path, in order. Follows a link only if it ends inside the root. */
    read(root: string, paths: readonly string[], options: ReadOptions): Effect.Effect<FileRead[]>;
    /** One level, sorted by name. */
    list(root: string, path: string): Effect.Effect<FolderEntry[], FileError>;
    /** Replaces a file in one step, making its folders. Only for a file that the user asked for. */
    write(root: string, path: string, text: string): Effect.Effect<void, FileError>;
  }
>()("fovea/workspace/Files") {}
