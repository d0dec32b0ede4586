// Builds the targets that packages list in their bundle.config.mjs.
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, parse, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { hashOf, readManifest, TOP } from "../lib/checkout.mjs";
import { vocabularyPlugin } from "../vocabulary-plugin.mjs";
import { deferredPlugin } from "./deferred-plugin.mjs";
import { ENGINE, sourceHash } from "./source-hash.mjs";

const WORKER = "index-worker.cjs";

/**
 * @typedef {object} Target Paths are relative to the package. Its peer dependencies stay outside the bundle.
 * @property {"command" | "module"} kind An executable that starts through V8's code cache, or an ES module for a host.
 * @property {string} entry
 * @property {string} outfile In a `dist` folder, which is emptied first. A command's name ends with `.cjs`.
 * @property {Record<string, string>} [fronts] For a subcommand, the entry of a small bundle that runs first: see launcher.cjs.
 * @property {import("esbuild").Plugin[]} [plugins]
 */

/** Gives each target's main file, relative to the checkout. */
export async function bundlePackage(source) {
  const targets = await targetsOf(source);
  const define = { FOVEA_SOURCE_HASH: JSON.stringify(sourceHash()), FOVEA_WORKER_FILE: JSON.stringify(WORKER) };
  for (const folder of new Set(targets.map(({ outfile }) => dirname(outfile)))) {
    if (parse(folder).base !== "dist") throw new Error(`A bundle belongs in a dist folder, not in ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    await bundleWorker(join(folder, WORKER), define);
  }
  for (const target of targets) await bundleTarget(target, define);
  return targets.map(({ outfile }) => relative(TOP, outfile));
}

/** The engine starts its threads from this file, which it looks for beside its own bundle. */
function bundleWorker(outfile, define) {
  const entry = join(ENGINE, "src/index-worker.ts");
  return build({
    ...optionsFor([], define),
    entryPoints: [entry],
    outfile,
    logOverride: { "empty-import-meta": "silent" },
  });
}

async function targetsOf(folder) {
  const config = join(folder, "bundle.config.mjs");
  const external = Object.keys(readManifest(folder).peerDependencies ?? {});
  return (await import(pathToFileURL(config).href)).default.map((target) => ({
    ...target,
    entry: join(folder, target.entry),
    outfile: join(folder, target.outfile),
    fronts: Object.entries(target.fronts ?? {}).map(([command, entry]) => [command, join(folder, entry)]),
    external,
  }));
}

/** Builds one target whose paths are absolute. */
export function bundleTarget({ kind, external = [], ...target }, define) {
  return { command: bundleCommand, module: bundleModule }[kind](target, optionsFor(external, define));
}

const optionsFor = (external, define) => ({
  bundle: true,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  minify: !process.env.FOVEA_DEBUG_BUNDLE,
  external,
  define,
});

async function bundleCommand({ entry, outfile, fronts = [], plugins = [] }, shared) {
  const { dir: outdir, name } = parse(outfile);
  const main = `${name}.main.cjs`;
  const options = {
    ...shared,
    format: "cjs",
    // A script that is compiled from a code cache cannot call `import()`.
    supported: { "dynamic-import": false },
    logOverride: { "empty-import-meta": "silent" },
  };
  await build({
    ...options,
    entryPoints: [entry],
    outfile: join(outdir, main),
    plugins: [...plugins, vocabularyPlugin(), deferredPlugin({ outdir, name, options })],
  });
  escapeWideCharacters(join(outdir, main));
  const frontFiles = Object.fromEntries(fronts.map(([command]) => [command, `${name}.${command}.cjs`]));
  for (const [command, front] of fronts)
    await build({
      ...options,
      entryPoints: [front],
      outfile: join(outdir, frontFiles[command]),
      plugins: [vocabularyPlugin()],
    });
  await build({
    ...options,
    entryPoints: [join(import.meta.dirname, "launcher.cjs")],
    outfile,
    banner: { js: "#!/usr/bin/env node" },
    define: {
      FRONT_FILES: JSON.stringify(frontFiles),
      BUNDLE_FILE: JSON.stringify(main),
      BUNDLE_HASH: JSON.stringify(hashOf([join(outdir, main)])),
    },
  });
  chmodSync(outfile, 0o755);
}

/** esbuild leaves those in regular expressions. One is enough to double the script's size in memory, and slow its reading. */
function escapeWideCharacters(file) {
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(file, readFileSync(file, "utf8").replace(/[\u0080-\uffff]/g, escape));
}

async function bundleModule({ entry, outfile, plugins = [] }, shared) {
  const { dir: outdir, name, ext } = parse(outfile);
  await build({
    ...shared,
    format: "esm",
    splitting: true,
    entryPoints: { [name]: entry },
    outdir,
    outExtension: { ".js": ext },
    // Bundled CommonJS libraries call `require` for Node's own modules.
    banner: {
      js: `import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);`,
    },
    plugins: [...plugins, vocabularyPlugin()],
  });
}
