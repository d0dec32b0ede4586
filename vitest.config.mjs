// `npm test` gives this to every package's vitest.
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { filesUnder } from "./tools/lib/checkout.mjs";

// vitest's reporter calls this when a test fails, and Node 20 lacks it. Tests run in other processes, without it.
Map.groupBy ??= (items, keyOf) => {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
};

/** Tests start git, ast-grep and whole hosts, perhaps on two busy cores. Past this, one is stuck. */
const TIMEOUT_MS = 180_000;
const skippedKinds = (process.env.FOVEA_TEST_SKIP ?? "").split(",").filter(Boolean);
/** Loading the modules again for each file is a quarter of a suite's cost. Only a host's tests change global state. */
const isolate = filesUnder(process.cwd()).some((file) => file.endsWith(".host.test.ts"));

export default defineConfig({
  root: process.cwd(),
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["**/node_modules/**", ...skippedKinds.map((kind) => `**/*.${kind}.test.ts`)],
    // Every package imports the layers below it, and this compiles each file once for all of them.
    fsModuleCache: true,
    fsModuleCachePath: join(import.meta.dirname, "node_modules/.vitest-modules"),
    isolate,
    unstubEnvs: !isolate,
    testTimeout: TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
  },
});
