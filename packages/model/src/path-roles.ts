import type { FileRole } from "./file-role.ts";

/** What one ecosystem adds to the names and folders that all of them share. */
export interface RoleConventions {
  /** Match the names of files that have a role, besides those that have it in any language. Only `test` minds case. */
  readonly names?: { readonly [Role in "test" | "fixture" | "generated" | "config"]?: RegExp };
  /** Matches the folders of installed packages, between slashes. */
  readonly installed?: RegExp;
  /** Matches folders that spell a package's name, and so say nothing of a role. Its first group is what precedes them. */
  readonly packageFolders?: RegExp;
  /** Matches paths, from their test folder on, where a runner picks tests by name, so that any other file supports them. */
  readonly picksTestsByName?: RegExp;
}

const NAMES = {
  generated: [
    /\.(?:pb(?:\.gw|\.validate)?|connect|gen|generated|g|min|designer)\.\w+$/,
    /_(?:pb2?(?:_grpc)?|connectweb|generated)(?:\.d)?\.\w+$/,
    /[-.]lock\.(?:json|ya?ml)$|\.lockb?$/,
  ],
  fixture: [
    /^(?:(?:test|spec)[-_]?(?:utils?|helpers?|setup|support)|setup[-_]?tests?)\.\w+$/,
    /[._](?:mocks?|fixtures?)\.\w+$|\.(?:snap|golden)$/,
  ],
  test: [/_(?:test|unittest)\.\w+$|\.feature$/],
  config: [
    /^\.|\.(?:ya?ml|json[c5]?|toml|ini|cfg|conf|properties|env|tf|tfvars|hcl|xml|mk|dockerfile)$/,
    /^(?:(?:docker|container)file(?:\.[\w-]+)?|(?:gnu)?makefile|justfile)$/,
  ],
};
const VENDORED = /vendor|vendored|_vendor|third[-_]?party|3rd[-_]?party/;
const GENERATED_FOLDER = /\/(?:gen|_?generated|__generated__|genproto|autogen|\.next|\.nuxt|\.svelte-kit)\//i;
/** Inside `src`, `dist` is a name like any other. */
const OUTPUT_FOLDER = /^(?:\/(?!src\/)[^/]+)*?\/dist\//;

const FIXTURE_FOLDER =
  /\/(?:_*(?:fixtures?|mocks?|snapshots)_*|test[-_]?(?:data|utils?|helpers?|support|fixtures|kit)|goldens?)\//i;
const TEST_FOLDER =
  /\/(?:[Tt]ests?|tests?[-_](?:e2e|unit|integration|functional|acceptance)|__tests?__|testing|e2e|cypress|\w+[-_.][Tt]ests|[\w.]+\.(?:Unit|Integration)?Tests?|src\/\w+Test)\//;
const HELPER = /\/_*(?:helpers?|utils?|support|common|setup|harness|__init__)(?:\/|\.\w+$)/;
const DATA_NAME = /\.(?:txt|html|sql|csv)$/;

const EXAMPLE_FOLDER = /\/_?(?:examples?|samples?|demos?|bench|benches|benchmarks?)\//i;
const EXAMPLE_NAME = /\.(?:bench|stories)\.\w+$/;

const DOCS_FOLDER = /^\/(?:docs?|documentation)\//i;
const DOCS_NAME = /\.(?:md|mdx|markdown|rst|adoc)$|^(?:readme|licen[cs]e|copying|changelog|notice|authors)(?:\.txt)?$/i;

/** The usual spellings, whatever the language. */
const USUAL: RoleConventions = {
  names: {
    test: /\.(?:test|spec|e2e|e2e-spec|cy|test-d)\.[\w.]+$|^tests?[_.]|_(?:spec|tests)\.\w+$|[a-z0-9](?:Tests?|IT|TestCase)\.\w+$/,
    fixture: /^(?:conftest|mock_\w+|\w+\.setup)\.\w+$/,
    config: /\.config\.[\w.]+$/,
  },
  installed: /node_modules|bower_components|site-packages|Pods|\.?venv/,
};

const anyOf = (patterns: readonly RegExp[]): string => patterns.map(({ source }) => source).join("|");

/** Gives the function that says what a file is for. Its path is relative to the root, with forward slashes. */
export function roleFinder(conventions: readonly RoleConventions[]): (path: string) => FileRole {
  const all = (pick: (one: RoleConventions) => RegExp | undefined): RegExp[] =>
    conventions.flatMap((one) => pick(one) ?? []);
  const namesOf = (role: keyof typeof NAMES): RegExp =>
    new RegExp(anyOf([...NAMES[role], ...all(({ names }) => names?.[role])]), role === "test" ? "" : "i");
  const [generated, fixture, test, config] = [
    namesOf("generated"),
    namesOf("fixture"),
    namesOf("test"),
    namesOf("config"),
  ];
  const vendored = new RegExp(`/(?:${anyOf([VENDORED, ...all(({ installed }) => installed)])})/`);
  const [pickedByName, packages] = [all((one) => one.picksTestsByName), all((one) => one.packageFolders)];

  /** Whether a file that is not named as a test only supports the tests in its folder. */
  const supportsTests = (testFolder: string, name: string): boolean =>
    [DOCS_NAME, config, DATA_NAME].some((data) => data.test(name)) ||
    [HELPER, ...pickedByName].some((support) => support.test(testFolder + name));

  return (path) => {
    const name = path.slice(path.lastIndexOf("/") + 1);
    let folder = `/${path.slice(0, path.length - name.length)}`;
    for (const packageFolders of packages) folder = folder.replace(packageFolders, "$1/");
    if (vendored.test(folder)) return "vendored";
    if (generated.test(name) || GENERATED_FOLDER.test(folder) || OUTPUT_FOLDER.test(folder)) return "generated";
    if (fixture.test(name)) return "fixture";
    // A package called `test-utils` or `mocks` has tests of its own, but a test inside test data is data.
    const inFixtures = FIXTURE_FOLDER.exec(folder);
    if (test.test(name)) return inFixtures && /fixture|data/i.test(inFixtures[0]) ? "fixture" : "test";
    if (inFixtures) return "fixture";
    const inTests = TEST_FOLDER.exec(folder);
    if (inTests) return supportsTests(folder.slice(inTests.index), name) ? "fixture" : "test";
    if (DOCS_NAME.test(name)) return "docs";
    if (EXAMPLE_FOLDER.test(folder) || EXAMPLE_NAME.test(name)) return "example";
    if (DOCS_FOLDER.test(folder)) return "docs";
    return config.test(name) ? "config" : "production";
  };
}

/** What a file is for, by the usual spellings. `@fovea/rules` has one of this name that knows each language's own. */
export const roleOfPath: (path: string) => FileRole = /* @__PURE__ */ roleFinder([USUAL]);
