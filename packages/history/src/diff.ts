import { Git, GitError, Limits } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { type Hunk, parsePatch } from "./patch.ts";
import { findingRenames } from "./renames.ts";

export interface FileChange {
  /** Relative to the root. For a deleted file, the path it had. */
  readonly path: string;
  readonly status: "added" | "modified" | "deleted" | "renamed";
  /** Absent for an added file. */
  readonly oldPath?: string;
  /** Absent for an added file and for a symbolic link. */
  readonly oldBlob?: string;
  /** Set when the new side is a commit or the index. Otherwise the new side is the file in the work tree. */
  readonly newBlob?: string;
  /** Absent when only the whole file can be named: it is added, deleted, binary, too large or moved without git. */
  readonly hunks?: readonly Hunk[];
  /** The nested project whose git holds the blobs, if that is not the root's. */
  readonly boundary?: string;
  /** Git is told to ignore edits to it, so no commit will have this one. */
  readonly hidden?: true;
  /** Git stores it through a filter, so its blobs are not its contents. */
  readonly filtered?: true;
}

export interface Diff {
  readonly files: FileChange[];
  readonly submodules: string[];
}

const SUBMODULE_MODE = "160000";
const isFileMode = (mode: string): boolean => mode.startsWith("100");

/** The plumbing commands read few settings; these options pin the rest. */
const DIFF_OPTIONS = ["-r", "--relative", "--no-ext-diff", "--no-textconv", "--ignore-submodules=dirty"];
const PATCH_OPTIONS = [
  "--patch",
  "--unified=0",
  "--diff-filter=MR",
  "--no-color",
  "--src-prefix=a/",
  "--dst-prefix=b/",
];

/** Stands for the index where a commit's id is expected. */
export const INDEX = "index";

function commandFor(from: string, to: string | undefined): [command: string, ...sides: string[]] {
  if (from === INDEX) return ["diff-files", "-0"];
  if (to === INDEX) return ["diff-index", "--cached", "--ita-invisible-in-index", from];
  return to === undefined ? ["diff-index", from] : ["diff-tree", from, to];
}

/** From a commit, a tree or the index to another, or to the tracked files of the work tree. Paths are relative to `folder`. */
export const diff = Effect.fnUntraced(function* (
  folder: string,
  from: string,
  to: string | undefined,
): Effect.fn.Return<Diff, GitError, Git | Limits> {
  const git = yield* Git;
  const { maxFileBytes, maxProtocolFileBytes } = yield* Limits;
  // Git calls a larger file binary, and prints none of it.
  const settings = { "core.bigFileThreshold": String(Math.max(maxFileBytes, maxProtocolFileBytes)) };
  const [command, ...sides] = commandFor(from, to);
  const readsHookIndex = from === INDEX || to === INDEX;
  const run = (options: readonly string[]): Effect.Effect<string, GitError> =>
    findingRenames((renames) =>
      git.run(folder, [command, ...DIFF_OPTIONS, ...renames, ...options, ...sides, "--", "."], {
        readsWorkTree: !to,
        readsHookIndex,
        settings,
      }),
    ).pipe(Effect.map(({ stdout }) => stdout));

  const [raw, patches] = yield* Effect.all(
    [
      run(["--raw", "-z", "--no-abbrev"]),
      // Without the blobs, or with too much to print, the files can still be named.
      Effect.orElseSucceed(Effect.map(run(PATCH_OPTIONS), parsePatch), () => undefined),
    ],
    { concurrency: 2 },
  );

  const result: Diff = { files: [], submodules: [] };
  // Each record is ":<old mode> <new mode> <old id> <new id> <status>", then one path, or two for a rename.
  const fields = raw.split("\0");
  for (let at = 0; at + 1 < fields.length;) {
    const [oldMode = "", newMode = "", oldBlob = "", newBlob = "", code = ""] = fields[at++]?.slice(1).split(" ") ?? [];
    const oldPath = fields[at++] ?? "";
    const path = code.startsWith("R") ? (fields[at++] ?? "") : oldPath;
    if (code === "U" && to === INDEX)
      return yield* new GitError({
        command,
        reason: "failed",
        detail: `${JSON.stringify(path)} has unresolved conflicts`,
      });
    if (oldMode === SUBMODULE_MODE || newMode === SUBMODULE_MODE) {
      result.submodules.push(path);
      if (!isFileMode(oldMode) && !isFileMode(newMode)) continue;
    }
    const isNew = code === "A" || oldMode === SUBMODULE_MODE;
    const isGone = code === "D" || newMode === SUBMODULE_MODE;
    const hunks = patches?.get(path);
    // Since the index is not refreshed, a file that was only touched is listed too. It has no patch.
    if (code === "M" && patches && (!patches.has(path) || hunks?.length === 0)) continue;
    result.files.push({
      path,
      status: statusOf(isNew, isGone, path !== oldPath),
      ...(!isNew && { oldPath }),
      ...(isFileMode(oldMode) && { oldBlob }),
      ...(to !== undefined && isFileMode(newMode) && { newBlob }),
      ...(hunks && isFileMode(newMode) && { hunks }),
    });
  }
  return result;
});

function statusOf(isNew: boolean, isGone: boolean, hasMoved: boolean): FileChange["status"] {
  if (isNew) return "added";
  if (isGone) return "deleted";
  return hasMoved ? "renamed" : "modified";
}
