import { matchAt } from "../context.ts";
import type { Mask } from "../mask.ts";
import { hideLiteral } from "../references.ts";

/** A port or a path after the colon means that no password follows, whatever `@` comes later. */
const PASSWORD =
  /[^\s/:"'`\\?#[]{0,100}:(?!(?:\d{1,5}|[$#]?\{[^{}]{1,60}\}|\$\w+|%[sdv]|port)[/?#,])([^\s/"'`\\](?:(?!:\/\/)[^\s"'`\\]){0,200}?)@(?=[\w[${%/][^\s@/"'`\\,]{0,200}(?![^\s/"'`\\,]))/dy;
/** A long token in place of the user. */
const TOKEN = /((?=[\w-]{0,200}\d)[\w-]{20,200})(?::x-oauth-basic|:)?@(?=[\w[${])/dy;
/** Addresses with no `://`, and parameters that sign an address. */
const OTHER_FORMS: readonly (readonly [hint: string, password: RegExp])[] = [
  ["@tcp(", /(?<=\w:([^\s:"'`\\]{1,100}))/dy],
  ["@unix(", /(?<=\w:([^\s:"'`\\]{1,100}))/dy],
  ["jdbc:oracle:", /jdbc:oracle:\w{1,10}:\w{1,100}\/"?([^\s"'`\\]{1,100})"?@/dy],
  ["&sig=", /&sig=([\w%+/=-]{8,200})/dy],
];

export function maskUrlCredentials(mask: Mask): void {
  const { text } = mask;
  for (let at = text.indexOf("://"); at >= 0; at = text.indexOf("://", at + 3)) {
    hideCapture(mask, matchAt(TOKEN, text, at + 3) ?? matchAt(PASSWORD, text, at + 3));
  }
  for (const [hint, password] of OTHER_FORMS) {
    for (let at = text.indexOf(hint); at >= 0; at = text.indexOf(hint, at + 1)) {
      hideCapture(mask, matchAt(password, text, at));
    }
  }
}

function hideCapture(mask: Mask, found: RegExpExecArray | null): void {
  if (found) hideLiteral(mask, ...found.indices![1]!);
}
