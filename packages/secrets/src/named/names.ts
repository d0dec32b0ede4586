/**
 * How strongly a name says that its value is secret. `certain`: `dbPassword`. `likely`: `token`, which lexers use
 * too. `possible`: `auth` and `passwordForAdmin`. `remote`: `cacheKey` and `tokenType`.
 */
export type Suspicion = "certain" | "likely" | "possible" | "remote";

/** A name that holds a secret word, and where it stands. */
export interface Name {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly suspicion: Suspicion;
}

/** Finds every name that `suspicionOf` may answer for. Each further choice slows the search of all text. */
export const SECRET_WORD = /ke[yn]|pass|pwd?|cre[td]|auth|salt|pepper/gi;
export const SQL_SECRET_WORD = new RegExp(`${SECRET_WORD.source}|identified`, "gi");

const PASS_OWNERS =
  "db|user|admin|smtp|mail|email|redis|mysql|pg|root|require|store|key|ssh|ftp|ldap|proxy|default|bind";
const KEY_OWNERS =
  "api|app|access|secret|private|signing|encryption|decryption|validation|master|license|auth|hmac|jwt|account|client|subscription|preshared|nonce|logged_in";
const TOKEN_OWNERS = "api|access|auth|refresh|bearer|bot|admin|github|gitlab|gh|npm|slack|vault|session";
const CERTAIN = new RegExp(
  `(?:pass(?:word|wd|phrase|code)|_pass_phrase|_pwd|secret|_masterauth|_(?:${PASS_OWNERS})_?(?:pass|pw)|_(?:${KEY_OWNERS})_?key|_(?:${TOKEN_OWNERS})_?token)s?(?=_)`,
);
const NPM_LOGIN = /^(?:_auth|npmAuthIdent)$/;
const LIKELY = /_(?:token|pass|pw|salt|pepper|identified)(?=_)/;
const POSSIBLE = /_(?:credentials?|creds|auth|authorization|tokens)(?=_)/;
const QUALIFIERS =
  /^(?:_(?:\d+|value|data|base|hash|hex|b|prod|production|dev|test|staging|default|raw|plain|str|string))*_$/;
/** A last word which says that the value describes the secret. */
const DESCRIBES =
  /_(?:label|type|kind|url|uri|path|file|dir|name|env|var|ref|header|field|param|prefix|pattern|regex|id|endpoint|route|message|error|title|hint|placeholder|description|text|mode|method|provider|algorithm|format|version|ttl|length|count|class|view|template|handler|validator|hasher|encoder|backend|column|table|selector|icon|arn|host|domain|timeout|expiry|lifetime|character|char)s?_$/;
/** A first word which says that the name is an action or a message. */
const PHRASE =
  /^_(?:invalid|missing|enter|forgot|forgotten|reset|change|show|hide|is|has|no|use|create|delete|copy|edit|update|generate|toggle|on|handle|validate|existing)_/;

/** A name in lower case, with `_` around each word. */
const wordsOf = (name: string): string =>
  `_${name.replace(/([a-z])([A-Z\d])|([A-Z])([A-Z][a-z]|\d)/g, "$1$3_$2$4")}_`.replace(/[-_.]+/g, "_").toLowerCase();

export function suspicionOf(name: string): Suspicion | undefined {
  if (NPM_LOGIN.test(name)) return "certain";
  const words = wordsOf(name);
  const certain = CERTAIN.exec(words);
  const likely = certain ?? LIKELY.exec(words);
  const found = likely ?? POSSIBLE.exec(words);
  if (!found) return /_keys?_/.test(words) ? keySuspicion(name) : undefined;
  const rest = words.slice(found.index + found[0].length).replace(/^(?:_(?:access|key|token|secret))+(?=_)/, "");
  if (DESCRIBES.test(rest)) return "remote";
  // Where a token is stored.
  if (/_(?:token|password)_key_$/.test(words)) return "possible";
  if (!likely || !QUALIFIERS.test(rest) || PHRASE.test(words)) return "possible";
  return certain ? "certain" : "likely";
}

/** `STRIPE_KEY` is more often a secret than `key` or `sortKey` is. */
const keySuspicion = (name: string): Suspicion =>
  /^[A-Z\d_]+_KEY$/.test(name) && !/(?:CACHE|STORAGE|PUBLIC|SORT|PRIMARY|FOREIGN)_KEY$/.test(name)
    ? "possible"
    : "remote";

/** Whether a key beside a secret says what or where it is, as `secretName` does. */
export const describes = (key: string): boolean => DESCRIBES.test(wordsOf(key));

/** The same name, where its place makes a secret less likely. */
export const doubted = (name: Name): Name => (isSure(name) ? { ...name, suspicion: "possible" } : name);

export const isSure = ({ suspicion }: Name): boolean => suspicion === "certain" || suspicion === "likely";
