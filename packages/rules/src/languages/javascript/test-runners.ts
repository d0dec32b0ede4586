import type { PackageJson } from "@fovea/model";
import { folderHolding, pathFrom, type TestFile, type TestRun } from "../tooling.ts";
import { readScript } from "./test-script.ts";

interface JsRunner {
  /** Matches it in a script, up to where its files may follow. */
  readonly script: RegExp;
  /** What its test files may import. */
  readonly module?: string;
  readonly dependency?: string;
  readonly program: string;
  /** Matches a script that would wait for changes, and gives the option that stops it. */
  readonly waits?: readonly [script: RegExp, option: string];
  /** The option that makes it take its files as paths. */
  readonly exact?: string;
  /** A path as it has to be given. */
  readonly spell?: (path: string) => string;
}

const PLAYWRIGHT: JsRunner = {
  script: /\bplaywright test\b/,
  module: "@playwright/test",
  dependency: "@playwright/test",
  program: "npx playwright test",
  // It takes regular expressions, in which a plain dot does no harm.
  spell: (path) => path.replace(/[$()*+?[\\\]^{|}]/g, "\\$&"),
};
const NODE: JsRunner = { script: /\b(?:node|tsx)\b[^&]* --test(?= |$)/, module: "node:test", program: "node --test" };

const RUNNERS: readonly JsRunner[] = [
  {
    script: /(?<=^| )(?:vitest|vp test)(?= |$)/,
    module: "vitest",
    dependency: "vitest",
    program: "npx vitest run",
    waits: [/^(?!.*(?:(?:vitest|vp test) run\b|--run\b|--watch=false|--no-watch))/, "--run"],
  },
  {
    script: /(?<=^|[ /])(?:jest(?:\.js)?|(?:react-scripts|craco) test)(?= |$)/,
    module: "@jest/globals",
    dependency: "jest",
    program: "npx jest",
    waits: [/(?:react-scripts|craco) test(?!.*--watchAll=false)/, "--watchAll=false"],
    exact: "--runTestsByPath",
  },
  { script: /(?<=^|[ /])_?mocha(?= |$)/, module: "mocha", dependency: "mocha", program: "npx mocha" },
  { script: /(?<=^| )ava(?= |$)/, module: "ava", dependency: "ava", program: "npx ava" },
  { script: /\bbun test\b/, module: "bun:test", program: "bun test", spell: (path) => `./${path}` },
  NODE,
  PLAYWRIGHT,
];

const END_TO_END = /(?:^|[/.])e2e[/.-]/;
const TEST_SCRIPT = /^(?:tests?|e2e|unit)(?:[:_-][\w-]+)*$/;
const GENERAL_SCRIPTS = ["test", "test:unit", "unit", "tests", "test:run", "test:ci"];
const LOCK_FILES = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun" };

/** The file's imports choose the runner. Without any, the nearest package's scripts do, and then its dependencies. */
export function testRun(test: TestFile): TestRun | undefined {
  const imported = RUNNERS.find(({ module }) => new RegExp(`(?:from|require\\() *["']${module}["']`).test(test.text));
  const runners = imported ? [imported] : RUNNERS;
  for (const folder of test.folders) {
    const manifest = test.manifest(folder, "package.json");
    if (manifest?.kind !== "package.json") continue;
    const scripted = scriptsFor(pathFrom(folder, test.path), manifest).flatMap((name) =>
      runners.filter(({ script }) => script.test(manifest.scripts[name]!)).map((runner) => ({ name, runner })),
    );
    const installed = runners.filter(({ dependency = "" }) => manifest.dependencies.includes(dependency));
    // Playwright's fixtures are often imported through a file of the project's own.
    const isBrowserTest =
      END_TO_END.test(test.path) && installed.includes(PLAYWRIGHT) && !/e2e/.test(scripted[0]?.name ?? "");
    const runner = isBrowserTest ? PLAYWRIGHT : (scripted[0]?.runner ?? installed[0]);
    if (runner) return runWith(test, folder, runner, manifest, scripted.find((one) => one.runner === runner)?.name);
  }
  const folder = folderHolding(test, "package.json") ?? "";
  const manifest = test.manifest(folder, "package.json");
  return imported && runWith(test, folder, imported, manifest?.kind === "package.json" ? manifest : undefined);
}

/** Those that are named for the file's folder or kind, as `test:e2e` is, and then the general ones. */
function scriptsFor(path: string, { scripts }: PackageJson): string[] {
  const words = new Set(path.split(/[/._-]/));
  const own = Object.keys(scripts).filter((name) => {
    const kinds = name.split(/[:_-]/).filter((word) => !/^tests?$/.test(word));
    return (
      TEST_SCRIPT.test(name) &&
      kinds.length > 0 &&
      kinds.every((kind) => words.has(kind) && !/^(?:watch|debug|ui|cov|coverage|update)$/.test(kind))
    );
  });
  return [...own, ...GENERAL_SCRIPTS.filter((name) => Object.hasOwn(scripts, name))];
}

function runWith(test: TestFile, folder: string, runner: JsRunner, manifest?: PackageJson, name?: string): TestRun {
  const path = pathFrom(folder, test.path);
  const run = (...words: (string | false | undefined)[]): TestRun => ({
    folder,
    program: [...words, runner.exact].filter(Boolean).join(" "),
    target: runner.spell?.(path) ?? path,
  });
  if (!manifest || name === undefined) {
    const needsLoader = runner === NODE && /\.[cm]?tsx?$/.test(path) && manifest?.dependencies.includes("tsx");
    return run(needsLoader ? "node --import tsx --test" : runner.program);
  }
  const script = manifest.scripts[name]!;
  const { takesFiles, isBare, steps } = readScript(script, runner);
  const hasPrelude = Object.hasOwn(manifest.scripts, `pre${name}`);
  if (isBare && !hasPrelude) return run(runner.program);

  const [, manager = "npm"] =
    Object.entries(LOCK_FILES).find(([lock]) => folderHolding(test, lock) !== undefined) ?? [];
  const whole = `${manager} run ${name}`;
  const once = runner.waits?.[0].test(script) && runner.waits[1];
  const dashes = manager === "npm" && "--";
  if (takesFiles) return run(whole, dashes, once);
  // After a build step, it may run other files than the sources.
  if (steps?.length !== 1 || hasPrelude)
    return { folder, program: [whole, once && dashes, once].filter(Boolean).join(" ") };
  const [, settings, command] = /^((?:\w+=(?:[^\s"']|"[^"]*"|'[^']*')* +)*)(.*)$/.exec(steps[0]!)!;
  return run(settings!.trim(), !/^(?:node|bun|npx|npm|pnpm|yarn) /.test(command!) && "npx", command, once);
}
