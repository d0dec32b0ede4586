import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { BadRequest } from "@fovea/engine";
import which from "which";
import { repositoryOf } from "../hook/repository.ts";
import type { Place, Wiring } from "./wiring.ts";

const onPath = (program: string): string | null => which.sync(program, { nothrow: true });

/** Where this process would set fovea up. */
export function placeHere(isForProject: boolean): Place {
  const project = isForProject ? repositoryOf(process.cwd()) : undefined;
  if (isForProject && !project)
    throw new BadRequest({ message: "--project needs a git repository around this folder" });
  return { home: homedir(), env: process.env, project, fovea: commandOf(isForProject) };
}

/**
 * The bare name outlives upgrades of Node and suits a file that a team shares. It will not do where it is another
 * program, where only a package manager's script has it on PATH, or on Windows, where it is a batch file.
 */
function commandOf(isForProject: boolean): string[] {
  const [script, found] = [realpathSync(process.argv[1]!), onPath("fovea")];
  const lasts = found !== null && !/[\\/]node_modules[\\/]\.bin[\\/]/.test(found);
  return lasts && (isForProject || realpathSync(found) === script) ? ["fovea"] : [process.execPath, script];
}

export const isInstalled = (wiring: Wiring, place: Place): boolean =>
  wiring.programs.some(onPath) ||
  [place, { ...place, project: undefined }].some((where) => existsSync(wiring.folderOf(where)));
