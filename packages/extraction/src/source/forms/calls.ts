import { Op, Use } from "@fovea/model";
import type { CallForm } from "@fovea/rules";
import type { Chain } from "../expressions/chain.ts";
import { Kind, QUOTE, type Token, type Tokens, Trait } from "../tokens/tokens.ts";
import { type FormReader, NO_CHAIN } from "./form.ts";
import { macroCall } from "./macros.ts";

const call: FormReader = {
  link: {
    on: "(",
    gap: "spaces",
    read(chain) {
      const { reading, tokens, values, at } = chain;
      // These are the parameters of a lambda.
      if (reading.endAt[at]) return undefined;
      return chain.invokeWithBlock(values.readItems(tokens.inside(at)), tokens.after(at));
    },
  },
};

const AFTER_TYPE_ARGUMENTS = new Set(["(", "::", QUOTE, "{", "."]);

const angleArguments: FormReader = {
  prepare: [
    {
      on: "<",
      read({ reading, tokens, types }, at) {
        if (!tokens.isTight(at) || reading.taken[at - 1]) return;
        const close = tokens.is(at - 1, Kind.name) || reading.isMemberOperator(at - 1) ? types.closingAngle(at) : -1;
        if (close >= 0 && (AFTER_TYPE_ARGUMENTS.has(tokens.text(close + 1)) || tokens.text(at - 1) === "."))
          reading.typeArguments.set(at, { types: types.readArguments(at, close), end: close + 1 });
      },
    },
  ],
  member(chain) {
    const { reading, tokens, at } = chain;
    if (tokens.text(at) === "<" && tokens.text(at - 1) === ".") chain.at = reading.typeArguments.get(at)?.end ?? at;
    return undefined;
  },
  link: {
    on: "<",
    gap: "spaces",
    read(chain) {
      const given = chain.reading.typeArguments.get(chain.at);
      return given && chain.become(chain.table.addListed(Op.generic, chain.at, chain.value, given.types), given.end);
    },
  },
};

const trailingLambda: FormReader = {
  isCallee: ({ tokens }, at) => tokens.text(at + 1) === "do",
  link: {
    on: undefined,
    gap: "spaces",
    read: (chain) => (chain.isBlock(chain.at) ? chain.invokeWithBlock([], chain.at) : undefined),
  },
};

const taggedString: FormReader = {
  link: {
    on: QUOTE,
    gap: "none",
    read(chain) {
      const { tokens, values, at } = chain;
      if (!chain.callee || tokens.is(at, Kind.close) || tokens.is(at, Kind.text)) return undefined;
      chain.invoke([values.readLiteral(at), chain.unknownArguments()]);
      return chain.skipTo(tokens.after(at));
    },
  },
};

const PIPE = "|>";

const pipe: FormReader = {
  isCallee: ({ tokens }, at) => tokens.text(at - 1) === PIPE,
  begin(chain) {
    chain.isPiped = chain.tokens.text(chain.start - 1) === PIPE;
  },
  finish(chain) {
    if (!chain.isPiped || !chain.callee) return false;
    chain.invoke([]);
    return true;
  },
  operator: { on: PIPE, read: (values) => values.read(values.end + 1) },
};

const functionCapture: FormReader = {
  isCallee: ({ tokens }, at) => tokens.text(at - 1) === "&" && tokens.text(at + 1) === "/",
  finish(chain) {
    const { tokens, start, at } = chain;
    const count = tokens.text(at + 1);
    if (!chain.callee || tokens.text(start - 1) !== "&" || tokens.text(at) !== "/" || !/^\d\d?$/.test(count))
      return false;
    chain.invoke(Array.from({ length: Number(count) }, () => 0));
    return true;
  },
};

const juxtaposition: FormReader = {
  finish: (chain) => isApplied(chain) && invokeUnread(chain),
};

/** The chain heads an application, as in `f a` and `f $ a`, or stands between backticks. */
function isApplied({ tokens, start, at }: Chain): boolean {
  const next = tokens.text(at);
  if (next === "`" && tokens.text(start - 1) === "`" && tokens.isTight(start)) return true;
  if ((tokens.endsOperand(start - 1) && !tokens.startsLine(start)) || tokens.startsLine(at)) return false;
  if (next === "$" || next === QUOTE) return true;
  return tokens.is(at, Kind.name) || tokens.is(at, Kind.number) || tokens.is(at, Kind.open);
}

const markupTag: FormReader = {
  isLabel({ tokens }, at) {
    const before = tokens.text(at - 1);
    const next = tokens.text(at + 1);
    if (before === "</") return true;
    if (isTag(tokens, at)) return /^[a-z]/.test(tokens.text(at)) && next !== ".";
    const isAttribute = next === "=" && tokens.isTight(at + 1) && (tokens.endsOperand(at - 1) || before === "-");
    return isAttribute || undefined;
  },
  finish(chain) {
    const { tokens, start, at } = chain;
    // `<T,>` and `<T extends U>` start a generic lambda.
    return isTag(tokens, start) && tokens.text(at) !== "," && tokens.text(at) !== "extends" && invokeUnread(chain);
  },
};

const isTag = (tokens: Tokens, at: Token): boolean =>
  tokens.text(at - 1) === "<" && tokens.isTight(at) && (!tokens.endsOperand(at - 2) || tokens.text(at - 2) === "}");

function invokeUnread(chain: Chain): boolean {
  if (!chain.callee) return false;
  chain.invoke([chain.unknownArguments()]);
  return true;
}

const command: FormReader = {
  start: ({ reading }, at) => (reading.bareCalls.has(at) ? undefined : NO_CHAIN),
  operand: (values, at) => values.skipUnreadName(at),
};

const implicitSuper: FormReader = {
  name({ reading, tokens, table }, at) {
    const method = tokens.has(at, Trait.super) ? reading.symbols[reading.owners[at]!] : undefined;
    if (!method) return undefined;
    return table.addNamed(Op.member, at, table.add(Op.super, at, reading.enclosingType(at)), method.name, Use.value);
  },
};

export const CALL_FORMS: Record<CallForm, FormReader> = {
  call,
  "angle-arguments": angleArguments,
  "trailing-lambda": trailingLambda,
  "macro-call": macroCall,
  "tagged-string": taggedString,
  "function-capture": functionCapture,
  pipe,
  juxtaposition,
  "markup-tag": markupTag,
  command,
  "implicit-super": implicitSuper,
};
