import { camelCase, NUXT } from "@fovea/rules";
import { ancestorsOf, folderOf, isWithin, joinPath, stemOf } from "../link/paths.ts";
import type { Program } from "../link/program.ts";
import type { ModuleResolver } from "../link/resolver.ts";
import { componentOf } from "../link/templates/components.ts";
import { Key } from "../link/trace.ts";
import type { Unit } from "../link/unit.ts";
import { fileModule, type Found, leadsTo, type Meaning } from "../link/values.ts";
import type { FileId } from "../store/ids.ts";

/** The names that need no import in a Nuxt project. */
export function autoImports(program: Program): Pick<ModuleResolver, "ambient"> {
  const packages = program
    .manifests("package.json")
    .filter(({ manifest }) => manifest.dependencies.includes(NUXT.dependency));
  if (packages.length === 0) return {};
  const roots = program.trace.memo<string | undefined>(undefined);
  const listings = program.trace.memo<ReadonlyMap<string, FileId>>(new Map());
  const rootOf = (folder: string): string | undefined =>
    roots(folder, () =>
      ancestorsOf(folder).find((outer) => NUXT.configs.some((name) => program.exists(joinPath(outer, name)))),
    );

  const componentsIn = (folder: string): ReadonlyMap<string, FileId> =>
    listings(folder, () => {
      const files = program.filesIn(folder, true).filter((file) => program.familyOf(file) === "javascript");
      return new Map(
        files.map((file) => [NUXT.componentName(program.graph.paths[file]!.slice(folder.length + 1)), file]),
      );
    });

  function component(root: string, name: string): Found | undefined {
    for (const source of NUXT.sources) {
      const byName = componentsIn(joinPath(root, source, NUXT.components));
      const file = byName.get(name) ?? byName.get(name.replace(NUXT.lazyPrefix, ""));
      if (file === undefined) continue;
      program.trace.add(Key.content(program.unit(file).pathHash));
      const ref = componentOf(program.unit(file));
      if (ref) return leadsTo([ref], "rule");
    }
    return undefined;
  }

  function exported(folders: readonly string[], name: string, meaning: Meaning): Found | undefined {
    for (const file of folders.flatMap((folder) => program.filesIn(folder))) {
      if (program.familyOf(file) !== "javascript" || program.graph.role(file) === "test") continue;
      const module = fileModule(program.unit(file));
      const names = camelCase(stemOf(module.unit!.path)) === name ? [name, "default"] : [name];
      for (const one of names) {
        const found = program.names.member(module, one, meaning);
        if (found.refs.length > 0 || found.deferred) return found;
      }
    }
    return undefined;
  }

  return {
    ambient(unit: Unit, name: string, meaning: Meaning) {
      const root = unit.isBuiltIn(name) ? undefined : rootOf(folderOf(unit.path));
      if (root === undefined) return undefined;
      const isServer = isWithin(joinPath(root, NUXT.server), unit.path);
      const own = isServer
        ? NUXT.forServer
        : NUXT.sources.flatMap((source) => NUXT.forApp.map((folder) => joinPath(source, folder)));
      const folders = [...own, ...NUXT.forBoth].map((folder) => joinPath(root, folder));
      const isTag = unit.template?.isComponent && meaning !== "type" && /^[A-Z]/.test(name);
      return exported(folders, name, meaning) ?? (isTag ? component(root, name) : undefined);
    },
  };
}
