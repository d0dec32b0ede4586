const NAME = String.raw`[\w"\x60[\].$%{}]+`;
/** Openings that prose does not have, whatever their case. */
const STATEMENT = new RegExp(
  String.raw`^[\s(]*(?:` +
    [
      String.raw`(?:insert|replace)\s+(?:or\s+\w+\s+|ignore\s+)?into\s+${NAME}\s*(?:\(|values\b|select\b|$)`,
      String.raw`update\s+${NAME}\s+set(?:\s+${NAME}\s*=|\s*$)`,
      String.raw`delete\s+from\s+${NAME}\s*(?:where\b|;|$)`,
      String.raw`select\s+(?:distinct\s+)?(?:\*|count\(|${NAME}(?:\s*,\s*${NAME}){1,100}\s+from\s|${NAME}\s+from\s+${NAME}\s*(?:where\b|order\b|limit\b|;|$))`,
      String.raw`create\s+table\s+(?:if\s+not\s+exists\s+)?${NAME}\s*\(`,
      String.raw`alter\s+table\s+${NAME}\s+(?:add|drop|rename|alter)\b`,
    ].join("|") +
    ")",
  "i",
);
/** In capitals, a clause's keyword is enough. */
const CLAUSE =
  /^[\s(,]*(?:SELECT|INSERT|UPDATE\s+\S+\s+SET|DELETE\s+FROM|(?:CREATE|ALTER|DROP|TRUNCATE)\s+(?:UNIQUE\s+|VIRTUAL\s+)?(?:TABLE|INDEX|VIEW|TRIGGER)|WITH\s+(?:RECURSIVE\s+)?\w+\s+AS|WHERE|(?:ORDER|GROUP)\s+BY|(?:(?:LEFT|RIGHT|INNER|OUTER|CROSS)\s+)*JOIN|RETURNING|ON\s+CONFLICT|FROM(?=\s+[`"]?\w+[`"]?\s*(?:$|WHERE|AS|LEFT|JOIN)))\s/;
const CONDITION =
  /^[\s(,]*(?:(?:AND|OR|SET)\s+)?(?:[`"]?\w+[`"]?\.)?(?:[`"]?\w+[`"]?\s*(?:[<>!]?=|<>?|>|(?:NOT\s+)?I?LIKE)\s+(?:\?|\$\d)(?:$|[\s),])|[`"]?\w+[`"]?\s+(?:IS\s+(?:NOT\s+)?NULL|(?:NOT\s+)?IN\s*\()|`\w+`\s*(?:[<>!]?=\s|AS\s|ASC\b|DESC\b)|\w+=\?$)/;
/** The middle of a long query, after a piece that is computed. */
const CLAUSE_LINES =
  /^[ \t]*SELECT\s[^]{0,600}?\sFROM\s+[`"]?\w|^[ \t]*FROM [^]{0,600}?\n[ \t]*(?:WHERE|(?:\w+ )?JOIN) /m;
const QUALIFIED_COLUMN = /^`\w+`\.`\w+`/;
const LEADING_COMMENTS = /^(?:\s*--[^\n]*\n){1,20}/;

/** Comments, quoted values, parameters and function names match without the capture. */
const TOKEN =
  /--.*|\/\*[^]*?(?:\*\/|$)|'[^']*'?|(?:[=<>]|\bLIKE)\s*"[^"]*"(?!\.)|\$?\{[^{}]*\}|%\(\w+\)s|[:@$%\\]\w+|\d\w*|([\p{L}_][\p{L}\d_]*)(\()?/gu;
const BEFORE_TABLE = /^(?:into|table|exists|references|on)$/;
const KEYWORDS = new Set(
  `abort action add after all alter always and any as asc auto_increment autoincrement before begin between bigint bigserial
  blob bool boolean by bytea cascade case cast char charset check collate column commit conflict constraint create cross
  current_date current_timestamp datetime decimal default delete desc distinct do double drop duplicate each else end engine
  escape except excluded exists false float for foreign from full generated having identity if ignore ilike in index inner
  insert int integer intersect interval into is join json jsonb left like limit longtext no not nothing null nulls numeric
  offset on only or outer over partition pragma precision primary real recursive references rename replace restrict
  returning right rollback row select serial set smallint strict table temporary text then timestamp timestamptz tinyint to
  transaction trigger true truncate union unique unsigned update using values varchar view virtual when where with without`.split(
    /\s+/,
  ),
);

/** The words that may name a table or a column, if the string is a SQL statement or clearly a piece of one. */
export function sqlWords(text: string): string[] {
  if (text.length < 5) return [];
  const sql = text.includes("--") ? text.replace(LEADING_COMMENTS, "") : text;
  const head = sql.trimStart().slice(0, 2000);
  const isSql =
    CLAUSE.test(head) ||
    STATEMENT.test(head) ||
    CONDITION.test(head) ||
    QUALIFIED_COLUMN.test(head) ||
    (head.includes("FROM") && CLAUSE_LINES.test(head));
  return isSql ? [...new Set(Array.from(sqlNames(sql), ({ name }) => name))] : [];
}

/** Each word of some SQL that is no keyword, function, parameter or value. */
export function* sqlNames(sql: string): Generator<{ name: string; offset: number }> {
  let previous = "";
  for (const { 1: name, 2: parenthesis, index } of sql.matchAll(TOKEN)) {
    if (name === undefined) continue;
    const word = name.toLowerCase();
    const isQuoted = sql[index - 1] === "`" || sql[index - 1] === '"';
    const isKeyword = KEYWORDS.has(word) || (word === "key" && /^(?:primary|foreign|unique|duplicate)$/.test(previous));
    const isClause = (word === "order" || word === "group") && /^\s+by\b/i.test(sql.slice(index + 5, index + 16));
    const isFunction = parenthesis !== undefined && !BEFORE_TABLE.test(previous);
    if (name.length > 1 && (isQuoted || !(isKeyword || isClause || isFunction))) yield { name, offset: index };
    previous = word;
  }
}
