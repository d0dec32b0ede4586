import { templateOf } from "../templates/index.ts";
import { bash } from "./bash/index.ts";
import type { BreakRules } from "./breaks.ts";
import { c, cpp } from "./c/index.ts";
import { csharp } from "./csharp/index.ts";
import { dart } from "./dart/index.ts";
import { elixir } from "./elixir/index.ts";
import { go } from "./go/index.ts";
import { haskell } from "./haskell/index.ts";
import { java } from "./java/index.ts";
import { javascript, tsx, typescript } from "./javascript/index.ts";
import { kotlin } from "./kotlin/index.ts";
import { lua } from "./lua/index.ts";
import type { LanguagePack } from "./pack.ts";
import { php } from "./php/index.ts";
import { python } from "./python/index.ts";
import { ruby } from "./ruby/index.ts";
import { rust } from "./rust/index.ts";
import { scala } from "./scala/index.ts";
import { swift } from "./swift/index.ts";
import { uniformPacks } from "./uniform.ts";
import { zig } from "./zig/index.ts";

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
  zig,
];

const BY_ID: ReadonlyMap<string, LanguagePack> = new Map(LANGUAGE_PACKS.map((pack) => [pack.id, pack]));

const BY_EXTENSION: ReadonlyMap<string, string> = new Map(
  LANGUAGE_PACKS.flatMap((pack) => pack.extensions.map((extension) => [extension, pack.id] as const)),
);

let makeUniform: ReturnType<typeof uniformPacks> | undefined;
const IN_USE = new Map<string, LanguagePack>();

/** The pack that gives a language its meaning, or none for a document. */
export function packOf(language: string): LanguagePack | undefined {
  const written = IN_USE.has(language) ? undefined : BY_ID.get(templateOf(language)?.host ?? language);
  if (written) IN_USE.set(language, (makeUniform ??= uniformPacks(LANGUAGE_PACKS))(written));
  return IN_USE.get(language);
}

export const breakRulesOf = (language: string): BreakRules | undefined =>
  (templateOf(language) ?? packOf(language)?.semantics)?.breaks;

/** What users call a language: a dialect goes by the name of the language that it varies. */
export const commonNameOf = (language: string): string => BY_ID.get(language)?.dialectOf ?? language;

export const languageOfExtension = (extension: string): string | undefined => BY_EXTENSION.get(extension.toLowerCase());

/** The language of a script, from its first line. */
export function languageOfShebang(text: string): string | undefined {
  const command = /^#!(.{1,200})/.exec(text)?.[1] ?? "";
  const programs = command.split(/\s+/).map((word) => word.slice(word.lastIndexOf("/") + 1).replace(/[\d.]+$/, ""));
  return LANGUAGE_PACKS.find((pack) => pack.interpreters?.some((program) => programs.includes(program)))?.id;
}
