import { folderOf, joinPath, nearest } from "../link/paths.ts";
import type { Program } from "../link/program.ts";
import type { Unit } from "../link/unit.ts";
import { fileModule, type Module } from "../link/values.ts";
import type { FileId } from "../store/ids.ts";

/** The file at a path from the importer's folder. */
export function fileBeside(program: Program, unit: Unit, path: string): Module | undefined {
  const found = program.firstUnit([joinPath(folderOf(unit.path), path)]);
  return found && fileModule(found);
}

/** The nearest other file whose path ends so, for search paths that only the build knows. */
export function fileBySuffix(program: Program, unit: Unit, suffix: string): Module | undefined {
  const paths = program.pathsEndingIn(joinPath(suffix)).filter((path) => path !== unit.path);
  const path = nearest(unit.path, paths, (candidate) => candidate);
  const found = path === undefined ? undefined : program.firstUnit([path]);
  return found && fileModule(found);
}

/** The other files of a unit's family that declare a key, and pass a test. */
export function filesDeclaring(
  program: Program,
  unit: Unit,
  key: string | undefined,
  test: (file: FileId) => boolean,
): Unit[] {
  const files = key === undefined ? [] : program.declaring(key, unit.family);
  return files.filter((file) => file !== unit.file && test(file)).map((file) => program.unit(file));
}
