import {
  type Attribute,
  interpolated,
  interpolationsIn,
  type Tag,
  takerOf,
  type Token,
  tokensOf,
  valueOf,
} from "../markup.ts";
import { groupsIn, isWholeCode, splitOutsideBrackets } from "../scanning.ts";
import { type Copier, declare, openLoop, openMarkup, scriptsOf, writeExpression } from "../scripts.ts";
import { camelCase, pascalCase } from "../spelling.ts";
import type { Range, Translator } from "../translator.ts";
import { NATIVE_TAGS } from "./elements.ts";

const ENTITIES: Readonly<Record<string, string>> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' };
const ENTITY = /&(?:amp|lt|gt|quot);/g;
const LOOP = /^([^]*?)\s(?:in|of)\s([^]*)$/d;
const BRACKETED = /^\s*\(([^]*)\)/d;
const SLOT = /^(?:#|v-slot\b|slot-scope$)/;
const BUILT_IN = /^v-(?:if|else|else-if|for|show|bind|on|model|slot|text|html|once|memo|cloak|pre)(?![\w-])/;
const STYLE_BINDING = /v-bind\(\s*['"]?([\w$.]+)/dg;

export function translate(out: Translator): void {
  const { text } = out;
  const file = { start: 0, end: text.length };
  const interpolations = interpolationsIn(text, file);
  const tokens = tokensOf(out, file, interpolations);
  const scripts = scriptsOf(out, tokens);
  for (const { start, end } of scripts) out.copy(start, end).write("\n");
  out.hasClosedScripts = !scripts.some(({ tag }) => valueOf(text, tag, "setup") !== undefined);
  const variables = scripts.flatMap(
    ({ start, end }) => text.slice(start, end).match(/(?<=\b(?:const|let) )[\w$]+/g) ?? [],
  );
  const references = new Set(out.hasClosedScripts ? [] : variables);
  const copy: Copier = (range) => out.copyReplacing(range, ENTITY, (entity) => ENTITIES[entity]!);
  const take = takerOf(interpolations);

  openMarkup(out);
  for (const token of templateTokens(text, tokens)) {
    if (token.is === "open") readTag(out, token, copy, references);
    else if (token.is === "close") out.close(token.name);
    else for (const code of interpolated(out, token, take)) writeExpression(out, code, copy);
  }
  for (const [at, token] of tokens.entries()) {
    const body = token.is === "open" && token.name === "style" ? tokens[at + 1] : undefined;
    for (const { indices } of body ? text.slice(body.start, body.end).matchAll(STYLE_BINDING) : [])
      writeExpression(out, { start: body!.start + indices![1]![0], end: body!.start + indices![1]![1] }, copy);
  }
}

/** The tokens that Vue compiles: not those of other blocks, of another language, or under `v-pre`. */
function* templateTokens(text: string, tokens: readonly Token[]): Generator<Token> {
  let templates = 0;
  let skipped: { name: string; depth: number } | undefined;
  for (const token of tokens) {
    const name = token.is === "text" ? undefined : token.name;
    const step = token.is === "open" ? Number(!token.isEmpty) : -1;
    if (!skipped && token.is === "open") {
      const isOtherBlock =
        templates === 0 && (name !== "template" || (valueOf(text, token, "lang") ?? "html") !== "html");
      if (isOtherBlock || valueOf(text, token, "v-pre") !== undefined) skipped = { name: token.name, depth: 0 };
    }
    if (skipped) {
      if (name === skipped.name && (skipped.depth += step) === 0) skipped = undefined;
      continue;
    }
    if (name === "template") templates = Math.max(0, templates + step);
    if (templates > 0) yield token;
  }
}

function readTag(out: Translator, tag: Tag, copy: Copier, references: ReadonlySet<string>): void {
  const { text } = out;
  const loop = tag.attributes.find(({ name }) => name === "v-for")?.value;
  const [, variables, list] = (loop && groupsIn(LOOP, text, loop)) || [];
  if (variables && list) {
    const [item, ...counters] = splitOutsideBrackets(text, groupsIn(BRACKETED, text, variables)?.[1] ?? variables, ",");
    openLoop(out, item!, () => copy(list), copy);
    for (const counter of counters) declare(out, counter, copy);
  }
  if (/^[\w$]+\.[\w$.]+$|^[A-Z][\w$]*$/.test(tag.name)) out.copy(tag.start, tag.end).write("();");
  else if (!NATIVE_TAGS.has(tag.name)) writeName(out, pascalCase(tag.name), tag.start, "();");
  for (const attribute of tag.attributes) readAttribute(out, attribute, copy, references);
  const slot = tag.attributes.find(({ name, value }) => SLOT.test(name) && value)?.value;
  if (slot) {
    out.write("(", slot.start);
    copy(slot);
    out.write(") => {");
  }
  out.open(tag.name, (slot ? "};" : "") + (list ? "}}" : ""));
  if (tag.isEmpty) out.close(tag.name);
}

function readAttribute(out: Translator, attribute: Attribute, copy: Copier, references: ReadonlySet<string>): void {
  const { text } = out;
  const { name, value, start } = attribute;
  if (name === "ref" && value && references.has(text.slice(value.start, value.end))) writeExpression(out, value, copy);
  if (!/^(?:[:@#.]|v-)/.test(name) || name === "v-for") return;
  const argument = groupsIn(/^[^[]*\[(.+)\]/d, text, attribute)?.[1];
  if (argument) writeExpression(out, argument, copy);
  if (name.startsWith("v-") && !BUILT_IN.test(name)) writeName(out, camelCase(name.replace(/[:.].*/, "")), start, ";");
  if (SLOT.test(name)) return;
  if (value && /^(?:@|v-on:)/.test(name)) writeHandler(out, value, copy);
  else if (value) writeExpression(out, value, copy);
  else {
    // `:song` is short for `:song="song"`.
    const short = groupsIn(/^(?::|v-bind:)([\w-]+)/d, text, attribute)?.[1];
    const written = short && text.slice(short.start, short.end);
    if (written?.includes("-")) writeName(out, camelCase(written), start, ";");
    else if (short && written !== "class") writeExpression(out, short, copy);
  }
}

/** A name that the markup spells in another way. */
function writeName(out: Translator, name: string, at: number, rest: string): void {
  if (/^[A-Za-z_$][\w$]*$/.test(name)) out.write(name + rest, at);
}

function writeHandler(out: Translator, code: Range, copy: Copier): void {
  if (!isWholeCode(out, code)) return;
  const written = out.text.slice(code.start, code.end);
  const isStatements =
    (written.includes(";") || /^\s*if\b/.test(written)) && !/^\s*(?:async\s+)?function\b/.test(written);
  out.write("($event) => {", code.start);
  if (isStatements) copy(code);
  else writeExpression(out, code, copy);
  out.write("\n};");
}
