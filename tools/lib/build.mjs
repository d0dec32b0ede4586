// Keeps the bundles up to date.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundlingFolders, hashOf, nameOf, packageFolders, readStamp, sourcesUnder, TOP } from "./checkout.mjs";

export const CLI = join(TOP, "dist/fovea.cjs");
const STAMPS = "node_modules/.fovea-bundles";

const stampOf = (folder) => join(TOP, STAMPS, `${nameOf(folder)}.json`);
const lastBuild = (stamp) => JSON.parse(readStamp(stamp) ?? "{}");

/** The main file of each bundle that was built in a checkout, relative to it. */
export const bundledFiles = (top) =>
  readdirSync(join(top, STAMPS)).flatMap((name) => lastBuild(join(top, STAMPS, name)).outputs);

function inputsHash() {
  const sources = [join(TOP, "tools"), ...packageFolders()].flatMap((folder) => sourcesUnder(folder));
  return hashOf([join(TOP, "pnpm-lock.yaml"), ...sources], Boolean(process.env.FOVEA_DEBUG_BUNDLE));
}

export async function bundle(folders, inputs = inputsHash()) {
  // It needs esbuild, which may not have been installed when this module was loaded.
  const { bundlePackage } = await import("../bundler/targets.mjs");
  mkdirSync(join(TOP, STAMPS), { recursive: true });
  for (const folder of folders)
    writeFileSync(stampOf(folder), JSON.stringify({ inputs, outputs: await bundlePackage(folder) }));
}

export async function ensureBundled(folders = bundlingFolders()) {
  const current = inputsHash();
  const stale = folders.filter((folder) => {
    const { inputs, outputs } = lastBuild(stampOf(folder));
    return inputs !== current || !outputs.every((path) => existsSync(join(TOP, path)));
  });
  if (stale.length > 0) await bundle(stale, current);
}
