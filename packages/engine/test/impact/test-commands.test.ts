import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { project } from "../fixture.ts";

const scripts = (all, devDependencies = {}) => JSON.stringify({ scripts: all, devDependencies });

/** For each test file: its text, the other files of its project, and the command. Each project is a folder of its own. */
const COMMANDS = [
  ["a.test.js", "", { "package.json": scripts({ test: "jest" }) }, "npx jest --runTestsByPath a.test.js"],
  [
    "a.test.js",
    "",
    { "package.json": scripts({ test: "vitest --config v.ts" }), "pnpm-lock.yaml": "" },
    "pnpm run test --run a.test.js",
  ],
  [
    "a.test.js",
    "",
    { "package.json": scripts({ test: "TZ=UTC mocha -r ./setup.js --exit 'test/**/*.js'" }) },
    "TZ=UTC npx mocha -r ./setup.js --exit a.test.js",
  ],
  ["a.test.js", "", { "package.json": scripts({ test: "jest --watch" }) }, "npx jest --runTestsByPath a.test.js"],
  [
    "a.test.js",
    "",
    { "package.json": scripts({ test: "react-scripts test" }) },
    "npm run test -- --watchAll=false --runTestsByPath a.test.js",
  ],
  ["a.test.ts", "", { "package.json": scripts({ test: "tsc && node --test dist/" }) }, "npm run test"],
  [
    "a.e2e-spec.ts",
    "",
    { "package.json": scripts({ test: "jest", "test:e2e": "jest -c e2e.json" }) },
    "npm run test:e2e -- --runTestsByPath a.e2e-spec.ts",
  ],
  ["a.test.js", 'import test from "node:test"', { "package.json": scripts({ test: "jest" }) }, "node --test a.test.js"],
  [
    "(a)/a.spec.ts",
    'import { test } from "@playwright/test"',
    { "package.json": scripts({ test: "vitest" }) },
    "npx playwright test '\\(a\\)/a.spec.ts'",
  ],
  ["shop/tests/test_a.py", "", { "manage.py": "", "uv.lock": "" }, "uv run python manage.py test shop.tests.test_a"],
  ["test_a.py", "", { "manage.py": "", "pytest.ini": "" }, "pytest test_a.py"],
  ["test_a.py", "import unittest", { "setup.py": "" }, "python -m unittest test_a.py"],
  ["spec/a_spec.rb", "", { Gemfile: "" }, "bundle exec rspec spec/a_spec.rb"],
  [
    "test/a_test.rb",
    "",
    { Gemfile: "", "bin/rails": "", "config/application.rb": "" },
    "bin/rails test test/a_test.rb",
  ],
  ["tests/CartTest.php", "<?php", { "composer.json": "{}" }, "vendor/bin/phpunit tests/CartTest.php"],
  [
    "core/src/test/java/CartTest.java",
    "",
    { "pom.xml": "", mvnw: "", "core/pom.xml": "" },
    "./mvnw test -pl core -am -Dsurefire.failIfNoSpecifiedTests=false -Dtest=CartTest",
  ],
  [
    "core/src/test/java/CartTest.java",
    "",
    { gradlew: "", "core/build.gradle": "" },
    "./gradlew -p core test --tests CartTest",
  ],
  [
    "CartTests.cs",
    "public class CartTests {}",
    { "Shop.Tests.csproj": "" },
    "dotnet test Shop.Tests.csproj --filter CartTests",
  ],
  ["a_test.go", "//go:build slow\n\npackage a", { "go.mod": "module a" }, "go test -tags slow ."],
] as const;

it("gives each project's own command", async () => {
  const files = COMMANDS.flatMap(([path, text, others], at) =>
    Object.entries({ ...others, [path]: `${text}\n` }).map(([name, content]) => [`p${at}/${name}`, content]),
  );
  const tests = COMMANDS.map(([path], at) => `p${at}/${path}`);
  const { details } = await project(Object.fromEntries(files)).ask("impact", { files: tests, budget: 8000 });
  expect(tests.map((path) => details.commands.find((one) => one.files.includes(path))?.command)).toEqual(
    COMMANDS.map(([, , , command], at) => `(cd p${at} && ${command})`),
  );
});

describe("the printed command runs the test, with the script's settings, and no other test", () => {
  it.each([
    ["jest", "SHOP_MODE=on jest --ci", "app/(shop)/[id]", ""],
    ["vitest", "SHOP_MODE=on vitest --globals", "app/(shop)/[id]", ""],
    ["node", "node --import ./mode.mjs --test app/*.test.mjs", "app", 'import test from "node:test";'],
  ])("%s", async (runner, script, folder, header) => {
    const [extension, load] =
      runner === "jest"
        ? ["js", 'require("../../../sum.cjs")']
        : ["mjs", `await import("${folder.replace(/[^/]+/g, "..")}/sum.cjs")`];
    const { ask, folder: repository } = project({
      "package.json": scripts({ test: script }),
      "mode.mjs": 'process.env.SHOP_MODE = "on";',
      "sum.cjs": "exports.sum = () => 1;",
      [`${folder}/sum.test.${extension}`]: `${header} test("sum", async () => { ${load}; console.log("ran with " + process.env.SHOP_MODE); });`,
      [`${folder}/other.test.${extension}`]: 'throw new Error("not asked for");',
    });
    const { details } = await ask("impact", { files: ["sum.cjs"] });
    // Jest brings hundreds of packages, which nothing else here needs.
    if (runner === "jest")
      execFileSync(
        "npm",
        [
          "install",
          "--no-save",
          "--ignore-scripts",
          "--no-audit",
          "--loglevel=error",
          "--prefer-offline",
          "jest@29.7.0",
        ],
        { cwd: repository.path },
      );
    if (runner === "vitest") {
      const require = createRequire(import.meta.url);
      const { bin } = require(`${runner}/package.json`);
      mkdirSync(join(repository.path, "node_modules/.bin"), { recursive: true });
      symlinkSync(
        join(dirname(require.resolve(`${runner}/package.json`)), bin[runner]),
        join(repository.path, "node_modules/.bin", runner),
      );
    }
    const env = {
      PATH: process.env.PATH,
      HOME: repository.path,
      TMPDIR: repository.path,
      npm_config_update_notifier: "false",
    };
    const { status, stdout, stderr } = spawnSync("sh", ["-c", details.commands[0]!.command!], {
      cwd: repository.path,
      env,
      encoding: "utf8",
    });
    expect(stdout + stderr).toContain("ran with on");
    expect(status).toBe(0);
  });
});
