// The actions become one Python list, whose syntax is nearer to theirs than Go's is. A command is a call.
import { words } from "../../languages/words.ts";
import { endOf, matchFrom } from "../scanning.ts";
import type { Translator } from "../translator.ts";

const TOKEN =
  /\s*(?:(?<end>-?\}\})|(?<comment>\/\*[^]*?(?:\*\/|$))|(?<string>"(?:[^"\\\n]|\\.)*")|`[^`]*`|'(?:[^'\\\n]|\\.)*'|\d[\w.]*|(?<variable>\$\w*)|(?<field>\.\w*)|(?<name>\w+)|(?<sign>\S))/y;
const BLOCKS = new Set(words("if range with define block"));
const SILENT = new Set(words("if else range with end break continue true false nil"));

export function translate(out: Translator): void {
  const { text } = out;
  out.language = "python";
  out.write("[");
  out.open("file", "]");
  for (let at = text.indexOf("{{"); at >= 0; at = text.indexOf("{{", at)) {
    const start = at;
    const [, keyword = "", defined] = matchFrom(/\{\{-?\s*(\w*)\s*(?:"([^"\n]*)")?/y, text, at)!;
    out.open("action", "");
    at = readAction(out, at + "{{".length);
    out.close("action");
    if (keyword === "end") out.close("block", at);
    else if (BLOCKS.has(keyword))
      out.open("block", "", start, ["define", "block"].includes(keyword) ? defined : undefined);
  }
}

/** Gives the offset after it. */
function readAction(out: Translator, from: number): number {
  const { text } = out;
  const data = out.unknown;
  let startsCommand = true;
  let isInOperand = false;
  const endOperand = (): void => {
    if (isInOperand) out.write(",");
    isInOperand = false;
  };
  const endCommand = (): void => {
    if (out.innermost === "command") out.close("command");
    startsCommand = true;
  };
  for (let at = from, token; (token = matchFrom(TOKEN, text, at));) {
    const { end, comment, string, variable, field, name, sign } = token.groups!;
    at = endOf(token);
    const start = at - token[0].trimStart().length;
    if (field === undefined || start > token.index) endOperand();
    if (end !== undefined) return at;
    if (comment !== undefined) out.comments.push({ start, end: at });
    else if (sign === "(") {
      out.write("(0,");
      out.open("group", ")");
      startsCommand = true;
    } else if (sign === ")") isInOperand = out.close("group");
    else if (sign !== undefined) {
      if (sign === "|" || sign === "=") endCommand();
      continue;
    } else if (name !== undefined && SILENT.has(name)) continue;
    else if (name !== undefined && startsCommand) {
      out.name({ start, end: at }).write("(");
      // A pipe may give it one more argument, so they cannot be counted.
      out.open("command", "*[]),");
    } else {
      if (string !== undefined) out.copy(start, at);
      else if (name !== undefined) out.name({ start, end: at });
      else if (!isInOperand) out.write((variable ?? field) === undefined ? "0" : data, start);
      if (field !== undefined && field !== ".") out.write(".").name({ start: start + 1, end: at });
      isInOperand = true;
    }
    startsCommand &&= sign === "(";
  }
  endOperand();
  out.unclosed("{{", from);
  return text.length;
}
