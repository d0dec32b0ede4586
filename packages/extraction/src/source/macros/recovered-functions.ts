// The functions at the top of a C file that the parser misses, because a macro stands in their header or misleads it.
import type { SyntaxRule } from "@fovea/rules";
import { type Site, variableParts } from "../sites.ts";
import { Kind, type Span, type Token, type Tokens } from "../tokens/tokens.ts";

const FUNCTION: SyntaxRule = { id: "function", fact: "function", kinds: [] };
const PROTOTYPE: SyntaxRule = { ...FUNCTION, abstract: true, exported: true };
const MACRO_FUNCTION: SyntaxRule = { ...FUNCTION, namedByText: true };
const MACRO_NAME = /^[A-Z][A-Z_\d]{2,}$/;
const IN_RESULT_TYPE = new Set(["*", "**", "&", "::"]);
const SPECIFIERS = new Set(["static", "inline", "extern"]);

/** A `#define`, or an `#include`. */
export const isDirective = ({ rule }: Site): boolean => rule.withLineBreak === true;

/** The tokens outside all brackets but a namespace's, and outside directives. */
export function* topLevelTokens(tokens: Tokens, sites: readonly Site[]): Generator<Token> {
  const directiveEnds = new Map(sites.filter(isDirective).map(({ start, end }) => [start, end]));
  for (let at = 0, inNamespaceHeader = false; at < tokens.count;) {
    const text = tokens.text(at);
    if (!directiveEnds.has(at)) yield at;
    at = inNamespaceHeader ? at + 1 : Math.max(directiveEnds.get(at) ?? 0, tokens.after(at));
    inNamespaceHeader = text === "namespace" || (inNamespaceHeader && text !== "{" && text !== ";");
  }
}

export function recoverFunctions(tokens: Tokens, sites: readonly Site[]): readonly Site[] {
  const functions = sites.filter((site) => site.rule.fact === "function" && !isDirective(site));
  const byBody = new Map(functions.map((site) => [site.parts.body?.start, site]));
  const recovered: Site[] = [];
  for (const at of topLevelTokens(tokens, sites)) {
    const endsHeader = tokens.text(at - 1) === ")" && (tokens.text(at) === "{" || tokens.text(at) === ";");
    const site = endsHeader ? functionBefore(tokens, at) : undefined;
    const parsed = byBody.get(at);
    if (site && !(parsed && isReadRight(tokens, parsed))) recovered.push(site);
  }
  if (recovered.length === 0) return sites;
  let next = 0;
  const kept = sites.filter((site) => {
    while (next < recovered.length && recovered[next]!.end <= site.start) next++;
    const own = recovered[next];
    if (!own || isDirective(site) || site.rule.fact === "module" || site.end <= own.start) return true;
    const isInBody = own.parts.body !== undefined && site.start > own.parts.body.start;
    // In a body, `each(item) { … }` is a loop.
    return isInBody && !(site.rule.fact === "function" && site.parts.name && !site.parts.type);
  });
  return [...recovered, ...kept].sort((a, b) => a.start - b.start);
}

/** It may have taken a macro for the function. */
function isReadRight(tokens: Tokens, { parts: { name, type, receiver } }: Site): boolean {
  if (receiver || !name) return receiver !== undefined;
  return type !== undefined || !MACRO_NAME.test(tokens.text(name.start));
}

/** The function whose header ends before a `{` or a `;`. */
function functionBefore(tokens: Tokens, end: Token): Site | undefined {
  const open = tokens.partners[end - 1]!;
  const name = open - 1;
  if (!tokens.is(name, Kind.name)) return undefined;
  const isMacro = MACRO_NAME.test(tokens.text(name));
  const start = startOfHeader(tokens, name);
  const span = { start, end: tokens.after(end) };
  const hasBody = tokens.text(end) === "{";
  const items = isMacro ? tokens.split(tokens.inside(open)) : [];
  // `EXPORT(int open(char *path))`
  const inner = items.length === 1 && tokens.text(end - 2) === ")" ? tokens.partners[end - 2]! - 1 : -1;
  if (inner > open + 1 && tokens.is(inner, Kind.name) && areTypeWords(tokens, { start: open + 1, end: inner }))
    return siteOf(tokens, hasBody ? FUNCTION : PROTOTYPE, span, { start: open + 1, end: inner }, end);
  if (!hasBody || !tokens.startsLine(start)) return undefined;
  const type = { start, end: name };
  if (!tokens.texts.slice(start, name).every((word) => SPECIFIERS.has(word)))
    return tokens.text(name - 1) === "::" ? undefined : siteOf(tokens, FUNCTION, span, type, end);
  if (items.length === 0) return undefined;
  // `TEST_CASE("empty cart") { … }` defines a function that no code can name.
  const site = siteOf(tokens, MACRO_FUNCTION, span, { start: open + 1, end: open + 1 }, end);
  const words = items.slice(0, 2).filter((item, position) => position === 0 || item.end === item.start + 1);
  const label = words.map((item) => tokens.contents.get(item.start) ?? tokens.text(item.start)).join(", ");
  site.texts.name = `${tokens.text(name)}(${label})`;
  return site;
}

const isTypeWord = (tokens: Tokens, at: Token): boolean =>
  tokens.is(at, Kind.name) || tokens.is(at, Kind.keyword) || IN_RESULT_TYPE.has(tokens.text(at));

function areTypeWords(tokens: Tokens, { start, end }: Span): boolean {
  for (let at = start; at < end; at++) if (!isTypeWord(tokens, at)) return false;
  return tokens.text(end - 1) !== "::";
}

/** The result's type may stand on the line before the name. */
function startOfHeader(tokens: Tokens, name: Token): Token {
  let start = name;
  while (isTypeWord(tokens, start - 1) && !tokens.startsLine(start)) start--;
  if (start < name || !tokens.startsLine(name) || tokens.lines[name - 1] !== tokens.lines[name]! - 1) return start;
  const before = tokens.firstOnLine(tokens.lines[name - 1]!);
  return areTypeWords(tokens, { start: before, end: name }) ? before : name;
}

/** The name follows the `type`, which may be empty. */
function siteOf(tokens: Tokens, rule: SyntaxRule, { start, end }: Span, type: Span, body: Token): Site {
  let first = type.start;
  while (first < type.end - 1 && (SPECIFIERS.has(tokens.text(first)) || MACRO_NAME.test(tokens.text(first)))) first++;
  const parts = variableParts(first < type.end ? { start: first, end: type.end } : undefined);
  parts.name = { start: type.end, end: type.end + 1 };
  if (!rule.abstract) parts.body = { start: body, end };
  return {
    rule,
    start,
    end,
    parts,
    texts: { name: undefined, alias: undefined, source: undefined, pattern: undefined },
  };
}
