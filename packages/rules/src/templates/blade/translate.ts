// A directive is a call of its name with the `@`, as `@include("nav")`, and a component's tag one of `<x-alert>`.
import { words } from "../../languages/words.ts";
import { closingBracket, endOf, groupsIn, isWholeCode, matchFrom } from "../scanning.ts";
import type { Range, Translator } from "../translator.ts";

const MARK =
  /@?\{\{(?:--)?|@?\{!!|<\?(?:php\b|=)|(?<![\w@])@(\w+)(?:[ \t]*(?=\())?|<((?:x[-:]|livewire:)[\w.:-]+)|(?<=\s):[\w.:-]+="([^"]*)"/g;
const ENDS: Readonly<Record<string, string>> = {
  "{{--": "--}}",
  "{{": "}}",
  "{!!": "!!}",
  "@{{": "}}",
  "@{!!": "!!}",
  "@php": "@endphp",
  "@verbatim": "@endverbatim",
  "<?php": "?>",
  "<?=": "?>",
};
/** These are spelt as directives, in a style sheet. */
const CSS_RULES = new Set(words("media supports container import layer scope page"));
const LOOPS: ReadonlyMap<string, string> = new Map([
  ["foreach", "foreach"],
  ["forelse", "foreach"],
  ["for", "for"],
]);
/** A bound attribute is PHP only on a component's tag. Elsewhere it is Alpine's or Vue's. */
const REST_OF_TAG = /(?:"[^"]*"|'[^']*'|[-=]>|[^>])*/y;

export function translate(out: Translator): void {
  const { text } = out;
  out.write("<?php ");
  let componentEnd = 0;
  for (let at = 0, mark; (mark = matchFrom(MARK, text, at));) {
    const { 0: written, 1: directive, 2: component, 3: bound, index } = mark;
    at = endOf(mark);
    if (component !== undefined) {
      out.write(`${out.standIn(`<${component}>`)}();`, index);
      if (index >= componentEnd) componentEnd = endOf(matchFrom(REST_OF_TAG, text, at)!);
    } else if (bound !== undefined) {
      const start = at - 1 - bound.length;
      if (index < componentEnd) echo(out, { start, end: at - 1 });
      else at = start;
    } else if (directive !== undefined && text[at] === "(") at = readDirective(out, directive, index, at);
    else if (Object.hasOwn(ENDS, written)) at = readDelimited(out, written, at);
    else if (directive?.startsWith("end")) out.close(directive.slice("end".length));
  }
}

function echo(out: Translator, code: Range): void {
  if (isWholeCode(out, code)) out.write("echo ", code.start).copy(code.start, code.end).write("\n;");
}

function readDelimited(out: Translator, opener: string, start: number): number {
  const closer = ENDS[opener] ?? "";
  let end = out.text.indexOf(closer, start);
  if (end < 0) {
    end = out.text.length;
    // PHP may run to the end of the file.
    if (closer !== "?>") out.unclosed(opener, start);
  }
  if (opener === "{{--") out.comments.push({ start, end });
  else if (opener === "@php" || opener === "<?php") out.copy(start, end).write("\n;");
  else if (!opener.startsWith("@")) echo(out, { start, end });
  return end + closer.length;
}

function readDirective(out: Translator, name: string, start: number, open: number): number {
  const { text } = out;
  if (CSS_RULES.has(name)) return open;
  const close = closingBracket(text, open);
  if (close < 0) {
    out.unclosed(`@${name}`, start);
    return text.length;
  }
  const loop = LOOPS.get(name);
  const inside = { start: open + 1, end: close };
  const [, variable, service] =
    (name === "inject" && groupsIn(/^\s*['"](\w+)['"]\s*,\s*['"]\\?([\w\\]+)['"]\s*$/d, text, inside)) || [];
  const [, used] = (name === "use" && groupsIn(/^\s*['"]?([\w\\]+)['"]?\s*$/d, text, inside)) || [];
  if (loop) {
    out
      .write(loop, open)
      .copy(open, close + 1)
      .write("{");
    out.open(name, "}");
  } else if (used) out.write("use ", open).copy(used.start, used.end).write(";");
  else if (variable && service)
    out
      .write(`$${text.slice(variable.start, variable.end)} = new \\`, open)
      .copy(service.start, service.end)
      .write("();");
  else
    out
      .write(out.standIn(`@${name}`), start)
      .copy(open, close + 1)
      .write(";");
  return close + 1;
}
