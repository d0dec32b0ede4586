import { type Expr, Gives, VARIADIC } from "@fovea/model";
import { attributesAt } from "../attributes.ts";
import type { Reading } from "../reading.ts";
import { Kind, type Span, type Token, type Tokens, Trait } from "../tokens/tokens.ts";

export interface Parameter extends Span {
  /** Absent where only a type is written. */
  readonly pattern?: Span | undefined;
  /** The first token of its type and of its default, or -1. */
  readonly type: number;
  readonly value: number;
  readonly optional: boolean;
  readonly rest: boolean;
  /** It declares a field as well. */
  readonly field: boolean;
}

const REST_MARKS = ["...", "*", "**", "vararg", "params"];

/** Splits a parameter list, with or without its brackets, by the language's way of writing one. */
export function parametersIn(reading: Reading, list: Span): Parameter[] {
  const { tokens, syntax } = reading;
  const first = tokens.text(list.start);
  if (first === "||") return [];
  if (syntax.parameters === "patterns") return eachPattern(tokens, list);
  // `{ (a, b) -> … }` takes one value apart, and `this[int at]` has square brackets.
  const isPattern = tokens.text(list.start - 1) === "{" && reading.has("receiver-lambda");
  const opens = first === "(" || (first === "[" && tokens.has(list.start - 1, Trait.self));
  const isBracketed = first === "|" || (opens && !isPattern && tokens.after(list.start) >= list.end);
  const pieces = piecesOf(reading, isBracketed ? { start: list.start + 1, end: list.end - 1 } : list, list.start + 1);
  if (syntax.parameters === "name-first") return nameFirst(tokens, pieces);
  const parameters: Parameter[] = [];
  for (const piece of pieces) {
    const text = tokens.text(piece.start);
    // A lone `*` or `/` only marks where keyword parameters start, and C's `(void)` is an empty list.
    const isMark = piece.end === piece.start + 1 && (text === "*" || text === "/" || text === "void");
    if (isMark && syntax.parameters !== "untyped") continue;
    if ((text === "{" || text === "[") && reading.has("optional-group"))
      for (const inner of tokens.split(tokens.inside(piece.start), true))
        parameters.push(parameterIn(reading, inner, true));
    else parameters.push(parameterIn(reading, piece, false));
  }
  return parameters;
}

/** Commas in type arguments, and in a lambda that is a default, part no parameters. */
function piecesOf(reading: Reading, list: Span, first: Token): Span[] {
  const pieces: Span[] = [];
  for (const piece of reading.tokens.split(list, reading.syntax.generics === "<")) {
    const continues = pieces.length > 0 && !reading.partsItems(piece.start - 1, first);
    pieces.push(continues ? { start: pieces.pop()!.start, end: piece.end } : piece);
  }
  return pieces;
}

/** `f a (Just b) _`: each token or bracket is one parameter. */
function eachPattern(tokens: Tokens, list: Span): Parameter[] {
  const parameters: Parameter[] = [];
  for (let start = list.start; start < list.end; start = tokens.after(start)) {
    const pattern = { start, end: tokens.after(start) };
    parameters.push({ ...pattern, pattern, type: -1, value: -1, optional: true, rest: false, field: false });
  }
  return parameters;
}

function parameterIn(reading: Reading, piece: Span, inOptionalGroup: boolean): Parameter {
  const { tokens, syntax } = reading;
  const attributes = attributesAt(reading, piece.start);
  let start = attributes.end;
  let field = false;
  let rest = false;
  while (start < piece.end - 1) {
    const text = tokens.text(start);
    if (text === "@") start = reading.afterAnnotation(start);
    else if (text === "[" && reading.has("parameter-attribute")) start = tokens.after(start);
    else if (
      ![":", "=", "?"].includes(tokens.text(start + 1)) &&
      (reading.isModifier(start) || REST_MARKS.includes(text))
    ) {
      field ||= syntax.fieldModifiers?.includes(text) ?? false;
      rest ||= REST_MARKS.includes(text);
      reading.taken[start++] = 1;
    } else break;
  }
  const equals = tokens.find(syntax.defaultMark ?? "=", { start, end: piece.end });
  const end = equals < 0 ? piece.end : equals;
  let pattern: Span | undefined;
  let type = -1;
  let optional = inOptionalGroup || equals >= 0 || attributes.isConditional;
  if (syntax.parameters === "untyped") {
    const isBlock = tokens.text(start) === "&";
    pattern = { start: start + Number(isBlock), end: tokens.after(start + Number(isBlock)) };
    optional ||= isBlock || (tokens.text(pattern.end) === ":" && end > pattern.end + 1);
    // One that has no name.
    rest ||= ["...", "*", "**"].includes(tokens.text(start));
  } else if (syntax.parameters === "type-first") {
    let name = end - 1;
    // `int (*compare)(…)`
    if (tokens.text(name) === ")" && tokens.text(tokens.partners[name]! - 1) === ")") name = tokens.partners[name]! - 2;
    while (tokens.is(name, Kind.close) && tokens.text(name) === "]") name = tokens.partners[name]! - 1;
    pattern = tokens.is(name, Kind.name) ? { start: name, end: name + 1 } : undefined;
    if ((name > start || !pattern) && !reading.isMemberOperator(name - 1)) type = start;
    rest ||= tokens.find("...", piece) >= 0;
  } else {
    const colon = tokens.find(":", { start, end });
    const isMarked = tokens.text((colon < 0 ? end : colon) - 1) === "?";
    pattern = { start, end: (colon < 0 ? end : colon) - Number(isMarked) };
    if (colon >= 0) type = colon + 1;
    optional ||= isMarked;
    rest ||= tokens.text(end - 1) === "...";
  }
  return {
    start: piece.start,
    end: piece.end,
    pattern,
    type,
    value: equals < 0 ? -1 : equals + 1,
    optional,
    rest,
    field,
  };
}

/** `(a, b int, c ...T)` shares types among names, while `(int, error)` has no names. */
function nameFirst(tokens: Tokens, pieces: readonly Span[]): Parameter[] {
  const hasName = ({ start, end }: Span): boolean =>
    end > start + 1 && tokens.is(start, Kind.name) && !tokens.isTight(start + 1);
  const isNamed = pieces.some(hasName);
  let type = -1;
  const fromLast = pieces.toReversed().map((piece): Parameter => {
    if (!isNamed) type = piece.start;
    else if (hasName(piece)) type = piece.start + 1;
    const pattern = isNamed ? { start: piece.start, end: piece.start + 1 } : undefined;
    return {
      start: piece.start,
      end: piece.end,
      pattern,
      type,
      value: -1,
      optional: false,
      rest: tokens.text(type) === "...",
      field: false,
    };
  });
  return fromLast.reverse();
}

export interface CallableParts {
  readonly returnType: Expr;
  readonly returned?: Expr;
  readonly passedTo?: Expr;
  readonly endLine?: number;
  readonly typeParameters?: readonly Expr[];
  readonly parameters: readonly Parameter[];
  readonly rows: readonly Expr[];
  readonly receiver?: Expr;
  readonly isTrailing?: boolean;
  readonly gives?: Gives;
}

/** The record that `Expressions.callable` reads. */
export function callableRecord({ table }: Reading, parts: CallableParts): number {
  const { parameters } = parts;
  const required = parameters.filter(({ optional, rest }) => !optional && !rest).length;
  return table.list([
    parts.returnType,
    parts.returned ?? 0,
    parts.passedTo ?? 0,
    parts.endLine ?? 0,
    required,
    parameters.some(({ rest }) => rest) ? VARIADIC : parameters.length,
    table.list(parts.typeParameters ?? []),
    table.list(parts.rows),
    parameters.reduce((bits, { optional }, position) => (optional ? bits | (1 << position) : bits), 0),
    parameters.findIndex(({ rest }) => rest),
    parts.receiver ?? 0,
    Number(parts.isTrailing ?? false),
    parts.gives ?? Gives.unknown,
  ]);
}
