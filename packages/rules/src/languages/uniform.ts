import type { LanguagePack } from "./pack.ts";

/**
 * Gives the function that copies a pack so that each of its objects has every key that any pack uses, in one order.
 * V8 compiles a loop for the shapes that it has met, and would otherwise start again at each new language and rule.
 */
export function uniformPacks(all: readonly LanguagePack[]): (pack: LanguagePack) => LanguagePack {
  const whole = alike(all);
  const lexicon = alike(all.map((pack) => pack.lexicon));
  const string = alike(all.flatMap((pack) => pack.lexicon.strings));
  const syntax = alike(all.map((pack) => pack.syntax));
  const semantics = alike(all.map((pack) => pack.semantics));
  const library = alike(all.map((pack) => pack.library));
  const rule = alike(all.flatMap((pack) => pack.rules));
  return (pack) =>
    whole({
      ...pack,
      lexicon: lexicon({ ...pack.lexicon, strings: pack.lexicon.strings.map(string) }),
      syntax: syntax(pack.syntax),
      semantics: semantics(pack.semantics),
      library: library(pack.library),
      rules: pack.rules.map(rule),
    });
}

function alike<Item extends object>(items: readonly Item[]): (item: Item) => Item {
  const keys = Object.keys(Object.assign({}, ...items) as object);
  const blank = Object.fromEntries(keys.map((key) => [key, undefined]));
  // A spread would give each copy a shape of its own.
  return (item) => Object.assign({}, blank, item);
}
