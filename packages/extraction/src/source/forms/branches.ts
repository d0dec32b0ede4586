// Branches that give a value: that of whichever is taken.
import { type Expr, Op } from "@fovea/model";
import type { ValueReader } from "../expressions/values.ts";
import { Kind, type Token, type Tokens } from "../tokens/tokens.ts";
import type { FormReader } from "./form.ts";

/** A few arms tell the type. */
const MAX_ARMS = 12;
const ARROWS = new Set(["->", "=>"]);
const CONTINUING = new Set([".", "?.", "?:", "&&", "||", "else", "catch", "finally", "as"]);

/** The first token of the value that a block ends with, or that it yields. */
function lastValueIn(tokens: Tokens, open: Token): Token {
  const { start, end } = tokens.inside(open);
  let last = start;
  for (let at = start; at < end; at = tokens.after(at)) {
    const isOpen = tokens.is(at - 1, Kind.operator) && ![";", "!", ">", "?", "++", "--"].includes(tokens.text(at - 1));
    const startsStatement = tokens.text(at - 1) === ";" || (tokens.startsLine(at) && !isOpen);
    if (startsStatement && !CONTINUING.has(tokens.text(at)) && tokens.text(at - 1) !== "else") last = at;
  }
  return last;
}

/** A block or a lone value. */
function readBranch(values: ValueReader, at: Token): Expr {
  const { tokens } = values.reading;
  if (tokens.text(at) !== "{") return values.read(at);
  const last = lastValueIn(tokens, at);
  const value = tokens.is(last, Kind.close) ? 0 : values.read(last);
  values.end = tokens.after(at);
  return value;
}

export function anyOf({ reading: { table } }: ValueReader, start: Token, branches: readonly Expr[]): Expr {
  const known = branches.filter((value) => value !== 0);
  return known.length > 1 ? table.addListed(Op.either, start, 0, known) : (known[0] ?? 0);
}

/** `{ a -> x; b -> y }` */
function readArms(values: ValueReader, open: Token): Expr {
  const { tokens } = values.reading;
  const { start, end } = tokens.inside(open);
  const arms: Expr[] = [];
  for (let at = start; at < end && arms.length < MAX_ARMS;) {
    if (ARROWS.has(tokens.text(at))) {
      arms.push(readBranch(values, at + 1));
      at = Math.max(values.end, at + 1);
    } else at = tokens.after(at);
  }
  values.end = tokens.after(open);
  return anyOf(values, open, arms);
}

/** `if (…) a else b` and `try { a } catch (…) { b }`. */
function readAlternatives(values: ValueReader, start: Token): Expr {
  const { tokens } = values.reading;
  const branches: Expr[] = [];
  let at = start;
  do {
    if (tokens.text(at) === "else" && tokens.text(at + 1) === "if") at++;
    const hasHeader = tokens.text(at) === "if" || tokens.text(at) === "catch";
    branches.push(readBranch(values, hasHeader ? tokens.after(at + 1) : at + 1));
    at = values.end;
  } while ((tokens.text(at) === "else" && tokens.text(at + 1) !== "->") || tokens.text(at) === "catch");
  return anyOf(values, start, branches.slice(0, MAX_ARMS));
}

export const branchValues: FormReader = {
  operand(values, at) {
    const { tokens } = values.reading;
    if (tokens.text(at - 1) === "try" && tokens.text(at) === "{") return readAlternatives(values, at - 1);
    if (!tokens.is(at, Kind.keyword)) return undefined;
    const word = tokens.text(at);
    if (word === "if") return readAlternatives(values, at);
    const open = tokens.text(at + 1) === "(" ? tokens.after(at + 1) : at + 1;
    return (word === "when" || word === "switch") && tokens.text(open) === "{" ? readArms(values, open) : undefined;
  },
};

export const switchValue: FormReader = {
  operator: {
    on: "switch",
    read: (values, left, start) =>
      values.reading.tokens.text(values.end + 1) === "{"
        ? values.readOn(start, readArms(values, values.end + 1))
        : left,
  },
};
