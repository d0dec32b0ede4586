// The bundled command, on the Node that the machine came with.
import { spawn, spawnSync } from "node:child_process";
import { join } from "node:path";
import { type Folder, tempFolder } from "@fovea/workspace/testing";

export const TOP = join(import.meta.dirname, "../../..");
export const COMMAND = [process.env.FOVEA_TEST_NODE ?? process.execPath, join(TOP, "dist/fovea.cjs")] as const;

export const chain = (length: number) =>
  Object.fromEntries(
    Array.from({ length }, (_, n) => [
      `src/s${n}.ts`,
      `import { step${n + 1} } from "./s${n + 1}"\nexport function step${n}() { step${n + 1}() }\n`,
    ]),
  );

/** Runs the command in a folder, with a cache and a temporary folder that last as long as the test. */
export function shell(overrides: Record<string, string> = {}) {
  const own = tempFolder();
  const env = {
    PATH: process.env.PATH,
    HOME: own.path,
    TMPDIR: own.path,
    FOVEA_CACHE_DIR: own.at("cache"),
    ...overrides,
  };
  const run = ({ path: cwd }: Pick<Folder, "path">, ...args: string[]) => {
    const { status, stdout, stderr } = spawnSync(COMMAND[0], [COMMAND[1], ...args], { cwd, env, encoding: "utf8" });
    return { status, stdout, stderr };
  };
  const start = ({ path: cwd }: Folder, ...args: string[]) => spawn(COMMAND[0], [COMMAND[1], ...args], { cwd, env });
  return { own, env, run, start };
}
