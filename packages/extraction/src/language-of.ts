import { catalogueLanguage, languageOfExtension, languageOfShebang } from "@fovea/rules";
import { documentLanguage } from "./documents/language.ts";

/** The language that a file is read as, by its name or else by its shebang line. */
export function languageOf(path: string, shebang?: string): string | undefined {
  const catalogue = catalogueLanguage(path);
  if (catalogue && !documentLanguage(path)?.startsWith("secrets.")) return catalogue;
  const dot = path.lastIndexOf(".");
  const byExtension = dot >= 0 ? languageOfExtension(path.slice(dot + 1)) : undefined;
  return byExtension ?? documentLanguage(path) ?? (shebang === undefined ? undefined : languageOfShebang(shebang));
}
