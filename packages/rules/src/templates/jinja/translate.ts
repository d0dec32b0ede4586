// The template becomes one Python list, and each scope a lambda. A tag is a call of its name: `url("home", page=2)`.
import { words } from "../../languages/words.ts";
import { endOf, groupsIn, matchFrom } from "../scanning.ts";
import type { Range, Translator } from "../translator.ts";
import { writeArguments } from "./expression.ts";

const OPENER = /\{[{%#]/g;
const CLOSERS: Readonly<Record<string, string>> = { "{{": "}}", "{%": "%}", "{#": "#}" };
const TAG = /^[-+]?\s*(\w+)([^]*?)(?:\sas\s+(\w+)(?:\s+silent)?\s*)?[-+]?$/d;
const NAME = /[\p{L}_][\p{L}\p{N}_]*/gu;
/** Tags whose bodies are not read, with the tag that ends each. */
const UNREAD: ReadonlyMap<string, RegExp> = new Map([
  ["comment", /\{%[-+]?\s*endcomment\b/g],
  ["verbatim", /\{%[-+]?\s*endverbatim\b/g],
  ["raw", /\{%[-+]?\s*endraw\b/g],
]);
/** The language's own, which call nothing. */
const CONTROL = new Set(words("if elif else empty do print break continue"));
/** Their arguments are words, and not variables. */
const NAMING = new Set(words("block load autoescape templatetag localize localtime partialdef partial"));

export function translate(out: Translator): void {
  const { text } = out;
  out.write("[");
  openScope(out, "", []);
  for (let at = 0, opener; (opener = matchFrom(OPENER, text, at));) {
    const start = endOf(opener);
    const end = text.indexOf(CLOSERS[opener[0]]!, start);
    if (end < 0) {
      out.unclosed(opener[0], start);
      break;
    }
    at = end + "%}".length;
    if (opener[0] === "{#") out.comments.push({ start, end });
    else if (opener[0] === "{{") writeValues(out, { start, end });
    else at = readTag(out, { start, end }) ?? at;
  }
  out.close("", text.length);
  out.write("]");
}

function writeValues(out: Translator, range: Range): void {
  out.write(`${out.standIn("")}(`, range.start);
  writeArguments(out, range);
  out.write("),");
}

function namesIn(text: string, { start, end }: Range, pattern: RegExp = NAME): Range[] {
  return Array.from(text.slice(start, end).matchAll(pattern), (name) => ({
    start: start + name.index,
    end: start + endOf(name),
  }));
}

function openScope(out: Translator, tag: string, variables: readonly Range[], start = 0, defines?: string): void {
  out.write("(lambda ");
  for (const variable of variables) out.name(variable).write(",");
  out.write(": [");
  out.open(tag, "]),", start, defines);
}

/** From here to the end of the scope. */
function assign(out: Translator, variables: readonly Range[]): void {
  for (const variable of variables) out.write("(").name(variable).write(` := ${out.unknown}),`);
}

const KEYS = /(?<![\p{L}\p{N}_])[\p{L}_][\p{L}\p{N}_]*(?=\s*=(?!=))/gu;
const PARAMETERS = /(?<=[(,]\s{0,80})[\p{L}_][\p{L}\p{N}_]*(?=\s*[=,)])/gu;

/** Gives the offset to go on from, where that is not the tag's end. */
function readTag(out: Translator, whole: Range): number | undefined {
  const { text } = out;
  const [, word, rest, alias] = groupsIn(TAG, text, whole) ?? [];
  if (!word || !rest) return undefined;
  const tag = text.slice(word.start, word.end);
  const aliases = alias ? [alias] : [];
  const unread = UNREAD.get(tag);
  if (unread) {
    const end = matchFrom(unread, text, whole.end)?.index;
    if (end === undefined) out.unclosed(`{% ${tag} %}`, whole.start);
    else if (tag === "comment") out.comments.push({ start: whole.end, end });
    return end ?? text.length;
  }
  if (tag.startsWith("end")) {
    if (tag !== "end") out.close(tag.slice("end".length), whole.end);
  } else if (CONTROL.has(tag)) writeValues(out, rest);
  else if (tag === "for") {
    const [, targets = rest, source, filter] = groupsIn(/^([^]*?)\sin\s([^]*?)(?:\sif\s([^]*))?$/d, text, rest) ?? [];
    if (source) writeValues(out, source);
    openScope(out, tag, namesIn(text, targets));
    if (filter) writeValues(out, filter);
  } else if (tag === "set") {
    const [, targets, value] = groupsIn(/^([\w\s,()]*)(?:=|$)([^]*)/d, text, rest) ?? [];
    writeValues(out, value ?? rest);
    if (targets) assign(out, namesIn(text, targets));
  } else if (tag === "macro") {
    const [name] = namesIn(text, rest);
    if (name) out.name(name, "").write(",");
    openScope(out, tag, namesIn(text, rest, PARAMETERS), whole.start, name && text.slice(name.start, name.end));
  } else if (["with", "blocktrans", "blocktranslate"].includes(tag)) {
    writeValues(out, groupsIn(/^\s*(?:with|count)\s([^]*)/d, text, rest)?.[1] ?? rest);
    openScope(out, tag, [...namesIn(text, rest, KEYS), ...aliases]);
  } else {
    writeCall(out, tag, word, tag === "from" ? { start: rest.start, end: alias?.end ?? rest.end } : rest);
    assign(out, tag === "from" ? [] : aliases);
  }
  return undefined;
}

function writeCall(out: Translator, tag: string, word: Range, rest: Range): void {
  out.name(word).write("(");
  if (NAMING.has(tag))
    for (const name of namesIn(out.text, rest, /[\w.-]+/g))
      out.write('"', name.start).copy(name.start, name.end).write('",');
  else writeArguments(out, rest);
  out.write("),");
}
