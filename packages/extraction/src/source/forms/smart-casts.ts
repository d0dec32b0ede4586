// After `x is T` has held, `x` is a `T`. It is still a use of whatever it names.
import { Op, Use } from "@fovea/model";
import type { Walk } from "../declarations/walk.ts";
import { Kind, type Span, type Token, type Tokens, Trait } from "../tokens/tokens.ts";
import type { FormReader } from "./form.ts";

/** No source can spell this name. */
const testedName = (name: string): string => `${name} is`;
const LEAVING = new Set(["return", "throw", "continue", "break"]);
const ENDS_CONJUNCTION = new Set(["||", ",", ";", "->", "else"]);

export const smartCast: FormReader = {
  name({ reading, tokens, table }, at) {
    const cast = reading.scopes.find(testedName(tokens.text(at)), at, "value");
    if (!cast || ["(", "=", "is", "!"].includes(tokens.text(at + 1))) return undefined;
    return table.add(Op.typed, at, cast.target, reading.reference(at, Use.value));
  },
};

export function declareSmartCasts({ reading, types }: Walk): void {
  const { tokens, table, scopes } = reading;
  for (let at = tokens.texts.indexOf("is"); at >= 0; at = tokens.texts.indexOf("is", at + 1)) {
    if (!tokens.is(at, Kind.keyword)) continue;
    const target = table.add(Op.local, at);
    reading.afterScopes.push(() => table.setFirst(target, types.read(at + 1)));
    const { name, span } = armAt(tokens, at) ?? guardAt(tokens, at, reading.syntax.assertions) ?? {};
    if (name === undefined || !span || !tokens.is(name, Kind.name) || reading.isMemberOperator(name - 1)) continue;
    if (tokens.has(name, Trait.self))
      reading.lambdas.push({
        row: table.add(Op.self, span.start - 1, target),
        span: { start: span.start - 1, end: span.end },
      });
    else scopes.bind(testedName(tokens.text(name)), span, { op: Op.local, target, meaning: "value", from: span.start });
  }
}

interface Cast {
  readonly name: Token;
  readonly span: Span;
}

/** A block, or a statement with the lines that go on from it. */
function branchAt(tokens: Tokens, start: Token): Span {
  let end = tokens.after(start);
  const goesOn = (): boolean =>
    !tokens.is(end, Kind.close) &&
    !["else", ";", ",", ""].includes(tokens.text(end)) &&
    (!tokens.startsLine(end) || [".", "?.", "?:"].includes(tokens.text(end)));
  while (tokens.text(start) !== "{" && goesOn()) end = tokens.after(end);
  return { start, end };
}

/** The first token from `start` on the same line that is one of these, closes a bracket, or is on the next line. */
function upTo(tokens: Tokens, start: Token, stops: ReadonlySet<string>): Token {
  let at = start;
  const isJoined = (): boolean => tokens.text(at) === "&&" || tokens.text(at - 1) === "&&";
  while (at < tokens.count && !stops.has(tokens.text(at)) && !tokens.is(at, Kind.close)) {
    if (tokens.startsLine(at) && !isJoined()) break;
    at = tokens.after(at);
  }
  return at;
}

/** `when (x) { is T -> … }` */
function armAt(tokens: Tokens, test: Token): Cast | undefined {
  const arms = tokens.enclosing[test]!;
  const subject = tokens.partners[arms - 1]!;
  const startsArm = test === arms + 1 || (tokens.startsLine(test) && tokens.text(test - 1) !== ",");
  if (!startsArm || tokens.text(arms - 1) !== ")" || tokens.text(subject - 1) !== "when") return undefined;
  const isDeclared = tokens.text(subject + 1) === "val";
  const arrow = upTo(tokens, test + 1, ENDS_CONJUNCTION);
  if (tokens.text(arrow) !== "->" || !(isDeclared || subject + 3 === arms)) return undefined;
  return { name: subject + (isDeclared ? 2 : 1), span: branchAt(tokens, arrow + 1) };
}

/** `x is T && …`, `if (x is T) …`, `x is T -> …` and `if (x !is T) return`. */
function guardAt(tokens: Tokens, test: Token, assertions: readonly string[] = []): Cast | undefined {
  const isNegated = tokens.text(test - 1) === "!";
  const name = test - (isNegated ? 2 : 1);
  const open = tokens.enclosing[test]!;
  const isCondition = tokens.text(open) === "(" && ["if", "while"].includes(tokens.text(open - 1));
  const holds = (operator: string): boolean => tokens.find(operator, tokens.inside(open)) >= 0;
  if (isNegated) {
    if (!isCondition || holds("&&")) return undefined;
    const { start, end } = branchAt(tokens, tokens.after(open));
    const first = tokens.text(start) === "{" ? start + 1 : start;
    const around = tokens.enclosing[open]!;
    const leaves = LEAVING.has(tokens.text(first)) && around >= 0;
    return leaves ? { name, span: { start: end, end: tokens.partners[around]! } } : undefined;
  }
  const block = tokens.enclosing[open] ?? -1;
  if (assertions.includes(tokens.text(open - 1)) && block >= 0 && !holds("||") && tokens.startsLine(open - 1))
    return { name, span: { start: test + 1, end: tokens.partners[block]! } };
  let end = upTo(tokens, test + 1, ENDS_CONJUNCTION);
  const guardsBranch = isCondition ? tokens.is(end, Kind.close) && !holds("||") : tokens.text(end) === "->";
  if (guardsBranch && tokens.text(name - 1) !== "||") end = branchAt(tokens, end + 1).end;
  return { name, span: { start: test + 1, end } };
}
