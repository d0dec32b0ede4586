// Languages that import a file by its path, along a search path that only their tools know.
import { ancestorsOf, baseOf, folderOf, joinPath, nearest } from "../link/paths.ts";
import type { Program } from "../link/program.ts";
import type { ModuleResolver } from "../link/resolver.ts";
import type { Unit } from "../link/unit.ts";
import { external, fileModule, UNRESOLVED } from "../link/values.ts";
import { fileBeside, fileBySuffix } from "./files.ts";

/** How the pack marks the library that a file is a `part of`. */
const PART_OF = "part-of:";

export function dartResolver(program: Program): ModuleResolver {
  const { graph } = program;
  function inPackage(unit: Unit, name: string, path: string): Unit | undefined {
    const manifests = program
      .pathsEndingIn("pubspec.yaml")
      .filter((one) => graph.namespace(graph.fileAt(one)) === name);
    const manifest = nearest(unit.path, manifests, folderOf);
    return manifest === undefined ? undefined : program.firstUnit([joinPath(folderOf(manifest), "lib", path)]);
  }
  return {
    resolve(unit, specifier) {
      const [, name, path] = /^package:([^/]+)\/(.+)/.exec(specifier) ?? [];
      if (path === undefined)
        return specifier.startsWith("dart:")
          ? external(specifier)
          : (fileBeside(program, unit, specifier.replace(PART_OF, "")) ?? UNRESOLVED);
      const found = inPackage(unit, name!, path);
      return found ? fileModule(found) : external(baseOf(specifier));
    },
    // A part has the imports of its library.
    ambient(unit, name, meaning) {
      const isPart = (file: Unit) => file.facts.imports.find(({ specifier }) => specifier.startsWith(PART_OF));
      const entry = isPart(unit);
      const library = entry && program.names.module(unit, entry.specifier);
      return library?.is === "module" && !isPart(library.unit!)
        ? program.names.free(library.unit!, name, meaning)
        : undefined;
    },
    privateImports: true,
  };
}

/** `require "a.b"` is `a/b.lua` or `a/b/init.lua`, and what is not `local` is global. */
export const luaResolver = (program: Program): ModuleResolver => ({
  resolve(unit, specifier) {
    const path = specifier.replaceAll(".", "/");
    // A lone name is too often a library's to be looked for in every folder.
    const roots = ancestorsOf(folderOf(unit.path))
      .reverse()
      .flatMap((folder) => ["lua", "src", "lib", ""].map((root) => joinPath(folder, root)));
    const files = [`${path}.lua`, `${path}/init.lua`];
    const found = program.firstUnit(
      roots.flatMap((root) => files.map((file) => joinPath(root, file))).filter((file) => file !== unit.path),
    );
    if (found) return fileModule(found);
    const [anywhere] = path.includes("/") ? files.flatMap((file) => fileBySuffix(program, unit, file) ?? []) : [];
    return anywhere ?? external(specifier);
  },
  namespacesAround: () => [""],
});

/** A sourced path usually starts with a variable or a command, of which only what follows is known. */
export const shellResolver = (program: Program): ModuleResolver => ({
  resolve(unit, specifier) {
    const segments = specifier.replace(/["']/g, "").split("/");
    const path = segments.slice(segments.findLastIndex((segment) => /[$)}`]/.test(segment)) + 1).join("/");
    if (path === "" || /^[/~]/.test(path)) return external(specifier);
    return (
      fileBeside(program, unit, path) ??
      fileBySuffix(program, unit, path.replace(/^(\.\.?\/)+/, "")) ??
      external(specifier)
    );
  },
});
