// What part a name plays, judged by the tokens around it.
import type { Reading } from "../reading.ts";
import { Kind, QUOTE, type Tokens } from "../tokens/tokens.ts";

const BEFORE_LABEL = new Set(["{", "(", ",", ";"]);

/** A key, keyword argument, statement label or markup name, which refers to nothing in scope. */
export function isLabel({ tokens, syntax }: Reading, at: number, initialisers: ReadonlySet<number>): boolean {
  const before = tokens.text(at - 1);
  const next = tokens.text(at + 1);
  if (before === "'") return true;
  if (tokens.is(at - 1, Kind.keyword) && syntax.jumps?.includes(before) && !tokens.startsLine(at)) return true;
  if (syntax.jsx) {
    if (before === "</") return true;
    if (isTag(tokens, at)) return /^[a-z]/.test(tokens.texts[at]!) && next !== ".";
    if (next === "=" && tokens.isTight(at + 1) && (tokens.endsOperand(at - 1) || before === "-")) return true;
  }
  const bracket = tokens.enclosing[at]!;
  if (next === "=")
    return (
      BEFORE_LABEL.has(before) &&
      before !== ";" &&
      (tokens.text(bracket) === "(" || initialisers.has(bracket) || syntax.labels === "equals")
    );
  const colon = next === "?" ? at + 2 : at + 1;
  if (tokens.text(colon) !== ":" || !tokens.isTight(colon) || syntax.labels === "nowhere" || syntax.labels === "equals")
    return false;
  return (
    syntax.labels === "anywhere" || BEFORE_LABEL.has(before) || (tokens.startsLine(at) && tokens.endsOperand(at - 1))
  );
}

export const isTag = (tokens: Tokens, at: number): boolean =>
  tokens.text(at - 1) === "<" && tokens.isTight(at) && (!tokens.endsOperand(at - 2) || tokens.text(at - 2) === "}");

/** The name is called, piped into, or taken as a function by `&name/1`. */
export function isCallee({ tokens, syntax, bareCalls }: Reading, at: number): boolean {
  const before = tokens.text(at - 1);
  const next = tokens.text(at + 1);
  return (
    next === "(" || next === "do" || bareCalls.has(at) || before === syntax.pipe || (before === "&" && next === "/")
  );
}

/** The chain from `start` to `end` heads an application, as in `f a` and `f $ a`, or stands between backticks. */
export function isApplied(tokens: Tokens, start: number, end: number): boolean {
  const next = tokens.text(end);
  if (next === "`" && tokens.text(start - 1) === "`" && tokens.isTight(start)) return true;
  if ((tokens.endsOperand(start - 1) && !tokens.startsLine(start)) || tokens.startsLine(end)) return false;
  return (
    next === "$" ||
    next === QUOTE ||
    tokens.is(end, Kind.name) ||
    tokens.is(end, Kind.number) ||
    tokens.is(end, Kind.open)
  );
}

/** The brackets take a range of items, and not one. The colon of `a ? b : c` marks no range. */
export function isSlice(tokens: Tokens, open: number): boolean {
  const holds = (text: string): boolean => tokens.find(text, tokens.inside(open)) >= 0;
  return holds("..") || (holds(":") && !holds("?"));
}
