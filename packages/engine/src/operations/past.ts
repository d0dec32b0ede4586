import type { Root } from "@fovea/discovery";
import type { Graph, SourceFile } from "@fovea/graph";
import { CommitHistory, type History } from "@fovea/history";
import { maskSecrets } from "@fovea/secrets";
import type { GitError } from "@fovea/workspace";
import type * as Effect from "effect/Effect";
import { buildId } from "../indexing/build-id.ts";
import { filesOf } from "../indexing/root-index.ts";

/** A root's commits, with the secrets in their titles masked. */
export const historyOf = (root: Root): Effect.Effect<History, GitError, CommitHistory> =>
  CommitHistory.use(({ read }) => read(root, { version: buildId(), redact: (title) => maskSecrets(title, "text") }));

/** A graph's files, in its order, with those at `paths` taken out and `earlier` put in. */
export function filesWith(graph: Graph, paths: readonly string[], earlier: readonly SourceFile[]): SourceFile[] {
  const replaced = new Set([...paths, ...earlier.map(({ path }) => path)]);
  return [...filesOf(graph).filter(({ path }) => !replaced.has(path)), ...earlier].sort((a, b) =>
    a.path < b.path ? -1 : 1,
  );
}
