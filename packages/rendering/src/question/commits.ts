import type { Row, Sheet } from "../budget/sheet.ts";
import { clip } from "../text/clip.ts";
import { plural } from "../text/count.ts";
import { oneLine } from "../text/escape.ts";

const MAX_LENGTH = { title: 160, reason: 300 };
/** `Signed-off-by: …` and its like. */
const TRAILER = /^[\w-]+-(?:by|id): .*$/gim;

interface Commit {
  readonly id: string;
  readonly date: string;
  /** With its secrets masked. */
  readonly message: string;
  readonly isEdge: boolean;
}

export interface CommitsAnswer {
  /** Names the place. */
  readonly label: string;
  readonly path: string;
  readonly nodes: readonly number[];
  readonly uncommitted: "nothing" | "edited" | "new";
  /** Newest first. */
  readonly commits: readonly Commit[];
  readonly hasMore: boolean;
}

/** The last commits that touched a place, each with the start of its reasons. */
export function commitsSheet({ label, path, nodes, uncommitted, commits, hasMore }: CommitsAnswer): Sheet {
  const lead = (text: string): Sheet[number] => ({ rows: [{ text, rank: 0, nodes, paths: [path] }] });
  if (commits.length === 0)
    return [
      lead(`No history of ${label}: ${uncommitted === "nothing" ? "no commit has it" : "it is not committed yet"}.`),
    ];
  const isWhole = !hasMore && !commits.some(({ isEdge }) => isEdge);
  const heading = (shown: number): string =>
    isWhole && shown === commits.length
      ? `${plural(shown, "commit")} touched it, all listed, newest first:`
      : `the last ${plural(shown, "commit")} that touched it, newest first:`;
  return [
    lead(uncommitted === "edited" ? `${label} has uncommitted edits.` : label),
    { heading, rows: commits.map(commitRow) },
  ];
}

function commitRow({ id, date, message, isEdge }: Commit, at: number): Row {
  const [title = "", ...body] = message.trim().split("\n");
  const text = `${id} ${date} ${clip(oneLine(title), MAX_LENGTH.title)}`;
  if (isEdge) return { text: `? ${text}  [this shallow clone ends here, so the change may be older]`, rank: 1 + at };
  const reason = clip(oneLine(body.join("\n").replace(TRAILER, "")), MAX_LENGTH.reason);
  return { text, detail: reason === "" ? undefined : `${text}\n    ${reason}`, rank: 1 + at };
}
