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
import type { Action, Change, Column, Place } from "./change.ts";

type Tokens = readonly SqlToken[];

const VERB = /^(?:create|alter|drop|rename)$/;
/** Some tools part statements by `GO`, or by nothing. */
const ENDS_STATEMENT = /^(?:;|go|create)$/;
const OBJECT = /^(?:table|view)$/;
const BEFORE_COLUMN = /^(?:column|if|not|exists)$/;
const NO_COLUMN = /^(?:constraint|index|key|primary|foreign|check|partition|unique|period|system)$/;
const DEFAULT_SCHEMA = /^(?:public|dbo|main)$/i;
/** Where a program puts a value into its SQL. */
const HOLE = /^(?:[%{#?+]|\$)$/;
const CONSTRAINTS = /\s*\b(?:not\s+null|null|default|primary|unique|references|check|collate|generated|constraint)\b/i;
const NULLABILITY = /\s*\b(?:not\s+null|(?<!default\s)null)\b/i;
const DEFAULT = /\s*\bdefault\s+(?:'[^']*'|\([^)]*\)|[^\s(']+(?:\([^)]*\))?)(?:::\w+)?/i;

/** What some SQL does to tables. `placeAt` gives the place of an offset in it. */
export function changesInSql(sql: string, placeAt: (offset: number) => Place): Change[] {
  const reader = new StatementReader(sql, placeAt);
  return [...statementsOf(sql)].flatMap((tokens) => reader.read(tokens));
}

/** Only those about tables and views, also inside a block or with no semicolon between them. The rest may be a data dump. */
function* statementsOf(sql: string): Generator<Tokens> {
  let statement: SqlToken[] | undefined;
  let opening: SqlToken[] = [];
  for (const token of sqlTokens(sql)) {
    const { word } = token;
    if (word === "sp_rename") yield [token];
    if (statement && ENDS_STATEMENT.test(word)) yield statement;
    if (ENDS_STATEMENT.test(word)) statement = undefined;
    if (opening.length > 0 && OBJECT.test(word)) {
      if (statement) yield statement.slice(0, -opening.length);
      statement = opening;
    }
    if (opening.length > 0 && SQL_MODIFIER.test(word)) opening.push(token);
    else opening = VERB.test(word) ? [token] : [];
    statement?.push(token);
  }
  if (statement) yield statement;
}

class StatementReader {
  readonly #sql: string;
  readonly #placeAt: (offset: number) => Place;

  constructor(sql: string, placeAt: (offset: number) => Place) {
    this.#sql = sql;
    this.#placeAt = placeAt;
  }

  read(tokens: Tokens): Change[] {
    const object = tokens.findIndex(({ word }) => OBJECT.test(word));
    const verb = tokens[0]!.word;
    if (object < 0) return [{ ...this.#placeAt(tokens[0]!.start), table: "", does: "unknown" }];
    if (tokens.slice(0, object).some(({ word }) => word.startsWith("temp"))) return [];
    const rest = tokens.slice(object + 1);
    const parts = verb === "drop" || verb === "rename" ? sqlItems(rest, 0).items : [rest];
    return parts.flatMap((part): Change[] => {
      const at = sqlNameAt(part, 0);
      const [name, after] = [part[at], part.slice(at + 1)];
      const place = this.#placeAt((name ?? tokens[0]!).start);
      const isComputed = !name || !isSqlName(name) || (after[0]?.start === name.end && HOLE.test(after[0].word));
      if (isComputed) return [{ ...place, table: "", does: "unknown" }];
      const qualifier = part[at - 1]?.word === "." ? part[at - 2]!.text : undefined;
      const table = {
        ...place,
        table: name.text,
        schema: DEFAULT_SCHEMA.test(qualifier ?? "") ? undefined : qualifier,
      };
      if (verb === "drop") return [{ ...table, does: "drop" }];
      if (verb === "rename") return [{ ...table, does: "rename", to: part.at(-1)!.text }];
      if (verb === "alter")
        return this.#alterations(after).map(({ action, start }) => ({ ...table, ...this.#placeAt(start), ...action }));
      const isView = tokens[object]!.word === "view";
      const { columns, isWhole } = isView ? { columns: [], isWhole: true } : this.#columns(after);
      const created: Change = { ...table, does: "create", columns, isView, ifMissing: part[0]!.word === "if" };
      return isWhole ? [created] : [created, { ...table, does: "unknown" }];
    });
  }

  #columns(tokens: Tokens): { columns: Column[]; isWhole: boolean } {
    const open = tokens[0]?.word === "using" ? 2 : 0;
    if (tokens[open]?.word !== "(") return { columns: [], isWhole: false };
    const { items, isClosed } = sqlItems(tokens, open + 1);
    const isCopied = items.some(([first]) => first?.word === "like" || HOLE.test(first?.word ?? ""));
    const isWhole = isClosed && !isCopied && !tokens.some(({ word }) => word === "inherits");
    return { columns: items.filter(isSqlColumn).map((item) => this.#column(item)), isWhole };
  }

  #column([name, ...rest]: Tokens): Column {
    return { ...this.#placeAt(name!.start), name: name!.text, definition: this.#written(rest) };
  }

  /** Without comments, and without MySQL's notes on where the column stands. */
  #written(tokens: Tokens): string {
    const end = tokens.findIndex(({ word }) => word === "comment" || word === "after" || word === "using");
    return (end < 0 ? tokens : tokens.slice(0, end))
      .map((token, at) => (tokens[at - 1]?.end === token.start ? "" : " ") + this.#sql.slice(token.start, token.end))
      .join("")
      .trim();
  }

  #alterations(tokens: Tokens): { action: Action; start: number }[] {
    let verb = "";
    return sqlItems(tokens, 0).items.flatMap((item) => {
      if (item.length === 0) return [];
      // In `ADD a int, b int`, the verb holds for both.
      const goesOn = verb === "add" && !/^(?:add|drop|alter|modify|change|rename|set|owner)$/.test(item[0]!.word);
      if (!goesOn) verb = item[0]!.word;
      const rest = goesOn ? item : item.slice(1);
      return this.#alteration(verb, rest).map((action) => ({ action, start: item[0]!.start }));
    });
  }

  #alteration(verb: string, tokens: Tokens): Action[] {
    const rest = tokens.slice(skipWords(tokens, 0, BEFORE_COLUMN));
    const [first, second, third] = rest;
    if (!first || !/^(?:add|drop|alter|modify|change|rename)$/.test(verb)) return [];
    if (HOLE.test(first.word)) return [{ does: "unknown" }];
    if (verb === "add") {
      const items = first.word === "(" ? sqlItems(rest, 1).items : [rest];
      const isColumn = (item: Tokens): boolean => tokens[0]!.word === "column" || isSqlColumn(item);
      return items.filter(isColumn).map((item) => ({ does: "add", column: this.#column(item) }));
    }
    if (tokens[0]!.word !== "column" && NO_COLUMN.test(first.word)) return [];
    const name = first.text;
    if (verb === "drop") return [{ does: "remove", name }];
    if (verb === "modify") return [{ does: "change", name, edit: () => this.#written(rest.slice(1)) }];
    if (verb === "alter") return [{ does: "change", name, edit: (old) => amended(old, this.#written(rest.slice(1))) }];
    if (verb === "change" && second)
      return [
        { does: "change", name, edit: () => this.#written(rest.slice(2)) },
        { does: "rename-column", name, to: second.text },
      ];
    if (second?.word === "to" && third) return [{ does: "rename-column", name, to: third.text }];
    return [
      { does: "rename", to: rest[sqlNameAt(rest, Number(first.word === "to" || first.word === "as"))]?.text ?? name },
    ];
  }
}

/** A column's definition after `ALTER COLUMN name …`. */
function amended(definition: string, clause: string): string {
  const [, verb, what = ""] = /^(set|drop|add)\s+(?!data\s+type)(.*)/i.exec(clause) ?? [];
  if (verb === undefined) {
    const type = clause.replace(/^(?:set\s+data\s+)?type\s+/i, "");
    const constraints = definition.search(CONSTRAINTS);
    return constraints < 0 || type === clause ? type : type + definition.slice(constraints);
  }
  const replaced = /^default\b/i.test(what) ? DEFAULT : NULLABILITY;
  const without = /^(?:default|not\s+null)\b/i.test(what) ? definition.replace(replaced, "") : definition;
  return /^drop$/i.test(verb) ? without : `${without} ${what}`;
}
