import { type Expr, Op, Use } from "@fovea/model";
import type { TypeForm } from "@fovea/rules";
import type { TypeReader } from "../expressions/types.ts";
import { Kind, QUOTE, type Token } from "../tokens/tokens.ts";
import type { FormReader } from "./form.ts";

function arraySuffix({ reading: { tokens, table } }: TypeReader, type: Expr, at: Token): Expr {
  if (tokens.partners[at] === at + 1) return table.add(Op.listOf, at, type);
  const key = tokens.contents.get(at + 1);
  const whole = table.add(Op.typed, at, type);
  const part = key === undefined ? table.add(Op.index, at, whole) : table.addNamed(Op.member, at, whole, key, Use.type);
  return table.add(Op.typeOf, at, part);
}

function sliceType(types: TypeReader, at: Token): Expr {
  const { tokens, table } = types.reading;
  return table.add(Op.listOf, at, types.read(tokens.after(at)));
}

function mapType(types: TypeReader, at: Token): Expr | undefined {
  const { tokens, table } = types.reading;
  if (tokens.text(at + 1) !== "[") return undefined;
  const key = types.read(at + 2);
  return table.add(Op.mapOf, at, key, types.read(tokens.after(at + 1)));
}

function bracketCollection(types: TypeReader, open: Token): Expr {
  const { tokens, table } = types.reading;
  const first = types.read(open + 1);
  const type =
    tokens.text(types.end) === ":"
      ? table.add(Op.mapOf, open, first, types.read(types.end + 1))
      : table.add(Op.listOf, open, first);
  types.end = tokens.after(open);
  return type;
}

/** Each line holds names and their type, or only a type that is embedded. */
function structType(types: TypeReader, keyword: Token): Expr | undefined {
  const { tokens, table } = types.reading;
  const open = keyword + 1;
  if (tokens.text(open) !== "{") return undefined;
  const entries: Expr[] = [];
  for (let at = open + 1; at < tokens.partners[open]!; at = tokens.after(at)) {
    const startsField = at === open + 1 || tokens.startsLine(at) || tokens.text(at - 1) === ";";
    if (!startsField || !tokens.is(at, Kind.name)) continue;
    let last = at;
    while (tokens.text(last + 1) === ",") last += 2;
    const next = last + 1;
    const isEmbedded =
      tokens.startsLine(next) || tokens.isTight(next) || tokens.is(next, Kind.string) || tokens.is(next, Kind.close);
    const value = table.add(Op.typed, at, types.read(isEmbedded ? at : next));
    if (isEmbedded) entries.unshift(table.add(Op.spread, at, value));
    else
      for (let name = at; name <= last; name += 2)
        entries.push(table.addNamed(Op.named, name, value, tokens.text(name)));
  }
  types.end = tokens.after(open);
  return table.addListed(Op.object, open, 0, entries);
}

const typeOfValue = (types: TypeReader, at: Token): Expr =>
  types.reading.table.add(Op.typeOf, at, types.readPath(at + 1, Use.value));

function keysOfType(types: TypeReader, at: Token): Expr {
  types.readOne(at + 1);
  return types.reading.table.primitive();
}

function conditionalType(types: TypeReader): Expr | undefined {
  const { tokens, table } = types.reading;
  if (tokens.text(types.end) === "extends" && !tokens.startsLine(types.end)) return 0;
  if (tokens.text(types.end) !== "is") return undefined;
  types.read(types.end + 1);
  return table.primitive();
}

/** A forward reference, such as `"Config"` or `"Optional[pkg.Config]"`. */
function quotedType({ reading }: TypeReader, at: Token): Expr | undefined {
  const { tokens, table } = reading;
  const isLiteralArgument = tokens.text(tokens.enclosing[at]! - 1) === "Literal";
  const [, name, argument] = /^([\w.]+)(?:\[([\w.]+)\])?(?: \| None)?$/.exec(tokens.contents.get(at) ?? "") ?? [];
  if (!name || isLiteralArgument) return undefined;
  const path = (text: string): Expr => {
    const [first, ...rest] = text.split(".");
    return rest.reduce(
      (inner, member) => table.addNamed(Op.member, at, inner, member, Use.type),
      reading.reference(at, Use.type, first),
    );
  };
  return argument ? table.addListed(Op.generic, at, path(name), [path(argument)]) : path(name);
}

function resultList(types: TypeReader, open: Token): Expr {
  const { tokens, table } = types.reading;
  const items = types.readSignature(open).types;
  types.end = tokens.after(open);
  return items.length === 1 ? items[0]! : table.addListed(Op.list, open, 0, items);
}

export const TYPE_FORMS: Record<TypeForm, FormReader> = {
  "array-suffix": { typeSuffix: { on: "[", read: arraySuffix } },
  "slice-type": { type: [{ on: "[", read: sliceType }] },
  "map-type": { type: [{ on: "map", read: mapType }] },
  "bracket-collection": { type: [{ on: "[", read: bracketCollection }] },
  "struct-type": { type: [{ on: "struct", read: structType }] },
  "type-query": {
    type: [
      { on: "typeof", read: typeOfValue },
      { on: "keyof", read: keysOfType },
    ],
  },
  "conditional-type": { typeOperator: conditionalType },
  "quoted-type": { type: [{ on: QUOTE, read: quotedType }] },
  "result-list": { type: [{ on: "(", read: resultList }] },
};
