import type { Mask } from "../mask.ts";
import { interpolationAt, partsOf } from "../references.ts";
import { looksRandom } from "../shapes/random.ts";
import { doubted, type Name } from "./names.ts";

/** Hides a value if its name makes it a secret. Gives its end if all of it is hidden. */
export function hideValue(mask: Mask, name: Name, start: number, end: number): number | undefined {
  const { text } = mask;
  const value = text.slice(start, end);
  const interpolation = /[${\\]/.test(value) ? interpolationAt(mask, start) : "plain";
  const { literals, defaults } = partsOf(text, start, end, interpolation);
  for (const [from, to] of defaults) if (isSecret(mask, name, text.slice(from, to))) mask.hide(from, to);
  const isWhole = literals[0]?.[0] === start && literals[0][1] === end;
  // What stands around a reference is mostly glue, such as `Bearer ` or `/token`.
  const holder = isWhole ? name : doubted(name);
  if (!literals.some(([from, to]) => isSecret(mask, holder, text.slice(from, to)))) return undefined;
  // Where strings fill nothing in, what looked like a reference is part of the secret.
  const isAllSecret = isWhole || (interpolation === "plain" && PLAIN_STRINGS.test(mask.format));
  for (const [from, to] of isAllSecret ? [[start, end] as const] : literals) mask.hide(from, to);
  return isAllSecret ? end : undefined;
}

const PLAIN_STRINGS = /^(?:python|json|go|rust|typescript|javascript)$/;

const KEYWORD =
  /^(?:true|false|null|none|nil|undefined|yes|no|off|string|str|read|write|inherit|required|optional|sometimes|nullable|hashed|encrypted|include|omit|same-origin|latest|(?:required|nullable|sometimes)\|.*)$/i;
const VERSION =
  /^(?:[\^~]|[<>=]=? ?)\d[\d.]*(?:$|[-\s,x*])|^v?\d+\.\d+(?:\.\d+(?:-[\w.]+)?)?$|^(?:workspace|npm|file|catalog):|^[@a-z/-]+@\d+\.\d+\.\d+$/;
/** An address, or the place of a secret in a store. A password inside it is found by its shape. */
const ADDRESS = /^(?:[a-z][a-z\d+]{1,15}:\/\/|arn:aws|classpath:|vault:)/;
const PATH = /^(?:\.{0,2}\/|~\/|@\w+\/|[a-z-]+\/[a-z{:])[\w./:{}<>[\]*@-]*$/;
const FILE = /^[\w./\\*@:-]+\.(?:[cm]?[jt]sx?|json|ya?ml|py|rb|go|php|html?|vue|md|txt|pem|key|p12|jks|env|sh)$/;
const PATTERN = /^\^.*\$$|^\\[a-z]|\[(?:A-Z|a-z|0-9)/;
/** What an issuer puts before each of its tokens. */
const PREFIX = /^[a-z]+_$/;
const EMAIL = /^[a-z][\w.+-]*@[a-z][\w.-]*\.[a-z]{2,}$/;
const SCHEME = /^(?:Bearer|Basic|Token) (?=\S+$)/i;
const SHORTEST_RANDOM_KEY = 16;

function isSecret(mask: Mask, name: Name, value: string): boolean {
  const { suspicion } = mask.purpose === "manifest" ? doubted(name) : name;
  const credential = value.replace(SCHEME, "");
  const isOneWord = !/\s/.test(credential);
  if (suspicion === "remote" && !(isOneWord && value.length >= SHORTEST_RANDOM_KEY && looksRandom(value))) return false;
  if (value.length < 3 || !/[\p{L}\p{N}]/u.test(value) || isHarmless(value)) return false;
  if (suspicion === "remote") return /\d/.test(value) && !/public/i.test(name.text);
  // The field in which a form repeats it.
  if (suspicion === "possible" && value.replace(/\d$/, "") === name.text) return false;
  if (isOneWord && looksChosen(credential))
    return suspicion === "certain" || !(isQualifiedName(value) || EMAIL.test(value));
  if (suspicion === "possible")
    return credential !== value || (/^\w+:\w+$/.test(value) && /auth$|cred/i.test(name.text));
  if (namesSomething(name, value) || isLabel(name, value) || mask.holdsMessages) return false;
  return suspicion === "certain" || (isOneWord && /\w.*\w.*\w/.test(value.slice(0, 40)) && !isIdentifier(value));
}

function isHarmless(value: string): boolean {
  if ([KEYWORD, VERSION, ADDRESS, FILE, PATTERN, PREFIX].some((pattern) => pattern.test(value))) return true;
  // Base64 has slashes too.
  return (
    PATH.test(value) &&
    (/^[.~@]/.test(value) ||
      !value.split("/").some((part) => looksChosen(part) && (looksRandom(part) || value === `/${part}`)))
  );
}

/** Words of the trade whose digits are no sign of a password. */
const TERMS =
  /oauth[12]|auth0|(?:sha|aes|[hre]s)-?(?:128|256|384|512)|sha-?1\b|md5\b|base(?:32|64)|argon2|pbkdf2|x509|utf-?8|int(?:32|64)|i18n|(?<![a-z\d])(?:v\d+|s3|ec2|2fa|k8s)(?![a-z\d])/gi;

/** More like a password than a word or a name. */
export const looksChosen = (value: string): boolean =>
  value.length >= 6 &&
  /[A-Za-z]/.test(value) &&
  !/\p{Lo}/u.test(value) &&
  /\d|[A-Za-z][!@$%^&]/.test(value.replace(TERMS, ""));

const isQualifiedName = (value: string): boolean =>
  /^[A-Za-z_]\w*(?:(?:\.|::|\\+|[#@:](?=[a-z_]+$))[A-Za-z_]\w*)+$/.test(value) && !/\d[A-Za-z]|\d\d/.test(value);

const TOKEN_KINDS =
  /^(?:identifier|keyword|comment|number|operator|punctuation|variable|constant|text|literal|name|word|comma|eof|error|invalid|space|whitespace|newline|tag|type|paren|bearer|basic)$/i;

/** `UserService`, `keyword.operator`, `LEFT_PAREN`: what a token is in a container or a lexer. */
const isIdentifier = (value: string): boolean =>
  TOKEN_KINDS.test(value) ||
  isQualifiedName(value) ||
  /^(?:[A-Z][a-z]+(?:[A-Z][a-z]{2,})+|[A-Z]+(?:_[A-Z]+)+)$/.test(value);

const squeeze = (text: string): string => text.replace(/[-_.]/g, "").toLowerCase();
const SECRET_VARIABLE = /^[A-Z][A-Z_]*_[A-Z]*(?:KEY|TOKEN|SECRET|PASS|PASSWORD)$/;
const CLASS_OR_MESSAGE_KEY =
  /(?:\.|::|\\)[A-Z][a-z]+[A-Z][a-z]|(?:^|\.)(?:errors?|validation|auth|passwords?|settings)[.#]|#[a-z_]+$/;

/** `ACCESS_TOKEN = "access_token"` names a field, and `"DB_PASSWORD"` a variable. */
function namesSomething({ text, suspicion }: Name, value: string): boolean {
  if (SECRET_VARIABLE.test(value) || (isQualifiedName(value) && CLASS_OR_MESSAGE_KEY.test(value))) return true;
  const isCompound = /[-_.]|[a-z][A-Z]/.test(value);
  return (isCompound || suspicion !== "certain") && squeeze(text).includes(squeeze(value));
}

const SENTENCE = /^\p{Lu}[\p{L}' -]*[.:?!…]?$/u;

/** `"Confirm your password"`: wording that speaks of the secret. */
function isLabel({ text }: Name, value: string): boolean {
  const subject = /password|passphrase|secret|token|key|pwd/i.exec(text)?.[0].toLowerCase().replace("pwd", "password");
  if (subject === undefined || !SENTENCE.test(value) || /^(?:My|Super|Top|Very) /.test(value)) return false;
  return value
    .toLowerCase()
    .split(/[^a-z]+/)
    .some((word) => word === subject || word === `${subject}s`);
}
