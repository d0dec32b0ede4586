import { LANGUAGE_PACKS } from "@fovea/rules";
import { folderOf } from "../link/paths.ts";
import type { Lookup } from "./watching.ts";

/** The families in which a macro may define a name that the text does not hold. */
const PASTING = new Set(
  LANGUAGE_PACKS.filter(({ syntax }) => syntax.forms.includes("macro-definition")).map(({ family }) => family),
);

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
const asWords = (patterns: readonly string[], flags: string): RegExp =>
  new RegExp(`(?<!\\w)(?:${patterns.join("|")})(?!\\w)`, `g${flags}`);
const WORD_BREAK = /(?<=[a-z\d])(?=[A-Z])|(?<=[A-Za-z\d])_+(?=[A-Za-z\d])/g;
/** A line that names a namespace in this way does not put the file in it. */
const IMPORT = /^\s*(?:import|using|use|global using|alias|require)\b.*/gm;

/** Finds the lines that hold one of some names. A name of several words counts in any spelling. */
export function lineFinder(names: readonly string[]): (text: string) => number[] {
  const spellings = names.map((name) => escaped(name).replace(WORD_BREAK, "[-_]?"));
  const isPlain = (spelling: string): boolean => !spelling.includes("[-_]?");
  const patterns = [
    ...(spellings.some(isPlain) ? [asWords(spellings.filter(isPlain), "")] : []),
    ...(spellings.every(isPlain)
      ? []
      : [
          asWords(
            spellings.filter((one) => !isPlain(one)),
            "i",
          ),
        ]),
  ];
  return (text) =>
    patterns.flatMap((pattern) => {
      let [line, lineEnd] = [1, text.indexOf("\n")];
      return Array.from(text.matchAll(pattern), ({ index }) => {
        for (; lineEnd >= 0 && lineEnd < index; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
        return line;
      });
    });
}

/** Whether a macro in the text could paste one of the names together, as `get_##name` does. */
function mayPaste(text: string, names: ReadonlySet<string>): boolean {
  const pieces = text.includes("##") ? (text.match(/\b\w+(?=\s*##)|(?<=##\s*)\w+/g) ?? []) : [];
  return [...new Set(pieces)].some((piece) =>
    [...names].some((name) => name.startsWith(piece) || name.endsWith(piece)),
  );
}

/** Tells from a file's text whether it could answer one of some lookups, which must all be of its family. */
export function declarationTest(lookups: readonly Lookup[]): (path: string, text: string) => boolean {
  const asked = lookups.map(({ key, scope }) => ({
    words: key
      .slice(key.indexOf(" ") + 1)
      // A selector is written without its brackets.
      .split(key.startsWith("<") ? /[^\w-]/ : ".")
      .filter(Boolean),
    folder: scope?.folder,
    namespace: scope?.namespace?.split(".").at(-1) || undefined,
  }));
  const words = new Set(asked.flatMap((one) => [...one.words, ...(one.namespace ? [one.namespace] : [])]));
  // Of two that start alike, such as `save` and `save!`, the longer must be tried first.
  const pattern = asWords([...words].sort((a, b) => b.length - a.length).map(escaped), "");
  const pastes = lookups.some(({ family }) => PASTING.has(family));
  return (path, text) => {
    if (pastes && mayPaste(text, words)) return true;
    const present = new Set(
      text
        .replace(IMPORT, "")
        .match(pattern)
        ?.flatMap((word) => [word, word.replace(/\W+$/, "")]),
    );
    return asked.some(
      (one) =>
        (one.folder === undefined || one.folder === folderOf(path)) &&
        (one.namespace === undefined || present.has(one.namespace)) &&
        one.words.every((word) => present.has(word)),
    );
  };
}
