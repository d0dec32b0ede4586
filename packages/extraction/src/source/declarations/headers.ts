import { HASH_START, hashText, type Header, mixHash, Modifier } from "@fovea/model";
import type { Reading } from "../reading.ts";
import { Kind, type Span, type Token, type Tokens, Trait } from "../tokens/tokens.ts";
import type { Parameter } from "./parameters.ts";

/** What goes on for longer is a value, and no declaration. */
const MAX_HEADER_TOKENS = 1000;
const BEFORE_BODY = new Set([":", "=>", "=", ";", ",", "{"]);
const NO_PARAMETERS: Span = { start: -1, end: -1 };

/** A declaration without the marks that open its body. */
export function withoutOpeners(tokens: Tokens, { start, end }: Span): Span {
  while (end > start + 1 && BEFORE_BODY.has(tokens.text(end - 1))) end--;
  return { start, end };
}

/** The hashes of a declaration. What follows a `=` in a variable's is its value. */
export function headerOf(
  tokens: Tokens,
  { start, end }: Span,
  { name, isVariable }: { readonly name: string; readonly isVariable: boolean },
  list: Span = NO_PARAMETERS,
  parameters: readonly Parameter[] = [],
): Header {
  const names = new Set(parameters.map(({ pattern }) => (pattern ? pattern.end - 1 : -1)));
  const header = { whole: HASH_START, words: 0, parameters: HASH_START, result: HASH_START };
  let inValue = false;
  for (let at = start; at < Math.min(end, start + MAX_HEADER_TOKENS); at++) {
    const text = tokens.text(at);
    if (text === "," || text === ";" || text === name) continue;
    const content = tokens.is(at, Kind.string) ? tokens.contents.get(at) : undefined;
    const hash = content === undefined ? tokens.hash(at) : hashText(content);
    const isName = names.has(at) && tokens.is(at, Kind.name);
    // A field's tag is no part of its type.
    inValue ||= isVariable && (text === "=" || tokens.source[tokens.starts[at]!] === "`");
    header.whole = mixHash(header.whole, hash);
    header.words = (header.words + hash) | 0;
    if (at < list.start || at >= list.end) header.result = inValue ? header.result : mixHash(header.result, hash);
    else if (!isName) header.parameters = mixHash(header.parameters, hash);
  }
  return header;
}

/** The modifiers that the words before a name stand for, and that the types in its declaration show. */
export function modifiersOf({ tokens, syntax }: Reading, marks: readonly string[], { start, end }: Span): number {
  let modifiers = 0;
  for (const [index, mark] of marks.entries()) {
    const modifier = syntax.modifierWords?.find(([word]) => word === mark)?.[1];
    // `private(set)`, `private[shop]` and `private protected` reach further.
    if (modifier && !["(", "[", "protected"].includes(marks[index + 1] ?? "")) modifiers |= Modifier[modifier];
  }
  const { synonymTypes } = syntax;
  for (let at = start; synonymTypes && at < Math.min(end, start + MAX_HEADER_TOKENS); at++)
    if (synonymTypes.includes(tokens.text(at))) modifiers |= Modifier.synonymTypes;
  return modifiers;
}

/** The modifiers that a function's parameters show. */
export function parameterModifiers(
  { tokens, syntax }: Reading,
  parameters: readonly Parameter[],
  hasResult: boolean,
): number {
  const isOmittable = ({ type, end }: Parameter): boolean => {
    const at: Token = type < 0 || !syntax.omittableType ? -1 : tokens.find(syntax.omittableType, { start: type, end });
    return at >= 0 && (at === type || tokens.text(at - 1) === "|");
  };
  if (parameters.some(isOmittable)) return Modifier.otherArguments;
  const passed = parameters.filter(({ end }) => !tokens.has(end - 1, Trait.self));
  const isUntyped = !hasResult && passed.length > 0 && passed.every(({ type, value }) => type < 0 && value < 0);
  return isUntyped ? Modifier.untyped : 0;
}
