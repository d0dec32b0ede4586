import { words } from "../languages/words.ts";
import type { Range, Translator } from "./translator.ts";

export const VOID_ELEMENTS: ReadonlySet<string> = new Set(
  words("area base br col embed hr img input link meta source track wbr"),
);

/** The match of a sticky pattern at an offset, or of a global one from there on. */
export function matchFrom(pattern: RegExp, text: string, at: number): RegExpExecArray | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text) ?? undefined;
}

export const endOf = (match: RegExpExecArray): number => match.index + match[0].length;

/** Where each group of a pattern with the `d` flag matches within a range. */
export function groupsIn(pattern: RegExp, text: string, { start, end }: Range): (Range | undefined)[] | undefined {
  const indices = pattern.exec(text.slice(start, end))?.indices;
  return indices && Array.from(indices, (group) => group && { start: start + group[0], end: start + group[1] });
}

/** A quote that does not close on its line is an apostrophe. */
const BRACKET_OR_STRING =
  /[()[\]{}]|(?<!\\)(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\[^])*`)|\/\*[^]*?(?:\*\/|$)|(?<=\s)\/\/ .*/g;
const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

/** The offset of the bracket that closes the one at `open`, in code with the strings and comments of C; or -1. */
export function closingBracket(text: string, open: number): number {
  const opener = text[open]!;
  let depth = 0;
  for (
    let found = matchFrom(BRACKET_OR_STRING, text, open);
    found;
    found = matchFrom(BRACKET_OR_STRING, text, endOf(found))
  ) {
    if (found[0] === opener) depth++;
    else if (found[0] === CLOSERS[opener] && --depth === 0) return found.index;
  }
  return -1;
}

/** The pieces of a range between its separators, outside brackets. */
export function splitOutsideBrackets(text: string, { start, end }: Range, separator: string): Range[] {
  const pieces: Range[] = [];
  let from = start;
  let depth = 0;
  for (let at = start; at < end; at++) {
    if ("([{".includes(text[at]!)) depth++;
    else if (")]}".includes(text[at]!)) depth--;
    else if (text[at] === separator && depth === 0) {
      pieces.push({ start: from, end: at });
      from = at + 1;
    }
  }
  return [...pieces, { start: from, end }];
}

/** Whether a range holds code whose brackets pair up. Any other is noted, and must be left out or it takes the rest along. */
export function isWholeCode(out: Translator, { start, end }: Range): boolean {
  const code = out.text.slice(start, end);
  const due: string[] = [];
  BRACKET_OR_STRING.lastIndex = 0;
  for (const [token] of code.replace(/\\[()[\]{}]/g, "").matchAll(BRACKET_OR_STRING)) {
    if (token === due.at(-1)) due.pop();
    else if (token.length === 1) due.push(CLOSERS[token] ?? "");
  }
  if (due.length > 0) out.unclosed("expression", start);
  return due.length === 0 && code.trim() !== "";
}
