import { familyOf, type Graph, type NodeId, stemOf } from "@fovea/graph";
import { packOf, roleOfPath, templateOf } from "@fovea/rules";
import { classifyLines, columnsOf, holdsWord, isDistinctive, type Occurrence, type TextLine } from "@fovea/search";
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

const STILL_DEFINED: ReadonlySet<OldName["how"]> = new Set(["arguments", "moved", "unexported"]);
/** A one-word name on so few lines is no everyday word of this repository. */
const FEW_LINES = 4;
/** How much of a line is looked at on each side of a name. */
const MARGIN = 80;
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
  const nodes = STILL_DEFINED.has(old.how) ? after.named(old.name) : [];
  const unexplained = classifyLines(after, { name: old.name, nodes, home }, lines).filter(
    ({ is }) => is === "possible" || is === "text",
  );
  // The migration that made a column still defines it.
  const isNamesake = (node: NodeId): boolean => old.of !== "column" || after.language(after.fileOf(node)) !== "sql";
  const namesakes = after.named(old.name).filter(isNamesake).length - Number(STILL_DEFINED.has(old.how));
  const open = unexplained.filter(
    (one) => !broken.has(`${one.file} ${one.line}`) && mayMean(after, old, one, namesakes),
  );
  // A word that code defines, or that another data file still has, was not taken away.
  const livesOn =
    old.of === "setting" && (namesakes > 0 || unexplained.some(({ path }) => roleOfPath(path) === "config"));
  if (open.length === 0 || livesOn) return undefined;

  const isLikely = (one: Occurrence): boolean => {
    if (isRecord(after, one) || isWritten(one)) return false;
    if (old.of === "input") return true;
    // On many lines, a column's name has become the name of something else.
    if (old.of === "column" && open.length > FEW_LINES) return false;
    // Code that meant it had an edge, and is a break now. What is left more likely means a namesake.
    // A template's values have no types, so there a missing edge says nothing.
    if (isTiedToOwner(old, one)) return one.is === "text" || namesakes <= 0 || isParsedTemplate(after, one);
    if (namesakes > 0 || old.isBorrowed || !isInReach(old, one)) return false;
    if (old.of === "symbol" && isPathOrKey(after, old, one)) return false;
    if (isDistinctive(old.name)) return true;
    return open.length <= FEW_LINES && !isCode(after, one) && !isInSentence(old, one) && !isOnAnotherType(old, one);
  };
  return { old, likely: open.filter(isLikely), unlikely: open.filter((one) => !isLikely(one)) };
}

/** Judges the lines that write a member in another way. Where another type has one of its name, only its owner's count. */
export function respelledLeftover(
  { after }: Comparison,
  old: OldName,
  lines: readonly TextLine[],
  isWritten: (line: TextLine) => boolean,
): Leftover {
  const hasNamesake = after.named(old.name).length > 0;
  const isLikely = (one: TextLine): boolean =>
    !isWritten(one) && (!hasNamesake || (old.owner !== undefined && plain(one.text).includes(plain(old.owner))));
  const open = lines.filter((one) => !isRecord(after, one));
  return { old, likely: open.filter(isLikely), unlikely: open.filter((one) => !isLikely(one)) };
}

/** Whether a line that the graph does not explain can be about this name at all. */
function mayMean(graph: Graph, old: OldName, one: Occurrence, namesakes: number): boolean {
  // The graph has followed every import and counted the arguments of every call that it read.
  const isStillDefined = STILL_DEFINED.has(old.how);
  if (one.is !== "text" && (isStillDefined || old.of === "file")) return false;
  if (old.how === "arguments") return one.text.includes(`${old.name}(`) || isTemplate(graph, one);
  if (isStillDefined) return holdsWord(one.text, stemOf(old.path));
  if (one.is === "text" && !columnsOf(one.text, old.name).some((column) => isWhole(one.text, column, old.name)))
    return false;
  if (old.visibleIn === undefined || old.visibleIn.includes(one.path) || isTiedToOwner(old, one)) return true;
  // A string, a template or a file of the same package can reach what an import cannot.
  const isElsewhere = isCode(graph, one) && familyOf(graph, one.file) !== old.family;
  return old.of === "symbol" && !isElsewhere && namesakes <= 0 && isDistinctive(old.name);
}

/** A workflow runs files and not their symbols, and other files seldom name what is private. */
function isInReach({ of, family, visibleIn }: OldName, { path }: TextLine): boolean {
  if (of !== "symbol" || family === undefined) return true;
  return !path.startsWith(".github/") && (visibleIn?.includes(path) ?? true);
}

const isCode = (graph: Graph, { file }: TextLine): boolean => file >= 0 && packOf(graph.language(file)) !== undefined;

const isParsedTemplate = (graph: Graph, { file }: TextLine): boolean =>
  file >= 0 && templateOf(graph.language(file)) !== undefined;

const isTemplate = (graph: Graph, line: TextLine): boolean =>
  !isCode(graph, line) && roleOfPath(line.path) !== "config";

function isRecord(graph: Graph, { path, file }: TextLine): boolean {
  const role = file < 0 ? roleOfPath(path) : graph.role(file);
  return RECORD.test(path) || role === "generated" || role === "vendored" || role === "docs";
}

/** As in `order.total` for `Order.total`, `limits["depth"]`, and `"orders#show"`. */
function isTiedToOwner({ name, owner, path, of }: OldName, { text }: TextLine): boolean {
  if (of !== "symbol" && of !== "key") return false;
  return receiversOf(text, name).some((receiver) => plain(receiver) === plain(owner ?? stemOf(path)));
}

/** The name is part of a file's path, or a quoted key that the code defines: `"tag_cloud.html"`, `"tag_cloud": 1`. */
function isPathOrKey(graph: Graph, { name }: OldName, line: TextLine): boolean {
  return columnsOf(line.text, name).every((column) => {
    const rest = line.text.slice(column + name.length, column + name.length + MARGIN);
    const isFileName = name === name.toLowerCase() && /^\.[a-z]{2,4}["'`]/.test(rest);
    return isFileName || /^\/\w/.test(rest) || (isCode(graph, line) && /^["']:/.test(rest));
  });
}

/** As in `Mode::Skip`, on a line that is not tied to the owner. */
const isOnAnotherType = ({ name }: OldName, { text }: TextLine): boolean =>
  receiversOf(text, name).every((receiver) => /^\p{Lu}/u.test(receiver));

/** For each place where a line holds a name, the word that it is a member of, or "". */
const receiversOf = (text: string, name: string): string[] =>
  columnsOf(text, name).map(
    (column) =>
      /(\w+)(?:\??\.|\\+|::|->|#|@|\[["':])$/.exec(text.slice(Math.max(0, column - MARGIN), column))?.[1] ?? "",
  );
const plain = (name: string): string => name.replace(/[_-]/g, "").toLowerCase();

/** Not one part of a longer, dashed name. */
const isWhole = (text: string, column: number, name: string): boolean =>
  !/\w-$/.test(text.slice(Math.max(0, column - 2), column)) &&
  !/^-\w/.test(text.slice(column + name.length, column + name.length + 2));

/** A one-word name between other words is part of a sentence. */
function isInSentence({ name }: OldName, { text }: TextLine): boolean {
  const isAmongWords = (column: number): boolean =>
    /\w $/.test(text.slice(Math.max(0, column - 2), column)) ||
    /^ [a-z]+ /i.test(text.slice(column + name.length, column + name.length + MARGIN));
  return columnsOf(text, name).every(isAmongWords);
}
