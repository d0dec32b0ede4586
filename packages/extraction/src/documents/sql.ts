import { HASH_START } from "@fovea/model";
import {
  isSqlColumn,
  isSqlName,
  skipWords,
  SQL_MODIFIER,
  sqlItems,
  sqlNameAt,
  type SqlToken,
  sqlTokens,
} from "@fovea/rules";
import { sqlNames } from "../text/sql-words.ts";
import { summarize } from "../text/summary.ts";
import { type Document, mixToken } from "./document.ts";

/** Finds tables, views and columns in any common dialect, and the words of every statement. */
export function readSql(document: Document): void {
  for (const statement of statementsOf(document)) {
    if (statement[0]!.word === "create") readCreate(document, statement);
    else if (statement[1]?.word === "table" && statement[0]!.word === "alter") readAlter(document, statement);
  }
  for (const { name, offset } of sqlNames(document.text)) document.sqlWord(name, offset);
}

/** The tokens of each CREATE or ALTER statement. Others may be whole data dumps, and only enter the digest. */
function* statementsOf(document: Document): Generator<SqlToken[]> {
  let statement: SqlToken[] | undefined;
  let previous = "";
  for (const token of sqlTokens(document.text)) {
    const { text, word } = token;
    document.mix(word || text);
    if (document.text[token.start] === "'" && (text.length === 1 || !text.endsWith("'"))) {
      document.malformed(document.lines.at(token.start), "a string is not closed");
    }
    // Some tools separate statements by a comment or by GO, with no semicolon.
    const isAlterTable = word === "table" && previous === "alter" && statement?.length !== 1;
    if (word === ";" || word === "create" || isAlterTable) {
      const alter = isAlterTable ? statement?.splice(-1) : undefined;
      if (statement?.length) yield statement;
      statement = word === ";" ? undefined : (alter ?? []);
    }
    if (word === "alter") statement ??= [];
    statement?.push(token);
    previous = word;
  }
  if (statement?.length) yield statement;
}

function readCreate(document: Document, tokens: readonly SqlToken[]): void {
  let at = skipWords(tokens, 1, SQL_MODIFIER);
  const isTable = tokens[at]?.word === "table";
  if (!isTable && tokens[at]?.word !== "view") return;
  at = sqlNameAt(tokens, at + 1);
  const name = tokens[at];
  if (!name || !isSqlName(name)) return;
  const table = define(document, name, tokens, at + 1, { kind: "table", parent: -1 });
  const open = tokens[at + 1]?.word === "using" ? at + 3 : at + 1;
  if (!isTable || tokens[open]?.word !== "(") return;
  const { items, isClosed } = sqlItems(tokens, open + 1);
  if (!isClosed) document.malformed(document.lines.at(name.start), `the columns of ${name.text} are not closed`);
  for (const item of items) {
    if (isSqlColumn(item)) define(document, item[0]!, item, item.length, { kind: "field", parent: table });
  }
}

function readAlter(document: Document, tokens: readonly SqlToken[]): void {
  const at = sqlNameAt(tokens, 2);
  const table = tokens[at]?.text;
  if (table === undefined) return;
  // The column lies outside its table's lines, even when both are in this file.
  const place = { kind: "field", parent: -1, ownerName: table } as const;
  for (const action of sqlItems(tokens, at + 1).items) {
    const verb = action[0]?.word;
    const rest = action.slice(skipWords(action, 1, /^(?:column|if|not|exists)$/));
    let columns: SqlToken[][] = [];
    if (verb === "add") columns = rest[0]?.word === "(" ? sqlItems(rest, 1).items : [rest];
    else if (verb === "change") columns = [rest.slice(1)];
    else if (verb === "rename" && rest[1]?.word === "to") columns = [rest.slice(2)];
    else if (verb === "rename" && rest[0]?.word === "to" && rest[1]) {
      define(document, rest.at(-1)!, tokens, tokens.length, { kind: "table", parent: -1 });
    }
    for (const column of columns) if (isSqlColumn(column)) define(document, column[0]!, column, column.length, place);
  }
}

/** Defines the symbol that `tokens` make up, of which the first `signatureLength` are its signature. */
function define(
  document: Document,
  name: SqlToken,
  tokens: readonly SqlToken[],
  signatureLength: number,
  place: { kind: "table" | "field"; parent: number; ownerName?: string },
): number {
  const { lines, text } = document;
  const line = lines.at(tokens[0]!.start);
  const { end } = tokens.at(-1)!;
  const signature = tokens
    .slice(0, signatureLength)
    .map((token, at) => (at > 0 && tokens[at - 1]!.end < token.start ? " " : "") + text.slice(token.start, token.end));
  const trailing = /^,?[ \t]*(--.*)/.exec(text.slice(end, end + 400))?.[1] ?? "";
  const startsLine = place.parent < 0 || document.symbols.at(-1)!.line < line;
  return document.define({
    ...place,
    name: name.text,
    line,
    endLine: lines.at(end - 1),
    signature: signature.join(""),
    doc: (startsLine ? document.commentAbove(line, "--") : "") || summarize(trailing),
    digest: tokens.reduce((hash, token) => mixToken(hash, token.word || token.text), HASH_START),
  });
}
