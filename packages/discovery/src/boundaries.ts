import { decodeText, Files } from "@fovea/workspace";
import * as Effect from "effect/Effect";

/** A `.git` file is one line that names a folder. */
const MAX_GITFILE_BYTES = 4096;

/** Another project inside the root. Its files stay out until the caller enrols it. */
export interface Boundary {
  readonly path: string;
  readonly kind: "submodule" | "repository" | "worktree";
  /** `empty`: a submodule that is not checked out. `too-deep`: enrolled, but nested past the limit. */
  readonly state: "open" | "closed" | "empty" | "too-deep";
}

/** The unopened boundary that is the path or holds it. Enrol its `path` to bring the file in. */
export const boundaryHolding = (boundaries: readonly Boundary[], path: string): Boundary | undefined =>
  boundaries.find((boundary) => boundary.state !== "open" && `${path}/`.startsWith(`${boundary.path}/`));

export const inspectBoundary = Effect.fnUntraced(function* (
  root: string,
  path: string,
  isSubmodule: boolean,
): Effect.fn.Return<Boundary, never, Files> {
  const files = yield* Files;
  const [folder, marker] = yield* files.stat(root, [path, `${path}/.git`]);
  const state = folder?.kind === "directory" && marker?.kind !== "missing" ? "closed" : "empty";
  if (isSubmodule) return { path, kind: "submodule", state };
  const [gitfile] = yield* files.read(root, [`${path}/.git`], { maxBytes: MAX_GITFILE_BYTES });
  const isWorktree = gitfile?.ok && /[/\\]worktrees[/\\][^/\\]+$/.test(decodeText(gitfile.bytes));
  return { path, kind: isWorktree ? "worktree" : "repository", state };
});
