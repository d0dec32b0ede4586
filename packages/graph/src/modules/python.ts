import { ancestorsOf, baseOf, folderOf, joinPath, nearest } from "../link/paths.ts";
import type { Program } from "../link/program.ts";
import type { ModuleResolver } from "../link/resolver.ts";
import { Key } from "../link/trace.ts";
import type { Unit } from "../link/unit.ts";
import { external, type Module, packageModule, UNRESOLVED, type Value } from "../link/values.ts";

/** A module's `key` is its path without an extension, which is the folder of its submodules. */
export function pythonResolver(program: Program): ModuleResolver {
  const { graph } = program;
  const projectRoots = program
    .manifests("pyproject.toml")
    .flatMap(({ folder, manifest }) => [...manifest.sourceRoots, "src", ""].map((root) => joinPath(folder, root)));
  const packagesByName = new Map<string, string[]>();
  for (const [file, path] of graph.paths.entries()) {
    const folder = folderOf(path);
    if (baseOf(path) !== "__init__.py" || !["production", "generated"].includes(graph.role(file))) continue;
    if (!packagesByName.get(baseOf(folder))?.push(folder)) packagesByName.set(baseOf(folder), [folder]);
  }

  const isPackage = (folder: string): boolean => program.exists(joinPath(folder, "__init__.py"));

  function moduleAt(path: string): Module | undefined {
    const unit = program.firstUnit([
      joinPath(path, "__init__.py"),
      `${path}.py`,
      joinPath(path, "__init__.pyi"),
      `${path}.pyi`,
    ]);
    const isNamespace = !unit && program.filesIn(path, true).some((file) => graph.language(file) === "python");
    return unit || isNamespace ? packageModule("python", path, unit) : undefined;
  }

  /** The folders that `sys.path` would plausibly hold for this file, nearest first. */
  function rootsFor(unit: Unit, top: string): string[] {
    const around = ancestorsOf(folderOf(unit.path)).filter((folder) => folder === "" || !isPackage(folder));
    program.trace.add(Key.existence(top));
    const installed = nearest(
      unit.path,
      (packagesByName.get(top) ?? []).map(folderOf).filter((folder) => !isPackage(folder)),
      (folder) => folder,
    );
    return [
      ...new Set([
        ...around,
        ...around.map((folder) => joinPath(folder, "src")),
        ...projectRoots,
        ...(installed === undefined ? [] : [installed]),
      ]),
    ];
  }

  function resolve(unit: Unit, specifier: string): Value {
    const dots = /^\.*/.exec(specifier)![0].length;
    const segments = specifier.slice(dots).split(".");
    if (dots > 0) return moduleAt(joinPath(folderOf(unit.path), "../".repeat(dots - 1), ...segments)) ?? UNRESOLVED;
    const roots = rootsFor(unit, segments[0]!);
    const modules = roots.flatMap((root) => moduleAt(joinPath(root, ...segments)) ?? []);
    // A folder with no `__init__.py` yields to any real package and to the standard library, and to another library
    // unless it is beside the importer.
    const isNear = ({ key }: Module): boolean =>
      segments.length > 1 ||
      unit.path.startsWith(`${key}/`) ||
      projectRoots.includes(folderOf(key!)) ||
      ancestorsOf(folderOf(unit.path)).includes(folderOf(key!));
    const startsInPackage = (): boolean => roots.some((root) => isPackage(joinPath(root, segments[0]!)));
    const isStandard = unit.library.modules?.includes(segments[0]!) && !startsInPackage();
    if (isStandard && (segments.length > 1 || !modules.some(({ unit: file }) => file))) return external(specifier);
    const module = modules.find(({ unit: file }) => file) ?? modules.find(isNear);
    if (module) return module;
    return segments.length > 1 && startsInPackage() ? UNRESOLVED : external(specifier);
  }

  return {
    resolve,
    placeOf: (unit) => folderOf(unit.path),
    child: ({ key }, name) => (key === undefined ? undefined : moduleAt(joinPath(key, name))),
  };
}
