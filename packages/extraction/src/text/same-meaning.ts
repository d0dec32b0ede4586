import { packOf, templateOf } from "@fovea/rules";
import { decodeText } from "@fovea/workspace";
import { textOf } from "./file-text.ts";

const SCRIPT = /(<script\b[^>]*>)[^]*?<\/script>/gi;
const withoutHashComments = (text: string): string => text.replace(/^[ \t]*(?:#.*)?(?:\n|$)/gm, "");
const withoutJsonLayout = (text: string): string => text.replace(/("(?:[^"\\\n]|\\.)*")|\/\/.*|\s+/g, "$1");

/**
 * What must stay the same besides the digest, which for these formats forgets quotes, types or spaces. A format that is
 * not here may have comments that mean something, as a Dockerfile and a migration do, so all of it must.
 */
const ESSENCE: Readonly<Record<string, (text: string) => string>> = {
  json: withoutJsonLayout,
  "package.json": withoutJsonLayout,
  tsconfig: withoutJsonLayout,
  proto: withoutJsonLayout,
  yaml: withoutHashComments,
  "pubspec.yaml": withoutHashComments,
  toml: withoutHashComments,
  "Cargo.toml": withoutHashComments,
  "pyproject.toml": withoutHashComments,
  graphql: withoutHashComments,
};

/** Given that two contents have the same digest: whether they surely differ in comments or formatting alone. */
export function provesSameMeaning(language: string, before: Uint8Array, after: Uint8Array): boolean {
  return essenceOf(language, before) === essenceOf(language, after);
}

function essenceOf(language: string, bytes: Uint8Array): string {
  const text = decodeText(bytes).replaceAll("\r\n", "\n");
  if (!packOf(language)) return ESSENCE[language]?.(text) ?? text;
  // The digest covers all tokens of code, but not what a mask hid, nor the spaces in a template's markup.
  const shown = textOf(bytes, language).split("\n");
  const masked = text.split("\n").flatMap((line, at) => (line === shown[at] ? [] : [line.trim()]));
  const template = templateOf(language);
  const markup = template?.isComponent ? text.replace(SCRIPT, "$1") : text;
  return [template ? markup : "", ...masked].join("\n");
}
