// A block gives its last expression, and `if` and `match` that of a branch. All branches have one type.
import type { Expr } from "@fovea/model";
import type { ValueReader } from "../expressions/values.ts";
import { Kind, type Token, type Tokens } from "../tokens/tokens.ts";
import { anyOf } from "./branches.ts";
import type { FormReader } from "./form.ts";

/** A few branches tell the type. */
const MAX_BRANCHES = 6;
const STATEMENT_WORDS = new Set(["if", "match", "for", "while", "loop", "unsafe", "fn", "{"]);

/** The first token of the expression that a block ends with, or its closing brace. */
function tailOf(tokens: Tokens, open: Token): Token {
  const { start, end } = tokens.inside(open);
  let tail = start;
  for (let at = start; at < end; at = tokens.after(at)) {
    const next = tokens.after(at);
    const endsWithBlock = tokens.text(at) === "{" && STATEMENT_WORDS.has(tokens.text(tail)) && next < end;
    if (tokens.text(at) === ";" || (endsWithBlock && !["else", ".", "?", "="].includes(tokens.text(next)))) tail = next;
  }
  return tail;
}

function readBlock(values: ValueReader, open: Token): Expr {
  const { tokens } = values.reading;
  const tail = tailOf(tokens, open);
  const value = tail < tokens.partners[open]! ? values.read(tail) : 0;
  values.end = tokens.after(open);
  return value;
}

/** The brace after a condition, or -1. One in a pattern has a `=` after it. */
function blockAfter(tokens: Tokens, keyword: Token): Token {
  for (let at = keyword + 1; at < tokens.count && !tokens.is(at, Kind.close); at = tokens.after(at)) {
    if (tokens.text(at) === ";" || tokens.text(at) === "=>") break;
    if (tokens.text(at) === "{" && tokens.text(tokens.after(at)) !== "=") return at;
  }
  return -1;
}

function readIf(values: ValueReader, start: Token): Expr {
  const { tokens } = values.reading;
  const branches: Expr[] = [];
  for (let open = blockAfter(tokens, start); open >= 0;) {
    if (branches.length < MAX_BRANCHES) branches.push(readBlock(values, open));
    values.end = tokens.after(open);
    open = tokens.text(values.end) === "else" ? blockAfter(tokens, values.end) : -1;
  }
  return anyOf(values, start, branches);
}

function readMatch(values: ValueReader, start: Token): Expr {
  const { tokens } = values.reading;
  const open = blockAfter(tokens, start);
  if (open < 0) return 0;
  const arms: Expr[] = [];
  for (let at = open + 1; at < tokens.partners[open]! && arms.length < MAX_BRANCHES; at = tokens.after(at))
    if (tokens.text(at) === "=>") arms.push(values.readOperand(at + 1));
  values.end = tokens.after(open);
  return anyOf(values, start, arms);
}

export const blockValues: FormReader = {
  operand(values, at) {
    const { tokens, endAt } = values.reading;
    const word = endAt[at] ? "" : tokens.text(at);
    if (word === "{") return readBlock(values, at);
    if (word === "unsafe" && tokens.text(at + 1) === "{") return readBlock(values, at + 1);
    if (word === "if") return readIf(values, at);
    return word === "match" ? readMatch(values, at) : undefined;
  },
};
