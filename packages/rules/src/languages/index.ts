import type { LanguagePack } from "./pack.ts";
import { bash } from "./packs/bash.ts";
import { c, cpp } from "./packs/c.ts";
import { csharp } from "./packs/csharp.ts";
import { dart } from "./packs/dart.ts";
import { elixir } from "./packs/elixir.ts";
import { go } from "./packs/go.ts";
import { haskell } from "./packs/haskell.ts";
import { java } from "./packs/java.ts";
import { javascript, tsx, typescript } from "./packs/javascript.ts";
import { kotlin } from "./packs/kotlin.ts";
import { lua } from "./packs/lua.ts";
import { php } from "./packs/php.ts";
import { python } from "./packs/python.ts";
import { ruby } from "./packs/ruby.ts";
import { rust } from "./packs/rust.ts";
import { scala } from "./packs/scala.ts";
import { swift } from "./packs/swift.ts";
import { uniformPacks } from "./uniform.ts";

export const LANGUAGE_PACKS: readonly LanguagePack[] = [
  typescript,
  tsx,
  javascript,
  python,
  go,
  rust,
  java,
  kotlin,
  csharp,
  ruby,
  php,
  elixir,
  c,
  cpp,
  swift,
  scala,
  dart,
  lua,
  haskell,
  bash,
];

/** Files whose scripts are read as JavaScript or TypeScript. */
export const COMPONENT_LANGUAGES = ["vue", "svelte", "astro"] as const;
export type ComponentLanguage = (typeof COMPONENT_LANGUAGES)[number];

export const isComponent = (language: string): language is ComponentLanguage =>
  (COMPONENT_LANGUAGES as readonly string[]).includes(language);

const BY_ID: ReadonlyMap<string, LanguagePack> = new Map([
  ...LANGUAGE_PACKS.map((pack) => [pack.id, pack] as const),
  ...COMPONENT_LANGUAGES.map((id) => [id, typescript] as const),
]);

const BY_EXTENSION: ReadonlyMap<string, string> = new Map([
  ...LANGUAGE_PACKS.flatMap((pack) => pack.extensions.map((extension) => [extension, pack.id] as const)),
  ...COMPONENT_LANGUAGES.map((id) => [id, id] as const),
]);

let makeUniform: ReturnType<typeof uniformPacks> | undefined;
const IN_USE = new Map<string, LanguagePack>();

/** The pack that gives a language its meaning, or none for a document. */
export function packOf(language: string): LanguagePack | undefined {
  const written = IN_USE.has(language) ? undefined : BY_ID.get(language);
  if (written) IN_USE.set(language, (makeUniform ??= uniformPacks(LANGUAGE_PACKS))(written));
  return IN_USE.get(language);
}

export const languageOfExtension = (extension: string): string | undefined => BY_EXTENSION.get(extension.toLowerCase());

/** The language of a script, from its first line. */
export function languageOfShebang(text: string): string | undefined {
  const command = /^#!(.{1,200})/.exec(text)?.[1] ?? "";
  const programs = command.split(/\s+/).map((word) => word.slice(word.lastIndexOf("/") + 1).replace(/[\d.]+$/, ""));
  return LANGUAGE_PACKS.find((pack) => pack.interpreters?.some((program) => programs.includes(program)))?.id;
}
