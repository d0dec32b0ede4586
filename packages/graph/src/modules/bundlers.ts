import { groupBy } from "../group.ts";
import { type Alias, BUNDLER_SETTINGS, bundlerAliases } from "../link/bundler-aliases.ts";
import { ancestorsOf, folderOf, joinPath } from "../link/paths.ts";
import type { Program } from "../link/program.ts";

function applied([prefix, path]: Alias, specifier: string): string[] {
  // webpack's `name$` is for the name alone.
  if (specifier === prefix || `${specifier}$` === prefix) return [path];
  const start = prefix.replace(/\/?\*?$/, "/");
  return specifier.startsWith(start) ? [`${path.replace(/\*$/, "")}/${specifier.slice(start.length)}`] : [];
}

/** Gives the paths that the nearest settings with a fitting alias make of a specifier. */
export function bundlerPaths(program: Program): (folder: string, specifier: string) => string[] {
  const { paths } = program.graph;
  const files = groupBy(
    [...paths.keys()].filter((file) => BUNDLER_SETTINGS.test(paths[file]!)),
    (file) => folderOf(paths[file]!),
  );
  const tables = new Map<string, Alias[]>();
  function aliasesIn(folder: string): Alias[] {
    if (!tables.has(folder))
      tables.set(
        folder,
        files.get(folder)!.flatMap((file) => bundlerAliases(paths[file]!, program.unit(file).facts)),
      );
    return tables.get(folder)!;
  }
  return (folder, specifier) => {
    for (const outer of files.size > 0 ? ancestorsOf(folder).filter((one) => files.has(one)) : []) {
      const targets = aliasesIn(outer).flatMap((alias) => applied(alias, specifier));
      if (targets.length > 0) return targets.map((target) => joinPath(outer, target));
    }
    return [];
  };
}
