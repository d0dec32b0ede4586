import { baseOf, folderOf, isWithin, joinPath, nearest } from "../link/paths.ts";
import type { Program } from "../link/program.ts";
import type { ModuleResolver } from "../link/resolver.ts";
import type { Unit } from "../link/unit.ts";
import { external, just, packageModule, UNRESOLVED, type Value } from "../link/values.ts";
import type { FileId } from "../store/ids.ts";
import { filesDeclaring } from "./files.ts";

/** A package's key is its folder. Every module in the repository is visible, as `go.work` or `replace` would make it. */
export function goResolver(program: Program): ModuleResolver {
  const { graph } = program;
  const modules = program
    .manifests("go.mod")
    .flatMap(({ folder, manifest }) => [
      { path: manifest.module, folder },
      ...Object.entries(manifest.replaces).map(([path, target]) => ({ path, folder: joinPath(folder, target) })),
    ]);
  const goFilesIn = (folder: string): number[] =>
    program.filesIn(folder).filter((file) => graph.language(file) === "go");

  const packageOf = (file: FileId): string =>
    folderOf(graph.paths[file]!) +
    (graph.paths[file]!.endsWith("_test.go") && graph.namespace(file).endsWith("_test") ? " test" : "");

  function resolve(unit: Unit, specifier: string): Value {
    const holders = modules.filter(({ path }) => path !== "" && isWithin(path, specifier));
    const longest = Math.max(...holders.map(({ path }) => path.length));
    const module = nearest(
      unit.path,
      holders.filter(({ path }) => path.length === longest),
      ({ folder }) => folder,
    );
    if (!module) return external(specifier);
    const folder = joinPath(module.folder, specifier.slice(module.path.length));
    return goFilesIn(folder).length > 0 ? packageModule("go", folder) : UNRESOLVED;
  }

  return {
    resolve,
    placeOf: (unit) => folderOf(unit.path),
    packageOf,
    folderOfPackage: (key) => key.replace(/ test$/, ""),
    twinsOf: (unit, key) => filesDeclaring(program, unit, key, (file) => packageOf(file) === packageOf(unit.file)),
    // A package's name need not be the one that its path suggests.
    ambient(unit, name) {
      for (const { specifier } of unit.facts.imports) {
        const module = program.names.module(unit, specifier);
        const [file] = module.is === "module" && !unit.library.types[name] ? goFilesIn(module.key!) : [];
        if ((file === undefined ? baseOf(specifier) : graph.namespace(file).replace(/_test$/, "")) === name)
          return just(module);
      }
      return undefined;
    },
  };
}
