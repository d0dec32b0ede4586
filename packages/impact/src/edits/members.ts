import { folderOf, groupBy, stemOf } from "@fovea/graph";
import { addedRows, type Edit } from "./edit.ts";
import { indentOf, keyOf, namesIn, slotOf, type Written } from "./names.ts";

export const MOST_SIBLINGS = 12;
/** How many lines away a sibling may be. */
const REACH = 60;
/** What bounds the time that a sweeping change takes. */
const MOST_ROWS = 2000;

/** A name that a change put into a list of like things: a field, a case, a key, a route, or a file in its folder. */
export interface Member {
  readonly name: string;
  readonly key: string;
  readonly path: string;
  /** Absent for a new file. */
  readonly line?: number;
  readonly column?: number;
  /** The older names of that list, nearest first. */
  readonly siblings: readonly string[];
  /** The line declares it, and does not merely use it. */
  readonly isDeclared?: boolean;
  /** The graph has it as a field, a column or a case, and its siblings are from there. */
  readonly isField?: boolean;
  /** A field's type, or a column's table. */
  readonly owner?: string;
}

/** Finds members by layout alone, so that it works in any kind of file. A name has an entry for each list that got it. */
export function addedMembers(edit: Edit): Member[] {
  const { path, old, now } = edit;
  if (old.length === 0) return [];
  const oldKeys = new Set(old.flatMap((line) => namesIn(line).map(({ key }) => key)));
  const names = now.map(namesIn);
  return addedRows(edit)
    .slice(0, MOST_ROWS)
    .flatMap((row) => {
      const fresh = names[row]!.filter(({ key }) => !oldKeys.has(key));
      return fresh.flatMap((name, at): Member[] => {
        const slot = slotOf(now[row]!, name);
        const alike = (other: number): Written[] => names[other]!.filter((one) => slotOf(now[other]!, one) === slot);
        const inLine = alike(row).filter(({ key }) => oldKeys.has(key));
        const inBlock = at > 0 ? [] : rowsAround(now, row).flatMap((other) => alike(other).slice(0, 1));
        const leadsLine = names[row]![0] === name && inBlock.length > 0;
        const found = inLine.length > 1 && !leadsLine ? inLine : inBlock.filter(({ key }) => oldKeys.has(key));
        const siblings = [...new Map(found.map(({ key, text }) => [key, text])).values()].slice(0, MOST_SIBLINGS);
        return siblings.length > 0
          ? [{ name: name.text, key: name.key, path, line: row + 1, column: name.column, siblings }]
          : [];
      });
    });
}

/** The rows of the same block and depth, nearest first. */
function rowsAround(lines: readonly string[], row: number): number[] {
  const depth = indentOf(lines[row]!);
  const rows: number[] = [];
  for (const step of [-1, 1])
    for (let at = row + step; at >= 0 && at < lines.length && Math.abs(at - row) <= REACH; at += step) {
      if (lines[at]!.trim() === "") continue;
      if (indentOf(lines[at]!) < depth) break;
      if (indentOf(lines[at]!) === depth) rows.push(at);
    }
  return rows.sort((a, b) => Math.abs(a - row) - Math.abs(b - row));
}

/** New files, as members of their folders. */
export function addedFiles(edits: readonly Edit[], paths: readonly string[]): Member[] {
  const added = new Set(edits.flatMap(({ path, old }) => (old.length === 0 ? [path] : [])));
  if (added.size === 0) return [];
  const kindOf = (path: string): string => `${folderOf(path)} ${path.slice(path.lastIndexOf("."))}`;
  const older = groupBy(
    paths.filter((path) => !added.has(path)),
    kindOf,
  );
  return [...added].flatMap((path) => {
    const siblings = (older.get(kindOf(path)) ?? []).slice(0, MOST_SIBLINGS).map(stemOf);
    return siblings.length > 1 ? [{ name: stemOf(path), key: keyOf(stemOf(path)), path, siblings }] : [];
  });
}
