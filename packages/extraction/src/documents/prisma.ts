import { HASH_START, type SymbolKind } from "@fovea/model";
import { summarize } from "../text/summary.ts";
import { type Document, mixToken } from "./document.ts";

const TOKEN = /(\/\/.*|\/\*[^]*?(?:\*\/|$))|"(?:[^"\\\n]|\\.)*"?|[\p{L}\d_]+|@@?[\w.]*|\S/gu;
const NAME = /^\p{L}[\p{L}\d_]*$/u;
const SCALAR = /^(?:String|Boolean|Int|BigInt|Float|Decimal|DateTime|Bytes)$/;
const UNTYPED = /^(?:Json|Unsupported)$/;
/** A block of settings defines nothing. */
const BLOCKS: ReadonlyMap<string, SymbolKind | undefined> = new Map([
  ["model", "class"],
  ["view", "class"],
  ["type", "class"],
  ["enum", "type"],
  ["datasource", undefined],
  ["generator", undefined],
]);

/** One line without its comments. The grammar allows one declaration a line. */
interface Row {
  readonly line: number;
  readonly tokens: string[];
  readonly start: number;
  end: number;
  comment: string;
}

/** Finds a Prisma schema's models and enums, with their fields. */
export function readPrisma(document: Document): void {
  let block: Row[] | undefined;
  for (const row of rowsOf(document)) {
    const [first = "", name = "", brace] = row.tokens;
    if (BLOCKS.has(first) && NAME.test(name) && brace === "{") {
      if (block) readUnclosed(document, block);
      block = [];
    }
    if (!block) document.malformed(row.line, `${first} is outside any model`);
    block?.push(row);
    if (block && row.tokens.at(-1) === "}") {
      readBlock(document, block);
      block = undefined;
    }
  }
  if (block) readUnclosed(document, block);
  document.environmentNames();
}

function rowsOf(document: Document): Row[] {
  const rows: Row[] = [];
  for (const { 0: text, 1: comment, index } of document.text.matchAll(TOKEN)) {
    const line = document.lines.at(index);
    let row = rows.at(-1)?.line === line ? rows.at(-1) : undefined;
    if (comment !== undefined) {
      if (row) row.comment = comment;
      continue;
    }
    if (!row) rows.push((row = { line, tokens: [], start: index, end: index, comment: "" }));
    row.tokens.push(text);
    row.end = index + text.length;
    document.mix(text);
  }
  return rows;
}

function readUnclosed(document: Document, block: readonly Row[]): void {
  const { line, tokens } = block[0]!;
  document.malformed(line, `${tokens[0]} ${tokens[1]} is not closed`);
  readBlock(document, block);
}

const digestOf = (rows: readonly Row[]): number => rows.flatMap(({ tokens }) => tokens).reduce(mixToken, HASH_START);

function readBlock(document: Document, rows: readonly Row[]): void {
  const { line, tokens } = rows[0]!;
  const [keyword = "", name = ""] = tokens;
  const kind = BLOCKS.get(keyword);
  if (!kind) return;
  const mapping = rows.find((row) => row.tokens[0] === "@@map")?.tokens.join("") ?? "";
  const parent = document.define({
    name,
    kind,
    line,
    endLine: rows.at(-1)!.line,
    parent: -1,
    signature: `${keyword} ${name} ${mapping}`,
    doc: document.commentAbove(line, "//"),
    digest: digestOf(rows),
  });
  for (const row of rows.slice(1)) if (NAME.test(row.tokens[0]!)) readField(document, row, parent);
}

function readField(document: Document, row: Row, parent: number): void {
  const { line, tokens, start, end, comment } = row;
  const [name = "", type = "", bracket] = tokens;
  const isCase = document.symbols[parent]!.kind === "type";
  if (!isCase && !NAME.test(type)) return document.malformed(line, `the field ${name} has no type`);
  const field = document.define({
    name,
    kind: "field",
    line,
    endLine: line,
    parent,
    signature: document.text.slice(start, end),
    doc: document.commentAbove(line, "//") || summarize(comment),
    digest: digestOf([row]),
  });
  if (isCase || UNTYPED.test(type)) return;
  const element = SCALAR.test(type) ? document.primitiveType(line) : document.typeReference(type, line, field);
  document.symbols[field]!.type = bracket === "[" ? document.listType(element, line) : element;
}
