import { words } from "../../languages/words.ts";
import type { Range, Translator } from "../translator.ts";
import { ANGULAR_NAMES } from "./index.ts";

export interface Word extends Range {
  readonly text: string;
  readonly isName: boolean;
}

const WORD =
  /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`|\/\/.*|([\p{L}_$][\p{L}\p{N}_$]*)|\d[\w.]*|\?\.(?!\d)|[!=]==?|[<>]=|\|\||&&|\?\?=?|\*\*|[-+*/]=|\S/gu;
const CONSTANTS = new Set(words("true false null undefined"));
const OPERATORS = new Set(words("typeof void in instanceof"));
/** The template's own in any scope that has them. */
const IMPLICIT = /^\$(?:event|index|count|first|last|even|odd|any)$/;

export const wordsIn = (text: string, { start, end }: Range): Word[] =>
  Array.from(text.slice(start, end).matchAll(WORD), ({ 0: word, 1: name, index }) => ({
    text: word,
    isName: name !== undefined,
    start: start + index,
    end: start + index + word.length,
  })).filter((word) => !word.text.startsWith("//"));

interface Level {
  readonly bracket: string;
  /** The part where its current item starts, which a pipe's call must wrap. */
  item: number;
  /** How many `?` wait for their `:`. */
  conditions: number;
  isInPipe: boolean;
}

/**
 * Writes the expression that starts at `first`, in brackets, and gives the position after it. A name that is no local
 * is a member of the component, and `a | f: b` is `f(a, b)`.
 */
export function writeExpression(
  out: Translator,
  all: readonly Word[],
  first: number,
  isLocal: (name: string) => boolean,
): number {
  /** Each is a word to copy, or code to write for it. */
  const parts: { word: Word; code?: string; isLocal?: boolean; before: Word[] }[] = [];
  const levels: Level[] = [{ bracket: "", item: 0, conditions: 0, isInPipe: false }];
  let isAfterOperand = false;
  let at = first;
  const add = (word: Word, code?: string): void => void parts.push({ word, code, before: [] });
  const endPipe = (level: Level, word: Word): void => {
    if (level.isInPipe) add(word, ")");
    level.isInPipe = false;
  };
  for (; at < all.length; at++) {
    const [word, level, previous] = [all[at]!, levels.at(-1)!, at > first ? all[at - 1]!.text : ""];
    const { text, isName } = word;
    const isOperand = isName && !OPERATORS.has(text);
    if (levels.length === 1 && (";,)]}".includes(text) || (isAfterOperand && isOperand))) break;
    if (text === "|" && all[at + 1]?.isName && parts[level.item]) {
      endPipe(level, word);
      parts[level.item]!.before.push(all[++at]!);
      level.isInPipe = isAfterOperand = true;
      continue;
    }
    if (",)]}".includes(text)) endPipe(level, word);
    const isKey = level.bracket === "{" && (previous === "{" || previous === ",");
    const isPipeArgument = text === ":" && level.isInPipe && level.conditions === 0;
    const isMember = previous === "." || previous === "?.";
    if (isPipeArgument) add(word, ",");
    else if (text === "this" && !isMember) add(word, out.standIn(ANGULAR_NAMES.component));
    else if (text === "$any" && all[at + 1]?.text === "(") add(word, out.unknown);
    else if (!isOperand || isMember || CONSTANTS.has(text) || (isKey && all[at + 1]?.text === ":")) add(word);
    else if (isLocal(text)) parts.push({ word, isLocal: true, before: [] });
    else if (IMPLICIT.test(text)) add(word, out.unknown);
    else {
      add(word, `${isKey ? `${text}: ` : " "}${out.standIn(ANGULAR_NAMES.component)}.`);
      add(word);
    }
    if ("([{".includes(text)) levels.push({ bracket: text, item: parts.length, conditions: 0, isInPipe: false });
    else if (")]}".includes(text)) levels.pop();
    else if (text === "?") level.conditions++;
    else if (text === ":" && level.conditions > 0) level.conditions--;
    else if (text === "," || (text === ":" && !isPipeArgument)) level.item = parts.length;
    isAfterOperand = isOperand || /^[\d"'`)\]}]/.test(text) || (text === "!" && isAfterOperand);
  }
  if (parts.length === 0) out.write("(0)");
  else {
    out.write("(");
    for (const { word, code, isLocal: isVariable, before } of parts) {
      for (const pipe of before.reverse()) out.name(pipe, ANGULAR_NAMES.pipe(pipe.text)).write("(");
      if (code !== undefined) out.write(code, word.start);
      else if (isVariable) out.name(word);
      else if (OPERATORS.has(word.text) && out.text[word.start - 1] !== ".") out.write(` ${word.text} `, word.start);
      else out.copy(word.start, word.end);
    }
    out.write(levels[0]!.isInPipe ? "))" : ")");
  }
  return at;
}
