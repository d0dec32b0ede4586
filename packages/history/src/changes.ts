import { join } from "node:path";
import type { Root } from "@fovea/discovery";
import { type Files, Git, type GitError, type Limits, NotInGit } from "@fovea/workspace";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import { type Diff, diff, type FileChange, INDEX } from "./diff.ts";
import { withFilters } from "./filters.ts";
import { withHiddenEdits } from "./hidden-edits.ts";
import { withUntracked } from "./untracked.ts";

export interface ChangesRequest {
  /** Compare `base...HEAD`. Without it, compare the work tree with HEAD. */
  readonly base?: string | undefined;
  /** With a base: compare the work tree, not HEAD, with the merge base. */
  readonly uncommitted?: boolean | undefined;
  /** The new side is the index: what a commit would hold now. */
  readonly staged?: boolean | undefined;
  /** Nested projects whose own uncommitted work counts whenever the root's does. */
  readonly boundaries?: readonly string[] | undefined;
}

export interface Changes {
  /** The commit on the old side: HEAD or the merge base. `undefined` before the first commit. */
  readonly from: string | undefined;
  /** The commit on the new side, or `undefined` for the work tree and the index. */
  readonly to: string | undefined;
  /** Sorted by path. A change of mode alone is left out. */
  readonly files: readonly FileChange[];
  /** Submodules that were added, removed or moved to another commit. The files of that move are not listed. */
  readonly submodules: readonly string[];
}

export class UnknownRef extends Data.TaggedError("UnknownRef")<{ readonly ref: string }> {
  override get message(): string {
    const why = this.ref.startsWith("-") ? "a ref cannot start with a dash" : "it names no commit here";
    return `unknown ref ${JSON.stringify(this.ref)}: ${why}`;
  }
}

export class NoMergeBase extends Data.TaggedError("NoMergeBase")<{
  readonly ref: string;
  readonly reason: "shallow" | "unrelated" | "no-commits";
}> {
  override get message(): string {
    const why = {
      shallow: "this clone is shallow, so fetch more history (git fetch --unshallow)",
      unrelated: "they share no history",
      "no-commits": "the current branch has no commits",
    };
    return `no merge base between ${JSON.stringify(this.ref)} and HEAD: ${why[this.reason]}`;
  }
}

/** A partial clone lacks part of a change. fovea never fetches. */
export class NotFetched extends Data.TaggedError("NotFetched")<Pick<Changes, "from" | "to">> {
  override get message(): string {
    return `this partial clone lacks the old side of the change; to fetch it, run: ${fetchCommand(this)}`;
  }
}

/** Git's own diff fetches all that it compares. */
export const fetchCommand = ({ from, to }: Pick<Changes, "from" | "to">): string =>
  ["git diff --stat", ...[from, to].flatMap((id) => id?.slice(0, SHORT_ID) ?? [])].join(" ");
const SHORT_ID = 12;

export type ChangesError = NotInGit | UnknownRef | NoMergeBase | NotFetched | GitError;

export const readChanges = Effect.fnUntraced(function* (
  root: Root,
  { base, uncommitted, staged, boundaries = [] }: ChangesRequest = {},
): Effect.fn.Return<Changes, ChangesError, Files | Git | Limits> {
  if (root.outsideGit) return yield* new NotInGit({ folder: root.path, reason: root.outsideGit });
  const head = yield* (yield* Git).resolveCommit(root.path, "HEAD");
  const from = base === undefined ? head : yield* mergeBase(root.path, base, head);
  const to = base !== undefined && !uncommitted && !staged ? head : undefined;
  const tree = from ?? (yield* emptyTree(root.path));
  const newSide = staged ? INDEX : to;
  const comparing: Effect.Effect<Diff, GitError, Files | Git | Limits> =
    newSide === undefined ? workTreeDiff(root.path, tree) : storedDiff(root.path, tree, newSide);
  const own = yield* Effect.catch(comparing, (error) =>
    Effect.flatMap(lacksTrees(root.path, tree), (lacks) => Effect.fail(lacks ? new NotFetched({ from, to }) : error)),
  );
  const nested = yield* Effect.forEach(newSide === undefined ? boundaries : [], (path) =>
    nestedChanges(root.path, path),
  );
  const files = [...own.files, ...nested.flatMap((one) => one.files)];
  return {
    from,
    to,
    ...sorted({ files, submodules: [...own.submodules, ...nested.flatMap((one) => one.submodules)] }),
  };
});

/** How the work tree differs from the index. Their old sides are the index's. */
export const readUnstaged = (root: Root): Effect.Effect<FileChange[], GitError, Files | Git | Limits> =>
  Effect.map(workTreeDiff(root.path, INDEX), (found) => sorted(found).files);

/** Whether the index differs from a commit, or holds anything before the first one. */
export const hasStaged = Effect.fnUntraced(function* (root: Root): Effect.fn.Return<boolean, GitError, Git> {
  const git = yield* Git;
  const tree = (yield* git.resolveCommit(root.path, "HEAD")) ?? (yield* emptyTree(root.path));
  const args = ["diff-index", "--cached", "--ita-invisible-in-index", "--quiet", tree, "--", "."];
  return (yield* git.run(root.path, args, { alsoAccept: [1], readsHookIndex: true })).exitCode === 1;
});

/** Those of some nested projects that have uncommitted work. */
export const withUncommittedWork = (
  root: Root,
  boundaries: readonly string[],
): Effect.Effect<string[], GitError, Files | Git | Limits> =>
  Effect.filter(
    boundaries,
    (path) =>
      Effect.map(nestedChanges(root.path, path), ({ files, submodules }) => files.length + submodules.length > 0),
    { concurrency: 2 },
  );

const sorted = ({ files, submodules }: Diff): Diff => ({
  files: files.sort((a, b) => (a.path < b.path ? -1 : 1)),
  submodules,
});

const mergeBase = Effect.fnUntraced(function* (folder: string, ref: string, head: string | undefined) {
  const git = yield* Git;
  const base = yield* git.resolveCommit(folder, ref);
  if (!base) return yield* new UnknownRef({ ref });
  if (!head) return yield* new NoMergeBase({ ref, reason: "no-commits" });
  const { exitCode, stdout } = yield* git.run(folder, ["merge-base", base, head], { alsoAccept: [1] });
  if (exitCode === 0) return stdout.trim();
  const shallow = yield* git.run(folder, ["rev-parse", "--is-shallow-repository"]);
  return yield* new NoMergeBase({ ref, reason: shallow.stdout.trim() === "true" ? "shallow" : "unrelated" });
});

/** Its id depends on the repository's hash function. */
const emptyTree = (folder: string): Effect.Effect<string, GitError, Git> =>
  Git.use((git) =>
    Effect.map(git.run(folder, ["hash-object", "-t", "tree", "--stdin"]), ({ stdout }) => stdout.trim()),
  );

/** Whether a partial clone has left out some folder of a commit. */
const lacksTrees = (folder: string, commit: string): Effect.Effect<boolean, never, Git> =>
  Git.use((git) =>
    git.run(folder, ["rev-list", "--objects", "--no-walk", "--quiet", "--filter=blob:none", "--missing=print", commit]),
  ).pipe(
    Effect.map(({ stdout }) => stdout.startsWith("?")),
    Effect.orElseSucceed(() => false),
  );

const storedDiff = Effect.fnUntraced(function* (folder: string, from: string, to: string) {
  const { files, submodules } = yield* diff(folder, from, to);
  return { files: yield* withFilters(folder, files), submodules };
});

const workTreeDiff = Effect.fnUntraced(function* (folder: string, from: string) {
  const listing = (yield* Git).run(folder, ["ls-files", "-z", "--others", "--exclude-standard"], {
    readsHookIndex: from === INDEX,
  });
  const [{ files, submodules }, others] = yield* Effect.all([diff(folder, from, undefined), listing], {
    concurrency: 2,
  });
  // A path that ends with a slash is a nested repository.
  const untracked = others.stdout.split("\0").filter((path) => path !== "" && !path.endsWith("/"));
  const all = yield* withUntracked(folder, yield* withHiddenEdits(folder, files), untracked);
  return { files: yield* withFilters(folder, all), submodules };
});

const nestedChanges = Effect.fnUntraced(function* (
  root: string,
  boundary: string,
): Effect.fn.Return<Diff, GitError, Files | Git | Limits> {
  const git = yield* Git;
  const folder = join(root, boundary);
  // In a submodule that is not checked out, git would answer for the repository around it.
  const repository = yield* Effect.catchTag(git.repository(folder), "NotInGit", () => Effect.succeed(undefined));
  if (repository?.prefix !== "") return { files: [], submodules: [] };
  const tree = (yield* git.resolveCommit(folder, "HEAD")) ?? (yield* emptyTree(folder));
  const { files, submodules } = yield* workTreeDiff(folder, tree);
  return {
    files: files.map((file) => ({
      ...file,
      boundary,
      path: `${boundary}/${file.path}`,
      ...(file.oldPath !== undefined && { oldPath: `${boundary}/${file.oldPath}` }),
    })),
    submodules: submodules.map((path) => `${boundary}/${path}`),
  };
});
