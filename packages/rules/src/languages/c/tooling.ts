import type { Tooling } from "../tooling.ts";

export const tooling: Tooling = {
  names: { test: /^test_.*\.(?:c|cc|cpp)$/, config: /^cmakelists\.txt$/ },
  testModules: /^tests?$|_tests$/,
  mainFunction: "also",
};
