// `npm run bundle [-- <package>...]`: builds what bundle.config.mjs lists. FOVEA_DEBUG_BUNDLE=1 leaves it unminified.
import { bundle } from "./lib/build.mjs";
import { bundlingFolders, nameOf } from "./lib/checkout.mjs";
import { ensureInstalled } from "./lib/install.mjs";
import { script } from "./lib/programs.mjs";

await script(async () => {
  const names = process.argv.slice(2);
  const known = bundlingFolders().map(nameOf);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`${unknown} has no bundle. These have: ${known.join(", ")}`);
  ensureInstalled({ development: false });
  await bundle(bundlingFolders().filter((folder) => names.length === 0 || names.includes(nameOf(folder))));
});
