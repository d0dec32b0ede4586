import { looksRandom } from "./shapes.ts";

/**
 * How strongly a name says that its value is secret. `certain`: `dbPassword`. `likely`: `token`, which lexers use
 * too. `possible`: `passwordForAdmin`. `remote`: `cacheKey` and `tokenType`.
 */
export type Suspicion = "certain" | "likely" | "possible" | "remote";

/** Finds every name that `suspicionOf` may answer for. Each further choice slows the search of all text. */
export const SECRET_WORD = /ke[yn]|pass|pwd|cre[td]|auth|salt/gi;
export const SQL_SECRET_WORD = new RegExp(`${SECRET_WORD.source}|identified`, "gi");

const CERTAIN =
  /(?:pass(?:word|wd|phrase|code)|_pwd|secret|_(?:db|user|admin|smtp|mail|redis|mysql|root)_?pass|_(?:api|access|secret|private|signing|encryption|master|license|auth|hmac|jwt|account)_?key|_(?:api|access|auth|refresh|bearer|bot|admin|github|gh|npm|slack)_?token)s?(?=_)/;
const LIKELY = /_(?:token|pass|credentials?|auth|authorization|salt|identified)(?=_)/;
const QUALIFIERS = /^(?:_(?:\d+|value|base|hash|hex|b|prod|production|dev|test|staging|default|raw|plain|str))*_$/;
/** A last word which says that the value describes the secret. */
const DESCRIBES =
  /_(?:label|type|kind|url|uri|path|file|dir|name|env|var|ref|header|field|param|prefix|pattern|regex|id|endpoint|route|message|error|title|hint|placeholder|description|text|mode|method|provider|algorithm|format|version|ttl|length|count)s?_$/;
/** A first word which says that the name is an action or a message. */
const PHRASE = /^_(?:invalid|missing|enter|forgot|reset|change|show|hide|is|has|no|use|require|create|delete|copy)_/;

export function suspicionOf(name: string): Suspicion | undefined {
  const words = `_${name.replace(/([a-z])([A-Z\d])|([A-Z])([A-Z][a-z]|\d)/g, "$1$3_$2$4").replace(/[-_]+/g, "_")}_`
    .toLowerCase()
    .replace(/__/g, "_");
  const certain = CERTAIN.exec(words);
  const found = certain ?? LIKELY.exec(words);
  if (!found) return /_keys?_/.test(words) ? "remote" : undefined;
  const rest = words.slice(found.index + found[0].length).replace(/^(?:_(?:access|key|token|secret))+(?=_)/, "");
  if (QUALIFIERS.test(rest) && !PHRASE.test(words)) return certain ? "certain" : "likely";
  return DESCRIBES.test(rest) ? "remote" : "possible";
}

/** Values that point at a secret, or stand in for one. */
const REFERENCE = /^(?:\$[A-Za-z_]+|\$\d|%\w+%?|<[^<>]*>|\{\w*\}|\*+)$|\$\{.*\}|\{\{.*\}\}|#\{.*\}|\$\(|^\\/;
const PATH = /^(?:\.{0,2}\/|~\/|@\w+\/|https?:\/\/|[a-z-]+\/[a-z{:])[\w./:{}<>[\]*@-]*$/;
const VERSION = /^(?:[\^~]|[<>=]=?)\d|^\d+\.\d+\.\d+$|^workspace:/;
const KEYWORD = /^(?:true|false|null|none|nil|undefined|yes|no|off|string|str|read|write|inherit|required|optional)$/i;
const FETCH_MODE = /^(?:include|omit|same-origin)$/;
const ENV_NAME = /^[A-Z][A-Z_]*_(?:API_KEY|TOKEN)$/;

/** Whether a value under a name of that suspicion is to be hidden. */
export function isSecretValue(name: string, suspicion: Suspicion, value: string): boolean {
  if (value.length < 3 || KEYWORD.test(value) || REFERENCE.test(value.slice(0, 200)) || VERSION.test(value))
    return false;
  if (PATH.test(value) && (/^\/?[a-z-]+(?:\/|$)|^[.~@]|^http/.test(value) || !looksRandom(value))) return false;
  const hasSpace = /\s/.test(value.replace(/^(?:Bearer|Basic|Token) (?=\S+$)/i, ""));
  if (suspicion === "remote") return !hasSpace && value.length >= 16 && /\d/.test(value) && looksRandom(value);
  if (suspicion === "possible") return !hasSpace && looksChosen(value);
  if (ENV_NAME.test(value) || repeatsName(name, value)) return false;
  return suspicion === "certain" || (!hasSpace && /\w.*\w.*\w/.test(value.slice(0, 40)) && !FETCH_MODE.test(value));
}

/** More like a password than a word or a name. */
export const looksChosen = (value: string): boolean =>
  value.length >= 6 && /[A-Za-z]/.test(value) && /\d|[A-Za-z][!@#$%^&]/.test(value);

/** `ACCESS_TOKEN = "access_token"` names a field. */
function repeatsName(name: string, value: string): boolean {
  const squeeze = (text: string): string => text.replace(/[-_.]/g, "").toLowerCase();
  return /[-_.]|[a-z][A-Z]/.test(value) && squeeze(name).endsWith(squeeze(value));
}
