import { Files, Git, type GitError } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import type { FileChange } from "./diff.ts";

/** `ls-files -v` tags an assume-unchanged file in lower case, and a skip-worktree one with an S. */
const HIDDEN_ENTRY = /^([hsS]) 100\d+ (\w+) 0\t([^]*)$/;

/** Adds the edits that a diff leaves out because git is told not to look at their files. */
export const withHiddenEdits = Effect.fnUntraced(function* (
  folder: string,
  files: readonly FileChange[],
): Effect.fn.Return<FileChange[], GitError, Files | Git> {
  const git = yield* Git;
  const { stdout } = yield* git.run(folder, ["ls-files", "-z", "-v", "--stage"]);
  const entries = stdout.split("\0").flatMap((record) => {
    const [, tag, blob, path] = HIDDEN_ENTRY.exec(record) ?? [];
    return path === undefined ? [] : [{ path, blob: blob!, maySkip: tag !== "h" }];
  });
  if (entries.length === 0) return [...files];

  const stats = yield* (yield* Files).stat(
    folder,
    entries.map(({ path }) => path),
  );
  const present = entries.filter((_, at) => stats[at]?.kind === "file");
  // Git reads these paths from the top level, so whole ones are given. It takes C's quoting.
  const stdin = present.map(({ path }) => `${quote(`${folder}/${path}`)}\n`).join("");
  const hashed = yield* git.run(folder, ["hash-object", "--stdin-paths"], { stdin, readsWorkTree: true });
  const ids = hashed.stdout.split("\n");

  const changes = new Map(files.map((file) => [file.path, file]));
  const enter = ({ path, blob }: (typeof entries)[number], status: FileChange["status"]): void => {
    const { hunks: _, ...staged } = changes.get(path) ?? { path, status, oldPath: path, oldBlob: blob };
    changes.set(path, { ...staged, hidden: true });
  };
  for (const [at, entry] of present.entries()) if (ids[at] !== entry.blob) enter(entry, "modified");
  // A skip-worktree file that is not there is outside a sparse checkout.
  for (const [at, entry] of entries.entries())
    if (stats[at]?.kind === "missing" && !entry.maySkip && !changes.has(entry.path)) enter(entry, "deleted");
  return [...changes.values()];
});

const quote = (path: string): string => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
