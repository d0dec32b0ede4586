// Turns each package into a tarball of JavaScript with types. In the checkout, packages export TypeScript source.
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { packageFolders, readManifest, TOP } from "../lib/checkout.mjs";
import { runCommand } from "../lib/programs.mjs";
import { vocabularyPlugin } from "../vocabulary-plugin.mjs";
import { ENGINE, foldersBelow, installedFolder, sourceHash } from "./source-hash.mjs";

const SOURCE_PATH = /^\.\/src\/(.*)\.ts$/;
/** Its one use is the token table, which is shipped ready-made. */
const BUILT_IN = "gpt-tokenizer";

/** Writes the tarballs into `destination`, and gives their paths by package name. The bundles must be up to date. */
export async function packLibraries(destination) {
  const stage = mkdtempSync(join(tmpdir(), "fovea-pack-"));
  try {
    const types = join(stage, "types");
    const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck"];
    runCommand(join(TOP, "node_modules/.bin/tsc"), ["-p", TOP, ...emit, "--rootDir", TOP, "--outDir", types]);
    const define = { FOVEA_SOURCE_HASH: JSON.stringify(sourceHash()), FOVEA_WORKER_FILE: '"index-worker.js"' };
    const staged = [];
    for (const folder of packageFolders()) {
      const into = join(stage, basename(folder));
      cpSync(join(types, "packages", basename(folder), "src"), join(into, "lib"), { recursive: true });
      await stagePackage(folder, into, define);
      staged.push(into);
    }
    mkdirSync(destination, { recursive: true });
    const packed = runCommand("npm", ["pack", "--json", "--pack-destination", destination, ...staged], { cwd: stage });
    const tarballs = Object.fromEntries(
      JSON.parse(packed).map(({ name, filename }) => [name, join(destination, filename)]),
    );
    gatherLibrary(tarballs, join(destination, "library"));
    return tarballs;
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

/** The engine and all below it, in a folder of their own, so that `library/*.tgz` installs them whatever they are. */
function gatherLibrary(tarballs, folder) {
  mkdirSync(folder, { recursive: true });
  for (const file of readdirSync(folder)) if (/^fovea-.*\.tgz$/.test(file)) rmSync(join(folder, file));
  for (const { name } of foldersBelow(ENGINE).map(readManifest))
    if (tarballs[name]) cpSync(tarballs[name], join(folder, basename(tarballs[name])));
}

async function stagePackage(folder, into, define) {
  const { manifest, entries } = publishedManifest(folder);
  const { dependencies, peerDependencies, optionalDependencies } = manifest;
  await build({
    entryPoints: entries.map((entry) => join(folder, entry)),
    outbase: join(folder, "src"),
    outdir: join(into, "lib"),
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: Object.keys({ ...dependencies, ...peerDependencies, ...optionalDependencies }),
    define,
    plugins: [vocabularyPlugin()],
  });
  for (const bin of Object.values(manifest.bin ?? {})) if (bin.startsWith("./lib/")) makeExecutable(join(into, bin));
  for (const name of [...manifest.files.filter((name) => name !== "lib"), "README.md"])
    if (existsSync(join(folder, name))) cpSync(join(folder, name), join(into, name), { recursive: true });
  cpSync(join(TOP, "LICENSE"), join(into, "LICENSE"));
  writeFileSync(join(into, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}

function makeExecutable(path) {
  writeFileSync(path, readFileSync(path, "utf8").replace(/^(#!.*\n)?/, "#!/usr/bin/env node\n"));
  chmodSync(path, 0o755);
}

/** Wherever the manifest names a source file, that is an entry point, and the published one names its JavaScript. */
function publishedManifest(folder) {
  const { scripts: _scripts, devDependencies: _tools, ...source } = readManifest(folder);
  const entries = new Set();
  const compiled = (value) => {
    if (typeof value !== "string" || !SOURCE_PATH.test(value)) return value;
    entries.add(value);
    return value.replace(SOURCE_PATH, "./lib/$1.js");
  };
  const exported = Object.entries(typeof source.exports === "string" ? { ".": source.exports } : (source.exports ?? {}))
    .filter(([, target]) => !String(target).startsWith("./test/"))
    .map(([subpath, target]) => [
      subpath,
      SOURCE_PATH.test(target) ? { types: target.replace(SOURCE_PATH, "./lib/$1.d.ts"), default: target } : target,
    ]);
  // Exact versions, since the name of the build in cache keys stands for them.
  const dependencies = Object.keys(source.dependencies ?? {})
    .filter((name) => name !== BUILT_IN)
    .map((name) => [name, readManifest(installedFolder(name, folder)).version]);
  const manifest = {
    engines: readManifest(TOP).engines,
    ...source,
    files: ["lib", ...(source.files ?? []).filter((name) => name !== "src")],
    exports: { ...Object.fromEntries(exported), "./package.json": "./package.json" },
    dependencies: Object.fromEntries(dependencies),
  };
  return { manifest: JSON.parse(JSON.stringify(manifest), (_, value) => compiled(value)), entries: [...entries] };
}
