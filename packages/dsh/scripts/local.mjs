// `install:local` and `uninstall:local`: link this checkout into a DSH profile, or put back what was there before.
import { existsSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ensureBundled } from "../../../tools/lib/build.mjs";
import { readManifest } from "../../../tools/lib/checkout.mjs";
import { ensureInstalled, ensurePnpm } from "../../../tools/lib/install.mjs";
import { environment, isOnPath, runCommand, say, script } from "../../../tools/lib/programs.mjs";

const PACKAGE = realpathSync(join(import.meta.dirname, ".."));
const { name: NAME } = readManifest(PACKAGE);
const ROW = /^\s*- id: dsh-fovea$/m;
/** In the profile's folder. It holds the dependency that the link took the place of. */
const RECORD = "fovea-local-install.json";

await script(async () => {
  // pnpm passes on the `--` that npm needs.
  const [action, ...args] = process.argv.slice(2).filter((word) => word !== "--");
  const options = { profile: { type: "string", default: "web" }, "skip-build": { type: "boolean" } };
  const { values } = parseArgs({ args, options });
  const profile = profileNamed(values.profile);
  say(action === "install" ? await install(profile, values["skip-build"]) : uninstall(profile));
});

async function install(profile, skipBuild) {
  if (!skipBuild) {
    ensureInstalled({ development: true });
    await ensureBundled();
  }
  if (!existsSync(join(PACKAGE, "dist/index.js"))) throw new Error("The plugin is not built: leave out --skip-build.");
  const before = profile.dependency();
  // A link that this script made, here or in another checkout, is not what the profile had.
  const record = profile.record();
  const previous = record && record.link === before ? record.previous : before;
  try {
    profile.plugin("add", `link:${PACKAGE}`);
    if (!profile.hasRow()) throw new Error("DSH added the package, but its configuration has no row dsh-fovea.");
  } catch (error) {
    if (profile.dependency() !== before) restore(profile, before);
    throw error;
  }
  const link = profile.dependency();
  writeFileSync(profile.recordPath, JSON.stringify({ link, previous: previous === link ? undefined : previous }));
  return `Linked ${PACKAGE} into the profile ${profile.name}. Restart DSH to load it.`;
}

function uninstall(profile) {
  const current = profile.dependency();
  if (current === undefined) return `${NAME} is not in the profile ${profile.name}.`;
  if (!profile.isOurs(current))
    throw new Error(`The profile ${profile.name} has ${NAME} from ${current}, not this checkout. Nothing was changed.`);
  const record = profile.record();
  const previous = record?.link === current ? record.previous : undefined;
  try {
    restore(profile, previous);
  } catch (error) {
    restore(profile, current);
    throw new Error(`The link stays. To drop it anyway, delete ${profile.recordPath} first.\n${error.message}`);
  }
  rmSync(profile.recordPath, { force: true });
  if (profile.hasRow() !== (previous !== undefined))
    throw new Error(`The link is gone, but the row dsh-fovea is ${previous ? "missing" : "still there"}.`);
  return `${previous ? `Restored ${previous} in` : `Removed ${NAME} from`} the profile ${profile.name}. Restart DSH.`;
}

function restore(profile, dependency) {
  if (dependency === undefined) return profile.plugin("remove", NAME);
  // `add` would rewrite a range, and count a relative path from another folder.
  const manifest = readManifest(profile.folder);
  manifest.dependencies = { ...manifest.dependencies, [NAME]: dependency };
  writeFileSync(join(profile.folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  return profile.plugin("install", "--no-frozen-lockfile");
}

function profileNamed(name) {
  if (!/^\w[\w.-]*$/.test(name)) throw new Error(`${JSON.stringify(name)} is not the name of a profile.`);
  if (!isOnPath("dsh")) throw new Error("dsh is not on PATH. Install DeepSeek Harness first.");
  const given = process.env.DSH_HOME?.trim() || "~/.dsh";
  const home = resolve(process.env.INIT_CWD ?? ".", given.replace(/^~(?=$|[\\/])/, homedir));
  const folder = join(home, "profiles", name);
  const recordPath = join(folder, RECORD);
  const env = environment(isOnPath("pnpm") ? [] : [ensurePnpm()], { DSH_HOME: home });
  const dsh = (...args) => runCommand("dsh", args, { env });
  return {
    name,
    folder,
    recordPath,
    plugin: (...args) => dsh("plugin", "--profile", name, ...args),
    hasRow: () => ROW.test(dsh("--profile", name, "--dump-config")),
    dependency: () =>
      existsSync(join(folder, "package.json")) ? readManifest(folder).dependencies?.[NAME] : undefined,
    record: () => (existsSync(recordPath) ? JSON.parse(readFileSync(recordPath, "utf8")) : undefined),
    isOurs(dependency) {
      const target = dependency.startsWith("link:") && resolve(folder, dependency.slice("link:".length));
      return target && existsSync(target) && realpathSync(target) === PACKAGE;
    },
  };
}
