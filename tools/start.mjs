// `npm start -- <arguments>`: installs and bundles what is out of date, then runs fovea.
import { createRequire } from "node:module";
import { join } from "node:path";
import { CLI, ensureBundled } from "./lib/build.mjs";
import { TOP } from "./lib/checkout.mjs";
import { ensureInstalled } from "./lib/install.mjs";
import { script } from "./lib/programs.mjs";

await script(async () => {
  ensureInstalled({ development: false });
  await ensureBundled([join(TOP, "packages/cli")]);
});
// npm runs a script in the package's folder, and the user's paths start where the user is.
process.chdir(process.env.INIT_CWD ?? ".");
createRequire(import.meta.url)(CLI);
