// The names that Django derives from a model and its fields.
import { type Call, defines, type Mark, type Member, type Respelling } from "../../conventions/convention.ts";
import { declaredSpace, type Space } from "../../conventions/space.ts";

export const reverseName: Space = declaredSpace("django-reverse-name");

/** `related_name` makes a member of the other model. */
export function reverseNames({ options }: Call): Mark[] {
  const name = options.get("related_name");
  return name?.text && /^\w+$/.test(name.text) ? [defines(reverseName, name.text, name)] : [];
}

const asWord = (word: string): Respelling => ({ word, pattern: new RegExp(String.raw`\b${word}\b`) });

/** `customer__name__icontains`. */
const inLookups = (name: string): Respelling => ({
  word: name,
  pattern: new RegExp(String.raw`(?<=[A-Za-z\d]__)${name}(?:\b|__[a-z])|\b${name}__[a-z]`),
});

export function respelled({ name, kind, signature }: Member): Respelling[] {
  if (!/^\w+$/.test(name)) return [];
  if (kind === "class") return /\bmodels\.Model\b/.test(signature) ? [asWord(`${name.toLowerCase()}_set`)] : [];
  if (kind === "name") return signature.includes("related_name") ? [inLookups(name)] : [];
  // The REST framework fills a serializer's field from the method of its name, and checks it with another, as a form does.
  const filled = kind === "method" ? /^get_(\w+)$/.exec(name)?.[1] : undefined;
  if (filled)
    return [{ word: filled, pattern: new RegExp(String.raw`^\s+${filled} ?= ?[\w.]*SerializerMethodField\(\)`) }];
  if (kind === "field" && /\b(?:forms|serializers)\.\w+\(/.test(signature))
    return [{ word: name, pattern: new RegExp(String.raw`\bdef (?:clean|validate)_${name}\(`) }];
  if (kind !== "field" || !/\bmodels\.\w+\(|\bForeignKey\(/.test(signature)) return [];
  const isKey = /\b(?:ForeignKey|OneToOneField)\(/.test(signature);
  return [inLookups(name), asWord(isKey ? `${name}_id` : `get_${name}_display`)];
}
