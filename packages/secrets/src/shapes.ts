import { matchesAt } from "./context.ts";
import type { Mask } from "./mask.ts";

/** `user:password@`, or a long token in place of the user. */
const CREDENTIALS = /(?:[^\s/:@"'`\\]{0,100}:([^\s/"'`\\]{1,200})|([\w-]{20,200}))@(?=[\w[${])/y;
/** Go's MySQL driver writes no scheme. */
const DSN_PASSWORD = /(?<=\w:([^\s/:"'`\\]{1,100}))@tcp\(/y;
const INTERPOLATED = /^(?:\$\w+|%\w|<.*>)$|[{}]|\$\(/;

export function maskUrlCredentials(mask: Mask): void {
  const { text } = mask;
  for (let at = text.indexOf("://"); at >= 0; at = text.indexOf("://", at + 3)) {
    CREDENTIALS.lastIndex = at + 3;
    hideBeforeAt(mask, CREDENTIALS.exec(text), CREDENTIALS.lastIndex - 1);
  }
  for (let at = text.indexOf("@tcp("); at >= 0; at = text.indexOf("@tcp(", at + 1)) {
    DSN_PASSWORD.lastIndex = at;
    hideBeforeAt(mask, DSN_PASSWORD.exec(text), at);
  }
}

function hideBeforeAt(mask: Mask, found: RegExpExecArray | null, end: number): void {
  const secret = found?.[1] ?? found?.[2];
  if (secret !== undefined && !INTERPOLATED.test(secret)) mask.hide(end - secret.length, end);
}

const KEY_HEADER_END = /(?<=BEGIN [A-Z0-9 ]{0,20})PRIVATE KEY(?: BLOCK)?-----/y;
/** One line of a key, after the quotes, escapes and operators that join it to the line before. */
const KEY_LINE =
  /(?:\\[nr]|\\(?![nr])|[\s"'`+,.#*>]|\/\/ |\bb(?=["'])){0,200}(?:[A-Z][\w-]+: [\w ,.-]+|([A-Za-z0-9/=][A-Za-z0-9+/=]*)(?=[\s"'`\\-]|$))/y;
/** A body starts with a line at least this long; a shorter word after the header is code that looks for keys. */
const SHORTEST_KEY_LINE = 12;

export function maskPrivateKeys(mask: Mask): void {
  const { text } = mask;
  const contexts = mask.contexts();
  for (let at = text.indexOf("PRIVATE KEY"); at >= 0; at = text.indexOf("PRIVATE KEY", at + 1)) {
    if (!matchesAt(KEY_HEADER_END, text, at)) continue;
    KEY_LINE.lastIndex = KEY_HEADER_END.lastIndex;
    let isFirst = true;
    for (let found = KEY_LINE.exec(text); found; found = KEY_LINE.exec(text)) {
      if (found[1] === undefined) continue;
      const start = KEY_LINE.lastIndex - found[1].length;
      if (isFirst && found[1].length < SHORTEST_KEY_LINE) break;
      if (!mask.hasBareValues && contexts.at(start) === "code" && !looksRandom(found[1])) break;
      mask.hide(start, KEY_LINE.lastIndex);
      isFirst = false;
    }
  }
}

/** No issued token is shorter than this. */
const SHORTEST_RUN = 16;
/** Every run worth a look has a digit beside a letter, or the end of a known prefix. One class keeps the search quick. */
const RUN_HINT =
  /[\d_IJ-](?<=[A-Za-z]\d|\d(?=[A-Za-z])|eyJ|A[KS]?I|(?:sk|pat|xox.|xapp|pypi|SPX)-|(?:gh.|k_live|k_test|whsec|_pat|npm|hf|shp..)_)(?:(?=[\w+/-]{8})|(?<=[\w+/-]{9}))/g;
const ISSUED =
  /(?<![A-Za-z0-9])(?:(?:sk-|[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|xapp-|npm_|hf_|pypi-|dop_v1_|shp(?:at|ss)_|GOCSPX-)(?=[\w-]{0,60}[\dA-Z])[\w-]{12,}|A[KS]IA[A-Z0-9]{16}|AIza[\w-]{30,}|(?<=\.com\/services\/)T\w+\/B\w+\/\w+|(?<=\.com\/api\/webhooks\/)\d+\/[\w-]+)/g;
const ISSUED_HINT = /[-_]|A[KS]IA|AIza|services\/T|webhooks\//;
const JWT = /eyJ[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*)?/y;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
const AFTER_BEARER = /(?<=\b(?:Bearer|Basic) )/y;

/** Hides tokens of known issuers, JWTs, and long random strings. */
export function maskRandomRuns(mask: Mask): void {
  const { text } = mask;
  const contexts = mask.contexts();
  RUN_HINT.lastIndex = 0;
  for (let done = 0; RUN_HINT.test(text); RUN_HINT.lastIndex = done) {
    let start = RUN_HINT.lastIndex;
    let end = start;
    while (start > done && inRun(text.charCodeAt(start - 1))) start--;
    while (end < text.length && inRun(text.charCodeAt(end))) end++;
    done = end;
    if (end - start < SHORTEST_RUN) continue;
    // The letters of an escape belong to the backslash.
    if (text[start - 1] === "\\") start += text[start] === "u" ? 5 : text[start] === "x" ? 3 : 1;
    if (text.startsWith("eyJ", start) && matchesAt(JWT, text, start)) {
      done = JWT.lastIndex;
      mask.hide(start, done);
    } else {
      const ranges = secretsInRun(text, start, end);
      if (ranges && (mask.hasBareValues || contexts.at(start) !== "code")) {
        for (const [from, to] of ranges) mask.hide(from, to);
      }
    }
  }
}

function secretsInRun(text: string, start: number, end: number): [number, number][] | undefined {
  const run = text.slice(start, end);
  if (ISSUED_HINT.test(run)) {
    // The look-behinds need the dot before `com`.
    ISSUED.lastIndex = 0;
    const issued = ISSUED.exec(`.${run}`);
    if (issued) return [[start + issued.index - 1, end]];
  }
  if (!/\d/.test(run)) return undefined;
  if (matchesAt(AFTER_BEARER, text, start)) return [[start, end]];
  const isMixed = /[a-z]/.test(run) && /[A-Z]/.test(run);
  if (run.length < (isMixed ? 24 : 32) || !looksRandom(run) || UUID.test(run)) return undefined;
  const isPath = run.includes("/") && (!isMixed || /(?:^|\/)[a-z-]{3,}\/|^\/[^/+]*$/.test(run));
  const isFileName = /^\.[a-z]{1,5}\b/.test(text.slice(end, end + 7));
  return isPath || isFileName ? undefined : [[start, end]];
}

/** Letters, digits and `+/-_`. */
const inRun = (code: number): boolean =>
  code >= 97
    ? code <= 122
    : code >= 65
      ? code <= 90 || code === 95
      : code >= 47
        ? code <= 57
        : code === 43 || code === 45;

/** Random base62 or hex changes between case and digits at about 0.45 of its characters, and names at under 0.2. */
const RANDOM_CHANGE_RATE = 0.27;

export function looksRandom(value: string): boolean {
  let changes = 0;
  for (let at = 0, previous = 0; at < value.length; at++) {
    const code = value.charCodeAt(at);
    const kind = code >= 97 && code <= 122 ? 1 : code >= 65 && code <= 90 ? 2 : code >= 48 && code <= 57 ? 3 : 0;
    if (kind !== previous && kind !== 0 && previous !== 0 && !(previous === 2 && kind === 1)) changes++;
    previous = kind;
  }
  return changes >= value.length * RANDOM_CHANGE_RATE;
}
