import type { ComparedChange } from "@fovea/impact";
import type { CallWording } from "../answers/phrases.ts";
import { line, type Sheet } from "../budget/sheet.ts";
import { clip } from "../text/clip.ts";
import { listSome, plural } from "../text/count.ts";
import { oneLine, showPath } from "../text/escape.ts";

const MAX_REF = 60;
const NAMED_FILES = 2;

/** Which two things were compared. */
export function sideName({ changes, isStaged }: ComparedChange, base: string | undefined): string {
  if (base === undefined) return `${isStaged ? "staged, " : ""}${changes.from ? "vs HEAD" : "before the first commit"}`;
  const range = `${clip(oneLine(base), MAX_REF)}...HEAD`;
  return changes.to ? range : `${range} and ${isStaged ? "staged" : "uncommitted"} work`;
}

/** Where what was compared is not what is on disk, or not what a commit would hold. */
export function sideNotes({ changes, isStaged, leftOut, unstaged }: ComparedChange, { option }: CallWording): Sheet {
  const named = (paths: readonly string[]): string => listSome(paths.map(showPath), NAMED_FILES);
  const hidden = changes.files.filter((file) => file.hidden).map(({ path }) => path);
  const leftOutNote = isStaged
    ? `the work tree differs from the index in ${named(leftOut)}; unstaged work is left out`
    : `${plural(leftOut.length, "uncommitted file")} left out; add ${option("uncommitted")}`;
  return [
    leftOut.length > 0 && leftOutNote,
    unstaged.length > 0 &&
      `the index differs from the work tree in ${named(unstaged)}; ${option("staged")} checks what a commit would hold`,
    hidden.length > 0 && `git is told to ignore edits to ${named(hidden)}; compared here, but no commit will have them`,
  ].flatMap((note) => (note ? [line(note)] : []));
}

/** For a change with no consequence at all. */
export function quietSheet(change: ComparedChange, base: string | undefined, wording: CallWording): Sheet {
  const [side, { files }] = [sideName(change, base), change.changes];
  const { option } = wording;
  const hint =
    base === undefined && !change.isStaged
      ? ` For committed work give ${option("base")}; for a planned change, ${option("files")} or ${option("symbols")}.`
      : "";
  const finding =
    files.length > 0
      ? `only comments or formatting changed, in ${plural(files.length, "file")}. No impact.`
      : `nothing changed.${hint}`;
  return [line(`${side}: ${finding}`), ...sideNotes(change, wording)];
}
