import { matchAt, matchesAt } from "../context.ts";
import { hideYamlBlock, yamlScalarEnd } from "../layouts/yaml.ts";
import type { Mask } from "../mask.ts";
import { doubted, isSure, type Name } from "./names.ts";
import { hideValue, looksChosen } from "./values.ts";

const TO_VALUE =
  /(?:["'`]|\*\*)?(?:(?<operator>[ \t]{0,40}(?:[:?+]?=(?![=>~])|:[-=](?<=\$\{[\w.-]{1,100}:.)|:(?!:)(?:\*\*)?)| {1,40}\|)[ \t]{0,40}|[ \t]{1,40})(?=[^\s"'`])/y;
const BEFORE = {
  flag: /(?<=(?:^|[\s"'`[=])--?|ENV |ARG )/y,
  lineStart: /(?<=(?:^|\n)[ \t]{0,80}(?:[-*#;] {0,8})?["'`*]{0,2}[\w.:/@[\]-]{0,120})/y,
  listItem: /(?<=(?:^|\n)[ \t]{0,80}- {1,8}[\w.]{0,80})/y,
  reference: /(?<=\$\{[\w.]{0,80})/y,
  connectionString: /(?<==[^;\n]{0,200}; ?(?:[A-Z]\w{0,20} )?)/y,
};

/** Where a value ends. A reference in braces or brackets is taken whole. */
const EXTENT = {
  property: /(?:\\\r?\n|[^\r\n]){0,4096}[^\s]/y,
  fallback: /[^{}\n]{1,4096}(?=\})/y,
  connectionString: /[^;"'`\\\r\n<]{1,4096}/y,
  shell: /(?:\$\{[^}\n]{0,200}\}|\$\([^)\n]{0,200}\)?|\\\S|[^\s"'`\\&;<>()|]){1,4096}/y,
  word: /(?:\$?\{\{[^}\n]{0,200}\}\}|<%[^>\n]{0,200}>|[$#]?\{[^}\n"']{0,200}\}|[&;,](?![\w.-]{1,40}[=;]|\s)|[^\s"'`\\&;,<>{}|]){1,4096}/y,
};
const SCHEME = /(?:Bearer|Basic|token) (?=\S)/iy;
const SHELLS = /^(?:bash|dockerfile|make|just|env)$/;
/** A call, an index or a sigil: `get_password()`, `params[:password]`, `@password`. */
const EXPRESSION = /^[A-Za-z_][A-Za-z_.:]*[([{?]|^[([{]|^[@:$&*%][A-Za-z_.]+$|^[A-Za-z_]+(?:(?:\.|->)[A-Za-z_]+)+$/;

/** Hides a value that has no quotes of its own: in a settings file, a command, a comment, or inside a longer string. */
export function maskBare(mask: Mask, name: Name): number | undefined {
  const { text, format } = mask;
  const link = matchAt(TO_VALUE, text, name.end);
  if (!link) return undefined;
  const operator = link.groups!["operator"]?.trim();
  const scheme = /^authorization$/i.test(name.text) ? matchAt(SCHEME, text, name.end + link[0].length) : null;
  const start = name.end + link[0].length + (scheme?.[0].length ?? 0);
  if (operator === undefined) return maskSpaced(mask, name, start);
  if (operator === "|" && format !== "markdown") return undefined;
  if (operator.startsWith(":") && matchesAt(BEFORE.reference, text, name.start)) {
    const isDefault = !/[?+]/.test(text[start]!) && matchesAt(EXTENT.fallback, text, start) && !mask.isCode(start);
    return isDefault ? hideValue(mask, name, start, EXTENT.fallback.lastIndex) : undefined;
  }
  const ownsLine = mask.hasBareValues && matchesAt(BEFORE.lineStart, text, name.start);
  if (ownsLine && format === "properties") return hideTo(mask, name, start, EXTENT.property);
  if (ownsLine && format === "yaml") {
    const isEntry = operator === ":" && /\s/.test(text[start - 1]!);
    if (isEntry && /[[{|>!&*#]/.test(text[start]!) && !text.startsWith("{{", start)) return undefined;
    if (isEntry || (operator === "=" && matchesAt(BEFORE.listItem, text, name.start))) {
      const done = hideValue(mask, name, start, yamlScalarEnd(text, start));
      // A value may be folded over the next lines.
      return isEntry && done !== undefined ? (hideYamlBlock(mask, name.start) ?? done) : done;
    }
  }
  if (operator === "=" && isSure(name) && matchesAt(BEFORE.connectionString, text, name.start) && link[0] === "=") {
    if (!SHELLS.test(format) && !mask.isCode(start)) return hideTo(mask, name, start, EXTENT.connectionString);
  }
  const isShell = SHELLS.test(format) && operator.endsWith("=");
  const end = wordEnd(mask, start, isShell ? EXTENT.shell : EXTENT.word);
  const value = text.slice(start, end);
  if (value.length < 3 || EXPRESSION.test(value)) return undefined;
  const isSetting = isPlainSetting(mask, name, link[0], value, ownsLine && matchesAt(LINE_END, text, end));
  if (!isSetting && !looksChosen(value) && !/^\d+$/.test(value)) return undefined;
  if (mask.isCode(start)) return maskNumber(mask, name, start, value);
  return hideValue(mask, isSetting ? name : doubted(name), start, end);
}

const LINE_END = /[ \t]{0,80}(?:\r?\n|$)/y;

const hideTo = (mask: Mask, name: Name, start: number, extent: RegExp): number | undefined =>
  matchesAt(extent, mask.text, start) ? hideValue(mask, name, start, extent.lastIndex) : undefined;

/** The end of a word, without the punctuation or the end of a comment that follows it. */
function wordEnd({ text, hasBareValues }: Mask, start: number, extent: RegExp): number {
  const word = matchAt(extent, text, start)?.[0] ?? "";
  const closer = hasBareValues ? -1 : word.indexOf("*/");
  let length = closer < 0 ? word.length : closer;
  const trailing = word.includes("(") ? ",;" : ")],;";
  while (length > 0 && trailing.includes(word[length - 1]!)) length--;
  return start + length;
}

const VERB = /(?:is|was|to):? ["'`]?/y;

/** `--password hunter2`, `the password is hunter2`, and `requirepass hunter2` on a line of its own. */
function maskSpaced(mask: Mask, name: Name, start: number): number | undefined {
  const { text, format } = mask;
  if (name.suspicion === "remote" || /[-=<[|\\]/.test(text[start]!)) return undefined;
  const verb = isSure(name) && matchAt(VERB, text, start);
  if (verb && !mask.isCode(start)) {
    const from = start + verb[0].length;
    return hideValue(mask, doubted(name), from, wordEnd(mask, from, EXTENT.word));
  }
  if (format === "text" && name.suspicion === "certain")
    return hideValue(mask, doubted(name), start, wordEnd(mask, start, EXTENT.word));
  const isFlag = matchesAt(BEFORE.flag, text, name.start);
  if (!isFlag && !(mask.hasBareValues && matchesAt(BEFORE.lineStart, text, name.start))) return undefined;
  const end = wordEnd(mask, start, EXTENT.word);
  const endsLine = matchesAt(LINE_END, text, end);
  if ((!isFlag && !endsLine) || mask.isCode(start)) return undefined;
  // In prose, the word after a flag is the rest of its sentence.
  const isCommand =
    mask.hasBareValues && format !== "markdown" && format !== "text" && mask.contexts.at(start) !== "comment";
  const isSetting = isCommand && (isFlag || format === "properties") && !/^[A-Z_]+$/.test(text.slice(start, end));
  return hideValue(mask, isSetting ? name : doubted(name), start, end);
}

/** Whether an ordinary word after a name is its value, as in `PASSWORD=swordfish`, and not prose or quoted code. */
function isPlainSetting({ format }: Mask, name: Name, link: string, value: string, fillsLine: boolean): boolean {
  if (name.suspicion !== "certain" && !(name.suspicion === "likely" && /^[A-Z_]+$/.test(name.text))) return false;
  if (value.toLowerCase() === name.text.toLowerCase() || link.includes("|")) return false;
  if (link === "=" || (SHELLS.test(format) && link.includes("="))) return true;
  if (format === "yaml") return link.startsWith(":") && link !== ":";
  const mayBeVariable = link.includes("=") && /_|[a-z](?:Password|Token|Secret|Key)$/.test(value);
  return fillsLine && !mayBeVariable;
}

const NUMBERS_CAN_BE_STRINGS = /^(?:json|toml|hcl|python|javascript|typescript)$/;

/** A field number or an enum's value is no secret, and must stay a number. */
function maskNumber(mask: Mask, name: Name, start: number, value: string): number | undefined {
  if (name.suspicion !== "certain" || !/^\d{4,}$/.test(value) || !NUMBERS_CAN_BE_STRINGS.test(mask.format))
    return undefined;
  if (/(?:^|_)(?:max|min|num)|s$/i.test(name.text) && !/pass$/i.test(name.text)) return undefined;
  mask.hide(start, start + value.length, true);
  return start + value.length;
}
