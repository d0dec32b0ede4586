import { isHtml, viewPagesAmong } from "@fovea/discovery";
import { decodeText, type FileRead, type Files, type Git, type GitError, Limits } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import type { FileChange } from "./diff.ts";
import { readSides } from "./sides.ts";

/** Git's own threshold for calling two files one. */
const MIN_SIMILARITY = 0.5;
/** Every deleted file is compared with every untracked one, so each side is bounded. */
const MAX_COMPARED = 200;

/**
 * Adds untracked files to a diff, except the pages of `fovea view`.
 * Git sees a deletion where a file was moved with `mv` or only taken out of the index.
 */
export const withUntracked = Effect.fnUntraced(function* (
  folder: string,
  tracked: readonly FileChange[],
  untracked: readonly string[],
): Effect.fn.Return<FileChange[], GitError, Files | Git | Limits> {
  const { maxFileBytes } = yield* Limits;
  const root = { path: folder };
  const changes = new Map(tracked.map((file) => [file.path, file]));
  const added: FileChange[] = [];
  const unindexed: FileChange[] = [];
  const pages = new Set(yield* viewPagesAmong(folder, untracked.filter(isHtml)));
  for (const path of untracked.filter((one) => !pages.has(one))) {
    const deletion = changes.get(path);
    const file: FileChange = deletion ? { ...deletion, status: "modified" } : { path, status: "added" };
    (deletion ? unindexed : added).push(file);
    changes.set(path, file);
  }

  const before = yield* readSides(root, unindexed, "old", maxFileBytes);
  (yield* readSides(root, unindexed, "new", maxFileBytes)).forEach((now, at) => {
    const then = before[at];
    if (then?.ok && now.ok && Buffer.compare(then.bytes, now.bytes) === 0) changes.delete(unindexed[at]?.path ?? "");
  });

  const deleted = [...changes.values()].filter(({ status }) => status === "deleted").slice(0, MAX_COMPARED);
  if (deleted.length === 0 || added.length === 0) return [...changes.values()];
  // A moved file mostly keeps its name, so such files go first, both into the bound and in a tie.
  const names = new Set(deleted.map(nameOf));
  const arrivals = added
    .sort((a, b) => Number(names.has(nameOf(b))) - Number(names.has(nameOf(a))))
    .slice(0, MAX_COMPARED);
  const oldLines = (yield* readSides(root, deleted, "old", maxFileBytes)).map(linesOf);
  const newLines = (yield* readSides(root, arrivals, "new", maxFileBytes)).map(linesOf);

  const pairs = deleted.flatMap((from, fromAt) =>
    arrivals
      .map((to, toAt) => ({
        from,
        to,
        score: similarity(oldLines[fromAt], newLines[toAt]),
        sameName: Number(nameOf(from) === nameOf(to)),
      }))
      .filter(({ score }) => score >= MIN_SIMILARITY),
  );
  for (const { from, to } of pairs.sort((a, b) => b.score - a.score || b.sameName - a.sameName)) {
    if (!changes.has(from.path) || changes.get(to.path) !== to) continue;
    changes.delete(from.path);
    changes.set(to.path, { ...from, path: to.path, status: "renamed" });
  }
  return [...changes.values()];
});

const nameOf = ({ path }: FileChange): string => path.slice(path.lastIndexOf("/") + 1);

interface Lines {
  readonly distinct: ReadonlySet<string>;
  readonly length: number;
}

function linesOf(read: FileRead): Lines {
  const distinct = new Set(
    read.ok
      ? decodeText(read.bytes)
          .split("\n")
          .map((line) => line.trim())
      : [],
  );
  let length = 0;
  for (const line of distinct) length += line.length;
  return { distinct, length };
}

/** The share of the longer file's text that lies in lines which both have. */
function similarity(a: Lines | undefined, b: Lines | undefined): number {
  if (!a?.length || !b?.length) return 0;
  const longer = Math.max(a.length, b.length);
  if (Math.min(a.length, b.length) < longer * MIN_SIMILARITY) return 0;
  let shared = 0;
  for (const line of a.distinct) if (b.distinct.has(line)) shared += line.length;
  return shared / longer;
}
