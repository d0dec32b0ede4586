import { words } from "../../languages/words.ts";
import type { Range, Translator } from "../translator.ts";

const TOKEN =
  /(?<string>"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|(?<name>[\p{L}_][\p{L}\p{N}_]*)(?<key>\s*=(?!=))?|(?<number>\d+(?:\.\d+)?)|\S/gu;
const OPERATORS = new Set(words("and or not in is if else"));
const CONSTANTS = new Set(words("true false none True False None"));
/** Words of a tag's own syntax. */
const TAG_WORDS = new Set(words("with without only context ignore missing reversed recursive silent trimmed scoped"));

/**
 * Writes what a tag or an expression holds as the arguments of a call. Names, members, strings, calls and keywords are
 * kept; every operator becomes `+`, so the result is valid whatever was written. A filter is a call.
 */
export function writeArguments(out: Translator, { start, end }: Range): void {
  const source = out.text.slice(start, end);
  const brackets: { closer: string; isCall: boolean }[] = [];
  /** What must come before the next operand. It is "" where one is due. */
  let joint = "";
  let previous = "";
  let isFilter = false;
  const beginOperand = (): void => {
    out.write(joint);
    joint = ",";
  };
  const closeBracket = (): void => {
    out.write((joint === "" && (previous !== "(" || !brackets.at(-1)!.isCall) ? "0" : "") + brackets.pop()!.closer);
    joint = ",";
  };
  for (const { 0: token, index, groups } of source.matchAll(TOKEN)) {
    const { string, name, key, number } = groups!;
    const range = { start: start + index, end: start + index + (name ?? token).length };
    const isMember = previous === "." && joint !== "";
    if (isMember && (name ?? number) !== undefined) {
      if (name === undefined) out.write("[0]");
      else out.write(".").name(range);
      joint = ",";
    } else if (name !== undefined && key !== undefined) {
      if (joint !== "" || previous === "=") out.write(joint === "" ? "0," : ",");
      if (brackets.at(-1)?.isCall ?? true) out.name(range).write("=");
      joint = "";
    } else if (name !== undefined && previous !== "|" && OPERATORS.has(name)) joint &&= "+";
    else if (name !== undefined && TAG_WORDS.has(name) && brackets.length === 0 && joint === "," && previous !== ",")
      continue;
    else if (string !== undefined) {
      beginOperand();
      out.copy(range.start, range.end);
    } else if (number !== undefined || CONSTANTS.has(token)) {
      beginOperand();
      out.write("0");
    } else if (name !== undefined) {
      beginOperand();
      out.name(range);
      // It is given what stands before it too, so its arguments cannot be counted.
      isFilter = previous === "|";
      if (isFilter && source[index + name.length] !== "(") out.write("(*[])");
    } else if ("([{".includes(token)) {
      const follows = joint === "," && token !== "{" && /[\p{L}\p{N}_)\]]/u.test(source[index - 1] ?? "");
      if (!follows) beginOperand();
      const isCall = follows && token === "(";
      out.write(token === "(" ? "(" : "[");
      if (isCall && isFilter) out.write("*[],");
      brackets.push({ closer: token === "(" ? ")" : "]", isCall });
      joint = "";
    } else if (")]}".includes(token)) {
      if (brackets.length > 0) closeBracket();
    } else if (token === ",") joint &&= ",";
    else joint &&= "+";
    isFilter &&= name !== undefined;
    previous = key === undefined ? token : "=";
  }
  while (brackets.length > 0) closeBracket();
  if (previous === "=" && joint === "") out.write("0");
}
