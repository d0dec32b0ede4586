import { isWithin } from "@fovea/graph";
import { type FileChange, readChanges, readPlaceHistory } from "@fovea/history";
import { commitsSheet, line, linesRow, oneLine, type Sheet } from "@fovea/rendering";
import { maskSecrets } from "@fovea/secrets";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../../indexing/root-index.ts";
import { readListed } from "../occurrences.ts";
import type { FocusRequest } from "./finding.ts";
import type { Subject } from "./subject.ts";

const MOST_COMMITS = 6;
/** To follow lines that are very old, git compares every version of their file. */
const PATIENCE_SECONDS = 10;
/** More lines than this are not worth repeating under their commits. */
const MOST_LINES = 40;

/** For each subject, the last commits that touched it. */
export const commitsSheets = Effect.fnUntraced(function* ({ snapshot }: FocusRequest, subjects: readonly Subject[]) {
  const { root, discovery } = snapshot;
  const boundaries = discovery.boundaries.filter(({ state }) => state === "open").map(({ path }) => path);
  const without = (reason: string): Effect.Effect<Sheet[]> =>
    Effect.succeed(
      subjects.map(({ label, nodes, path }) => [
        { rows: [{ text: `No history of ${label}: ${oneLine(reason)}.`, rank: 0, nodes, paths: [path] }] },
      ]),
    );
  return yield* readChanges(root, { boundaries }).pipe(
    Effect.flatMap(({ files }) =>
      Effect.forEach(subjects, (subject) => sheetOf(snapshot, subject, files, boundaries), { concurrency: 2 }),
    ),
    Effect.catch((error) =>
      without(error._tag === "GitError" ? `it could not be read (${error.message})` : error.message),
    ),
    Effect.timeoutOrElse({
      duration: `${PATIENCE_SECONDS} seconds`,
      orElse: () =>
        Effect.succeed([
          [line(`Git did not get through this history in ${PATIENCE_SECONDS} seconds; \`git log\` can, given longer.`)],
        ]),
    }),
  );
});

const sheetOf = Effect.fnUntraced(function* (
  snapshot: Snapshot,
  subject: Subject,
  changes: readonly FileChange[],
  boundaries: readonly string[],
) {
  const { label, nodes, path, lines: range } = subject;
  const boundary = boundaries.filter((one) => isWithin(one, path)).sort((a, b) => b.length - a.length)[0];
  const history = yield* readPlaceHistory(snapshot.root, subject, { changes, boundary, most: MOST_COMMITS });
  const commits = history.commits.map((commit) => ({ ...commit, message: maskSecrets(commit.message, "text") }));
  const lines = range && range[1] - range[0] < MOST_LINES ? yield* readListed(snapshot, path) : undefined;
  const source = lines ? [{ rows: [linesRow({ path, lines }, range!, "rest")] }] : [];
  return [...commitsSheet({ ...history, commits, label, nodes, path }), ...source] satisfies Sheet as Sheet;
});
