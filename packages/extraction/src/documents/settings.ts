import { defineKey } from "./catalogue.ts";
import type { Document } from "./document.ts";

/** A comment, a string, a word or path, or any other character. A comment's marker must start a word. */
const TOKEN =
  /(?<comment>(?<!\S)(?:#|\/\/).*|(?<!\S)\/\*(?=\s|\*)[^]*?(?:\*\/|$))|"(?:[^"\\\n]|\\.){0,2000}"|'[^'\n]{0,2000}'|[\w./][\w./-]*|\S/g;
/** `var.gift_note` in HCL joins on the variable's name. */
const REFERENCE = /^(?:var|local)\./;

/** Reads the words and strings of a format whose structure adds nothing: HCL, TOML, a Dockerfile, broken YAML. */
export function readSettings(document: Document): void {
  for (const { 0: token, 1: comment, index } of document.text.matchAll(TOKEN)) {
    if (comment !== undefined) continue;
    const isString = token.length > 1 && (token[0] === '"' || token[0] === "'");
    const text = isString ? token.slice(1, -1) : token;
    document.mix(text);
    if (isString && /[\s$=]/.test(text)) document.literalsWithin(index + 1, index + token.length - 1);
    else document.literal(text.replace(REFERENCE, ""), index);
  }
}

const ENV_KEY = /^[ \t]*(?:#[# \t]*)?(?:export[ \t]+)?([A-Za-z_][\w.-]*)[ \t]*=/gm;
const ENV_LINE = /^[ \t]*([^\s#].*)/gm;

/** Values are masked, so keys are all there is. A key that is commented out still names a setting. */
export function readEnv(document: Document): void {
  for (const { 1: key, index } of document.text.matchAll(ENV_KEY)) document.literal(key!, index);
  for (const { 1: line } of document.text.matchAll(ENV_LINE)) document.mix(line!.trimEnd());
}

const PROPERTY = /^[ \t]*([^\s#!;=:][^\s=:]*)[ \t]*(?:[=:][ \t]*)?(.*)/gm;

/** Reads Java properties and INI files. */
export function readProperties(document: Document): void {
  for (const { 0: entry, 1: key, 2: written, index } of document.text.matchAll(PROPERTY)) {
    const value = written!.trimEnd();
    document.mix(key!);
    document.mix(value);
    if (document.isCatalogue) defineKey(document, [key!], index, value);
    document.literal(key!, index);
    document.literal(value, index);
    document.literalsWithin(index + entry.length - written!.length, index + entry.length);
  }
}
