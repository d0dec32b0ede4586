import { basename, delimiter, isAbsolute, join, resolve } from "node:path";
import { sync as isExecutable } from "isexe";
import type { Environment } from "../limits.ts";

/** Where Node itself looks when there is no PATH. */
const DEFAULT_PATH = "/usr/bin:/bin";

/** On Windows, a `.cmd` or `.bat` file would need a shell. */
const withExtension = (path: string): string =>
  process.platform === "win32" && !path.toLowerCase().endsWith(".exe") ? `${path}.exe` : path;

/**
 * The absolute path of a program. A bare name is looked for only in the absolute folders of PATH. A relative one would
 * run a program from the repository being mapped, and so would the working directory, which Windows tries first, as do
 * the `which` and `cross-spawn` libraries there.
 */
export function findProgram(name: string, env: Environment): string | undefined {
  const folders = (env.PATH ?? env.Path ?? DEFAULT_PATH).split(delimiter).filter(isAbsolute);
  const candidates = basename(name) === name ? folders.map((folder) => join(folder, name)) : [resolve(name)];
  return candidates.map(withExtension).find((path) => isExecutable(path, { ignoreErrors: true }));
}
