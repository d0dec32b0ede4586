import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";

/** The top of the repository around a folder, unless that is the home folder or `/`. Asking git would cost a process. */
export function repositoryOf(folder: string): string | undefined {
  if (!existsSync(folder)) return undefined;
  for (let top = realpathSync.native(folder); dirname(top) !== top; top = dirname(top))
    if (existsSync(join(top, ".git"))) return isHome(top) ? undefined : top;
  return undefined;
}

const isHome = (folder: string): boolean => existsSync(homedir()) && folder === realpathSync.native(homedir());
