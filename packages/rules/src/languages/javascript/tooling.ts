import type { Tooling } from "../tooling.ts";
import { testRun } from "./test-runners.ts";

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
