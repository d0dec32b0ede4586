import type { FileRole } from "@fovea/model";
import { LANGUAGE_PACKS } from "./languages/index.ts";
import type { Tooling } from "./languages/tooling.ts";

const TOOLINGS = [...new Set(LANGUAGE_PACKS.map(({ tooling }) => tooling))];

const ofLanguages = (pick: (tooling: Tooling) => RegExp | undefined): RegExp[] =>
  TOOLINGS.flatMap((tooling) => pick(tooling) ?? []);
const anyOf = (patterns: readonly RegExp[]): string => patterns.map(({ source }) => source).join("|");

/** The names that have a role in any language, and those that have it in one. */
const namesOf = (role: keyof NonNullable<Tooling["names"]>, ...common: RegExp[]): RegExp =>
  new RegExp(anyOf([...common, ...ofLanguages(({ names }) => names?.[role])]), role === "test" ? "" : "i");

const VENDORED = /vendor|vendored|_vendor|third[-_]?party|3rd[-_]?party/;
const VENDORED_FOLDER = new RegExp(`/(?:${anyOf([VENDORED, ...ofLanguages(({ installed }) => installed)])})/`);
const GENERATED_FOLDER = /\/(?:gen|_?generated|__generated__|genproto|autogen|\.next|\.nuxt|\.svelte-kit)\//i;
/** Inside `src`, `dist` is a name like any other. */
const OUTPUT_FOLDER = /^(?:\/(?!src\/)[^/]+)*?\/dist\//;
const GENERATED_NAME = namesOf(
  "generated",
  /\.(?:pb(?:\.gw|\.validate)?|connect|gen|generated|g|min|designer)\.\w+$/,
  /_(?:pb2?(?:_grpc)?|connectweb|generated)(?:\.d)?\.\w+$/,
  /[-.]lock\.(?:json|ya?ml)$|\.lockb?$/,
);

const FIXTURE_FOLDER =
  /\/(?:_*(?:fixtures?|mocks?|snapshots)_*|test[-_]?(?:data|utils?|helpers?|support|fixtures|kit)|goldens?)\//i;
const FIXTURE_NAME = namesOf(
  "fixture",
  /^(?:(?:test|spec)[-_]?(?:utils?|helpers?|setup|support)|setup[-_]?tests?)\.\w+$/,
  /[._](?:mocks?|fixtures?)\.\w+$|\.(?:snap|golden)$/,
);
const TEST_NAME = namesOf("test", /_(?:test|unittest)\.\w+$|\.feature$/);
const TEST_FOLDER =
  /\/(?:[Tt]ests?|tests?[-_](?:e2e|unit|integration|functional|acceptance)|__tests?__|testing|e2e|cypress|\w+[-_.][Tt]ests|[\w.]+\.(?:Unit|Integration)?Tests?|src\/\w+Test)\//;
const HELPER = /\/_*(?:helpers?|utils?|support|common|setup|harness|__init__)(?:\/|\.\w+$)/;
const DATA_NAME = /\.(?:txt|html|sql|csv)$/;
const PICKED_BY_NAME = ofLanguages(({ picksTestsByName }) => picksTestsByName);
const PACKAGE_FOLDERS = ofLanguages(({ packageFolders }) => packageFolders);

const EXAMPLE_FOLDER = /\/_?(?:examples?|samples?|demos?|bench|benches|benchmarks?)\//i;
const EXAMPLE_NAME = /\.(?:bench|stories)\.\w+$/;

const DOCS_FOLDER = /^\/(?:docs?|documentation)\//i;
const DOCS_NAME = /\.(?:md|mdx|markdown|rst|adoc)$|^(?:readme|licen[cs]e|copying|changelog|notice|authors)(?:\.txt)?$/i;
const CONFIG_NAME = namesOf(
  "config",
  /^\.|\.(?:ya?ml|json[c5]?|toml|ini|cfg|conf|properties|env|tf|tfvars|hcl|xml|mk|dockerfile)$/,
  /^(?:(?:docker|container)file(?:\.[\w-]+)?|(?:gnu)?makefile|justfile)$/,
);

/** What a file is for, by the conventions of its ecosystem. The path is relative to the root, with forward slashes. */
export function roleOfPath(path: string): FileRole {
  const name = path.slice(path.lastIndexOf("/") + 1);
  let folder = `/${path.slice(0, path.length - name.length)}`;
  for (const packageFolders of PACKAGE_FOLDERS) folder = folder.replace(packageFolders, "$1/");
  if (VENDORED_FOLDER.test(folder)) return "vendored";
  if (GENERATED_NAME.test(name) || GENERATED_FOLDER.test(folder) || OUTPUT_FOLDER.test(folder)) return "generated";
  if (FIXTURE_NAME.test(name)) return "fixture";
  // A package called `test-utils` or `mocks` has tests of its own, but a test inside test data is data.
  const inFixtures = FIXTURE_FOLDER.exec(folder);
  if (TEST_NAME.test(name)) return inFixtures && /fixture|data/i.test(inFixtures[0]) ? "fixture" : "test";
  if (inFixtures) return "fixture";
  const inTests = TEST_FOLDER.exec(folder);
  if (inTests) return supportsTests(folder.slice(inTests.index), name) ? "fixture" : "test";
  if (DOCS_NAME.test(name)) return "docs";
  if (EXAMPLE_FOLDER.test(folder) || EXAMPLE_NAME.test(name)) return "example";
  if (DOCS_FOLDER.test(folder)) return "docs";
  return CONFIG_NAME.test(name) ? "config" : "production";
}

/** Whether a file that is not named as a test only supports the tests in its folder. */
const supportsTests = (testFolder: string, name: string): boolean =>
  [DOCS_NAME, CONFIG_NAME, DATA_NAME].some((data) => data.test(name)) ||
  [HELPER, ...PICKED_BY_NAME].some((support) => support.test(testFolder + name));
