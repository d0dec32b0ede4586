import { type Expr, Op, Use } from "@fovea/model";
import type { ConstructionForm } from "@fovea/rules";
import type { Chain } from "../expressions/chain.ts";
import { Kind, type Token } from "../tokens/tokens.ts";
import type { FormReader, Step } from "./form.ts";

const NEW = "new";

const innerNew: FormReader = {
  member: ({ tokens, at }) => (tokens.text(at) === NEW && tokens.is(at + 1, Kind.name) ? "ends" : undefined),
};

const newMember: FormReader = {
  name: ({ reading, tokens }, at) => (tokens.text(at) === NEW ? reading.enclosingType(at) : undefined),
  begin(chain) {
    chain.isNew ||= chain.tokens.text(chain.start) === NEW;
  },
  member(chain) {
    const { reading, tokens, at } = chain;
    // `Shop.new.open`
    if (chain.isNew && tokens.text(at - 2) === NEW) chain.invoke([], at - 1);
    if (tokens.text(at) !== NEW) return undefined;
    chain.isNew = true;
    reading.taken[at] = 1;
    return chain.skipTo(at + 1);
  },
};

const constructorReference: FormReader = {
  finish(chain) {
    if (!chain.isNew || chain.tokens.text(chain.at - 2) !== "::") return false;
    chain.invoke([chain.unknownArguments()]);
    return true;
  },
};

const arrayCreation: FormReader = {
  link: {
    on: "[",
    gap: "spaces",
    read(chain) {
      const { tokens, table, at } = chain;
      if (!chain.isNew) return undefined;
      // No item is constructed.
      chain.callee = 0;
      chain.isNew = false;
      return chain.become(table.add(Op.typed, at, table.add(Op.listOf, at, chain.value)), tokens.after(at));
    },
  },
};

const objectInitialiser: FormReader = {
  prepare: [
    {
      on: NEW,
      read({ reading, tokens, types }, at) {
        const end = types.skip(at + 1);
        const brace = tokens.text(end) === "(" ? tokens.after(end) : end;
        if (tokens.text(brace) === "{") reading.initialisers.add(brace);
      },
    },
  ],
  isLabel({ tokens, initialisers }, at) {
    const startsItem = tokens.text(at - 1) === "{" || tokens.text(at - 1) === ",";
    return (startsItem && tokens.text(at + 1) === "=" && initialisers.has(tokens.enclosing[at]!)) || undefined;
  },
  link: {
    on: "{",
    gap: "lines",
    read(chain) {
      const { reading, tokens, table, values, at } = chain;
      if (!reading.initialisers.has(at)) return undefined;
      const type = chain.isNew ? chain.value : table.first(chain.value);
      if (chain.isNew) chain.invoke([]);
      return chain.become(table.add(Op.typed, at, type, values.readLiteral(at)), tokens.after(at));
    },
  },
};

/** Reads a type that stands where a value could. */
export function noteLiteralType({ reading, types }: Chain, at: Token): void {
  reading.literalTypes.set(at, { type: types.read(at), end: types.end });
}

const compositeLiteral: FormReader = {
  prepare: [
    { on: "map", read: noteLiteralType },
    {
      on: "[",
      read(chain, at) {
        const isIndex = chain.tokens.endsOperand(at - 1) && chain.tokens.isTight(at);
        if (!isIndex) noteLiteralType(chain, at);
      },
    },
  ],
  start(chain, at) {
    const { reading, tokens } = chain;
    const literal = tokens.is(at, Kind.name) ? undefined : reading.literalTypes.get(at);
    if (!literal || tokens.text(literal.end) !== "{" || !tokens.isTight(literal.end)) return undefined;
    chain.at = tokens.after(literal.end);
    return readCollection(chain, literal.type, literal.end);
  },
  link: { on: "{", gap: "none", read: (chain) => readFields(chain, false) },
};

/** `[]T{{…}}` and `map[K]T{key: {…}}`: the items leave out their type, and the keys are values. */
function readCollection({ reading, tokens, table, values }: Chain, type: Expr, open: Token): Expr {
  const itemType = table.op(type) === Op.mapOf ? table.second(type) : table.first(type);
  for (const piece of tokens.split(tokens.inside(open))) {
    const colon = tokens.find(":", piece);
    const item = colon < 0 ? piece.start : colon + 1;
    if (colon === piece.start + 1 && tokens.is(piece.start, Kind.name)) reading.reference(piece.start, Use.value);
    if (tokens.text(item) !== "{" || !itemType) continue;
    reading.exprAt[item] = table.addListed(Op.construct, item, itemType, values.readItems(tokens.inside(item)));
    reading.endAt[item] = tokens.after(item);
  }
  return table.add(Op.typed, open, type, table.addListed(Op.list, open, 0, values.readItems(tokens.inside(open))));
}

function readFields(chain: Chain, hasShorthand: boolean): Step {
  const { tokens, values, at } = chain;
  chain.apply(Op.construct, values.readItems(tokens.inside(at), hasShorthand), at);
  return chain.skipTo(tokens.after(at));
}

const BEFORE_BLOCK = new Set(["if", "match", "while", "in", "for", "==", "!="]);
const AFTER_FIELD_NAME = new Set([":", ",", "}"]);

const structLiteral: FormReader = {
  link: {
    on: "{",
    gap: "spaces",
    read(chain) {
      const { tokens, start, at } = chain;
      if (BEFORE_BLOCK.has(tokens.text(start - 1)) || !/^[A-Z].*[a-z]/.test(tokens.text(at - 1))) return undefined;
      const holdsFields = ["}", "#"].includes(tokens.text(at + 1)) || AFTER_FIELD_NAME.has(tokens.text(at + 2));
      return holdsFields ? readFields(chain, true) : undefined;
    },
  },
};

/** `new(a.b())` points to a value, where `new(a.B)` names a type. */
function isValue({ reading, tokens, types }: Chain, start: Token): boolean {
  if (tokens.is(start, Kind.keyword)) return ["true", "false"].includes(tokens.text(start));
  const end = tokens.is(start, Kind.name) ? types.skip(start) : start;
  if (tokens.text(start) === "[" || tokens.text(start) === "*" || tokens.text(start) === "<-") return false;
  const hasMoreArguments = tokens.find(",", { start, end }) >= 0;
  const isVariable = reading.scopes.find(tokens.text(start), start, "value")?.meaning === "value";
  return isVariable || !(hasMoreArguments || tokens.is(end, Kind.close));
}

const typeCall: FormReader = {
  prepare: [
    {
      on: "(",
      read(chain, at) {
        const { reading, tokens } = chain;
        const isTypeCall = reading.syntax.typeCalls?.includes(tokens.text(at - 1));
        if (isTypeCall && reading.isUnread(at + 1) && !isValue(chain, at + 1)) noteLiteralType(chain, at + 1);
      },
    },
  ],
  name(chain, at) {
    const { reading, tokens, table } = chain;
    if (tokens.text(at + 1) !== "(" || !reading.syntax.typeCalls?.includes(tokens.text(at))) return undefined;
    const given = reading.literalTypes.get(at + 2);
    if (!given && reading.scopes.find(tokens.text(at), at, "value")) return undefined;
    const value = given ? table.add(Op.typed, at, given.type) : chain.values.read(at + 2);
    chain.at = tokens.after(at + 1);
    return value;
  },
};

export const CONSTRUCTION_FORMS: Record<ConstructionForm, FormReader> = {
  "inner-new": innerNew,
  "new-member": newMember,
  "constructor-reference": constructorReference,
  "array-creation": arrayCreation,
  "object-initialiser": objectInitialiser,
  "composite-literal": compositeLiteral,
  "struct-literal": structLiteral,
  "type-call": typeCall,
};
