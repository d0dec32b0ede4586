import { matchAt, matchesAt } from "../context.ts";
import { hideYamlBlock } from "../layouts/yaml.ts";
import type { Mask } from "../mask.ts";
import { doubted, type Name } from "./names.ts";
import { hideValue } from "./values.ts";

const QUOTE = String.raw`\\?["'\x60]`;
const GAP = String.raw`\s{0,80}`;
const TYPE = String.raw`(?:\??:[ \t]{0,40}(?:[&\w][\w.&'<>[\]|?; ]{0,60}?|["'][\w.[\]| ]{1,60}["'])| {1,40}(?:string|\[\]byte|As String)|\[\d{0,9}\])`;
const ASSIGN = String.raw`(?:[:?|]?=|=>|\?\?=|\|\|=|<-|:|\{ get; (?:\w+ )?(?:set|init); \} =)`;
const WRAPPER = String.raw`(?:(?:(?:new )?(?:Secret\w{0,20}(?:::new)?|\[\]byte|String(?:::from)?|Some|Buffer\.from|Field|bytes|str|sensitive|base64encode|[\w.()]{1,60}\.default))?\((?: {1,8}#.{0,100})?${GAP}(?:default ?= ?)?|ConvertTo-SecureString )`;
const FALLBACK = String.raw`(?:\?\?|\|\||or |\?:|(?<=\) )\{(?= ?["'])|\.unwrap_or(?:_else)?\((?:\|_?\| ?)?|\.orElse\()`;
const LOOK_UP = String.raw`(?:[\w.:$]{0,40}(?:env|Env|ENV|config)[\w.:]{0,60}(?:[([]${GAP}${QUOTE}[\w.]{1,80}${QUOTE}(?:[)\]] ?${FALLBACK}|,(?:${GAP}default ?=)?)| ?(?:\?\?|\|\|))${GAP})`;
const OPEN = String.raw`(?:[bBrRuUfFLN@$]{0,2}#?)(?<quote>"""|'''|${QUOTE})`;

/** What may stand between a name and the opening quote of its value. */
const TO_STRING = new RegExp(
  String.raw`(?<close>${QUOTE})?(?:` +
    [
      String.raw`\]?(?<type>${TYPE}(?=[ \t]{0,40}=))?(?<assign>[ \t]{0,40}${ASSIGN})${GAP}(?:\\\r?\n${GAP})?(?:${WRAPPER}|${LOOK_UP}|(?<branch>[\w.!]{1,60} \? )|(?<list>\[${GAP})|(?<==)\{(?=["']))?`,
      String.raw`(?<compare>[)\]]? ?[!=]==? ?|\.equals\(|\)\.to(?:Be|Equal)\()`,
      String.raw`(?<fallback>\]?(?:!| as string)?\)?${GAP}${FALLBACK}${GAP})`,
      String.raw`(?:,| {0,40}\{(?:[^{}]|\{[^{}]{0,300}\}){0,300}?)?\s{1,40}["']?(?:default(?:_value|Value)?|envDefault|env-default)["']? {0,40}[:=] {0,40}`,
      String.raw`(?<argument>,${GAP}(?:(?:cast ?= ?)?str,${GAP})?(?:default ?= ?)?)`,
      String.raw`(?<setter>\()`,
      String.raw`(?<spaced>(?: WITH \w{1,40})?(?: BY| by)? {1,40})`,
    ].join("|") +
    `)${OPEN}`,
  "y",
);
/** A cheap first test: most names are followed by no string at all. */
const HAS_STRING_NEAR = /[^"'`\n]{0,100}(?:["'`]|(?:[=:|?,[(\\]|\( {1,8}#.{0,100})\s{1,80}\w{0,2}["'`])/y;
const NEXT_ITEM = /\s{0,80},\s{0,80}(["'])/y;
/** The next piece of a string that is written in several. */
const NEXT_PIECE = /(?:\s{0,80}[+.]\s{0,80}| : | if [\w. ]{1,60} else |[ \t]{0,8}\\?\r?\n[ \t]{1,80})(["'])/y;

const AFTER_KEY = / ?[:=]/y;

const BEFORE = {
  choice: /(?<=(?:\? |case )["']?[\w.]{0,60})/y,
  union: /(?<=["'] \| ["'])/y,
  key: /(?<=(?:^|\n)[ \t]{0,80}[\w.]{0,80})/y,
  typeOf: /(?<=typeof [\w.]{0,60})/y,
  call: /(?<=(?:env|get|set|fetch|put|add|default|header|property|define|string|config|value|option)\w{0,20}\(\s{0,40}["'][\w.:-]{0,60}|["']--?)/iy,
  spaced: /(?<=-|#define |ENV |ARG |@|(?:^|\n)[ \t]{0,40}(?:set \$)?)/y,
  unpacking: /(?<=(?:^|\n)[ \t]{0,40}(?:\w{1,40}, ){1,5})/y,
  alias: /(?<=\btype )/y,
};

export function maskQuoted(mask: Mask, found: Name): number | undefined {
  const { text } = mask;
  const link = matchesAt(HAS_STRING_NEAR, text, found.end) && matchAt(TO_STRING, text, found.end);
  if (!link) return undefined;
  const groups = link.groups!;
  let quote = groups["quote"]!;
  let start = found.end + link[0].length;
  const name = nameForLink(mask, found, groups);
  if (!name || (quote === "'" && mask.format === "rust")) return undefined;
  const isLogin = /^(?:auth|credentials)$/i.test(name.text) && link[0].includes("(");
  const isUnpacked =
    groups["assign"] === " =" && mask.format === "python" && matchesAt(BEFORE.unpacking, text, name.start);
  const next = groups["list"] || groups["setter"] || isLogin || isUnpacked ? NEXT_ITEM : NEXT_PIECE;
  let done: number | undefined;
  for (let piece = 0; piece < MOST_PIECES; piece++) {
    const end = stringEnd(mask, start, quote);
    if (end < 0 && piece === 0 && groups["assign"]) return maskUnclosed(mask, name, start);
    if (end < 0 || isType(mask, name, groups, start, end) || leavesString(mask, start, end, quote)) return done;
    if ((piece > 0 || groups["list"]) && matchesAt(AFTER_KEY, text, end + quote.length)) return done;
    done = hideValue(mask, name, start, end) ?? done;
    const more = matchAt(next, text, end + quote.length);
    if (!more || (next === NEXT_PIECE && (done !== end || mask.hasBareValues))) return done;
    start = more.index + more[0].length;
    quote = more[1]!;
  }
  return done;
}

/** In YAML a string may go on over the next lines, and in a properties file a quote is a character like any other. */
function maskUnclosed(mask: Mask, name: Name, start: number): number | undefined {
  if (!/^(?:yaml|properties)$/.test(mask.format) || name.suspicion !== "certain") return undefined;
  if (!matchesAt(BEFORE.key, mask.text, name.start)) return undefined;
  const done = hideValue(mask, name, start, mask.lineEnd(start));
  return mask.format === "yaml" && done !== undefined ? (hideYamlBlock(mask, name.start) ?? done) : done;
}

/** No list of secrets is longer, and each of its items may hold a name that starts another. */
const MOST_PIECES = 100;

type Link = Readonly<Record<string, string | undefined>>;

/** The name as far as this way of joining it to a string speaks for a secret, if it does at all. */
function nameForLink({ text }: Mask, name: Name, link: Link): Name | undefined {
  const { close, assign, compare, argument, setter, spaced, list, branch } = link;
  if (argument) return close && matchesAt(BEFORE.call, text, name.start) ? name : doubtedPair(text, name, close);
  if (setter) {
    if (/^(?:set|with)|^(?:password|basic_?auth)$/i.test(name.text)) return asCredentials(name);
    return /Credentials?$|BasicAuth$/.test(name.text) ? doubted(name) : undefined;
  }
  if (spaced) {
    const isKey =
      matchesAt(BEFORE.spaced, text, name.start) || /^(?:password|identified|authorization)$/i.test(name.text);
    return isKey && !close ? name : undefined;
  }
  if (compare) {
    if (matchesAt(BEFORE.typeOf, text, name.start)) return undefined;
    return name.suspicion === "likely" ? doubted(name) : name;
  }
  if (assign?.endsWith(":") && matchesAt(BEFORE.choice, text, name.start)) return doubted(name);
  if (branch) return doubted(name);
  if (close && matchesAt(BEFORE.union, text, name.start)) return undefined;
  // A list under `password` holds its rules or its errors, and one under `secrets` holds names.
  const fitsNumber = list ? /(?<!secret)s$/i.test(name.text) : !/passwords$/i.test(name.text);
  return fitsNumber ? name : doubted(name);
}

const asCredentials = (name: Name): Name =>
  /basic_?auth$/i.test(name.text) ? { ...name, suspicion: "certain" } : name;

/** `("password", "hunter2")` is a pair, where `["password", "address2"]` is a list of fields. */
const doubtedPair = (text: string, name: Name, close: string | undefined): Name | undefined =>
  close && /[({] ?["']$/.test(text.slice(Math.max(0, name.start - 3), name.start)) && name.suspicion === "certain"
    ? doubted(name)
    : undefined;

const PYTHON_TYPE =
  /^(?:[a-z_]\w*\.)*(?:_?[A-Z][A-Za-z]*(?:\d{1,5}(?:[A-Z][A-Za-z]*)?)?|[a-z]+(?=\[| \|)|str|bytes)(?:\[.*\]|\.\w+| ?\|.*)?$/;
const TYPESCRIPT = /^(?:typescript|tsx|vue|svelte|astro|markdown)$/;

/** Whether a string is a type: a forward reference in Python, or a literal type in TypeScript. */
function isType({ text, format }: Mask, name: Name, link: Link, start: number, end: number): boolean {
  const isAnnotation = !link["close"] && link["assign"] === ":" && text[start - 2] !== "(";
  if (format === "python") {
    // Constants are the keys of dictionaries.
    const isParameter = isAnnotation && (/[a-z]/.test(name.text) || !/\d/.test(text.slice(start, end)));
    return (isParameter || /TypeAlias/.test(link["type"] ?? "")) && PYTHON_TYPE.test(text.slice(start, end));
  }
  if (!TYPESCRIPT.test(format)) return false;
  const after = text.slice(end + 1, end + 5);
  return (
    /^ ?\|(?!\|)/.test(after) || (isAnnotation && /^[;)]/.test(after)) || matchesAt(BEFORE.alias, text, name.start)
  );
}

/** Whether what looks like a value runs out of a string and into code, as in `"password: " + name + "!"`. */
function leavesString(mask: Mask, start: number, end: number, quote: string): boolean {
  if (/^(?: *\+ |[,;] |\)[,;.) ])/.test(mask.text.slice(start, Math.min(end, start + 8)))) return true;
  if (mask.format === "markdown") return false;
  const open = start - quote.length;
  const span = mask.contexts.spanFrom(open);
  if (span.start > open || (span.context === "comment" && mask.hasBareValues)) return false;
  return span.context === quote || span.end <= end;
}

/** No secret that is written as one string is longer, and a private key is found by its header. */
const LONGEST_STRING = 8192;
const SINGLE_QUOTES_ARE_RAW = /^(?:yaml|toml|bash|sql|env)$/;

/** The closing quote of the string whose content begins at `start`, or -1. */
export function stringEnd({ text, format }: Mask, start: number, quote: string): number {
  const isAssigned = /= ?$/.test(text.slice(Math.max(0, start - quote.length - 2), start - quote.length));
  const spansLines = isAssigned && (quote.length === 3 || (quote === "`" && format !== "markdown"));
  const isRaw = quote === "'" && SINGLE_QUOTES_ARE_RAW.test(format);
  for (let at = start, limit = Math.min(text.length, start + LONGEST_STRING); at < limit; at++) {
    if (isRaw && text.startsWith("''", at)) at++;
    else if (text[at] === quote[0] && text.startsWith(quote, at)) return at;
    else if (text[at] === "\n" && !spansLines) return -1;
    // An escaped string ends no later than the string that holds it.
    else if (quote.length === 2 && text[at] === quote[1]) return -1;
    else if (text[at] === "\\" && !isRaw && text[++at] === "\n") return -1;
  }
  return -1;
}

const AFTER_COMPARISON = /(?<=[=(] ?[\w.$]{0,60})/y;
const COMPARED_STRING = /(?<=["']([^"'\\\s]{3,100})["'](?: ?[!=]==? ?|\.equals\()[\w.$]{0,60})/dy;

/** `"hunter2" === password`. */
export function maskComparedString(mask: Mask, name: Name): void {
  if (name.suspicion === "remote" || !matchesAt(AFTER_COMPARISON, mask.text, name.start)) return;
  const range = matchAt(COMPARED_STRING, mask.text, name.start)?.indices![1];
  if (range) hideValue(mask, name.suspicion === "likely" ? doubted(name) : name, ...range);
}
