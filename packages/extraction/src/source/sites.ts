import type { Part, SyntaxRule } from "@fovea/rules";
import { isOpaque, isWholePart, NODE_HEAD, PART_HEAD, type WholePart } from "../parser/compile-rules.ts";
import type { Match } from "../parser/matches.ts";
import { endByLine, endByTail } from "./node-ends.ts";
import { Kind, type Span, type Token, type Tokens } from "./tokens/tokens.ts";

/** A match, placed among the tokens. */
export interface Site extends Span {
  readonly rule: SyntaxRule;
  readonly parts: Record<Part, Span | undefined>;
  /** The text of the parts that are reported whole, which may lie outside the node. */
  readonly texts: Record<WholePart, string | undefined>;
}

const noParts = (): Site["parts"] => ({
  receiver: undefined,
  name: undefined,
  alias: undefined,
  source: undefined,
  pattern: undefined,
  generics: undefined,
  params: undefined,
  bases: undefined,
  interfaces: undefined,
  type: undefined,
  value: undefined,
  body: undefined,
});

/** A site of the same rule at another span, or with other parts. */
export const siteLike = ({ rule, texts }: Site, { start, end }: Span, parts: Site["parts"]): Site => ({
  rule,
  start,
  end,
  parts,
  texts,
});

/** Parts that are only a variable's type and value. */
export function variableParts(type: Span | undefined, value?: Span): Site["parts"] {
  const parts = noParts();
  parts.type = type;
  parts.value = value;
  return parts;
}

export interface PreparedRule {
  readonly rule: SyntaxRule;
  readonly parts: readonly Part[];
}

/** What may stand before an initialiser, to tell it from the same text in a long type. */
const BEFORE_VALUE = new Set(["=", ":=", ":", "in", "of", "range", "<-", "default"]);

/** Gives each match its exact tokens. Outer sites come before those inside them. A match is `unplaced` where the
 * lexer and the parser disagree on what is code. */
export function locateSites(
  tokens: Tokens,
  rules: readonly PreparedRule[],
  matches: readonly Match[],
  blockEnd?: string,
  parsed: string = tokens.source,
): { readonly sites: Site[]; readonly unplaced: Match[] } {
  const sites: Site[] = [];
  const unplaced: Match[] = [];
  // A rule's matches come in source order, so each is searched for after the one before.
  const cursors = new Int32Array(rules.length).fill(-1);
  for (let index = 0; index < matches.length; index++) {
    const match = matches[index]!;
    const prepared = match.rule < 0 ? undefined : rules[match.rule];
    if (!prepared || isOpaque(prepared.rule)) continue;
    const skipped = skippedBefore(tokens, match);
    const head = headOf(parsed, match.captures[0]!.slice(skipped), NODE_HEAD - skipped);
    const lineStart = tokens.firstOnLine(match.line);
    let start = findNode(tokens, Math.max(lineStart, cursors[match.rule]! + 1), match.line, head, prepared.rule);
    // Two nested matches can start at one token.
    if (start < 0) start = findNode(tokens, Math.max(lineStart, cursors[match.rule]!), match.line, head, prepared.rule);
    if (start < 0) {
      unplaced.push(match);
      continue;
    }
    cursors[match.rule] = start;
    const lastLine = prepared.rule.oneLine ? match.line : match.endLine;
    const endLine = Math.max(match.line, lastLine - Number(prepared.rule.withLineBreak ?? false));
    const tail = match.captures[prepared.parts.length + 1];
    let end = head.whole ? endOfText(tokens, start, head) : -1;
    if (end < 0 && tail) end = endByTail(tokens, parsed, start, tail, match.endLine);
    const isExact = end >= 0;
    if (!isExact) end = endByLine(tokens, start, endLine, prepared.rule, blockEnd);
    const site = siteAt(tokens, { start, end }, isExact, parsed, prepared, match);
    sites.push(prepared.rule.extent ? siteLike(site, site.parts[prepared.rule.extent] ?? site, site.parts) : site);
  }
  const orderOf = (site: Site): number =>
    site.rule.fact === "scope" ? -1 : rules.findIndex(({ rule }) => rule === site.rule);
  sites.sort((a, b) => a.start - b.start || b.end - a.end || orderOf(a) - orderOf(b));
  return { sites, unplaced };
}

/** The first token from this one, on a line, at which a node's head stands; or -1. */
function findNode(tokens: Tokens, from: Token, line: number, head: Head, { fact }: SyntaxRule): Token {
  for (let at = from; at < tokens.count && tokens.lines[at] === line; at++) {
    if (!standsAt(tokens, at, head)) continue;
    if (fact !== "arguments" || (tokens.is(at - 1, Kind.name) && goesOnWithLine(tokens, at))) return at;
  }
  return -1;
}

const goesOnWithLine = ({ source, lines, starts, ends }: Tokens, at: Token): boolean =>
  lines[at - 1] === lines[at] ||
  source
    .slice(ends[at - 1], starts[at])
    .trimStart()
    .startsWith("\\");

/** How many of a node's first characters the lexer passed over, such as the colon of `:"a b"`. */
function skippedBefore(tokens: Tokens, { captures: [text], line }: Match): number {
  const { skipped, source, starts } = tokens;
  let [low, high] = [0, skipped.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (skipped[middle]!.line < line) low = middle + 1;
    else high = middle;
  }
  for (; skipped[low]?.line === line; low++) {
    const { start, end, before } = skipped[low]!;
    if (starts[before] === end && text!.length > end - start && text!.startsWith(source.slice(start, end + 1)))
      return end - start;
  }
  return 0;
}

interface Head {
  /** The file as the parser saw it. */
  readonly parsed: string;
  readonly text: string;
  readonly firstCode: number;
  /** The text is the whole node, so it also gives the end. */
  readonly whole: boolean;
}

/** ast-grep re-indents later lines of a capture, so only the first can be searched for. */
function headOf(parsed: string, capture: string, cap: number): Head {
  // A grammar may start a node with the space before it.
  if (capture.startsWith(" ")) return headOf(parsed, capture.slice(1), cap - 1);
  const newline = capture.indexOf("\n");
  const text = newline < 0 ? capture : capture.slice(0, newline).trimEnd();
  return { parsed, text, firstCode: text === "" ? -1 : text.charCodeAt(0), whole: newline < 0 && capture.length < cap };
}

function standsAt(tokens: Tokens, at: Token, head: Head): boolean {
  const start = tokens.starts[at]!;
  if (head.parsed.charCodeAt(start) !== head.firstCode) return false;
  const limit = start + head.text.length;
  // Comparing a slice is quicker than `startsWith`, which reads a character at a time.
  if (head.parsed.slice(start, limit) !== head.text) return false;
  const last = head.whole ? endOfText(tokens, at, head) - 1 : -1;
  return !((tokens.is(last, Kind.name) || tokens.is(last, Kind.keyword)) && tokens.ends[last]! > limit);
}

/** The first token after a head that stands at this one. */
function endOfText(tokens: Tokens, at: Token, { text }: Head): Token {
  const limit = tokens.starts[at]! + text.length;
  let end = at + 1;
  while (end < tokens.count && tokens.starts[end]! < limit) end++;
  return end;
}

function siteAt(
  tokens: Tokens,
  { start, end }: Span,
  isExact: boolean,
  parsed: string,
  { rule, parts: names }: PreparedRule,
  match: Match,
): Site {
  const parts = noParts();
  const texts: Site["texts"] = { name: undefined, alias: undefined, source: undefined, pattern: undefined };
  let cursor = start;
  let unfinished: { start: Token; end: Token } | undefined;
  for (let index = 0; index < names.length; index++) {
    const part = names[index]!;
    const capture = match.captures[index + 1];
    if (!capture) continue;
    if (isWholePart(part)) texts[part] = capture;
    const partHead = headOf(parsed, capture, isWholePart(part) ? capture.length + 1 : PART_HEAD);
    const followsOperator = part === "value" && unfinished !== undefined && rule.fact !== "function";
    let at = findPart(tokens, { start: cursor, end }, partHead, followsOperator, rule.scope === "node");
    if (at < 0) continue;
    if (part === "body" && unfinished) at = bodyFrom(tokens, { start: at, end }, partHead, match.endLine);
    if (unfinished) unfinished.end = at;
    const isBracketed = tokens.is(at, Kind.open)
      ? part !== "value" && part !== "type"
      : part === "generics" && tokens.text(at) === "<";
    const span = { start: at, end };
    if (partHead.whole) span.end = endOfText(tokens, at, partHead);
    else if (isBracketed) span.end = afterBracket(tokens, span);
    unfinished = partHead.whole || isBracketed ? undefined : span;
    cursor = unfinished ? tokens.after(at) : span.end;
    parts[part] = span;
  }

  // The last line may hold more than this node.
  const last = parts.body ?? parts.value;
  const isLast = last && last.start >= (parts.name?.start ?? 0) && (parts.body || rule.fact !== "function");
  if (!isExact && isLast && rule.scope !== "node" && rule.fact !== "export") {
    if (last !== unfinished && tokens.lines[last.end - 1] === match.endLine && tokens.text(last.start) === "{")
      end = last.end;
    else if (rule.property || (rule.fact === "function" && !parts.name)) {
      const comma = tokens.find(",", { start: last.start, end });
      if (comma >= 0 && tokens.lines[comma] === match.endLine) end = comma;
    }
  }
  return { rule, start, end, parts, texts };
}

/** A type before a body may hold a bracket that starts as the body does. The body is the one that ends the node. */
function bodyFrom(tokens: Tokens, { start, end }: Span, head: Head, endLine: number): Token {
  for (let at = start; at < end && tokens.is(start, Kind.open); at = tokens.after(at))
    if (tokens.is(at, Kind.open) && tokens.lines[tokens.partners[at]!] === endLine && standsAt(tokens, at, head))
      return at;
  return start;
}

/** The token after the bracket or angle that a span starts with. */
function afterBracket(tokens: Tokens, { start, end }: Span): Token {
  let at = tokens.after(start);
  for (let angles = Number(tokens.text(start) === "<"); angles > 0 && at < end; at = tokens.after(at))
    angles += Number(tokens.text(at) === "<") - Number(tokens.text(at) === ">");
  return at;
}

/** Looks beside the previous part first, and then inside brackets; but a statement's header comes before its body. */
function findPart(
  tokens: Tokens,
  { start, end }: Span,
  head: Head,
  followsOperator: boolean,
  inHeader: boolean,
): number {
  for (let at = start; at < end; at = inHeader ? at + 1 : tokens.after(at)) {
    if (!standsAt(tokens, at, head)) continue;
    if (followsOperator ? BEFORE_VALUE.has(tokens.text(at - 1)) : at === start || tokens.text(at - 1) !== "@")
      return at;
  }
  return inHeader ? -1 : findPart(tokens, { start, end }, head, followsOperator, true);
}
