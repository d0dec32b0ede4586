import { Files, Git, type GitError } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import type { Exclusion } from "./coverage.ts";
import type { ProjectListing } from "./project-listing.ts";

/** A record is "? <path>" for an untracked file, and otherwise "<tag> <mode> <id> <stage>\t<path>". */
const LIST = ["ls-files", "-z", "-t", "--stage", "--cached", "--others", "--exclude-standard"];
const UNTRACKED_TAG = "?";
const DELETED_TAG = "R";
const SKIP_WORKTREE_TAG = "S";
const SUBMODULE_MODE = "160000";
const UNREADABLE_FOLDER = /^warning: could not open directory '(.*\/)': /gm;

/** Looking for deleted files is half of git's work. A caller that only waits has it done by a second process. */
export const listWithGit = Effect.fnUntraced(function* (
  folder: string,
  isCallerBusy = false,
): Effect.fn.Return<ProjectListing, GitError, Files | Git> {
  const git = yield* Git;
  const commands = isCallerBusy ? [[...LIST, "--deleted"]] : [LIST, ["ls-files", "-z", "--deleted"]];
  const [listed, apart] = yield* Effect.forEach(commands, (args) => git.run(folder, args), { concurrency: 2 });
  const { present, skipped, deleted, nested } = readRecords(listed!.stdout);
  for (const path of apart?.stdout.split("\0").slice(0, -1) ?? []) deleted.add(path);
  const files = yield* Files;

  // People also set skip-worktree on files that they keep and edit.
  const exclusions = new Map<string, Exclusion>();
  const stats = yield* files.stat(folder, skipped);
  skipped.forEach((path, at) => (stats[at]?.kind === "missing" ? exclusions.set(path, "sparse") : present.push(path)));
  for (const [, path = ""] of listed!.stderr.matchAll(UNREADABLE_FOLDER)) {
    exclusions.set(yield* fromTopLevel(folder, path), "unreadable");
  }
  if (deleted.size === 0) return { paths: present, exclusions, nested };

  // Git also calls a file deleted when it may not look at it.
  const gone = present.filter((path) => deleted.has(path));
  const goneStats = yield* files.stat(folder, gone);
  gone.forEach((path, at) => exclusions.set(path, goneStats[at]?.kind === "unreadable" ? "unreadable" : "deleted"));
  return { paths: present.filter((path) => !deleted.has(path)), exclusions, nested };
});

function readRecords(output: string) {
  const present: string[] = [];
  const skipped: string[] = [];
  const deleted = new Set<string>();
  const nested: ProjectListing["nested"] = [];
  let previous = "";
  for (let start = 0, end = output.indexOf("\0"); end >= 0; start = end + 1, end = output.indexOf("\0", start)) {
    const tag = output[start];
    const path = output.slice(tag === UNTRACKED_TAG ? start + 2 : output.indexOf("\t", start) + 1, end);
    if (tag === DELETED_TAG) deleted.add(path);
    else if (tag === UNTRACKED_TAG) {
      if (path.endsWith("/")) nested.push({ path: path.slice(0, -1), isSubmodule: false });
      else present.push(path);
    } else if (path !== previous) {
      // A file in conflict is listed once for each side.
      previous = path;
      if (output.startsWith(SUBMODULE_MODE, start + 2)) nested.push({ path, isSubmodule: true });
      else (tag === SKIP_WORKTREE_TAG ? skipped : present).push(path);
    }
  }
  return { present, skipped, deleted, nested };
}

/** Git's warnings name paths from the top level, wherever it runs. */
const fromTopLevel = Effect.fnUntraced(function* (folder: string, path: string) {
  const { stdout } = yield* (yield* Git).run(folder, ["rev-parse", "--show-prefix"]);
  return path.slice(stdout.length - 1);
});
