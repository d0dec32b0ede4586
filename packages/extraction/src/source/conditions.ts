import { ALWAYS, both, type Condition, conditionAt, type ConditionChange, hashText, not } from "@fovea/model";
import type { Platforms } from "@fovea/rules";
import type { Span, Token, Tokens } from "./tokens/tokens.ts";

/** A longer condition becomes one tag, or a long chain of `#elif` would grow with the square of its length. */
const MAX_LENGTH = 400;
const DIRECTIVE = /^[ \t]*#[ \t]*(if|ifn?def|elif|elifn?def|else|endif|define)\b((?:\\\r?\n|.)*)/gm;

const bounded = (condition: Condition): Condition =>
  condition.length > MAX_LENGTH ? `long${hashText(condition) >>> 0}` : condition;

/** Which builds each line of a file is for, as far as its text says. */
export function conditionsOf(tokens: Tokens, { ofHeader, directives, attribute }: Platforms): ConditionChange[] {
  if (directives) return byDirectives(tokens);
  if (attribute) return byAttributes(tokens, attribute);
  const header = ofHeader ? tokens.comments.filter(({ before }) => before === 0) : [];
  const when = ofHeader?.(header.map(({ start, end }) => tokens.source.slice(start, end)));
  return when ? [{ line: 1, when: bounded(when) }] : [];
}

/** Whether two lines each have a condition, and not the same. Namesakes on them are twins, and not one definition. */
export function areForOtherBuilds(changes: readonly ConditionChange[], line: number, otherLine: number): boolean {
  const [one, other] = [conditionAt(changes, line), conditionAt(changes, otherLine)];
  return one !== other && one !== ALWAYS && other !== ALWAYS;
}

interface Directive {
  readonly word: string;
  readonly rest: string;
  readonly line: number;
}

function directivesOf({ source, comments }: Tokens): Directive[] {
  const found: Directive[] = [];
  let [line, newline, comment] = [1, source.indexOf("\n"), 0];
  for (const { 1: word = "", 2: rest = "", index } of source.matchAll(DIRECTIVE)) {
    for (; newline >= 0 && newline < index; newline = source.indexOf("\n", newline + 1)) line++;
    while (comment < comments.length && comments[comment]!.end <= index) comment++;
    if ((comments[comment]?.start ?? Infinity) >= index) found.push({ word, rest, line });
  }
  return found;
}

function byDirectives(tokens: Tokens): ConditionChange[] {
  const changes: ConditionChange[] = [];
  /** For each open `#if`: the condition around it, and that under which none of its branches so far was taken. */
  const open: { readonly outer: Condition; untaken: Condition }[] = [];
  const all = directivesOf(tokens);
  for (const [index, directive] of all.entries()) {
    const { word, line } = directive;
    const current = changes.at(-1)?.when ?? ALWAYS;
    if (word.startsWith("if")) open.push({ outer: current, untaken: current });
    const block = open.at(-1);
    if (!block || word === "define") continue;
    const test = word === "else" || word === "endif" || isGuard(directive, all[index + 1]) ? ALWAYS : testOf(directive);
    const when = word === "endif" ? open.pop()!.outer : bounded(both(block.untaken, test));
    if (test !== ALWAYS) block.untaken = bounded(both(block.untaken, not(test)));
    if (when !== current) changes.push({ line, when });
  }
  return changes;
}

/** `#ifndef A`, then `#define A`: the lines are in every build, once. */
const isGuard = ({ word, rest }: Directive, next: Directive | undefined): boolean =>
  word === "ifndef" && next?.word === "define" && /\w+/.exec(next.rest)?.[0] === /\w+/.exec(rest)?.[0];

function testOf({ word, rest }: Directive): Condition {
  const test = rest
    .replace(/\\\r?\n|\/\*[^]*?(?:\*\/|$)|\/\/.*/g, " ")
    .replace(/\s+/g, " ")
    .replace(/\bdefined ?(?:\( ?(\w+) ?\)|(\w+))/g, "$1$2")
    .trim();
  return word.endsWith("ndef") ? not(test) : test;
}

type Attribute = NonNullable<Platforms["attribute"]>;

function byAttributes(tokens: Tokens, { name, plainKeys, itemWords }: Attribute): ConditionChange[] {
  const changes: ConditionChange[] = [];
  const open: { readonly end: Token; readonly when: Condition }[] = [];
  const closeBefore = (at: Token): void => {
    while (open.length > 0 && open.at(-1)!.end <= at)
      changes.push({ line: tokens.lines[open.pop()!.end - 1]! + 1, when: open.at(-1)?.when ?? ALWAYS });
  };
  for (let at = tokens.texts.indexOf(name); at >= 0; at = tokens.texts.indexOf(name, at + 1)) {
    const isInner = tokens.text(at - 2) === "!";
    const mark = at - (isInner ? 3 : 2);
    const isAttribute = tokens.text(mark) === "#" && tokens.text(at - 1) === "[" && tokens.text(at + 1) === "(";
    // A condition holds for whole lines.
    if (!isAttribute || !tokens.startsLine(mark)) continue;
    closeBefore(mark);
    const around = tokens.enclosing[mark]!;
    const limit = Math.min(around < 0 ? tokens.count : tokens.partners[around]!, open.at(-1)?.end ?? Infinity);
    const when = bounded(both(open.at(-1)?.when ?? ALWAYS, predicateOf(tokens, tokens.inside(at + 1), plainKeys, 0)));
    open.push({
      end: isInner ? limit : endOfItem(tokens, { start: tokens.after(at - 1), end: limit }, itemWords),
      when,
    });
    changes.push({ line: tokens.lines[mark]!, when });
  }
  closeBefore(Infinity);
  return changes;
}

/** An item ends with its `;` or its block. A field, an arm or an argument has none of `itemWords`, and ends with a comma too. */
function endOfItem(tokens: Tokens, { start, end }: Span, itemWords: readonly string[]): Token {
  let hasKeyword = false;
  for (let at = start; at < end; at = tokens.after(at)) {
    const text = tokens.text(at);
    const isLastBlock = text === "{" && !["else", ".", "=>", "=", ";"].includes(tokens.text(tokens.after(at)));
    if (isLastBlock || text === ";" || (text === "," && !hasKeyword)) return Math.min(tokens.after(at), end);
    hasKeyword ||= itemWords.includes(text);
  }
  return end;
}

const MAX_DEPTH = 16;

/** `unix`, `feature = "tls"`, `not(…)`, `all(…)` and `any(…)`. */
function predicateOf(tokens: Tokens, { start }: Span, plainKeys: readonly string[], depth: number): Condition {
  const word = tokens.text(start);
  if (tokens.text(start + 1) === "=") {
    const value = (tokens.contents.get(start + 2) ?? "").replace(/[^\w.-]/g, "_");
    return plainKeys.includes(word) ? value : `${word}=${value}`;
  }
  if (tokens.text(start + 1) !== "(" || depth > MAX_DEPTH) return word;
  const parts = tokens
    .split(tokens.inside(start + 1))
    .map((part) => bounded(predicateOf(tokens, part, plainKeys, depth + 1)));
  if (word === "any") return parts.join(" || ");
  const all = parts.reduce((a, b) => bounded(both(a, b)), ALWAYS);
  return word === "not" ? not(all) : all;
}
