// Installs the workspace on a machine that has only Node and npm.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hashOf, packageFolders, readManifest, readStamp, TOP } from "./checkout.mjs";
import { environment, runQuietly, say } from "./programs.mjs";

/** Programs that are fetched for this checkout alone. */
export const TOOLCHAIN = join(TOP, ".toolchain");

const MODULES = join(TOP, "node_modules");
const STAMP = join(MODULES, ".fovea-installed");

/** Gives the folder that holds the pinned pnpm, which is fetched the first time. */
export function ensurePnpm() {
  const { packageManager } = readManifest(TOP);
  const prefix = join(TOOLCHAIN, packageManager);
  if (!existsSync(join(prefix, "package-lock.json"))) {
    mkdirSync(prefix, { recursive: true });
    // On Windows only a shell can start npm, and no library is installed yet. So the line holds nothing to quote.
    const line = `npm install --prefix . --package-lock --ignore-scripts --prefer-offline --no-audit ${packageManager}`;
    runQuietly(line, [], { cwd: prefix, shell: true });
  }
  return join(prefix, "node_modules/.bin");
}

/** Installs what bundling needs, or with `development` the test and lint tools too, unless that is already done. */
export function ensureInstalled({ development }) {
  const manifests = [TOP, join(TOP, "tools"), ...packageFolders()].map((folder) => join(folder, "package.json"));
  const inputs = hashOf([join(TOP, "pnpm-lock.yaml"), join(TOP, "pnpm-workspace.yaml"), ...manifests]);
  // The smaller install would take a developer's tools away.
  const everything = development || (isInstalledByPnpm() && existsSync(join(MODULES, "vitest")));
  const stamp = `${inputs} ${everything ? "development" : "production"}`;
  if (readStamp(STAMP) === stamp) return;

  say("Installing dependencies...");
  if (!isInstalledByPnpm()) rmSync(MODULES, { recursive: true, force: true });
  const args = [
    "install",
    "--frozen-lockfile",
    "--config.confirm-modules-purge=false",
    ...(everything ? [] : ["--prod"]),
  ];
  // Its `bin` is a script with no shebang, which neither macOS nor Windows can start.
  const bin = ensurePnpm();
  const env = environment([bin], { NODE_ENV: "development" });
  runQuietly(process.execPath, [join(bin, "../pnpm/bin/pnpm.mjs"), ...args], { env });
  writeFileSync(STAMP, stamp);
}

export const isInstalledByPnpm = () =>
  existsSync(join(MODULES, ".modules.yaml")) && !existsSync(join(MODULES, ".package-lock.json"));
