import { folderHolding, pathFrom, type Tooling } from "../tooling.ts";

export const tooling: Tooling = {
  names: { test: /[a-z0-9](?:Tests?|IT|Cest|Spec)\.php$/ },
  picksTestsByName: /\.php$/,
  testRun(test) {
    const folder =
      folderHolding(test, "phpunit.xml", "phpunit.xml.dist", "phpunit.dist.xml") ??
      folderHolding(test, "composer.json");
    if (folder === undefined) return undefined;
    const runner = test.has(folder, "tests/Pest.php") ? "pest" : "phpunit";
    const installed = test.folders
      .slice(test.folders.indexOf(folder))
      .findIndex((outer) => test.has(outer, "composer.json"));
    const program = installed < 0 ? runner : `${"../".repeat(installed)}vendor/bin/${runner}`;
    // Before version 10, PHPUnit ignores all files but the first.
    return { folder, program, target: pathFrom(folder, test.path), isAlone: true };
  },
  runners: [
    { command: /^(?:(?:\.\/)?vendor\/bin\/(?:phpunit|pest)|phpunit|php artisan test)(?: |$)/, files: /\.php$/ },
  ],
};
