// `npm test [-- <package> [vitest arguments]]`: installs and bundles what is out of date, then runs the tests.
// Nx starts it again for each package with `--built`, having made the bundles itself.
import { join, relative, sep } from "node:path";
import { ensureBundled } from "./lib/build.mjs";
import { filesUnder, packageFolders, runsBundles, TOP } from "./lib/checkout.mjs";
import { ensureInstalled, ensurePnpm } from "./lib/install.mjs";
import { environment, say, script, spawnCommand } from "./lib/programs.mjs";
import { prepareSuites } from "./lib/suites.mjs";

await script(async () => {
  const isBuilt = process.argv[2] === "--built";
  const [only, ...vitestArguments] = process.argv.slice(isBuilt ? 3 : 2);
  const folders = [...packageFolders(), join(TOP, "tools"), join(TOP, "tools/parity")].filter(
    (folder) => !only || folder.endsWith(join(sep, only)),
  );
  if (folders.length === 0) throw new Error(`There is no package ${only}. Usage: npm test -- [package] [file filter]`);

  const { path, lacks } = prepareSuites();
  const files = [...new Set(folders.flatMap((folder) => filesUnder(folder)))];
  const skipped = Object.entries(lacks)
    .map(([kind, reasons]) => ({ kind, reasons, suites: files.filter((file) => file.endsWith(`.${kind}.test.ts`)) }))
    .filter(({ reasons, suites }) => reasons.length > 0 && suites.length > 0);
  if (skipped.length > 0 && process.env.CI === "true") throw new Error(`${report(skipped)}\nIn CI, that is a failure.`);

  ensureInstalled({ development: true });
  const tool = (name, args, options) =>
    spawnCommand(join(TOP, "node_modules/.bin", name), args, { stdio: "inherit", ...options });
  if (only && !isBuilt && runsBundles(folders[0])) await ensureBundled();
  const { status } = only
    ? tool("vitest", ["run", `--config=${join(TOP, "vitest.config.mjs")}`, ...vitestArguments], {
        cwd: folders[0],
        env: environment([...path, ensurePnpm()], {
          FOVEA_TEST_NODE: process.execPath,
          FOVEA_TEST_SKIP: skipped.map(({ kind }) => kind).join(),
        }),
      })
    : tool("nx", ["run-many", "--target=test", "--output-style=static"], { cwd: TOP, env: environment() });
  if (skipped.length > 0) say(report(skipped));
  process.exitCode = status ?? 1;
});

function report(skipped) {
  const lines = skipped.flatMap(({ reasons, suites }) => [
    `SKIPPED, because ${reasons.join("; ")}:`,
    ...suites.map((suite) => `  ${relative(TOP, suite)}`),
  ]);
  const rule = "!".repeat(80);
  return ["", rule, ...lines, rule].join("\n");
}
