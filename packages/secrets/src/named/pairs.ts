import { matchAt, matchesAt } from "../context.ts";
import { hideYamlBlock, yamlScalarEnd } from "../layouts/yaml.ts";
import type { Mask } from "../mask.ts";
import { isSure, type Name } from "./names.ts";
import { stringEnd } from "./quoted.ts";
import { hideValue } from "./values.ts";

const AFTER_NAME_KEY =
  /(?<=(?:[Nn]ame|[Kk]ey|<input type)\\?["']?(?:[ \t]{0,40}(?:=>|[:=])[ \t]{0,40}|>)\\?["']?[\w.:/]{0,80})/y;
const NAME_END = /\\?["']|[ \t]{0,40}(?:[,}<#\r\n]|$)/y;
const VALUE_KEY =
  /(?<![\w-])(?:[A-Za-z]{0,12}Value|value|val|default|content)\\?["']?[ \t]{0,40}(?:=>|[:=])[ \t]{0,40}|<(?:[\w-]{0,20}value|string)>/;
/** Where one record of a name and a value ends, and another may begin. */
const BOUNDARY =
  /(?<![${])\{(?!\{)|\}(?=[,\]]|\s*$|\s*[\]}{])|\/>|\n[ \t]*(?:- |\[)|<\/(?!(?:[\w-]*(?:name|key|value))>)|<(?:add|property|input|env|param)\b|(?<![\w/])(?:name|key)["']? ?[:=>]/gm;
/** How far a value may stand from its name. */
const RECORD_LENGTH = 300;

/** Hides the value in a record such as `{ name: "DB_PASSWORD", value: … }`, in either order and in any syntax. */
export function maskPair(mask: Mask, name: Name): void {
  const { text } = mask;
  if (!matchesAt(NAME_END, text, name.end) || !matchesAt(AFTER_NAME_KEY, text, name.start)) return;
  const after = text.slice(name.end, name.end + RECORD_LENGTH);
  const next = VALUE_KEY.exec(after);
  if (next && after.slice(0, next.index).search(BOUNDARY) < 0)
    return hideAt(mask, name, name.end + next.index + next[0].length);

  const from = Math.max(0, name.start - RECORD_LENGTH);
  const before = text.slice(from, name.start).replace(/\w+\\?["']?\s*(?:=>|[:=>])[^\n,=>]*$/, "");
  const last = [...before.matchAll(BOUNDARY)].at(-1);
  const recordStart = last ? last.index + last[0].length : 0;
  const previous = VALUE_KEY.exec(before.slice(recordStart));
  if (previous) hideAt(mask, name, from + recordStart + previous.index + previous[0].length);
}

const OPEN_QUOTE = /\\?["']/y;
const FLOW_SCALAR = /[^,}\]\r\n]{1,4096}(?<! )(?= ?[,}])/y;
const IN_FLOW = /(?<=[{,] ?\w{1,20}: )/y;

function hideAt(mask: Mask, name: Name, at: number): void {
  const { text } = mask;
  const quote = matchAt(OPEN_QUOTE, text, at)?.[0];
  if (quote) {
    const end = stringEnd(mask, at + quote.length, quote);
    if (end >= 0 && !mask.isCode(at + quote.length)) hideValue(mask, name, at + quote.length, end);
  } else if (text[at - 1] === ">" && text[at - 2] !== "=") {
    hideContent(mask, name, at);
  } else if (mask.hasBareValues && /[|>]/.test(text[at] ?? "")) {
    if (isSure(name)) hideYamlBlock(mask, at);
  } else if (mask.hasBareValues && !/[*{[]/.test(text[at] ?? "")) {
    const isInFlow = matchesAt(IN_FLOW, text, at) && matchesAt(FLOW_SCALAR, text, at);
    hideValue(mask, name, at, isInFlow ? FLOW_SCALAR.lastIndex : yamlScalarEnd(text, at));
  }
}

const AFTER_TAG_START = /(?<=<(?:[\w.]{1,40}[:.])?)/y;
const AFTER_ENTRY_TAG =
  /(?<=<(?:entry|string|prop|property|item|parameter|setting|Set) [^<>]{0,80}(?:name|key)=["'][\w.:]{0,80})/y;
const TAG_REST = /["']?(?: [^<>]{0,200})?(?<!\/)>/y;
const CONTENT = /\s{0,80}(?:<!\[CDATA\[(.{1,4096}?)\]\]>|([^<\s](?:[^<]{0,4096}[^<\s])?))\s{0,80}<\//dy;

/** `<password>…</password>` and `<entry key="password">…</entry>`. */
export function maskElement(mask: Mask, name: Name): number | undefined {
  const { text } = mask;
  if (!matchesAt(TAG_REST, text, name.end)) return undefined;
  const start = TAG_REST.lastIndex;
  const isTag = matchesAt(AFTER_TAG_START, text, name.start) || matchesAt(AFTER_ENTRY_TAG, text, name.start);
  // In source code, such a tag is a component.
  return isTag && !(/^[A-Z]/.test(name.text) && mask.isCode(start)) ? hideContent(mask, name, start) : undefined;
}

function hideContent(mask: Mask, name: Name, start: number): number | undefined {
  const ranges = matchAt(CONTENT, mask.text, start)?.indices;
  return ranges && hideValue(mask, name, ...(ranges[1] ?? ranges[2]!));
}
