import { endOf, groupsIn, matchFrom, splitOutsideBrackets } from "../scanning.ts";
import type { Range, Translator } from "../translator.ts";

const OPENER = /<%(%|#|={1,2}|-)?/g;
const STRICT_LOCALS = /^\s*locals:\s*\(([^]*)\)/d;

export function translate(out: Translator): void {
  const { text } = out;
  for (let at = 0, tag; (tag = matchFrom(OPENER, text, at));) {
    const start = (at = endOf(tag));
    if (tag[1] === "%") continue;
    const close = text.indexOf("%>", start);
    if (close < 0) return out.unclosed("<%", start);
    const end = text[close - 1] === "-" ? close - 1 : close;
    if (tag[1] === "#") readComment(out, { start, end });
    else out.copy(start, end).write("\n");
    at = close;
  }
}

/** A partial may list its variables in a comment. */
function readComment(out: Translator, comment: Range): void {
  const list = groupsIn(STRICT_LOCALS, out.text, comment)?.[1];
  if (!list) return void out.comments.push(comment);
  for (const item of splitOutsideBrackets(out.text, list, ",")) {
    const name = groupsIn(/^\s*(\w+):/d, out.text, item)?.[1];
    if (name) out.copy(name.start, name.end).write(` = ${out.unknown}\n`);
  }
}
