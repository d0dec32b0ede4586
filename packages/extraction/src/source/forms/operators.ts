// The types of operators' results, where overloads depend on them.
import { type Expr, Op } from "@fovea/model";
import type { Reading } from "../reading.ts";
import { Kind, type Token } from "../tokens/tokens.ts";
import type { FormReader, OperatorReader } from "./form.ts";

const ARITHMETIC = ["-", "*", "/", "%", "&", "|", "^"];
const COMPARISONS = ["==", "===", "!=", "!==", "<", "<=", ">"];
const LONG_NUMBER = "0xffffffff".length;
const ASSIGNMENTS = new Set(["=", "+="]);
const TESTS = ["is", "instanceof", "in"];
/** These bind more loosely than any comparison. */
const AFTER_TEST = new Set(["&&", "||", "?", ":", ",", ";", "->", "=>", "else", ""]);

/** A value of one of the language's own types, or any primitive if the type is not known. */
export const literalOf = ({ table }: Reading, at: Token, type: string | undefined): Expr =>
  type ? table.add(Op.typed, at, table.addNamed(Op.free, at, 0, type)) : table.primitive();

/** A number with a suffix, an exponent or another base. One that is long for its base may be of a wider type. */
export function markedNumber(reading: Reading, at: Token): Expr {
  const { typing, literalTypes } = reading.semantics;
  const [, digits, suffix] =
    /^(0x[\da-f_]+|0b[01_]+|[\d_]+(?:e\d+)?)([a-z]*)$/.exec(reading.tokens.text(at).toLowerCase()) ?? [];
  if (!typing || digits === undefined) return reading.table.primitive();
  if (suffix) return literalOf(reading, at, typing.numberSuffixes[suffix]);
  if (digits.startsWith("0") && /[xb]/.test(digits))
    return literalOf(reading, at, digits.length < LONG_NUMBER ? literalTypes?.integer : undefined);
  return literalOf(reading, at, literalTypes?.decimal);
}

/** `!a` or `-a`, where the mark is at `at`. */
export function markedValue(reading: Reading, at: Token, operand: Expr): Expr {
  const { tokens, table, semantics } = reading;
  const mark = tokens.text(at);
  if (!semantics.typing) return table.primitive();
  if (mark === "!") return literalOf(reading, at, semantics.literalTypes?.boolean);
  return table.addListed(Op.arithmetic, at, 0, [operand]);
}

const arithmetic: OperatorReader = (values, left, start) => {
  const { tokens, table } = values.reading;
  const operands = [left];
  do operands.push(values.readOperand(values.end + 1));
  while (ARITHMETIC.includes(tokens.text(values.end)) && !tokens.startsLine(values.end));
  return values.readOn(start, table.addListed(Op.arithmetic, start, 0, operands));
};

const test: OperatorReader = (values, left, start) => {
  const { reading } = values;
  const { tokens } = reading;
  let at = values.end;
  const isTest = tokens.text(at) !== "!" || TESTS.includes(tokens.text(at + 1));
  if (!isTest || (tokens.startsLine(at) && !COMPARISONS.includes(tokens.text(at)))) return left;
  const isShift = tokens.text(at + 1) === tokens.text(at) && tokens.isTight(at + 1);
  const endsTest = (): boolean =>
    AFTER_TEST.has(tokens.text(at)) ||
    tokens.is(at, Kind.close) ||
    (tokens.startsLine(at) && tokens.endsOperand(at - 1));
  do at = Math.max(tokens.after(at), reading.endAt[at]!);
  while (!endsTest());
  values.end = at;
  const result = isShift ? 0 : literalOf(reading, start, reading.semantics.literalTypes?.boolean);
  // What follows on another line is another statement, unless an operator joins it.
  return tokens.is(at, Kind.operator) ? values.readOn(start, result) : result;
};

const range: OperatorReader = (values, _, start) => {
  values.readOperand(values.end + (values.reading.tokens.text(values.end + 1) === "<" ? 2 : 1));
  return values.readOn(start, literalOf(values.reading, start, values.reading.semantics.typing?.rangeType));
};

export const typedOperators: FormReader = {
  /** `3.days` and `'a'.code` */
  start(chain, at) {
    const { reading, tokens, values } = chain;
    const isCharacter = tokens.is(at, Kind.string) && tokens.source[tokens.starts[at]!] === "'";
    const isNumber = tokens.is(at, Kind.number) && tokens.text(at - 1) !== ".";
    if (!(isNumber || isCharacter) || !reading.isMemberOperator(at + 1)) return undefined;
    chain.at = at + (tokens.is(at + 2, Kind.number) ? 3 : 1);
    return values.readOperand(at);
  },
  /** A lambda that is assigned has the type of what it is assigned to. */
  finish({ reading, tokens, table, at, value }) {
    const lambda = ASSIGNMENTS.has(tokens.text(at)) ? reading.exprAt[at + 1]! : 0;
    if (table.op(lambda) === Op.function) table.add(Op.typed, at, table.add(Op.typeOf, at, value), lambda);
    return false;
  },
  operator: [
    ...ARITHMETIC.map((on) => ({ on, read: arithmetic })),
    ...[...COMPARISONS, ...TESTS, "!"].map((on) => ({ on, read: test })),
    { on: "..", read: range },
  ],
};
