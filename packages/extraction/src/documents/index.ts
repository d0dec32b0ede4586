import { type FileFacts, hashText } from "@fovea/model";
import { catalogueSyntax, isWordsOnly } from "@fovea/rules";
import { Document } from "./document.ts";
import { msBuildProject } from "./msbuild.ts";

export { documentLanguage } from "./language.ts";
export { elementIds } from "./markup.ts";

type Reader = (document: Document) => void;

/** Loaders, so that a repository pays only for the parsers that it needs. */
const READERS: Readonly<Record<string, () => Promise<Reader>>> = {
  markdown: async () => (await import("./markdown.ts")).readMarkdown,
  yaml: async () => (await import("./yaml.ts")).readYaml,
  "pubspec.yaml": async () => (await import("./yaml.ts")).readPubspec,
  json: async () => (await import("./json.ts")).readJson,
  "package.json": async () => (await import("./json.ts")).readPackageJson,
  tsconfig: async () => (await import("./json.ts")).readTsconfig,
  toml: async () => (await import("./toml.ts")).readToml,
  "Cargo.toml": async () => (await import("./toml.ts")).readCargoManifest,
  "pyproject.toml": async () => (await import("./toml.ts")).readPythonProject,
  "go.mod": async () => (await import("./go-module.ts")).readGoModule,
  make: async () => (await import("./tasks.ts")).readMakefile,
  just: async () => (await import("./tasks.ts")).readJustfile,
  env: async () => (await import("./settings.ts")).readEnv,
  properties: async () => (await import("./settings.ts")).readProperties,
  php: async () => (await import("./catalogue.ts")).readPhpCatalogue,
  hcl: async () => (await import("./settings.ts")).readSettings,
  dockerfile: async () => (await import("./settings.ts")).readSettings,
  sql: async () => (await import("./sql.ts")).readSql,
  html: async () => (await import("./markup.ts")).readHtml,
  proto: async () => (await import("./protobuf.ts")).readProtobuf,
  prisma: async () => (await import("./prisma.ts")).readPrisma,
  graphql: async () => (await import("./graphql.ts")).readGraphql,
};

/**
 * The facts of a file that is not source code. They quote the text, so mask it first.
 * It never rejects: a file that cannot be read in full has a `fault`, and keeps what was found.
 */
export async function readDocument(language: string, text: string): Promise<FileFacts> {
  const document = new Document(language, text);
  if (language === "xml") document.manifest = msBuildProject(text);
  // Nothing is known of its syntax, so any edit counts as a change.
  if (isWordsOnly(language)) return { ...document.facts(), digest: hashText(document.text) };
  const syntax = catalogueSyntax(language) ?? language.replace(/^secrets\./, "");
  try {
    if (!Object.hasOwn(READERS, syntax)) throw new Error(`no reader for ${language}`);
    (await READERS[syntax]!())(document);
  } catch (error) {
    document.fault ??= { reason: "parser-failed", detail: error instanceof Error ? error.message : String(error) };
  }
  return document.facts();
}
