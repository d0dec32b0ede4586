// Names a build in the cache's keys, so that nobody has to bump a version by hand.
import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { hashOf, readManifest, sourcesUnder, TOP } from "../lib/checkout.mjs";

export const ENGINE = join(TOP, "packages/engine");

/** A package's folder, and those of all that it depends on. */
export function foldersBelow(top) {
  const folders = new Set([top]);
  for (const folder of folders)
    for (const name of Object.keys(readManifest(folder).dependencies ?? {})) folders.add(installedFolder(name, folder));
  return [...folders];
}

/** Everything that is cached goes through the engine: this covers its source and all that it depends on, however deep. */
export function sourceHash(engine = ENGINE) {
  const folders = foldersBelow(engine);
  const isOurs = (folder) => dirname(folder) === dirname(engine);
  const sources = folders.filter(isOurs).flatMap((folder) => sourcesUnder(join(folder, "src")));
  const versions = folders.map(readManifest).map(({ name, version }) => `${name}@${version}`);
  return hashOf(sources, ...versions);
}

/** Where Node finds a dependency. Not every package exports its package.json, so `require.resolve` cannot tell. */
export function installedFolder(name, from) {
  const candidate = join(from, "node_modules", name);
  if (existsSync(candidate)) return realpathSync(candidate);
  if (dirname(from) === from) throw new Error(`${name} is not installed: run pnpm install`);
  return installedFolder(name, dirname(from));
}
