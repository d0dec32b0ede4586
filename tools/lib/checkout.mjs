// What is in this checkout. It needs nothing installed.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";

export const TOP = join(import.meta.dirname, "../..");

/** Installed or built, and never an input. */
export const GENERATED = new Set(["node_modules", "dist"]);

export const readManifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** Packages are found by folder, so a new one needs no entry anywhere. */
export const packageFolders = () =>
  readdirSync(join(TOP, "packages"))
    .sort()
    .map((name) => join(TOP, "packages", name))
    .filter((folder) => existsSync(join(folder, "package.json")));

export const nameOf = (folder) => basename(folder);

export const bundlingFolders = () => packageFolders().filter((folder) => existsSync(join(folder, "bundle.config.mjs")));

/** The tests of adapters and of the tools start the bundles. All others run on the source. */
export const runsBundles = (folder) =>
  bundlingFolders().includes(folder) ||
  !packageFolders().includes(folder) ||
  "@fovea/engine" in { ...readManifest(folder).dependencies };

/** What can shape a bundle. */
export const sourcesUnder = (folder) => filesUnder(folder, new Set([...GENERATED, "test", "cases", "README.md"]));

export const filesUnder = (folder, skipped = GENERATED) =>
  readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !skipped.has(name))
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(join(folder, entry.name), skipped) : join(folder, entry.name),
    )
    .sort((a, b) => (a < b ? -1 : 1));

/** The same for the same files wherever the checkout lies. */
export function hashOf(files, ...texts) {
  const hash = createHash("sha1").update(JSON.stringify(texts));
  for (const file of files) hash.update(`\0${relative(TOP, file)}\0`).update(readFileSync(file));
  return hash.digest("hex").slice(0, 12);
}

export const readStamp = (path) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);
