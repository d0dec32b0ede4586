import { findNodeAtLocation, type Node, type ParseError, parseTree } from "jsonc-parser";
import type { Range, Translator } from "../translator.ts";

const ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g;
/** A line for IPython or the shell, as the file spells it. */
const MAGIC = /^((?: |\\t)*)(?! )(?:[%!?](?![\s=])|! |[\w, ]+= *[%!]|[\w.]+\?\??(?:\\n)?$)/;
/** What stands before a statement that IPython measures. With options, it is left to IPython. */
const MEASURED = /^((?: |\\t)*)%(?:time|timeit|prun) +(?=[A-Za-z_])/;
/** A cell that starts so is in another language. */
const FOREIGN_CELL = /^%%(?!time|capture|prun|debug)/;

export function translate(out: Translator): void {
  const errors: ParseError[] = [];
  const root = parseTree(out.text, errors);
  const at = (node: Node | undefined, ...path: string[]): Node | undefined => node && findNodeAtLocation(node, path);
  const cells = at(root, "cells");
  if (errors.length > 0)
    out.problem = `it is not valid JSON from line ${out.text.slice(0, errors[0]!.offset).split("\n").length}`;
  else if (cells?.type !== "array") out.problem = "it has no list of cells";
  const language = at(root, "metadata", "kernelspec", "language") ?? at(root, "metadata", "language_info", "name");
  const isPython = /^python/i.test(String(language?.value ?? "python"));
  for (const cell of cells?.children ?? []) {
    const source = at(cell, "source");
    const lines = (source ? (source.children ?? [source]) : []).flatMap((node) => linesOf(out.text, node));
    const kind = at(cell, "cell_type")?.value;
    if (kind === "markdown") for (const line of lines) out.comments.push(line);
    else if (kind === "code" && isPython) writeCell(out, lines);
  }
}

/** The lines in one string, each with its escaped line break. */
function linesOf(text: string, { type, offset, length }: Node): Range[] {
  if (type !== "string") return [];
  const [first, last] = [offset + 1, offset + length - 1];
  const breaks = [...text.slice(first, last).matchAll(ESCAPE)].filter(([escape]) => escape === "\\n");
  const ends = [...breaks.map(({ index }) => first + index + "\\n".length), last];
  return ends.map((end, line) => ({ start: ends[line - 1] ?? first, end })).filter(({ start, end }) => end > start);
}

function writeCell(out: Translator, lines: readonly Range[]): void {
  const unescaped = (written: string): string => (JSON.parse(`"${written}"`) as string).replace("\r", "");
  for (const [position, line] of lines.entries()) {
    const written = out.text.slice(line.start, line.end);
    if (position === 0 && FOREIGN_CELL.test(written)) return;
    const indentation = MAGIC.exec(written)?.[1];
    const measured = MEASURED.exec(written);
    if (measured) {
      out.write(unescaped(measured[1]!), line.start);
      out.copyReplacing({ start: line.start + measured[0].length, end: line.end }, ESCAPE, unescaped);
    } else if (indentation === undefined) out.copyReplacing(line, ESCAPE, unescaped);
    else out.write(`${unescaped(indentation)}pass\n`, line.start);
  }
  out.write("\n");
}
