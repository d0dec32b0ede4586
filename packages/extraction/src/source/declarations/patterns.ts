import { type Expr, Op, Use } from "@fovea/model";
import { Kind, type Span, type Token } from "../tokens/tokens.ts";
import type { Walk } from "./walk.ts";

/** Called for each name that a pattern binds, with the part of the source that it gets. */
export type Bind = (token: Token, value: Expr) => void;

const MAX_DEPTH = 16;
/** Patterns that take the value out of a wrapper. */
const UNWRAPPERS = ["Some", "Ok", "Option::Some", "Result::Ok"];
const MARKS = ["&", "&&", "*", "**", "...", "..", "mut", "ref", "const", "let", "var", "val", "final", "case"];

/** Takes apart `a`, `a, b`, `[a, b]`, `{ a, b: c = 1 }`, `Some(a)` and `Point { a }`. */
export function bindPattern(walk: Walk, pattern: Span, source: Expr, bind: Bind, depth = 0): void {
  const { reading } = walk;
  const { tokens, table } = reading;
  if (depth > MAX_DEPTH) return;
  if (reading.has("juxtaposition")) {
    for (let at = pattern.start; at < pattern.end; at++)
      if (tokens.is(at, Kind.name) && /^[a-z_]/.test(tokens.text(at))) bind(at, 0);
    return;
  }
  if (pattern.end === pattern.start + 1 && tokens.is(pattern.start, Kind.name) && !reading.has("constant-pattern"))
    return bind(pattern.start, source);
  const each = (pieces: readonly Span[], whole: Expr): void => {
    for (const [position, piece] of pieces.entries())
      bindPattern(walk, piece, whole && table.add(Op.item, piece.start, whole, position), bind, depth + 1);
  };
  const pieces = pattern.end - pattern.start > 1 ? tokens.split(pattern) : [];
  if (pieces.length > 1) return each(pieces, source);

  let at = pattern.start;
  while (at < pattern.end - 1 && MARKS.includes(tokens.text(at))) at++;
  const head = at;
  while (tokens.is(at, Kind.name) && at + 2 < pattern.end && reading.isMemberOperator(at + 1)) at += 2;
  const isNamed = tokens.is(at, Kind.name);
  const open = isNamed ? at + 1 : at;
  const bracket = open < pattern.end ? tokens.text(open) : "";

  /** The source, as the struct or variant that the pattern names. Naming it calls nothing. */
  const shape = (): Expr => {
    if (!reading.semantics.positionalFields) return 0;
    const row = table.add(Op.local, head);
    reading.afterScopes.push(() => table.setFirst(row, walk.types.read(head)));
    return table.add(Op.typed, head, row, source);
  };

  if (bracket === "{") {
    const named = isNamed && shape();
    // A variant's named fields are no members of its enum, but of its one numbered field.
    const choices = named ? [table.add(Op.typed, head, table.first(named)), table.add(Op.item, head, named, 0)] : [];
    let whole = isNamed ? 0 : source;
    if (named) whole = at === head ? choices[0]! : table.addListed(Op.either, head, 0, choices);
    for (const entry of tokens.split(tokens.inside(open))) bindEntry(walk, entry, whole, bind, depth);
  } else if (bracket === "(" && isNamed && UNWRAPPERS.includes(tokens.texts.slice(head, open).join(""))) {
    bindPattern(walk, tokens.inside(open), source && table.add(Op.unwrap, at, source), bind, depth + 1);
  } else if (bracket === "(" && isNamed) {
    // After `..` the positions are not known.
    const fields = shape();
    each(tokens.split(tokens.inside(open)), tokens.find("..", tokens.inside(open)) < 0 ? fields : 0);
  } else if (bracket === "(") bindPattern(walk, tokens.inside(open), source, bind, depth + 1);
  else if (bracket === "[") {
    // A hole, as in `[, b]`, still takes a position.
    const holes: Span[] = [];
    for (let hole = open + 1; tokens.text(hole) === ","; hole++) holes.push({ start: hole, end: hole });
    if (!isNamed) each([...holes, ...tokens.split(tokens.inside(open))], source);
  } else if (isNamed && at === head && at < pattern.end) {
    if (!(reading.has("constant-pattern") && /^[A-Z]/.test(tokens.text(at)))) bind(at, source);
  }
}

function bindEntry(walk: Walk, entry: Span, source: Expr, bind: Bind, depth: number): void {
  const { reading } = walk;
  const { tokens, table } = reading;
  if (tokens.text(entry.start) === "...") return bindPattern(walk, entry, source, bind, depth + 1);
  if (reading.semantics.positionalFields && MARKS.includes(tokens.text(entry.start)) && entry.end > entry.start + 1)
    return bindEntry(walk, { start: entry.start + 1, end: entry.end }, source, bind, depth);
  const equals = tokens.find("=", entry);
  const end = equals < 0 ? entry.end : equals;
  const colon = tokens.find(":", { start: entry.start, end });
  const key = tokens.contents.get(entry.start) ?? tokens.text(entry.start);
  const isKey = !tokens.is(entry.start, Kind.open);
  if (isKey) reading.taken[entry.start] = 1;
  const value = source && isKey ? table.addNamed(Op.member, entry.start, source, key, Use.value) : 0;
  bindPattern(walk, { start: colon < 0 ? entry.start : colon + 1, end }, value, bind, depth + 1);
}
