// How C fills a struct, and how it and C++ name a type that is defined elsewhere.
import { type Expr, Op, Use } from "@fovea/model";
import { Kind, type Token, type Tokens } from "../tokens/tokens.ts";
import type { FormReader } from "./form.ts";

/** Deeper than this, a designator is left as a member of something unknown. */
const MAX_NESTING = 4;

const isDesignator = (tokens: Tokens, at: Token): boolean =>
  tokens.text(at) === "." && ["{", ","].includes(tokens.text(at - 1)) && tokens.text(at + 2) === "=";

function isInInitialiser(tokens: Tokens, at: Token): boolean {
  let open = tokens.enclosing[at]!;
  for (let depth = 0; depth < MAX_NESTING && tokens.text(open) === "{"; depth++, open = tokens.enclosing[open]!)
    if (tokens.text(open - 1) === "=") return true;
  return false;
}

export const designatedInitialiser: FormReader = {
  operand(values, at) {
    const { tokens, table, taken } = values.reading;
    if (isDesignator(tokens, at) && isInInitialiser(tokens, at)) {
      taken[at + 1] = 1;
      return table.addNamed(Op.named, at + 1, values.read(at + 3), tokens.text(at + 1));
    }
    if (tokens.text(at) !== "{" || values.reading.endAt[at]) return undefined;
    const items = values.readItems(tokens.inside(at));
    values.end = tokens.after(at);
    return table.addListed(isDesignator(tokens, at + 1) ? Op.object : Op.list, at, 0, items);
  },
};

export const storedFunction: FormReader = {
  finish({ reading, tokens, table, callee, at }) {
    const name = tokens.text(at + 1) === "&" ? at + 2 : at + 1;
    const isStored = tokens.text(at) === "=" && tokens.is(name, Kind.name) && tokens.text(name + 1) === ";";
    const value = isStored && table.op(callee) === Op.member ? reading.exprAt[name]! : 0;
    if (table.op(value) === Op.symbol || table.op(value) === Op.free) table.addListed(Op.stored, name, callee, [value]);
    return false;
  },
};

export const forwardDeclaration: FormReader = {
  // What stands before the semicolon may have been read already.
  prepare: [
    {
      on: ";",
      read({ tokens, table }, end) {
        const name = tokens.text(end - 2) === "*" ? end - 3 : end - 2;
        const isTypedef = tokens.text(name - 2) === "typedef" && tokens.text(name - 1) === "struct";
        const at = isTypedef ? name : end - 1;
        if (["class", "struct"].includes(tokens.text(at - 1)) && tokens.is(at, Kind.name))
          table.addNamed(Op.announced, at, 0, tokens.text(at));
      },
    },
  ],
};

export const nestedType: FormReader = {
  typeSuffix: {
    on: "::",
    read({ reading: { tokens, table, taken } }, type, at): Expr {
      if (!tokens.is(at + 1, Kind.name)) return type;
      taken[at + 1] = 1;
      const name = tokens.text(at + 1);
      // An iterator is used as a pointer to an element is.
      if (name.endsWith("iterator"))
        return table.add(Op.typeOf, at, table.add(Op.element, at, table.add(Op.typed, at, type)));
      return table.addNamed(Op.member, at + 1, type, name, Use.type);
    },
  },
};
