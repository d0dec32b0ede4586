// `npm run tarballs [-- <folder>]`: packs every package as JavaScript with types, by default into tarballs/.
// The engine and the layers below it are also put in library/ there.
import { join, resolve } from "node:path";
import { ensureBundled } from "./lib/build.mjs";
import { TOP } from "./lib/checkout.mjs";
import { ensureInstalled } from "./lib/install.mjs";
import { script } from "./lib/programs.mjs";

await script(async () => {
  ensureInstalled({ development: true });
  await ensureBundled();
  const { packLibraries } = await import("./bundler/library.mjs");
  const destination = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? join(TOP, "tarballs"));
  for (const path of Object.values(await packLibraries(destination))) console.log(path);
});
