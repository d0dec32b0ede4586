const PREFIX = "messages.";
const ENGLISH = "en(?:[-_]US)?";

/** The name of the locale that keys are taken from. Other locales only translate its keys. */
export const SOURCE_LOCALE: RegExp = new RegExp(`^${ENGLISH}$`, "i");

const IN_FOLDER = String.raw`(?:^|/)(?:locales?|i18n|l10n|langs?|languages|translations?|messages)/(?:[\w.-]+/){0,4}`;
const CATALOGUES: readonly (readonly [RegExp, string])[] = [
  [new RegExp(String.raw`${IN_FOLDER}(?:(?:[\w-]+[._])?${ENGLISH}|${ENGLISH}/[\w./-]+)\.json$`, "i"), "json"],
  [new RegExp(String.raw`${IN_FOLDER}(?:(?:[\w-]+[._])?${ENGLISH}|${ENGLISH}/[\w./-]+)\.ya?ml$`, "i"), "yaml"],
  [new RegExp(String.raw`(?:^|/)lang/${ENGLISH}/[\w-]+\.php$`), "php"],
  [new RegExp(String.raw`(?:^|/)messages(?:_${ENGLISH})?\.properties$`), "properties"],
];

/** Every call asks about every path, and this spares most of them the patterns above. */
const MAY_BE_CATALOGUE = new RegExp(`[/._]${ENGLISH}[/.]|\\.properties$`, "i");

export const CATALOGUE_LANGUAGES: readonly string[] = CATALOGUES.map(([, syntax]) => PREFIX + syntax);

/** A catalogue of texts has a language of its own, since its keys are definitions and facts never depend on a path. */
export function catalogueLanguage(path: string): string | undefined {
  if (!MAY_BE_CATALOGUE.test(path)) return undefined;
  const syntax = CATALOGUES.find(([pattern]) => pattern.test(path))?.[1];
  return syntax && PREFIX + syntax;
}

/** A path with all that looks like a locale's name taken out, which is the same for a catalogue and its translations. */
export const withoutLocale = (path: string): string =>
  path.replace(/(?<=^|[/._])[a-z]{2}(?:[-_][A-Za-z]{2,4})?(?=[/.])/g, "");

/** The syntax that a catalogue is written in. Any other language has none. */
export const catalogueSyntax = (language: string): string | undefined =>
  language.startsWith(PREFIX) ? language.slice(PREFIX.length) : undefined;

/**
 * For a plural form that English needs, the keys at which a use arrives without it: the other form in i18next, and the key
 * above both in Rails. Undefined for any other key.
 */
export function keysBesideForm(key: string): string[] | undefined {
  const [, base, separator, form] = /^(.+)([._])(one|other)$/.exec(key) ?? [];
  if (base === undefined) return undefined;
  return separator === "." ? [base] : [`${base}_${form === "one" ? "other" : "one"}`];
}
