import { pathFrom, type TestFile, type TestRun, type Tooling } from "../tooling.ts";

const PLAYWRIGHT = { script: /\bplaywright test\b/, dependency: "@playwright/test", program: "npx playwright test" };
/** How each runner shows in a `test` script or as a dependency, and how it takes files. */
const RUNNERS = [
  { script: /\bvitest\b/, dependency: "vitest", program: "npx vitest run" },
  { script: /\bjest\b/, dependency: "jest", program: "npx jest" },
  { script: /\bmocha\b/, dependency: "mocha", program: "npx mocha" },
  { script: /\bbun test\b/, dependency: "", program: "bun test" },
  { script: /\bnode\b.* --test\b/, dependency: "", program: "node --test" },
  PLAYWRIGHT,
];
const END_TO_END = /(?:^|[/.])e2e[/.]/;

export const tooling: Tooling = {
  names: {
    test: /\.(?:test|spec|e2e|e2e-spec|cy|test-d)\.(?:\w+\.)?[cm]?[jt]sx?$|^tests?\.[cm]?[jt]s$/,
    fixture: /^(?:jest|vitest)\.setup\.\w+$/,
    generated: /\.(?:js|css)\.map$/,
    config: /\.config\.(?:\w+\.)?[cm]?[jt]s$/,
  },
  installed: /node_modules|bower_components|\.yarn/,
  testModules: /^tests?$|_tests$/,
  importedTests: /test|spec|e2e|\.cy\./,
  testRun,
  runners: [
    {
      command: /^(?:jest|mocha|vitest(?: run)?|node --test|(?:npm|pnpm|yarn|bun) (?:run )?test)(?: |$)/,
      files: /\.[cm]?[jt]sx?$/,
    },
  ],
};

function testRun(test: TestFile): TestRun | undefined {
  for (const folder of test.folders) {
    const manifest = test.manifest(folder, "package.json");
    if (manifest?.kind !== "package.json") continue;
    const installed = RUNNERS.filter(({ dependency }) => manifest.dependencies.includes(dependency));
    const scripted = RUNNERS.find(({ script }) => script.test(manifest.scripts.test ?? ""));
    const runner =
      END_TO_END.test(test.path) && installed.includes(PLAYWRIGHT) ? PLAYWRIGHT : (scripted ?? installed[0]);
    if (runner) return { folder, program: runner.program, target: pathFrom(folder, test.path) };
  }
  return undefined;
}
