import { matchAt, matchesAt } from "../context.ts";
import type { Mask } from "../mask.ts";
import { hideLiteral } from "../references.ts";

/** A value without its quotes. An item of a list has no key, and the members of what was asked about have depth 1. */
export interface Scalar {
  readonly key: string | undefined;
  readonly start: number;
  readonly end: number;
  readonly depth: number;
}

const PLAIN_SCALAR = /(?:\S|[ \t]{1,40}(?=[^\s#])){0,65536}/y;

/** Where a value with no quotes ends: at a comment or with its line. */
export const yamlScalarEnd = (text: string, start: number): number =>
  start + matchAt(PLAIN_SCALAR, text, start)![0].length;

/** The lines that are nested under the key on the line of `at`, each from its first character. */
function* nestedLines(
  mask: Mask,
  at: number,
  limit: number,
): Generator<{ start: number; end: number; column: number }> {
  const { text } = mask;
  const line = text
    .slice(Math.max(0, at - LONGEST_INDENT), at)
    .split("\n")
    .at(-1)!;
  const indent = /^[ \t]*(?:- +)?/.exec(line)![0].length;
  for (let next = mask.nextLine(at); next < Math.min(limit, text.length); next = mask.nextLine(next)) {
    const end = mask.lineEnd(next);
    const column = text.slice(next, end).search(/\S/);
    if (column < 0) continue;
    const isOwn = column > indent || (column === indent && text.startsWith("- ", next + column));
    if (isOwn) yield { start: next + column, end, column };
    // Comments and the directives of a template stand in any column.
    else if (!/^(?:#|\{[{%])/.test(text.slice(next + column, next + column + 2))) return;
  }
}

const LONGEST_INDENT = 400;

/** Hides the block of text that the line of `at` opens, and gives its end. */
export function hideYamlBlock(mask: Mask, at: number): number | undefined {
  let done: number | undefined;
  for (const { start, end } of nestedLines(mask, at, Infinity)) {
    hideLiteral(mask, start, end);
    done = end;
  }
  return done;
}

const ENTRY = /(?<item>- +)?(?:["']?(?<key>[\w./-]+)["']?:(?:[ \t]+|(?=\r?\n|$)))?(?:[&!]\S*(?:[ \t]+|$))?/y;
const QUOTED = /"(?:[^"\\\n]|\\.){0,65536}"|'(?:[^'\n]|''){0,65536}'/y;

/** The values under the key on the line of `at`. Each line of a block of text is one. */
export function* yamlValues(mask: Mask, at: number, limit = Infinity): Generator<Scalar> {
  const { text } = mask;
  let firstColumn: number | undefined;
  let block: { key: string | undefined; column: number } | undefined;
  for (const { start, end, column } of nestedLines(mask, at, limit)) {
    if (block && column > block.column) {
      yield { key: block.key, start, end, depth: block.column === firstColumn ? 1 : 2 };
      continue;
    }
    block = undefined;
    if (text[start] === "#") continue;
    firstColumn ??= column;
    const entry = matchAt(ENTRY, text, start)!;
    const { key, item } = entry.groups!;
    const depth = column === firstColumn && !(item && key) ? 1 : 2;
    const from = start + entry[0].length;
    if (/[|>]/.test(text[from] ?? "")) block = { key, column };
    else if (matchesAt(QUOTED, text, from)) yield { key, start: from + 1, end: QUOTED.lastIndex - 1, depth };
    else if (from < end && !/[#*]/.test(text[from]!)) yield { key, start: from, end: yamlScalarEnd(text, from), depth };
  }
}

const FLOW_TOKEN = new RegExp(
  String.raw`\s*(?:#.*|(?<open>[[{](?!\{))|(?<close>[\]}])|(?:(?<quoted>${QUOTED.source})|(?<plain>(?:\$?\{\{.{0,300}?\}\}|\$\{[^}]{0,300}\}|[^\s,:=[\]{}]|:(?=[^\s"'])|=(?! )| +(?=[^\s#:=,\]}])){1,65536}))(?<isKey> *[:=])?|[^])`,
  "y",
);

/** The values inside the brackets that open at `open`, in JSON, YAML's flow style and their like. */
export function* flowValues(mask: Mask, open: number, limit = Infinity): Generator<Scalar> {
  let key: string | undefined;
  for (let at = open, depth = 0; at < limit;) {
    const token = matchAt(FLOW_TOKEN, mask.text, at);
    if (!token) return;
    at += token[0].length;
    const { open: opener, close, quoted, plain, isKey } = token.groups!;
    if (opener) depth++;
    else if (close && --depth === 0) return;
    else if (isKey) key = quoted?.slice(1, -1) ?? plain;
    else if (quoted) yield { key, start: at - quoted.length + 1, end: at - 1, depth };
    else if (plain && mask.hasBareValues) yield { key, start: at - plain.length, end: at, depth };
    if (!isKey) key = undefined;
  }
}
