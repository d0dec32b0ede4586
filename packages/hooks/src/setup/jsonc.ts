// jsonc-parser reads the file and places each value. Its own `modify` reflows the neighbours of an edit and drops their
// comments, so the edits here only add or take text, and a removal undoes an insertion to the byte.
import * as jsonc from "jsonc-parser";
import type { Format } from "./formats.ts";
import type { Key } from "./wiring.ts";

const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

export const JSONC: Format = {
  parse(text) {
    const errors: jsonc.ParseError[] = [];
    const value: unknown = jsonc.parse(text, errors, OPTIONS);
    const [first] = errors;
    if (!first) return value === undefined ? {} : value;
    const line = text.slice(0, first.offset).split("\n").length;
    const words = jsonc.printParseErrorCode(first.error).replace(/(?<=[a-z])[A-Z]/g, " $&");
    throw new Error(`line ${line}: ${words.toLowerCase()}`);
  },

  set(text, at, value) {
    const style = styleOf(text);
    const root = jsonc.parseTree(text, [], OPTIONS);
    if (!root) return JSONC.set(`${text}${/(?:^|\n)$/.test(text) ? "" : style.eol}{}${style.eol}`, at, value);
    const old = jsonc.findNodeAtLocation(root, [...at]);
    if (old) return splice(text, old.offset, endOf(old), print(value, indentAt(text, old.offset), style));
    const [above, key] = [at.slice(0, -1), at.at(-1)!];
    const holder = jsonc.findNodeAtLocation(root, above);
    if (!holder) return JSONC.set(text, above, typeof key === "number" ? [value] : { [key]: value });
    return append(text, holder, key, value, style);
  },

  remove(text, at) {
    const root = jsonc.parseTree(text, [], OPTIONS)!;
    const value = jsonc.findNodeAtLocation(root, [...at])!;
    const member = value.parent!.type === "property" ? value.parent! : value;
    const holder = member.parent!;
    const previous = holder.children![holder.children!.indexOf(member) - 1];
    const following = commaAfter(text, member);
    const comma = following ?? (previous && commaAfter(text, previous));
    const start = text.slice(0, member.offset).trimEnd().length;
    // A line comment before the member must not swallow what comes after it.
    const followsLineComment = !jsonc.stripComments(`${text.slice(0, start)} 0`).endsWith("0");
    const from = followsLineComment && /^[^\n]*?[^\s,]/.test(text.slice(endOf(member))) ? member.offset : start;
    const edits = [{ offset: from, length: endOf(member) - from, content: "" }];
    if (comma !== undefined) edits.push({ offset: comma, length: 1, content: "" });
    const edited = jsonc.applyEdits(text, edits);
    const inside = { start: holder.offset + 1, end: endOf(holder) - 1 - (text.length - edited.length) };
    return edited.slice(inside.start, inside.end).trim() === "" ? splice(edited, inside.start, inside.end, "") : edited;
  },

  hasComment(text, at) {
    const root = jsonc.parseTree(text, [], OPTIONS);
    const node = at.length > 0 && root ? jsonc.findNodeAtLocation(root, [...at]) : undefined;
    const part = node ? text.slice(node.offset, endOf(node)) : text;
    return jsonc.stripComments(part) !== part;
  },
};

interface Style {
  readonly eol: string;
  readonly unit: string;
}

const styleOf = (text: string): Style => ({
  eol: text.includes("\r\n") ? "\r\n" : "\n",
  unit: /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ",
});

/** Adds a last member, after any comment that ends the holder. */
function append(text: string, holder: jsonc.Node, key: Key, value: unknown, style: Style): string {
  const [last, close] = [holder.children?.at(-1), endOf(holder) - 1];
  const end = text.slice(0, close).trimEnd().length;
  const isClosedInLine = !text.slice(end, close).includes("\n");
  const label = typeof key === "string" ? `${JSON.stringify(key)}: ` : "";
  const outer = indentAt(text, holder.offset);
  const isLastOnOwnLine = last !== undefined && text.slice(holder.offset, last.offset).includes("\n");
  const indent = isLastOnOwnLine ? indentAt(text, last.offset) : outer + style.unit;
  const onOwnLine = style.eol + indent + label + print(value, indent, style);
  if (!last) return splice(text, end, end, isClosedInLine ? onOwnLine + style.eol + outer : onOwnLine);

  const member = isClosedInLine ? ` ${label}${JSON.stringify(value)}` : onOwnLine;
  if (commaAfter(text, last) !== undefined) return splice(text, end, end, `${member},`);
  return splice(splice(text, end, end, member), endOf(last), endOf(last), ",");
}

function commaAfter(text: string, node: jsonc.Node): number | undefined {
  const scanner = jsonc.createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

const print = (value: unknown, indent: string, { eol, unit }: Style): string =>
  JSON.stringify(value, null, unit).replaceAll("\n", eol + indent);

const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))![0];

const endOf = ({ offset, length }: jsonc.Node): number => offset + length;

const splice = (text: string, start: number, end: number, content: string): string =>
  text.slice(0, start) + content + text.slice(end);
