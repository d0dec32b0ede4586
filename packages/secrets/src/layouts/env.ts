import { matchAt, matchesAt } from "../context.ts";
import type { Mask } from "../mask.ts";
import { suspicionOf } from "../named/names.ts";
import { looksChosen } from "../named/values.ts";
import { hideLiteral } from "../references.ts";

/** A key, also in a line that was commented out. */
const KEY = /[ \t]*(?:#+[ \t]*)?(?:export[ \t]+)?([A-Za-z_][\w.-]*)[ \t]*=[ \t]*|[ \t]*([A-Za-z_][\w.-]*):[ \t]+/y;
const COMMENT = /[ \t]*#/y;
/** The last line of a base64 block looks like a key with an empty value. */
const BASE64_TAIL = /(?=\w*[a-z])(?=\w*[A-Z])\w{8,}={1,2}["']?(?:\r?\n|$)/y;
const SWITCH = /^["']?(?:true|false|null|yes|no|on|off|\d|localhost|development|production|test|debug|info)?["']?$/i;
const MEASURE = /(?:PORT|TIMEOUT|TTL|SIZE|LIMIT|COUNT|WORKERS|SECONDS|MINUTES|DAYS|_MS)$/i;

/** Hides the values of an env file, but for switches, measures and references to other variables. */
export function maskEnvFile(mask: Mask): void {
  if (mask.format !== "env") return;
  const { text } = mask;
  const unclosed = new Set<string>();
  for (let at = 0; at < text.length;) {
    let end = mask.lineEnd(at);
    const key = matchesAt(BASE64_TAIL, text, at) ? null : matchAt(KEY, text, at);
    const isComment = matchesAt(COMMENT, text, at);
    if (key) {
      const start = at + key[0].length;
      const quote = text[start] ?? "";
      if (!isComment && /["'`]/.test(quote) && !unclosed.has(quote)) {
        const close = closingQuote(text, start);
        if (close < 0) unclosed.add(quote);
        else end = mask.lineEnd(close);
      }
      if (!isPlain(mask, key[1] ?? key[2]!, text.slice(start, end))) hideLiteral(mask, start, end);
    } else if (!isComment) {
      mask.hideLines(at, end);
    }
    at = mask.nextLine(end);
  }
}

/** An example file is written to be read, so it also keeps words and addresses under names that promise no secret. */
function isPlain({ purpose }: Mask, key: string, written: string): boolean {
  const value = written.split(/\s#/, 1)[0]!.trim();
  if (SWITCH.test(value) || (MEASURE.test(key) && /^["']?\d+[a-z]{0,2}["']?$/i.test(value))) return true;
  if (purpose !== "example" || suspicionOf(key) !== undefined || value.includes("\n")) return false;
  return !looksChosen(value.replace(/:\/\/[^/?]*/, ""));
}

function closingQuote(text: string, open: number): number {
  for (let at = open + 1; at < text.length; at++) {
    if (text[at] === text[open] && text[at - 1] !== "\\") return at;
  }
  return -1;
}
