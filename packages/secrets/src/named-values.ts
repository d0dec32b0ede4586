import { maskYamlBlock } from "./blocks.ts";
import { type Context, type ContextReader, matchesAt } from "./context.ts";
import type { Mask } from "./mask.ts";
import { isSecretValue, looksChosen, SECRET_WORD, SQL_SECRET_WORD, type Suspicion, suspicionOf } from "./names.ts";

/** No name, and no gap between a name and its value, is longer. Bounds keep the patterns linear. */
const LONGEST_NAME = 100;

const QUOTE = String.raw`\\?["'\x60]`;
const TYPE = String.raw`(?:\??:[ \t]*[&\w][\w.&'<>[\]|?; ]{0,60}?| +(?:string|\[\]byte)|\[\d*\])`;
const ASSIGN = String.raw`(?:[:?|]?=|=>|\?\?=|\|\|=|:)`;
const WRAPPER = String.raw`(?:(?:new )?(?:Secret\w*(?:::new)?|\[\]byte|String(?:::from)?|Some|Buffer\.from|Field|bytes|str)\(\s{0,40}(?:default ?= ?)?)`;
const LOOK_UP = String.raw`(?:[\w.:$]{0,40}(?:env|Env|ENV)[\w.:]{0,60}(?:[([]${QUOTE}\w+${QUOTE}(?:[)\]] ?(?:\?\?|\|\||or|\?:)|,(?: ?default ?=)?)| ?(?:\?\?|\|\|))\s{0,40})`;
const OPEN = String.raw`(?<prefix>[bBrRuUfF@$]{0,2}#?)(?<quote>"""|'''|${QUOTE})`;

/** What may stand between a name and the opening quote of its value. */
const TO_STRING = new RegExp(
  String.raw`(?<close>${QUOTE})?(?:` +
    [
      String.raw`\]?(?:${TYPE}(?=[ \t]*=))?[ \t]{0,40}${ASSIGN}\s{0,40}(?:${WRAPPER}|${LOOK_UP}|(?<list>\[\s{0,40})|\{(?=["']))?`,
      String.raw`(?<compare>[)\]]? ?[!=]==? ?|\.equals\(|\)\.to(?:Be|Equal)\()`,
      String.raw`[)\]]?\s{0,40}(?:\?\?|\|\||or |\?:|\.unwrap_or(?:_else)?\((?:\|_?\| ?)?|\.orElse\()\s{0,40}`,
      String.raw`(?:,| *\{[^{}]{0,300}?)?\s{1,40}["']?(?:default|value)["']? *[:=] *`,
      String.raw`(?<argument>,\s{0,40}(?:default ?= ?)?)`,
      String.raw`(?<setter>\()`,
      String.raw`(?<spaced>(?: BY| by)? +)`,
    ].join("|") +
    `)${OPEN}`,
  "y",
);
const TO_BARE =
  /(?:["'`]|\*\*)?(?:(?<operator>[ \t]{0,40}(?:[:?]?=(?![=>])|:-|:(?:\*\*)?)|>|[ \t]*\r?\n[ \t]*value:| \|)[ \t]*| +)(?=[^\s"'`])/y;
const TO_NUMBER = /["']?[ \t]{0,40}(?::=|[:=])[ \t]*(\d{4,})(?![\w.])/y;
const TO_BLOCK = /["']?:[ \t]*([|>][-+\d]*)?[ \t]*(?=\r?\n)/y;
const COMPARED_STRING = /(?<=["']([^"'\\\n]{3,100})(["'](?: ?[!=]==? ?|\.equals\()[\w.$]{0,60}))/y;
const NEXT_ITEM = /\s{0,40},\s{0,40}(["'])/y;
/** A cheap first test: most names are followed by no value at all. */
const HAS_STRING_NEAR = /[^"'`\n]{0,100}(?:["'`]|[=:|?,[(]\s{1,40}\w{0,2}["'`])/y;

const BEFORE = {
  condition: /(?<=(?:\? |typeof |case )["']?[\w.]{0,60})/y,
  call: /(?<=(?:env|get|set|fetch|put|add|default|header|property|define|string|config|value)\w{0,20}\(\s{0,40}["'][\w.]{0,60})/iy,
  spaced: /(?<=--|#define |ENV |ARG |@)/y,
  flag: /(?<=--|ENV |ARG )/y,
  lineStart: /(?<=(?:^|\n)[ \t\uFEFF]{0,80}(?:[-*#] {0,8})?["'`*]{0,2}[\w.]{0,80})/y,
};

/** A name that holds a secret word, and where it stands. */
interface Name {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly suspicion: Suspicion;
}

/** Hides the values that are given to, or compared with, password-like names. */
export function maskNamedValues(mask: Mask): void {
  const { text } = mask;
  const contexts = mask.contexts();
  const words = mask.language === "sql" ? SQL_SECRET_WORD : SECRET_WORD;
  words.lastIndex = 0;
  for (let done = 0; words.test(text); words.lastIndex = done) {
    let start = words.lastIndex;
    let end = start;
    while (start > done && inName(text.charCodeAt(start - 1))) start--;
    while (end < text.length && inName(text.charCodeAt(end))) end++;
    while (text[start] === "-") start++;
    done = end;
    if (end - start > LONGEST_NAME || !mayHaveValue(mask, start, end)) continue;
    const written = text.slice(start, end);
    const suspicion = suspicionOf(written);
    if (!suspicion) continue;
    const name = { text: written, start, end, suspicion };
    done = maskQuoted(mask, name, contexts) ?? maskBlock(mask, name) ?? maskBare(mask, name, contexts) ?? end;
    maskComparedString(mask, name);
  }
}

const inName = (code: number): boolean =>
  (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || (code >= 48 && code <= 57) || code === 95 || code === 45;

function mayHaveValue({ text }: Mask, start: number, end: number): boolean {
  return (
    matchesAt(TO_VALUE_START, text, end) ||
    (matchesAt(HAS_STRING_NEAR, text, end) && matchesAt(TO_STRING, text, end)) ||
    matchesAt(BEFORE.flag, text, start) ||
    matchesAt(COMPARED_STRING, text, start)
  );
}
const TO_VALUE_START = /["'`*]{0,2}[ \t]{0,40}(?:[:=>|]|\?=|\r?\n[ \t]*value:)/y;

/** Each of these gives the end of what it hid, or nothing if the name has no value of its form. */
function maskQuoted(mask: Mask, name: Name, contexts: ContextReader): number | undefined {
  const { text } = mask;
  TO_STRING.lastIndex = name.end;
  const link = TO_STRING.exec(text);
  if (!link) return undefined;
  const { close, list, compare, argument, setter, spaced, prefix } = link.groups!;
  let quote = link.groups!["quote"]!;
  let start = TO_STRING.lastIndex;
  if (argument && !(close && matchesAt(BEFORE.call, text, name.start))) return undefined;
  if (setter && !/^(?:set|with)|basic_?auth$/i.test(name.text)) return undefined;
  if (spaced && (close || !isSpacedKey(mask, name))) return undefined;
  if ((close || compare) && matchesAt(BEFORE.condition, text, name.start) && !isPlainComparison(text, name, compare)) {
    return undefined;
  }
  if (quote === "'" && mask.language === "rust") return undefined;
  const suspicion = compare && name.suspicion === "likely" ? "possible" : name.suspicion;
  let done: number | undefined;
  for (;;) {
    const end = stringEnd(text, start, quote, text.startsWith(" = ", start - 6));
    if (end < 0) return done;
    const value = text.slice(start, end);
    const isTemplate = /[fF$]/.test(prefix!) && value.includes("{");
    if (!isTemplate && isSecretValue(name.text, suspicion, value)) {
      if (closesString(mask, contexts, start - quote.length, quote, value)) return done;
      mask.hide(start, end);
      done = end;
    }
    if (!(list || setter) || !matchesAt(NEXT_ITEM, text, end + quote.length)) return done;
    start = NEXT_ITEM.lastIndex;
    quote = text[start - 1]!;
  }
}

/** `ok ? password === "x" : …` is a comparison still; `typeof password === "object"` is not one of its value. */
const isPlainComparison = (text: string, name: Name, compare: string | undefined): boolean =>
  compare !== undefined && !/typeof [\w.]*$/.test(text.slice(Math.max(0, name.start - 70), name.start));

const isSpacedKey = (mask: Mask, name: Name): boolean =>
  matchesAt(BEFORE.spaced, mask.text, name.start) || /^(?:PASSWORD|IDENTIFIED)$/.test(name.text);

/** Whether what looks like a value runs out of a string and into code, as in `"password: " + name + "!"`. */
function closesString(mask: Mask, contexts: ContextReader, open: number, quote: string, value: string): boolean {
  if (/^(?: *\+ |[,;] |\)[,;.) ])/.test(value)) return true;
  if (mask.language === "markdown") return false;
  const context = contexts.at(open);
  return context === quote || (context !== "code" && contexts.end <= open + quote.length + value.length);
}

/** No secret that is written as one string is longer, and a private key is found by its header. */
const LONGEST_STRING = 8192;

function stringEnd(text: string, start: number, quote: string, isAssigned: boolean): number {
  const spansLines = quote.length === 3 && isAssigned;
  for (let at = start, limit = Math.min(text.length, start + LONGEST_STRING); at < limit; at++) {
    if (text[at] === quote[0] && text.startsWith(quote, at)) return at;
    if (text[at] === "\n" && !spansLines) return -1;
    // An escaped string ends no later than the string that holds it.
    if (quote.length === 2 && text[at] === quote[1]) return -1;
    if (text[at] === "\\" && text[++at] === "\n") return -1;
  }
  return -1;
}

function maskComparedString(mask: Mask, name: Name): void {
  COMPARED_STRING.lastIndex = name.start;
  const [, value, rest] = COMPARED_STRING.exec(mask.text) ?? [];
  if (value === undefined || rest === undefined || /\s/.test(value)) return;
  if (isSecretValue(name.text, name.suspicion === "likely" ? "possible" : name.suspicion, value)) {
    mask.hide(name.start - rest.length - value.length, name.start - rest.length);
  }
}

function maskBlock(mask: Mask, name: Name): number | undefined {
  const { text, language } = mask;
  if ((language !== "yaml" && language !== "markdown") || !isSure(name)) return undefined;
  TO_BLOCK.lastIndex = name.end;
  const header = TO_BLOCK.exec(text);
  if (!header || !matchesAt(BEFORE.lineStart, text, name.start)) return undefined;
  // A list under `secrets:` or `auth:` holds names.
  if (!header[1] && (language !== "yaml" || name.suspicion !== "certain" || /secrets$/i.test(name.text)))
    return undefined;
  const line = text.slice(text.lastIndexOf("\n", name.start) + 1, name.end);
  return maskYamlBlock(mask, TO_BLOCK.lastIndex, line.search(/[^\s-]/), header[1] ? "text" : "items");
}

const isSure = ({ suspicion }: Name): boolean => suspicion === "certain" || suspicion === "likely";

const BARE_WORD = /[^\s"'`\\&;,<>()[\]{}|]{1,4096}/y;
const SHELL_WORD = /[^\s"'`\\&;<>()|]{1,4096}/y;
const BARE_LINE = /(?:[^\s]|[ \t]+(?=[^\s#])){1,4096}/y;

function maskBare(mask: Mask, name: Name, contexts: ContextReader): number | undefined {
  const { text, language } = mask;
  TO_BARE.lastIndex = name.end;
  const link = TO_BARE.exec(text);
  if (!link) return undefined;
  const operator = link.groups!["operator"]?.trim();
  const start = TO_BARE.lastIndex;
  if (operator === undefined && !matchesAt(BEFORE.flag, text, name.start)) return undefined;
  if (operator === ">" && text[name.start - 1] !== "<") return undefined;
  if (operator === "|" && language !== "markdown") return undefined;
  const ownsLine = operator === "value:" || matchesAt(BEFORE.lineStart, text, name.start);
  const isEntry = ownsLine && (language === "properties" || (language === "yaml" && operator?.endsWith(":")));
  if (isEntry && language === "yaml" && (/[[{|>!&*#]/.test(text[start]!) || !/\s/.test(text[start - 1]!))) {
    return maskFlowItems(mask, name, start);
  }
  const isShell = operator === "=" && mask.hasBareValues && language !== "markdown" && language !== "yaml";
  const pattern = isEntry ? BARE_LINE : isShell && !text.startsWith("${", start) ? SHELL_WORD : BARE_WORD;
  if (!matchesAt(pattern, text, start)) return undefined;
  let end = pattern.lastIndex;
  // The stars of a comment's end are not part of the value.
  const closer = mask.hasBareValues ? -1 : text.slice(start, end).indexOf("*/");
  if (closer >= 0) end = start + closer;
  const value = text.slice(start, end);
  if (!isEntry && (/^[({[]/.test(text[end] ?? "") || value.startsWith("$") || value.startsWith("/"))) return undefined;
  if (!isSecretValue(name.text, name.suspicion, value)) return undefined;
  if (!isEntry) {
    const context = mask.hasBareValues ? undefined : contexts.at(start);
    if (context === "code" && operator !== ">") return maskNumber(mask, name);
    if (operator === ">" && !text.startsWith("</", end)) return undefined;
    if (!looksChosen(value) && !isPlainSetting(mask, name, link[0], value, ownsLine, context)) return undefined;
  }
  mask.hide(start, end);
  return end;
}

/** Whether an ordinary word after a name is its value, as in `PASSWORD=swordfish`, and not prose or quoted code. */
function isPlainSetting(
  { text, language }: Mask,
  name: Name,
  link: string,
  value: string,
  ownsLine: boolean,
  context: Context | undefined,
): boolean {
  if (name.suspicion !== "certain" && !(name.suspicion === "likely" && /^[A-Z_]+$/.test(name.text))) return false;
  if (/^[%:?@]|^\w+\.\w/.test(value) || value.toLowerCase() === name.text.toLowerCase()) return false;
  if (link === "=" || link === ":-" || link === ">") return true;
  if (context !== undefined) return false;
  if (language !== "markdown") return link.trim() !== "" || text[name.start - 1] === " ";
  return ownsLine && matchesAt(/\r?\n|$/y, text, name.end + link.length + value.length) && link.trim() !== "|";
}

/** `passwords: [one, two]`. */
function maskFlowItems(mask: Mask, name: Name, start: number): number | undefined {
  if (name.suspicion !== "certain" || /secrets$/i.test(name.text)) return undefined;
  const line = mask.text.slice(start, mask.lineEnd(start));
  const tagged = /^((?:&\S+|!!\w+) +)(\S.*)/.exec(line);
  if (tagged && !/^[|>]/.test(tagged[2]!)) mask.hide(start + tagged[1]!.length, start + line.length);
  if (!/^\[[^[\]{}]*\]/.test(line)) return undefined;
  for (const item of line.slice(0, line.indexOf("]")).matchAll(/[^\s,["']+/g)) {
    mask.hide(start + item.index, start + item.index + item[0].length);
  }
  return undefined;
}

function maskNumber(mask: Mask, name: Name): number | undefined {
  TO_NUMBER.lastIndex = name.end;
  const digits = name.suspicion === "certain" ? TO_NUMBER.exec(mask.text)?.[1] : undefined;
  // A field number or an enum's value is no secret, and must stay a number.
  if (digits === undefined || !/^(?:json|toml|hcl|python|javascript|typescript)$/.test(mask.language)) return undefined;
  mask.hide(TO_NUMBER.lastIndex - digits.length, TO_NUMBER.lastIndex, true);
  return TO_NUMBER.lastIndex;
}
