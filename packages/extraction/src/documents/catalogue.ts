import { hashText } from "@fovea/model";
import { SOURCE_LOCALE } from "@fovea/rules";
import type { Document } from "./document.ts";

/** Past these, keys are data that no code names one by one. */
const MOST_KEYS = 20_000;
const LONGEST_KEY = 200;

/** Defines a key of a catalogue of texts, by its parts from the outermost. A group of keys has no text. */
export function defineKey(document: Document, parts: readonly string[], offset: number, text?: string): void {
  const name = parts.slice(Number(SOURCE_LOCALE.test(parts[0] ?? ""))).join(".");
  if (name === "" || name.length > LONGEST_KEY || /\p{Cc}/u.test(name) || document.symbols.length >= MOST_KEYS) return;
  const line = document.lines.at(offset);
  const signature = text === undefined ? name : `${name}: ${text}`;
  document.define({
    name,
    kind: "name",
    line,
    endLine: line,
    parent: -1,
    signature,
    doc: "",
    digest: hashText(text ?? ""),
  });
}

const PHP_TOKEN =
  /\/\/.*|#.*|\/\*[^]*?(?:\*\/|$)|(?<string>'(?:[^'\\]|\\[^]){0,5000}'|"(?:[^"\\]|\\[^]){0,5000}")(?<arrow>\s*=>)?|[[\]()]/g;

/** Reads the nested array that a PHP file returns. */
export function readPhpCatalogue(document: Document): void {
  const groups: (string | undefined)[] = [];
  let key: { name: string; offset: number } | undefined;
  for (const { 0: token, groups: { string, arrow } = {}, index } of document.text.matchAll(PHP_TOKEN)) {
    if (token.startsWith("/") || token.startsWith("#")) continue;
    document.mix(string ?? token);
    const text = string?.slice(1, -1);
    if (key && groups.length < LONGEST_KEY)
      defineKey(document, [...groups.flatMap((one) => one ?? []), key.name], key.offset, text);
    if (token === "[" || token === "(") groups.push(key?.name);
    else if (string === undefined) groups.pop();
    key = arrow ? { name: text!, offset: index } : undefined;
  }
}
