import { familyOf, type Graph, stemOf } from "@fovea/graph";
import { packOf, roleOfPath } from "@fovea/rules";
import { classifyLines, columnsOf, isDistinctive, type Occurrence, type TextLine } from "@fovea/search";
import type { Comparison } from "../compare.ts";
import type { OldName } from "./old-names.ts";

/** The lines that still hold an old name, and are not surely something else. */
export interface Leftover {
  readonly old: OldName;
  /** Those that probably mean it. */
  readonly likely: readonly TextLine[];
  /** Those where it may as well be a namesake, an ordinary word or a record of the past. */
  readonly unlikely: readonly TextLine[];
}

/** A one-word name on so few lines is no everyday word of this repository. */
const FEW_LINES = 4;
/** These describe the code as it was, or are written from it by a program. */
const RECORD = /(?:^|\/)(?:migrations?|migrate|alembic)\/|\.(?:pot?|xlf|xliff|patch|diff|log|svg)$/i;

/**
 * Judges the lines that hold a name, apart from those that are reported as breaks. `isWritten` tells the lines that the
 * change itself wrote. The new graph must have its `search` part.
 */
export function leftoverOf(
  { after, breaks }: Comparison,
  old: OldName,
  lines: readonly TextLine[],
  isWritten: (line: TextLine) => boolean,
): Leftover | undefined {
  const broken = new Set(breaks.map(({ file, line }) => `${file} ${line}`));
  const home = old.family === undefined ? undefined : { path: old.path, family: old.family };
  const nodes = old.how === "arguments" ? after.named(old.name) : [];
  const unexplained = classifyLines(after, { name: old.name, nodes, home }, lines).filter(
    ({ is }) => is === "possible" || is === "text",
  );
  const namesakes = after.named(old.name).length - Number(old.how === "arguments");
  const open = unexplained.filter(
    (one) => !broken.has(`${one.file} ${one.line}`) && mayMean(after, old, one, namesakes),
  );
  // A setting that another file of its kind still has was not taken away, as with one translation of many.
  const livesOn = old.of === "setting" && unexplained.some(({ path }) => roleOfPath(path) === "config");
  if (open.length === 0 || livesOn) return undefined;

  const isTelling = namesakes <= 0 && (isDistinctive(old.name) || open.length <= FEW_LINES);
  const isLikely = (one: Occurrence): boolean =>
    !isRecord(after, one) && !isWritten(one) && (isTiedToOwner(old, one) || (isTelling && isNamedAlone(old, one)));
  return { old, likely: open.filter(isLikely), unlikely: open.filter((one) => !isLikely(one)) };
}

/** False on proof alone. */
function mayMean(graph: Graph, old: OldName, one: Occurrence, namesakes: number): boolean {
  // The graph has counted the arguments of every call that it read.
  if (old.how === "arguments") return one.is === "text" && (!isCode(graph, one) || one.text.includes(`${old.name}(`));
  if (old.visibleIn === undefined || old.visibleIn.includes(one.path) || isTiedToOwner(old, one)) return true;
  // A string, a template or a file of the same package can reach what an import cannot.
  const isElsewhere = isCode(graph, one) && familyOf(graph, one.file) !== old.family;
  return old.of === "symbol" && !isElsewhere && namesakes <= 0 && isDistinctive(old.name);
}

const isCode = (graph: Graph, { file }: TextLine): boolean => file >= 0 && packOf(graph.language(file)) !== undefined;

function isRecord(graph: Graph, { path, file }: TextLine): boolean {
  const role = file < 0 ? roleOfPath(path) : graph.role(file);
  return RECORD.test(path) || role === "generated" || role === "vendored" || role === "docs";
}

/** As in `order.total` for `Order.total`, `limits["depth"]`, and `"orders#show"`. */
function isTiedToOwner({ name, owner, path, of }: OldName, { text }: TextLine): boolean {
  if (of !== "symbol" && of !== "key") return false;
  const wanted = plain(owner ?? stemOf(path));
  return columnsOf(text, name).some((column) => {
    const [, receiver] =
      /(\w+)(?:\??\.|::|->|#|@|\[["':])$/.exec(text.slice(Math.max(0, column - LOOK_BEHIND), column)) ?? [];
    return receiver !== undefined && plain(receiver) === wanted;
  });
}
const LOOK_BEHIND = 80;
const plain = (name: string): string => name.replace(/[_-]/g, "").toLowerCase();

/** Not as one part of a longer dashed name or path, and for a one-word name, not as a word of a sentence. */
function isNamedAlone({ name }: OldName, { text }: TextLine): boolean {
  return columnsOf(text, name).some((column) => {
    const [before, after] = [
      text.slice(Math.max(0, column - LOOK_BEHIND), column),
      text.slice(column + name.length, column + name.length + LOOK_BEHIND),
    ];
    if (/\w-$/.test(before) || /^-\w/.test(after)) return false;
    return isDistinctive(name) || !(/\w $/.test(before) || /^ [a-z]+ /i.test(after));
  });
}
