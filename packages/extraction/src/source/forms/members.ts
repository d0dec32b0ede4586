import { type Expr, Op } from "@fovea/model";
import type { MemberForm } from "@fovea/rules";
import type { Chain } from "../expressions/chain.ts";
import { Kind, type Token, type Tokens, Trait } from "../tokens/tokens.ts";
import type { FormReader, Step } from "./form.ts";

const MAX_FIELD_NUMBER = 0xff;

function readIndex(chain: Chain): Step {
  const { reading, tokens, table, values, at } = chain;
  const items = values.readItems(tokens.inside(at));
  if (!isSlice(tokens, at)) {
    const index: Expr = items.length > 1 ? table.addListed(Op.list, at, 0, items) : (items[0] ?? 0);
    chain.value = table.add(Op.index, at, chain.value, index);
  }
  // Where type arguments are written in the same brackets, `f[T](a)` still calls `f`.
  if (reading.syntax.generics !== "[") chain.callee = 0;
  return chain.skipTo(tokens.after(at));
}

/** The brackets take a range of items, and not one. The colon of `a ? b : c` marks no range. */
function isSlice(tokens: Tokens, open: Token): boolean {
  const holds = (text: string): boolean => tokens.find(text, tokens.inside(open)) >= 0;
  return holds("..") || (holds(":") && !holds("?"));
}

const numberedField: FormReader = {
  member(chain) {
    const { tokens, table, at } = chain;
    if (!tokens.is(at, Kind.number)) return undefined;
    return chain.become(table.add(Op.item, at, chain.value, Number(tokens.text(at)) & MAX_FIELD_NUMBER), at + 1);
  },
};

const cascade: FormReader = {
  member(chain) {
    if (chain.tokens.text(chain.at - 1) === "..") chain.value = chain.result ??= chain.value;
    return undefined;
  },
};

const qualifiedSelf: FormReader = {
  member(chain) {
    const { reading, tokens, table, at } = chain;
    if (!tokens.has(at, Trait.self)) return undefined;
    reading.taken[at] = 1;
    return chain.become(table.add(Op.typed, at, chain.value), at + 1);
  },
};

const postfixAwait: FormReader = {
  member(chain) {
    const { reading, tokens, at } = chain;
    if (tokens.text(at) !== "await") return undefined;
    reading.taken[at] = 1;
    return chain.skipTo(at + 1);
  },
};

const tryOperator: FormReader = {
  // Before a dot, the mark is one token with it.
  member(chain) {
    if (chain.tokens.text(chain.at - 1) === "?.") chain.value = chain.table.add(Op.unwrap, chain.at, chain.value);
    return undefined;
  },
  link: {
    on: "?",
    gap: "none",
    read: (chain) => chain.become(chain.table.add(Op.unwrap, chain.at, chain.value), chain.at + 1),
  },
};

export const MEMBER_FORMS: Record<MemberForm, FormReader> = {
  index: { link: { on: "[", gap: "spaces", read: readIndex } },
  "tight-index": { link: { on: "[", gap: "none", read: readIndex } },
  cascade,
  "qualified-self": qualifiedSelf,
  "try-operator": tryOperator,
  "numbered-field": numberedField,
  "postfix-await": postfixAwait,
  "non-null": { link: { on: "!", gap: "none", read: (chain) => chain.skipTo(chain.at + 1) } },
};
