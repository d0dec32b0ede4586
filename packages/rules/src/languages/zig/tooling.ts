import { folderHolding, type Tooling } from "../tooling.ts";

export const tooling: Tooling = {
  names: { test: /^tests?\.zig$/ },
  installed: /\.?zig-cache|zig-pkg/,
  testModules: /^test$/,
  testRun(test) {
    const folder = folderHolding(test, "build.zig");
    return folder === undefined ? undefined : { folder, program: "zig build test" };
  },
  mainFunction: "only",
  libraryRoot: "src/root.zig",
  buildScript: "build.zig",
};
