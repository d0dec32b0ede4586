// Builds every bundle that a package lists in its bundle.config.mjs. FOVEA_DEBUG_BUNDLE=1 leaves them unminified.
import { bundleAll } from "./lib/build.mjs";
import { ensureInstalled } from "./lib/install.mjs";
import { script } from "./lib/programs.mjs";

await script(async () => {
  ensureInstalled({ development: false });
  await bundleAll();
});
