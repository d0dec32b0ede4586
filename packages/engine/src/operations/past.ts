import type { Root } from "@fovea/discovery";
import { CommitHistory, type History } from "@fovea/history";
import { maskSecrets } from "@fovea/secrets";
import type { GitError } from "@fovea/workspace";
import type * as Effect from "effect/Effect";
import { buildId } from "../indexing/build-id.ts";

/** A root's commits, with the secrets in their titles masked. */
export const historyOf = (root: Root): Effect.Effect<History, GitError, CommitHistory> =>
  CommitHistory.use(({ read }) => read(root, { version: buildId(), redact: (title) => maskSecrets(title, "text") }));
