import type { Member, Respelling } from "../../conventions/convention.ts";
import { lowerWith, uncapitalised } from "../../templates/spelling.ts";

/** A model's scope is called without its prefix, and its accessor is read as a property or named as a key. */
export function onModel({ name, kind, signature }: Member): Respelling[] {
  if (kind !== "method") return [];
  const scope = /^scope([A-Z]\w*)$/.exec(name)?.[1];
  if (scope) return [{ word: uncapitalised(scope), pattern: new RegExp(`(?:::|->)${uncapitalised(scope)}\\(`) }];
  const attribute = /^[gs]et([A-Z]\w*)Attribute$/.exec(name)?.[1] ?? (/: *Attribute\b/.test(signature) ? name : "");
  const words = attribute === "" ? [] : new Set([lowerWith("_", attribute), uncapitalised(attribute)]);
  return [...words]
    .filter((word) => word !== name && /^\w+$/.test(word))
    .map((word) => ({
      word,
      pattern: new RegExp(String.raw`->${word}\b(?!\()|(["'])${word}\1(?! *=>)`),
      mayBeColumn: true,
    }));
}
