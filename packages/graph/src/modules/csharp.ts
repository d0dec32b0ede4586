import { joinNames, pathOf, prefixesOf } from "../link/namespaces.ts";
import { ancestorsOf, folderOf, joinPath } from "../link/paths.ts";
import type { Program } from "../link/program.ts";
import type { ModuleResolver } from "../link/resolver.ts";
import { Key } from "../link/trace.ts";
import type { Unit } from "../link/unit.ts";
import { packageModule } from "../link/values.ts";

const PROJECT_FILE = /(?:\.csproj|(?:^|\/)Directory\.Build\.(?:props|targets))$/;

/** A file sees its namespace, those around it, and what it or its project imports with `using`. */
export function csharpResolver(program: Program): ModuleResolver {
  const globalUsings = program.trace.memo<readonly string[]>([]);
  const usingsIn = (folder: string): readonly string[] =>
    globalUsings(folder, () => {
      program.trace.add(Key.name("*"));
      const files = [folder, joinPath(folder, "Properties")].flatMap((place) => program.filesIn(place));
      return files
        .filter((file) => program.familyOf(file) === "csharp" || PROJECT_FILE.test(program.graph.paths[file]!))
        .flatMap((file) => {
          const manifest = program.graph.manifest(file);
          if (manifest?.kind === "msbuild") return manifest.usings;
          const { facts, expressions } = program.unit(file);
          return facts.exports.map(({ value }) => facts.imports[expressions.first(value)]!.specifier);
        });
    });
  const namespacesUsed = (unit: Unit): string[] => [
    ...unit.facts.imports.flatMap(({ name, specifier, within, isRelative }) => {
      if (name !== "*") return [];
      const around = isRelative ? prefixesOf(pathOf(unit, within)) : [""];
      return around.map((path) => joinNames(path, specifier));
    }),
    ...ancestorsOf(folderOf(unit.path)).flatMap(usingsIn),
  ];
  return {
    resolve: (unit, specifier) => packageModule(unit.family, specifier),
    placeOf: () => "",
    privateImports: true,
    namespacesAround(unit, owner) {
      while (owner >= 0 && unit.symbols[owner]!.kind !== "module") owner = unit.symbols[owner]!.parent;
      return prefixesOf(pathOf(unit, owner));
    },
    namespacesUsed,
    ambient: (unit, name, meaning) => program.namespaces.find(unit, namespacesUsed(unit), name, meaning),
  };
}
