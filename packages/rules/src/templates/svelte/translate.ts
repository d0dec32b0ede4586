import { bracedCodeIn, type Tag, takerOf, tokensOf } from "../markup.ts";
import { groupsIn, splitOutsideBrackets } from "../scanning.ts";
import { type Copier, declare, openLoop, openMarkup, scriptsOf, writeExpression } from "../scripts.ts";
import type { Range, Translator } from "../translator.ts";

const BLOCK = /^\s*([#:/@]\w+)(?:\s+if\b)?([^]*)$/d;
const EACH = /^([^]*)\sas\s(?!const\b)([^]*?)(?:\s(\([^]*))?$/d;
const AWAIT = /^([^]*?)(?:\s(?:then|catch)\b([^]*))?$/d;
/** Directives that name a function, and those that stand for a variable if they have no value. */
const DIRECTIVE = /^(?:use|transition|in|out|animate):([\w$.]+)|^(?:bind|class|style):([\w$]+)$|^let:([\w$]+)/d;
const RUNES = /^\$(?:state|derived|effect|props|bindable|inspect|host)$/;

export function translate(out: Translator): void {
  const { text } = out;
  const code = bracedCodeIn(out, 0);
  const tokens = tokensOf(out, { start: 0, end: text.length }, code);
  const scripts = scriptsOf(out, tokens);
  const copy = storeReadingCopier(out, scripts);
  for (const script of scripts) {
    copy(script);
    out.write("\n");
  }
  const take = takerOf(code);
  openMarkup(out);
  for (const token of tokens) {
    if (token.is === "open") readTag(out, token, take, copy);
    else if (token.is === "close") out.close(token.name);
    else for (const range of take(token)) readBraces(out, range, copy);
  }
}

/** `$cart` reads the store `cart`, unless it is itself a variable. */
function storeReadingCopier(out: Translator, scripts: readonly Range[]): Copier {
  const source = scripts.map(({ start, end }) => out.text.slice(start, end)).join("\n");
  const names = new Set(source.match(/(?<![\w$.])[A-Za-z_][\w$]*/g));
  const variables = new Set(source.match(/(?<=\b(?:const|let|var|function) )\$[\w$]+/g));
  return ({ start, end }) => {
    let from = start;
    for (const { 0: name, index } of out.text.slice(start, end).matchAll(/(?<![\w$]|[^.]\.)\$[A-Za-z_][\w$]*/g)) {
      if (!names.has(name.slice(1)) || variables.has(name) || RUNES.test(name)) continue;
      out.copy(from, start + index);
      from = start + index + 1;
    }
    out.copy(from, end);
  };
}

function readTag(out: Translator, tag: Tag, take: (within: Range) => Range[], copy: Copier): void {
  if (/^[\w$]+\.[\w$.]+$|^[A-Z][\w$]*$/.test(tag.name)) out.copy(tag.start, tag.end).write("();");
  out.write("{");
  for (const attribute of tag.attributes) {
    const [, action, short, received] = groupsIn(DIRECTIVE, out.text, attribute) ?? [];
    const values = take({ start: attribute.start, end: attribute.value?.end ?? attribute.end });
    const named = action ?? (attribute.value ? undefined : short);
    if (named) writeExpression(out, named, copy);
    if (received) declare(out, values[0] ?? received, copy);
    else for (const value of values) readBraces(out, value, copy);
  }
  out.open(tag.name, "}");
  if (tag.isEmpty) out.close(tag.name);
}

function readBraces(out: Translator, code: Range, copy: Copier): void {
  const { text } = out;
  const [, word, rest] = groupsIn(BLOCK, text, code) ?? [];
  if (!word || !rest) return writeExpression(out, code, copy);
  const keyword = text.slice(word.start, word.end);
  if (keyword.startsWith("/")) return void out.close("#");
  if (keyword.startsWith(":")) out.close("#");
  if (keyword === "@const") {
    out.write("const ", rest.start);
    copy(rest);
    return void out.write("\n;");
  }
  if (keyword.startsWith("@")) return writeExpression(out, rest, copy);
  out.open("#", openBlock(out, keyword, rest, copy));
}

/** Gives the code that ends it. */
function openBlock(out: Translator, keyword: string, rest: Range, copy: Copier): string {
  const { text } = out;
  const [, list, variables, key] = (keyword === "#each" && groupsIn(EACH, text, rest)) || [];
  if (list && variables) {
    const [item, ...counters] = splitOutsideBrackets(text, variables, ",");
    openLoop(out, item!, () => copy(list), copy);
    for (const counter of counters) declare(out, counter, copy);
    if (key) writeExpression(out, key, copy);
    return "}}";
  }
  if (keyword === "#snippet") {
    out.write("function ", rest.start);
    copy(rest);
    out.write(" {");
    return "}";
  }
  const [, value = rest, result] = (keyword === "#await" && groupsIn(AWAIT, text, rest)) || [];
  const isOutcome = keyword === ":then" || keyword === ":catch";
  if (!isOutcome) writeExpression(out, value, copy);
  out.write("{");
  const pattern = isOutcome ? rest : result;
  if (pattern) declare(out, pattern, copy);
  return "}";
}
