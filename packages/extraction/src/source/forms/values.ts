import { Op } from "@fovea/model";
import type { ValueForm } from "@fovea/rules";
import type { Chain } from "../expressions/chain.ts";
import { isCallee } from "../expressions/roles.ts";
import { Kind, QUOTE, type Token } from "../tokens/tokens.ts";
import { noteLiteralType } from "./construction.ts";
import { type FormReader, NO_CHAIN } from "./form.ts";
import { literalOf } from "./operators.ts";

const prefixCast: FormReader = {
  prepare: [
    {
      on: "(",
      read(chain, at) {
        if (isCast(chain, at)) chain.reading.casts.set(at, chain.types.read(at + 1));
      },
    },
  ],
  start: ({ reading, tokens }, at) => (tokens.is(at, Kind.open) && reading.casts.has(at) ? NO_CHAIN : undefined),
  operand(values, at) {
    const { tokens, table, casts } = values.reading;
    const type = casts.get(at);
    if (type === undefined) return undefined;
    let operand = at;
    while (casts.has(operand)) operand = tokens.after(operand);
    return table.add(Op.typed, at, type, values.readOperand(operand));
  },
};

const STARTS_OPERAND = new Set(["(", "new", "await", "null", "true", "false", "typeof", "default", QUOTE]);

function isCast({ reading, tokens, types }: Chain, open: Token): boolean {
  const next = tokens.after(open);
  const before = tokens.text(open - 1);
  const isCalled = tokens.endsOperand(open - 1) && !reading.casts.has(tokens.partners[open - 1]!);
  const isHeader = tokens.is(open - 1, Kind.keyword) && before !== "return" && before !== "throw";
  if (isCalled || isHeader || (before === ">" && tokens.isTight(open)) || reading.endAt[open]) return false;
  return (
    (tokens.is(next, Kind.name) || tokens.is(next, Kind.number) || STARTS_OPERAND.has(tokens.text(next))) &&
    next > open + 2 &&
    !reading.taken[open + 1] &&
    tokens.text(open + 1) !== "*" &&
    types.skip(open + 1) === next - 1
  );
}

const typeAssertion: FormReader = {
  prepare: [
    {
      on: "(",
      read(chain, at) {
        if (chain.tokens.text(at - 1) === "." && chain.reading.isUnread(at + 1)) noteLiteralType(chain, at + 1);
      },
    },
  ],
  member(chain) {
    const { reading, tokens, table, at } = chain;
    const asserted = tokens.text(at) === "(" ? reading.literalTypes.get(at + 1) : undefined;
    return asserted && chain.become(table.add(Op.typed, at, asserted.type), tokens.after(at));
  },
};

/** The `else` of a longer test is not looked for. */
const MAX_TEST_TOKENS = 64;
const AFTER_TEST = new Set(["else", ",", ""]);

const infixIf: FormReader = {
  operator: {
    on: "if",
    read(values, left, start) {
      const { tokens } = values.reading;
      const limit = values.end + MAX_TEST_TOKENS;
      values.read(values.end + 1);
      while (values.end < limit && !AFTER_TEST.has(tokens.text(values.end)) && !tokens.is(values.end, Kind.close))
        values.end = tokens.after(values.end);
      return tokens.text(values.end) === "else" ? values.either(start, left, values.read(values.end + 1)) : 0;
    },
  },
};

const undeclaredVariable: FormReader = {
  name({ reading, tokens, table }, at) {
    const text = tokens.text(at);
    return !isCallee(reading, at) && /^[@_]?[a-z]/.test(text) ? table.addNamed(Op.local, at, 0, text) : undefined;
  },
  operand: (values, at) => values.skipUnreadName(at),
};

const PASSING_WORDS = new Set(["out", "ref", "in"]);

const referenceArgument: FormReader = {
  operand: (values, at) =>
    PASSING_WORDS.has(values.reading.tokens.text(at)) && !values.reading.endAt[at]
      ? values.readOperand(at + 1)
      : undefined,
};

const TYPE_OPERATORS = new Set(["typeof", "default"]);

const typeOperand: FormReader = {
  prepare: [
    {
      on: "(",
      read(chain, at) {
        if (TYPE_OPERATORS.has(chain.tokens.text(at - 1)) && chain.reading.isUnread(at + 1))
          noteLiteralType(chain, at + 1);
      },
    },
  ],
  start(chain, at) {
    const { reading, tokens, table } = chain;
    if (tokens.text(at) === "(" && TYPE_OPERATORS.has(tokens.text(at - 1))) return NO_CHAIN;
    const given = TYPE_OPERATORS.has(tokens.text(at)) ? reading.literalTypes.get(at + 2) : undefined;
    if (!given) return undefined;
    chain.at = tokens.after(at + 1);
    if (tokens.text(at) === "default") return table.add(Op.typed, at, given.type);
    return literalOf(reading, at, reading.semantics.typing?.typeOfType);
  },
};

const implicitArray: FormReader = {
  start(chain, at) {
    const { tokens, table, values } = chain;
    if (tokens.text(at) !== "new" || tokens.text(at + 2) !== "]" || tokens.text(at + 3) !== "{") return undefined;
    const item = table.addListed(Op.either, at, 0, values.readItems(tokens.inside(at + 3)));
    chain.at = tokens.after(at + 3);
    return table.add(Op.typed, at, table.add(Op.listOf, at, table.add(Op.typeOf, at, item)));
  },
};

export const VALUE_FORMS: Partial<Record<ValueForm, FormReader>> = {
  "prefix-cast": prefixCast,
  "type-assertion": typeAssertion,
  "infix-if": infixIf,
  "type-operand": typeOperand,
  "implicit-array": implicitArray,
  "reference-argument": referenceArgument,
  "undeclared-variable": undeclaredVariable,
};
