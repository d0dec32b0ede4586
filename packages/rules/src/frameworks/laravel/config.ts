import { type Convention, declares, type Mark, type WholeFile } from "../../conventions/convention.ts";
import { declaredSpace, type Space } from "../../conventions/space.ts";
import { keyPaths } from "../settings/nesting.ts";

/** The keys of a file that returns an array, each by its path in that array. */
export const returnedKey: Space = declaredSpace("php-returned-key");

/** A file with more is data, such as a translation. */
const MOST_KEYS = 500;
const KEY = /^([ \t]+)["']([\w-]+)["'] *=>/gm;

/** Such a file has one key a line, indented by its depth. */
function keysOf({ matchesOf, lineAt }: WholeFile): Mark[] {
  const keys = matchesOf(KEY);
  const pathOf = keyPaths(".");
  return (keys.length > MOST_KEYS ? [] : keys).map(({ 1: indent = "", 2: key = "", index }) =>
    declares(returnedKey, pathOf(indent, key), { line: lineAt(index) }, { symbol: -1 }),
  );
}

export const returnedKeys: Convention = {
  languages: ["php"],
  needs: /^return \[/m,
  comments: /^[ \t]*\/\*[^]*?(?:\*\/|$(?![^]))/gm,
  whole: keysOf,
};
