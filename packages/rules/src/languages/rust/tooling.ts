import { folderHolding, type Tooling } from "../tooling.ts";

export const tooling: Tooling = {
  names: { test: /^tests?\.rs$|_tests\.rs$/ },
  testModules: /^tests?$|_tests$/,
  testRun(test) {
    const folder = folderHolding(test, "Cargo.toml");
    return folder === undefined ? undefined : { folder, program: "cargo test" };
  },
  runners: [{ command: /^cargo test(?: |$)/, files: /\.rs$/ }],
  mainFunction: "also",
  libraryRoot: "src/lib.rs",
  buildScript: "build.rs",
};
