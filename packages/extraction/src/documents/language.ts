import { templateLanguageOf, WORDS_ONLY } from "@fovea/rules";

const BY_NAME: ReadonlyMap<string, string> = new Map([
  ["package.json", "package.json"],
  ["go.mod", "go.mod"],
  ["cargo.toml", "Cargo.toml"],
  ["pyproject.toml", "pyproject.toml"],
  ["pubspec.yaml", "pubspec.yaml"],
  ["makefile", "make"],
  ["gnumakefile", "make"],
  ["justfile", "just"],
  [".justfile", "just"],
  [".envrc", "env"],
  [".flaskenv", "env"],
  [".dev.vars", "env"],
]);

const BY_EXTENSION: ReadonlyMap<string, string> = new Map([
  ["md", "markdown"],
  ["mdx", "markdown"],
  ["markdown", "markdown"],
  ["yaml", "yaml"],
  ["yml", "yaml"],
  ["json", "json"],
  ["jsonc", "json"],
  ["toml", "toml"],
  ["env", "env"],
  ["properties", "properties"],
  ["ini", "properties"],
  ["cfg", "properties"],
  ["tf", "hcl"],
  ["tfvars", "hcl"],
  ["hcl", "hcl"],
  ["dockerfile", "dockerfile"],
  ["mk", "make"],
  ["just", "just"],
  ["sql", "sql"],
  ["proto", "proto"],
  ["prisma", "prisma"],
  ["graphql", "graphql"],
  ["graphqls", "graphql"],
  ["gql", "graphql"],
]);

const WORDS_ONLY_BY_EXTENSION = new Map(
  Object.entries(WORDS_ONLY).flatMap(([language, endings]) => endings.map((ending) => [ending, language] as const)),
);
/** A template of settings, such as `database.yml.erb`, hides its secrets in a layout that only its path tells. */
const TEMPLATE_OF_SETTINGS = /(?:^|\.)(?:env|ya?ml|json|toml|ini|cfg|conf|properties|sh|secrets?|credentials)\.\w+$/;
const PAGE = /\.(?:html?|cshtml|razor|vue|svelte|astro|ipynb)$/;

const LOCK_FILE = /[-.]lock\.(?:json|ya?ml|hcl)$|^npm-shrinkwrap\.json$/;
const TSCONFIG = /^[tj]sconfig(?:[.-].*)?\.json$/;
const SECRETS_FILE = /^\.?(?:secrets?|credentials)(?:\.[\w-]+)?\.(?:json|ya?ml|toml|properties|ini)$/;
const ENV_FILE = /^\.env[.-]|(?:^|\.)env\.(?:example|sample|template|dist|local)$/;
const DOCKERFILE = /^(?:docker|container)file(?:$|[.-])/;
/** `.env.d.ts` and `dockerfile.go` are source code, whatever they start with. */
const SOURCE = /\.(?:[cm]?[jt]sx?|py|go|rs|rb|php|java|kt|cs|lua|sh|dockerignore)$/;

/** The language of a file that `readDocument` reads. A manifest or a file of secrets has its own, since facts never depend on a path. */
export function documentLanguage(path: string): string | undefined {
  const name = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
  const dot = name.lastIndexOf(".");
  const language = BY_NAME.get(name) ?? (dot < 0 ? undefined : BY_EXTENSION.get(name.slice(dot + 1)));
  if (language === "json" && TSCONFIG.test(name)) return "tsconfig";
  if (language && SECRETS_FILE.test(name)) return `secrets.${language}`;
  if (language) return language !== "markdown" && LOCK_FILE.test(name) ? undefined : language;
  if (PAGE.test(name)) return templateLanguageOf(path);
  if (SOURCE.test(name)) return undefined;
  if (ENV_FILE.test(name)) return "env";
  if (DOCKERFILE.test(name)) return "dockerfile";
  if (dot < 0 || TEMPLATE_OF_SETTINGS.test(name)) return undefined;
  return templateLanguageOf(path) ?? WORDS_ONLY_BY_EXTENSION.get(name.slice(dot + 1));
}
