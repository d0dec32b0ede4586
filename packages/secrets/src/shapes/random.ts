import { matchesAt } from "../context.ts";
import type { Mask } from "../mask.ts";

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
/** `sk-double-bounce1` and `npm_config_userConfig` are words. */
const NAME_WITH_PREFIX = /^(?:sk|npm|hf|pypi)(?:[-_][a-z]{1,12}(?:[A-Z][a-z]{2,12}){0,4}\d?)+$/;
/** A checksum that names its algorithm, a domain name in Punycode, or the path of a drawing. */
const PUBLIC_RUN = /^(?:sha\d{1,3}-|xn--)|^(?=.*[HhVvLl])[\dACHLMQSTVZachlmqstvz-]+$/;
const AFTER_PUBLIC_LABEL =
  /(?<=(?:[Ss]ha\d{0,3}(?:sum)?|SHA\d{0,3}|[Mm]d5|[Hh]ash|[Cc]hecksum|[Dd]igest|integrity|[Cc]ommit|\brev(?:ision)?|\bref(?:erence)?|[Ff]ingerprint|E[Tt]ag|etag|[Uu]uid|(?:\b|_)id|Id|_ID|[Vv]ersion|VERSION|[Pp]ublic_?[Kk]ey|\bh1|ssh-\w{3,7})[\s"'`:=>()\\]{1,8}|[\w.]@|\.(?:tgz|git)#|data:[\w/+.;=-]{1,60};base64,)/y;
const COMMIT_ID = /^[\da-f]{40}$/;
const AFTER_SECRET_WORD = /(?<=(?:key|token|secret|password).{0,30})/iy;
const ESCAPE_LENGTHS: Readonly<Record<string, number>> = { u: 5, x: 3 };

/** Hides tokens of known issuers, JWTs, and long random strings. */
export function maskRandomRuns(mask: Mask): void {
  const { text } = mask;
  RUN_HINT.lastIndex = 0;
  for (let done = 0; RUN_HINT.test(text); RUN_HINT.lastIndex = done) {
    let start = RUN_HINT.lastIndex;
    let end = start;
    while (start > done && inRun(text.charCodeAt(start - 1))) start--;
    while (end < text.length && inRun(text.charCodeAt(end))) end++;
    done = end;
    if (end - start < SHORTEST_RUN) continue;
    // The letters of an escape belong to the backslash.
    if (text[start - 1] === "\\") start += ESCAPE_LENGTHS[text[start]!] ?? 1;
    if (text.startsWith("eyJ", start) && matchesAt(JWT, text, start)) {
      done = JWT.lastIndex;
      mask.hide(start, done);
    } else {
      const from = secretInRun(mask, start, end);
      if (from !== undefined && !mask.isCode(start)) mask.hide(from, end);
    }
  }
}

/** Where the secret starts that ends with a run. */
function secretInRun(mask: Mask, start: number, end: number): number | undefined {
  const { text } = mask;
  const run = text.slice(start, end);
  if (ISSUED_HINT.test(run)) {
    // The look-behinds need the dot before `com`.
    ISSUED.lastIndex = 0;
    const issued = ISSUED.exec(`.${run}`);
    if (issued && !NAME_WITH_PREFIX.test(issued[0])) return start + issued.index - 1;
  }
  if (!/\d/.test(run)) return undefined;
  if (matchesAt(AFTER_BEARER, text, start)) return start;
  if (mask.purpose === "checksums") return undefined;
  const isMixed = /[a-z]/.test(run) && /[A-Z]/.test(run);
  if (run.length < (isMixed ? 24 : 32) || !looksRandom(run) || UUID.test(run)) return undefined;
  const isPath = run.includes("/") && (!isMixed || /(?:^|\/)[a-z-]{3,}\/|^\/[^/+]*$/.test(run));
  const isFileName = /^\.[a-z]{1,5}\b/.test(text.slice(end, end + 7));
  return isPath || isFileName || isPublic(mask, start, run) ? undefined : start;
}

/** Checksums, commit ids, pictures and public keys look random too. */
function isPublic(mask: Mask, start: number, run: string): boolean {
  if (PUBLIC_RUN.test(run) || matchesAt(AFTER_PUBLIC_LABEL, mask.text, start)) return true;
  if (!COMMIT_ID.test(run)) return false;
  const isProse = mask.format === "markdown" || mask.format === "text" || mask.contexts.at(start) === "comment";
  return isProse && !matchesAt(AFTER_SECRET_WORD, mask.text, start);
}

const RUN_CHARACTERS = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w+/-]/.test(String.fromCharCode(code))));
const inRun = (code: number): boolean => RUN_CHARACTERS[code] === 1;

/** Random base62 or hex changes between case and digits at about 0.45 of its characters, and names at under 0.2. */
const RANDOM_CHANGE_RATE = 0.27;

const CHANGE = /[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g;

export const looksRandom = (value: string): boolean =>
  (value.match(CHANGE)?.length ?? 0) >= value.length * RANDOM_CHANGE_RATE;
