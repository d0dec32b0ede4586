import { type ComponentLanguage, scriptLanguageOf } from "@fovea/rules";
import { frontMatter, type Range, tagsOf } from "./tags.ts";

const SCRIPT_TYPE = /^(?:module|(?:text|application)\/(?:javascript|typescript|babel))$/i;

/** A component's scripts, with all else turned to spaces so that every line and column stays where it was; and that else. */
export function componentScript(
  text: string,
  kind: ComponentLanguage,
): { text: string; language: string; markup: string } {
  const header = kind === "astro" ? frontMatter(text) : undefined;
  const ranges: Range[] = header ? [header] : [];
  const languages = new Set<string>(kind === "astro" ? ["ts"] : []);
  for (const { name, attributes, body } of tagsOf(text, header?.end ?? 0)) {
    const type = attributes.get("type")?.value ?? "module";
    const language = attributes.get("lang")?.value ?? (/typescript/i.test(type) ? "ts" : "js");
    if (name !== "script" || !body || !SCRIPT_TYPE.test(type) || !/^(?:[jt]sx?|(?:java|type)script)$/.test(language))
      continue;
    ranges.push(body);
    languages.add(language);
  }
  let script = "";
  let markup = "";
  for (const { start, end } of [...ranges, { start: text.length, end: text.length }]) {
    const between = text.slice(script.length, start);
    markup += between;
    script += blank(between) + text.slice(start, end);
  }
  return { text: script, markup, language: scriptLanguageOf(languages) };
}

const blank = (text: string): string => text.replace(/[^\r\n]+/g, (run) => " ".repeat(run.length));
