// Running other programs from the set-up scripts.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { TOP } from "./checkout.mjs";

const require = createRequire(import.meta.url);
const IS_WINDOWS = process.platform === "win32";

const NO_TELEMETRY = {
  DO_NOT_TRACK: "1",
  NX_NO_CLOUD: "true",
  npm_config_update_notifier: "false",
  pnpm_config_update_notifier: "false",
};

/** npm passes these to a package's scripts. They describe that install, and would redirect ours. */
const OUTER_INSTALL =
  /^npm_config_(global|prefix|local_prefix|location|force|omit|include|only|production|dry_run|json|user_agent)$/i;

/** This process's environment for a tool, with `folders` first on PATH. */
export function environment(folders = [], extra = {}) {
  // Windows spells it Path, and a child would get only one of the two.
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_INSTALL.test(name) && name !== "Path");
  const PATH = [...folders, process.env.PATH].join(delimiter);
  return { ...Object.fromEntries(inherited), ...NO_TELEMETRY, PATH, ...extra };
}

export function isOnPath(program) {
  const names = IS_WINDOWS ? [`${program}.exe`, `${program}.cmd`] : [program];
  return (process.env.PATH ?? "")
    .split(delimiter)
    .some((folder) => names.some((name) => existsSync(join(folder, name))));
}

/** `spawnSync` for a command that npm installed. On Windows that is a `.cmd` file, which Node refuses to start. */
export const spawnCommand = (...args) => (IS_WINDOWS ? require("cross-spawn").sync : spawnSync)(...args);

/** Shows the program's output only if it fails. */
export function runQuietly(program, args, { spawn = spawnSync, ...options } = {}) {
  const settings = { cwd: TOP, env: environment(), encoding: "utf8", maxBuffer: Infinity, ...options };
  const { status, stdout, stderr, error } = spawn(program, args, settings);
  if (status !== 0) throw new Error(`${[program, ...args].join(" ")} failed:\n${error?.message ?? stdout + stderr}`);
  return stdout;
}

/** The same for a command that npm installed. It needs this checkout's dependencies. */
export const runCommand = (command, args, options) => runQuietly(command, args, { ...options, spawn: spawnCommand });

/** Stdout is kept for answers. */
export const say = (text) => void process.stderr.write(`${text}\n`);

/** Runs a script's body, and reports its failure without a stack trace. */
export async function script(body) {
  try {
    await body();
  } catch (error) {
    say(error.message);
    process.exit(2);
  }
}
