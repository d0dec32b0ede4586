import { join } from "node:path";
import type { Root } from "@fovea/discovery";
import { Git, type GitError } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import type { FileChange } from "./diff.ts";
import type { Hunk } from "./patch.ts";

type Lines = readonly [first: number, last: number];

/** A folder, a file, or some lines of one, as the work tree has it. */
export interface Place {
  readonly path: string;
  readonly isFolder?: boolean;
  readonly lines?: Lines | undefined;
}

export interface PastCommit {
  readonly id: string;
  /** The author's, as YYYY-MM-DD. */
  readonly date: string;
  /** As it was written, so mask it before it is shown. */
  readonly message: string;
  /** It is the edge of a shallow clone, where every line seems new. */
  readonly isEdge: boolean;
}

export interface PlaceHistory {
  /** What the work tree has done to it since HEAD. */
  readonly uncommitted: "nothing" | "edited" | "new";
  /** Newest first. */
  readonly commits: readonly PastCommit[];
  /** There are older ones. */
  readonly hasMore: boolean;
}

export interface PlaceHistoryRequest {
  /** From HEAD to the work tree. */
  readonly changes: readonly FileChange[];
  /** The nested repository that holds the place, if one does. */
  readonly boundary?: string | undefined;
  readonly most: number;
}

const FIELDS = ["%h", "%P", "%as", "%B"];
/** No patch is printed, and none of the repository's programs makes one. */
const LOG_OPTIONS = ["--no-patch", "--no-ext-diff", "--no-textconv", "--no-notes", "--no-show-signature"];

/** The last commits that touched a place, through renames of its file. Git may take long over an old one: set a limit. */
export const readPlaceHistory = Effect.fnUntraced(function* (
  root: Root,
  place: Place,
  { changes, boundary = "", most }: PlaceHistoryRequest,
): Effect.fn.Return<PlaceHistory, GitError, Git> {
  const git = yield* Git;
  const folder = join(root.path, boundary);
  const { atHead, uncommitted } = committedPart(place, changes);
  const head = yield* git.resolveCommit(folder, "HEAD");
  if (!atHead || !head) return { uncommitted: "new", commits: [], hasMore: false };

  const path = `./${boundary === "" ? atHead.path : atHead.path.slice(boundary.length + 1)}`;
  const scope = atHead.lines
    ? [`-L${atHead.lines.join(",")}:${path}`, head]
    : [...(place.isFolder ? [] : ["--follow"]), head, "--", `:(literal)${path}`];
  const format = `--format=${FIELDS.map((field) => `%x00${field}`).join("")}%x00`;
  const args = ["log", ...LOG_OPTIONS, "--find-renames", `--max-count=${most + 1}`, format, ...scope];
  const fields = (yield* git.run(folder, args, { settings: { "log.follow": "false" } })).stdout.split("\0");
  const isShallow = (yield* git.run(folder, ["rev-parse", "--is-shallow-repository"])).stdout.trim() === "true";
  const commits: PastCommit[] = [];
  for (let at = 1; at + FIELDS.length < fields.length; at += FIELDS.length + 1) {
    const [id = "", parents, date = "", message = ""] = fields.slice(at, at + FIELDS.length);
    commits.push({ id, date, message, isEdge: isShallow && parents === "" });
  }
  return { uncommitted, commits: commits.slice(0, most), hasMore: commits.length > most };
});

/** Where HEAD has a place of the work tree, if it does. */
function committedPart(
  place: Place,
  changes: readonly FileChange[],
): { atHead: Place | undefined; uncommitted: PlaceHistory["uncommitted"] } {
  if (place.isFolder) {
    const isInside = (path = ""): boolean => place.path === "" || path.startsWith(`${place.path}/`);
    const isEdited = changes.some(({ path, oldPath }) => isInside(path) || isInside(oldPath));
    return { atHead: place, uncommitted: isEdited ? "edited" : "nothing" };
  }
  const change = changes.find(({ path }) => path === place.path);
  if (!change) return { atHead: place, uncommitted: "nothing" };
  if (change.oldPath === undefined) return { atHead: undefined, uncommitted: "new" };
  // Where git gives no hunks, the lines cannot be followed, and the whole file stands for them.
  if (!place.lines || !change.hunks) return { atHead: { path: change.oldPath }, uncommitted: "edited" };

  const [first, last] = place.lines;
  const lines = [oldLine(change.hunks, first, "first"), oldLine(change.hunks, last, "last")] as const;
  if (lines[0] > lines[1]) return { atHead: undefined, uncommitted: "new" };
  const isEdited = change.hunks.some(({ newStart, newLines }) =>
    newLines === 0 ? first <= newStart && newStart < last : newStart <= last && first < newStart + newLines,
  );
  return { atHead: { path: change.oldPath, lines }, uncommitted: isEdited ? "edited" : "nothing" };
}

/** The old number of a range's end. An end inside a hunk takes in all that the hunk replaced. */
function oldLine(hunks: readonly Hunk[], line: number, end: "first" | "last"): number {
  let shift = 0;
  for (const { oldStart, oldLines, newStart, newLines } of hunks) {
    if (line < newStart + Number(newLines === 0)) break;
    if (line < newStart + newLines) {
      const first = oldStart + Number(oldLines === 0);
      return end === "first" ? first : first + oldLines - 1;
    }
    shift += oldLines - newLines;
  }
  return line + shift;
}
