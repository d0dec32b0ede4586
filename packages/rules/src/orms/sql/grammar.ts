// What the common dialects of SQL share.
export interface SqlToken {
  /** A name without its quotes. */
  readonly text: string;
  /** An unquoted word in lower case, or punctuation; "" for a string or a quoted name. */
  readonly word: string;
  readonly start: number;
  readonly end: number;
}

/** `\'` escapes a quote in MySQL, but ends `'\'` in standard SQL. */
const TOKEN =
  /(--.*|(?<!\S)# .*|\/\*[^]*?(?:\*\/|$))|'\\'(?=[\s,;)])|'[^'\\]*(?:\\[^]?[^'\\]*)*'?|"([^"\n]*)"|`([^`\n]*)`|\[([A-Za-z_][\w ]{0,128})\]|[\p{L}\d_$]+|\S/gu;
export const SQL_MODIFIER =
  /^(?:or|replace|alter|global|local|temp|temporary|unlogged|virtual|materialized|foreign|external)$/;
const CONSTRAINT = /^(?:constraint|primary|foreign|unique|check|exclude|like|fulltext|spatial|partition)$/;

/** The tokens of some SQL, without its comments. */
export function* sqlTokens(sql: string): Generator<SqlToken> {
  for (const found of sql.matchAll(TOKEN)) {
    if (found[1] !== undefined) continue;
    const [written] = found;
    const quoted = found[2] ?? found[3] ?? found[4];
    const word = quoted !== undefined || written[0] === "'" ? "" : written.toLowerCase();
    yield { text: quoted ?? written, word, start: found.index, end: found.index + written.length };
  }
}

export function skipWords(tokens: readonly SqlToken[], from: number, words: RegExp): number {
  let at = from;
  while (words.test(tokens[at]?.word ?? "")) at++;
  return at;
}

/** The place of the last part of a name such as `IF NOT EXISTS public.orders`. */
export function sqlNameAt(tokens: readonly SqlToken[], from: number): number {
  let at = skipWords(tokens, from, /^(?:if|not|exists|only)$/);
  while (tokens[at + 1]?.word === ".") at += 2;
  return at;
}

/** The items between commas, up to the parenthesis that closes the list. */
export function sqlItems(tokens: readonly SqlToken[], from: number): { items: SqlToken[][]; isClosed: boolean } {
  const items: SqlToken[][] = [[]];
  for (let at = from, depth = 0; at < tokens.length; at++) {
    const token = tokens[at]!;
    if (token.word === "(") depth++;
    if (token.word === ")" && depth-- === 0) return { items, isClosed: true };
    if (token.word === "," && depth === 0) items.push([]);
    else items.at(-1)!.push(token);
  }
  return { items, isClosed: false };
}

export const isSqlName = ({ text }: SqlToken): boolean => /^[\p{L}_]\P{Cc}*$/u.test(text);

export function isSqlColumn([name, second, third, fourth]: readonly SqlToken[]): boolean {
  if (!name || !isSqlName(name) || CONSTRAINT.test(name.word) || second?.word === "=") return false;
  if (name.word !== "key" && name.word !== "index") return true;
  // `KEY by_name (name)` is an index, and `key VARCHAR(20)` a column.
  return second?.word !== "(" && !(third?.word === "(" && fourth !== undefined && isSqlName(fourth));
}
