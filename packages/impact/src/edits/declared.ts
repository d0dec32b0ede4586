import type { Graph, NodeId } from "@fovea/graph";
import { holdsWord, isDistinctive, isTranslation, roleOfText } from "@fovea/search";
import { addedRows, type Edit, removedLines } from "./edit.ts";
import { addedMembers, type Member, MOST_SIBLINGS } from "./members.ts";
import { keyOf, namesIn } from "./names.ts";

/** What bounds the time that a sweeping change takes. */
const MOST_FIELDS = 50;
const MOST_COMPARED = 200;
/** The last entry of a list is rewritten to gain a comma, and so is still this near. */
const NEXT_LINES = 5;
/** A longer variable is a thing of its own, and no constant among others. */
const CONSTANT_LINES = 3;
/** Each package and each job has its own dependencies and steps, however alike their lists are. */
const OWN_LISTS =
  /(?:^|\/)(?:\.github\/|\.gitlab-ci|(?:package|composer|tsconfig[\w.]*)\.json$|(?:Cargo|pyproject)\.toml$|pom\.xml$)/;
const LINE_HEAD = /^\s*(?:[-|]\s+|export\s+|\*\s@prop.*\$)?["'`:]?$/;
const QUOTE = /["'`]/;

/** An edit's new members, with what the graph knows of them. */
export function membersOf(graph: Graph, edit: Edit): Member[] {
  const file = graph.fileAt(edit.path);
  const added = new Set(addedRows(edit));
  const symbols = (file < 0 ? [] : graph.symbolsOf(file)).filter(
    (node) => added.has(graph.line(node) - 1) && isMemberKind(graph, node),
  );
  const declared = new Set(symbols.map((node) => `${graph.line(node)} ${keyOf(graph.name(node))}`));
  const anchored = new Set(
    graph.data.anchors.flatMap((site) => (site.file === file && site.role !== "calls" ? [site.line] : [])),
  );
  const members = addedMembers(edit).map((member) => ({
    ...member,
    isDeclared:
      declared.has(`${member.line} ${member.key}`) ||
      (anchored.has(member.line!) && isQuoted(edit, member)) ||
      isEntry(graph, edit, member),
  }));
  const removedKeys = new Set(removedLines(edit).flatMap((line) => namesIn(line).map(({ key }) => key)));
  const isNew = (node: NodeId): boolean => added.has(graph.line(node) - 1) && graph.pathOf(node) === edit.path;
  const fields = symbols
    .filter((node) => graph.kind(node) === "field")
    .slice(0, MOST_FIELDS)
    .flatMap((node) => asField(graph, node, isNew))
    // A line that was only edited or moved keeps its name.
    .filter(({ key }) => !removedKeys.has(key));
  const known = new Set(fields.map(({ line, key }) => `${line} ${key}`));
  const removed = removedLines(edit).slice(0, MOST_COMPARED);
  return [...fields, ...members.filter(({ line, key }) => !known.has(`${line} ${key}`))].map((member) =>
    member.isDeclared && isRenamed(edit, member, removed) ? { ...member, isDeclared: false } : member,
  );
}

/** It stands where another name stood, on a line that is otherwise the same. The old name shows where it is missing. */
function isRenamed({ now }: Edit, { name, line }: Member, removed: readonly string[]): boolean {
  const text = now[line! - 1]!;
  const column = text.indexOf(name);
  const [head, tail] = [text.slice(0, column), text.slice(column + name.length)];
  return removed.some((old) => {
    const oldName = old.slice(head.length, old.length - tail.length);
    return (
      old.startsWith(head) &&
      old.endsWith(tail) &&
      namesIn(`"${oldName}"`)[0]?.text === oldName &&
      !now.slice(Math.max(0, line! - 1 - NEXT_LINES), line! + NEXT_LINES).some((near) => holdsWord(near, oldName))
    );
  });
}

function isMemberKind(graph: Graph, node: NodeId): boolean {
  if (graph.has(node, "local")) return false;
  return (
    graph.kind(node) === "field" ||
    (graph.kind(node) === "decl" && graph.endLine(node) - graph.line(node) < CONSTANT_LINES)
  );
}

const textBefore = ({ now }: Edit, { line, column }: Member): string => now[line! - 1]!.slice(0, column);

function isQuoted(edit: Edit, member: Member): boolean {
  const quote = textBefore(edit, member).slice(-1);
  return QUOTE.test(quote) && edit.now[member.line! - 1]![member.column! + member.name.length] === quote;
}

/** A key of a data file, or an entry of a list or table that is written in code. */
function isEntry(graph: Graph, edit: Edit, member: Member): boolean {
  const { path } = edit;
  if (edit.imports?.has(member.line!)) return false;
  const file = graph.fileAt(path);
  const before = textBefore(edit, member);
  const isHead = LINE_HEAD.test(before);
  if (isTranslation(path)) return isHead;
  if (roleOfText(graph, { path, file }) === "config")
    return isHead && isDistinctive(member.name) && !OWN_LISTS.test(path);
  // In markup, quotes hold any word.
  if (file < 0 || graph.symbolsOf(file).length === 0) return isHead && isQuoted(edit, member);
  const kind = graph.kind(graph.nodeAt(file, member.line!));
  if (!isQuoted(edit, member)) return isHead && before.includes("@prop");
  return isHead || ["type", "decl", "field"].includes(kind);
}

/** A class's constants are not named where its fields are, nor stored as they are. */
export const isConstant = (name: string): boolean => /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$|^[A-Z]{4,}$/.test(name);

/** A field's siblings are the older fields of its type. */
function asField(graph: Graph, node: NodeId, isNew: (node: NodeId) => boolean): Member[] {
  const [owner, name, line] = [graph.owner(node), graph.name(node), graph.line(node)];
  const older = graph
    .members(owner)
    .filter((one) => graph.kind(one) === "field" && !isNew(one) && isConstant(graph.name(one)) === isConstant(name));
  const distance = (other: NodeId): number => Math.abs(graph.line(other) - line);
  const siblings = [...new Set(older.sort((a, b) => distance(a) - distance(b)).map((one) => graph.name(one)))];
  if (siblings.length === 0 || siblings.includes(name)) return [];
  const path = graph.pathOf(node);
  return [
    {
      name,
      key: keyOf(name),
      path,
      line,
      siblings: siblings.slice(0, MOST_SIBLINGS),
      isDeclared: true,
      isField: true,
      owner: graph.name(owner),
    },
  ];
}
