// What the components that are written in JavaScript share.
import { type Tag, type Token, valueOf } from "./markup.ts";
import { isWholeCode } from "./scanning.ts";
import type { Range, Translator } from "./translator.ts";

export interface Script extends Range {
  readonly tag: Tag;
}

const SCRIPT_TYPE = /^(?:module|(?:text|application)\/(?:javascript|typescript|babel))$/i;

/** Finds a component's scripts, and sets the language that reads them all. */
export function scriptsOf(out: Translator, tokens: readonly Token[]): Script[] {
  const languages = new Set<string>();
  const scripts = tokens.flatMap((tag, at): Script[] => {
    const body = tokens[at + 1];
    if (tag.is !== "open" || tag.name !== "script" || tag.isEmpty || body?.is !== "text") return [];
    const type = valueOf(out.text, tag, "type") ?? "module";
    const language = valueOf(out.text, tag, "lang") ?? (/typescript/i.test(type) ? "ts" : "js");
    if (!SCRIPT_TYPE.test(type) || !/^(?:[jt]sx?|(?:java|type)script)$/.test(language)) return [];
    if (tokens[at + 2]?.is !== "close") out.unclosed("<script>", tag.start);
    languages.add(language);
    return [{ start: body.start, end: body.end, tag }];
  });
  if (languages.has("tsx")) out.language = "tsx";
  else if (scripts.length > 0 && !languages.has("ts") && !languages.has("typescript")) out.language = "javascript";
  for (const script of scripts) out.scripts.push(script);
  return scripts;
}

/** Starts the function that the markup's code goes into. */
export function openMarkup(out: Translator): void {
  out.write("\n;() => {");
  out.markupLine = out.lines.length;
  out.open("", "}");
}

export type Copier = (range: Range) => void;

/** An expression as a statement. The line break ends a comment in it. */
export function writeExpression(out: Translator, range: Range, copy: Copier): void {
  if (!isWholeCode(out, range)) return;
  out.write("[", range.start);
  copy(range);
  out.write("\n];");
}

/** Starts a loop, which `}}` ends. What it runs over is outside the scope of its variable. */
export function openLoop(out: Translator, pattern: Range, writeList: () => void, copy: Copier): void {
  const list = out.standIn("");
  out.write(`{const ${list} = (`, pattern.start);
  writeList();
  out.write("\n); for (const ");
  copy(pattern);
  out.write(` of ${list}) {`);
}

/** Declares the names in a pattern, of whose values nothing is known. */
export function declare(out: Translator, pattern: Range, copy: Copier): void {
  if (!isWholeCode(out, pattern)) return;
  out.write("let ", pattern.start);
  copy(pattern);
  out.write(` = ${out.unknown};`);
}
