import { matchAt, matchesAt } from "../context.ts";
import type { Mask } from "../mask.ts";
import { looksRandom } from "./random.ts";

const KEY_HEADER_END = /(?<=BEGIN [A-Z0-9 ]{0,20})PRIVATE KEY(?: BLOCK)? ?-{4,5}/y;
/** One line of a key, after the quotes, escapes and operators that join it to the line before. */
const KEY_LINE =
  /(?:\\[nr]|\\(?![nr])|[\s"'`+,.#*>]|\/\/ |\bb(?=["'])){0,200}(?:[A-Z][\w-]{1,30}: [\w ,.-]+|([A-Za-z0-9/=][A-Za-z0-9+/=]*)(?=[\s"'`\\-]|$))/y;
/** A body starts with a line at least this long; a shorter word after the header is code that looks for keys. */
const SHORTEST_KEY_LINE = 12;

export function maskPrivateKeys(mask: Mask): void {
  const { text } = mask;
  for (let at = text.indexOf("PRIVATE KEY"); at >= 0; at = text.indexOf("PRIVATE KEY", at + 1)) {
    if (!matchesAt(KEY_HEADER_END, text, at)) continue;
    KEY_LINE.lastIndex = KEY_HEADER_END.lastIndex;
    let isFirst = true;
    for (let found = KEY_LINE.exec(text); found; found = KEY_LINE.exec(text)) {
      if (found[1] === undefined) continue;
      const start = KEY_LINE.lastIndex - found[1].length;
      if (isFirst && found[1].length < SHORTEST_KEY_LINE) break;
      if (mask.isCode(start) && !looksRandom(found[1])) break;
      mask.hide(start, KEY_LINE.lastIndex);
      isFirst = false;
    }
  }
}

/** The `crypt` format of bcrypt, Argon2 and their like, whose start names the algorithm. */
const PASSWORD_HASH = /(\$\$?(?:2[abxy]|apr1|argon2(?:id?|d)|scrypt|y|[156])\$)[\w$./+=,]{20,300}/y;

export function maskPasswordHashes(mask: Mask): void {
  const { text } = mask;
  for (let at = text.indexOf("$"); at >= 0; at = text.indexOf("$", at + 1)) {
    const found = matchAt(PASSWORD_HASH, text, at);
    if (found && !mask.isCode(at)) mask.hide(at + found[1]!.length, at + found[0].length);
  }
}
