import type { Expr } from "@fovea/model";
import type { Reading } from "../reading.ts";
import { Kind, QUOTE, Trait } from "../tokens/tokens.ts";
import type { TypeReader } from "./types.ts";

/** The types that stand in the middle of expressions, which must be known before the expressions are read. */
export interface EmbeddedTypes {
  /** By their `<`. */
  readonly typeArguments: Map<number, { readonly types: Expr[]; readonly end: number }>;
  /** Such as the `[]T` of `[]T{…}`, by their first token. */
  readonly literalTypes: Map<number, { readonly type: Expr; readonly end: number }>;
  /** The braces of `new T { A = 1 }`. */
  readonly initialisers: Set<number>;
}

const IN_TYPE = new Set([".", "::", "<", ">", ",", "?", "*", "**", "[", "extends", "super"]);
/** No type in a cast or after `new` has more tokens than this. */
const MAX_TYPE_TOKENS = 40;

export function readEmbeddedTypes(reading: Reading, types: TypeReader): EmbeddedTypes {
  const { tokens, syntax, taken } = reading;
  const found: EmbeddedTypes = { typeArguments: new Map(), literalTypes: new Map(), initialisers: new Set() };
  for (let at = 0; at < tokens.count; at++) {
    if (taken[at] || tokens.kinds[at] === Kind.close) continue;
    const text = tokens.texts[at]!;
    if (text === "<" && syntax.generics === "<" && tokens.isTight(at) && !taken[at - 1]) {
      const close = tokens.is(at - 1, Kind.name) || reading.isMemberOperator(at - 1) ? types.closingAngle(at) : -1;
      if (close >= 0 && (["(", "::", QUOTE, "{", "."].includes(tokens.text(close + 1)) || tokens.text(at - 1) === "."))
        found.typeArguments.set(at, { types: types.readArguments(at, close), end: close + 1 });
    } else if (
      tokens.has(at, Trait.cast) &&
      tokens.kinds[at] !== Kind.operator &&
      tokens.endsOperand(at - 1) &&
      !tokens.startsLine(at)
    ) {
      taken[at] = 1;
      if (tokens.text(at + 1) !== "const") types.read(at + 1);
    } else if (text === "(" && syntax.prefixCasts) {
      if (isCast(reading, at)) reading.casts.set(at, types.read(at + 1));
    } else if (text === "new" && syntax.initialisers) {
      const end = endOfType(reading, at + 1);
      const brace = tokens.text(end) === "(" ? tokens.after(end) : end;
      if (tokens.text(brace) === "{") found.initialisers.add(brace);
    } else if (syntax.bracketType === "prefix") {
      const isLiteral = text === "map" || (text === "[" && !(tokens.endsOperand(at - 1) && tokens.isTight(at)));
      const isOperand =
        tokens.text(at - 1) === "(" &&
        (tokens.text(at - 2) === "." || !!syntax.typeCalls?.includes(tokens.text(at - 2)));
      if (isLiteral || isOperand) found.literalTypes.set(at, { type: types.read(at), end: types.end });
    }
  }
  return found;
}

/** The first token from here that no type could hold. */
function endOfType(reading: Reading, start: number): number {
  const { tokens } = reading;
  let at = start;
  while (
    at < start + MAX_TYPE_TOKENS &&
    (tokens.is(at, Kind.name) || IN_TYPE.has(tokens.text(at)) || reading.isModifier(at))
  )
    at = tokens.after(at);
  return at;
}

function isCast(reading: Reading, open: number): boolean {
  const { tokens } = reading;
  const next = tokens.after(open);
  const isCalled = tokens.endsOperand(open - 1) && !reading.casts.has(tokens.partners[open - 1]!);
  const isHeader = tokens.is(open - 1, Kind.keyword) && !["return", "throw"].includes(tokens.text(open - 1));
  if (isCalled || isHeader || (tokens.text(open - 1) === ">" && tokens.isTight(open)) || reading.endAt[open])
    return false;
  const startsOperand =
    tokens.is(next, Kind.name) ||
    tokens.is(next, Kind.number) ||
    ["(", "new", "await", QUOTE].includes(tokens.text(next));
  return (
    startsOperand &&
    next > open + 2 &&
    !reading.taken[open + 1] &&
    tokens.text(open + 1) !== "*" &&
    endOfType(reading, open + 1) === next - 1
  );
}
