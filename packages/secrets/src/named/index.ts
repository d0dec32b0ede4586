import { matchAt, matchesAt } from "../context.ts";
import type { Mask } from "../mask.ts";
import { maskBare } from "./bare.ts";
import { doubted, type Name, SECRET_WORD, SQL_SECRET_WORD, type Suspicion, suspicionOf } from "./names.ts";
import { maskNested } from "./nested.ts";
import { maskElement, maskPair } from "./pairs.ts";
import { maskComparedString, maskQuoted } from "./quoted.ts";

/** No name, and no gap between a name and its value, is longer. Bounds keep the patterns linear. */
const LONGEST_NAME = 100;
const NAME_CHARACTERS = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w-]/.test(String.fromCharCode(code))));
/** `api.key` and `Jwt:Key` are one name. */
const KEY_OWNER = /(?<=(\w{1,20})[.:])key\b/iy;
/** So is a `key` that is nested under `jwt`. */
const UNDER_KEY_OWNER = /(?<=\b(?:jwt|api|encryption|signing|license)["']? ?[:=][^}]{0,150})(?=key["']?:)/iy;

/** Hides the values that are given to, or compared with, password-like names. */
export function maskNamedValues(mask: Mask): void {
  const { text } = mask;
  const words = mask.format === "sql" ? SQL_SECRET_WORD : SECRET_WORD;
  const known = new Map<string, Suspicion | undefined>();
  words.lastIndex = 0;
  for (let done = 0; words.test(text); words.lastIndex = done) {
    let start = words.lastIndex;
    let end = start;
    while (start > done && NAME_CHARACTERS[text.charCodeAt(start - 1)]) start--;
    while (end < text.length && NAME_CHARACTERS[text.charCodeAt(end)]) end++;
    while (text[start] === "-") start++;
    done = end;
    if (end - start > LONGEST_NAME) continue;
    const owner = matchAt(KEY_OWNER, text, start)?.[1];
    const written = owner ? `${owner}.key` : text.slice(start, end);
    if (!known.has(written)) known.set(written, suspicionOf(written));
    const isOwnedKey = /^key$/i.test(written) && matchesAt(UNDER_KEY_OWNER, text, start);
    const suspicion = isOwnedKey ? "possible" : known.get(written);
    if (suspicion) done = maskValueOf(mask, { text: written, start, end, suspicion }) ?? end;
  }
}

/** Each form gives the end of what it hid, or nothing if the name has no secret value of that form. */
function maskValueOf(mask: Mask, found: Name): number | undefined {
  // A route or a module, such as `/account/password`, is the key of its handler or its file.
  const isPath = mask.text[found.start - 1] === "/" && mask.text[found.start - 2] !== "/";
  const name = isPath ? doubted(found) : found;
  maskComparedString(mask, name);
  maskPair(mask, name);
  return maskQuoted(mask, name) ?? maskElement(mask, name) ?? maskNested(mask, name) ?? maskBare(mask, name);
}
