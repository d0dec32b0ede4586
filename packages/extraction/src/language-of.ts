import { catalogueLanguage, languageOfExtension, languageOfShebang, templateLanguageOf } from "@fovea/rules";
import { documentLanguage } from "./documents/language.ts";

/** The language that a file is read as, by its name or else by its shebang line. */
export function languageOf(path: string, shebang?: string): string | undefined {
  const catalogue = catalogueLanguage(path);
  if (catalogue && !documentLanguage(path)?.startsWith("secrets.")) return catalogue;
  const dot = path.lastIndexOf(".");
  const byExtension = dot >= 0 ? languageOfExtension(path.slice(dot + 1)) : undefined;
  // A template may end as its host language does.
  if (byExtension) return (path.lastIndexOf(".", dot - 1) >= 0 && templateLanguageOf(path)) || byExtension;
  return documentLanguage(path) ?? (shebang === undefined ? undefined : languageOfShebang(shebang));
}
