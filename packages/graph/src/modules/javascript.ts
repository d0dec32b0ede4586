import type { PackageJson } from "@fovea/model";
import { roleOfPath } from "@fovea/rules";
import { exports as exportedPaths, imports as importedPaths } from "resolve.exports";
import { groupBy } from "../group.ts";
import { ancestorsOf, folderOf, isWithin, joinPath, nearest } from "../link/paths.ts";
import type { Program } from "../link/program.ts";
import type { ModuleResolver } from "../link/resolver.ts";
import type { Unit } from "../link/unit.ts";
import { external, fileModule, UNRESOLVED, type Value } from "../link/values.ts";
import { autoImports } from "./nuxt.ts";
import { platformEndings } from "./react-native.ts";
import { packageNameOf, Tsconfigs } from "./tsconfig.ts";

const EXTENSIONS = [".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".d.ts", ".vue", ".svelte"];
const COMPILED = /(?:\.d)?\.[cm]?[jt]sx?$/;
/** Folders that a build writes, which a package's manifest names although only their source is in the repository. */
const BUILD_FOLDERS = /^(?:dist|lib|build|out|esm|cjs|es|types|typings|dev|prod|module|src)$/;
const ASSET = /\.(?:css|s[ac]ss|less|svg|png|jpe?g|gif|webp|avif|ico|woff2?|ttf|wasm|mp[34]|txt|html|mdx?|node)$|\?/;
/** By convention these stand for a project's own source, when only a bundler's settings say so. */
const CONVENTIONS: readonly (readonly [prefix: string, folder: string])[] = [
  ["$lib", "src/lib"],
  ["@/", "src/"],
  ["~/", "src/"],
  ["@/", ""],
  ["~/", ""],
];

interface Package {
  readonly folder: string;
  readonly manifest: PackageJson;
}

export function javascriptResolver(program: Program): ModuleResolver {
  const packages = program.manifests("package.json");
  const byFolder = new Map(packages.map((entry) => [entry.folder, entry]));
  const byName = groupBy(packages, ({ manifest }) => manifest.name);
  const fixtures = new Set(
    [...byFolder.keys()].filter((folder) => ["test", "fixture"].includes(roleOfPath(`${folder}/index.js`))),
  );
  const packageNamed = (name: string, from: string): Package | undefined =>
    nearest(
      from,
      // A fixture may take the name of a real dependency.
      (byName.get(name) ?? []).filter(({ folder }) => !fixtures.has(folder) || isWithin(folderOf(folder), from)),
      ({ folder }) => folder,
    );
  const tsconfigs = new Tsconfigs(program, (name, from) => packageNamed(name, from)?.folder);

  const { extensions: endings, ...twins } = platformEndings(program);
  const extensions = [...EXTENSIONS, ...endings];

  function* candidates(path: string): Generator<string> {
    const stem = path.replace(COMPILED, "");
    // `./a.js` means `a.ts` where that exists.
    if (stem !== path) yield* [".ts", ".tsx", ".mts", ".cts"].map((extension) => stem + extension);
    yield path;
    for (const extension of extensions) yield stem + extension;
    for (const extension of extensions) yield `${path && `${path}/`}index${extension}`;
  }
  const remembered = program.trace.memo<Unit | undefined>(undefined);
  const fileAt = (path: string): Unit | undefined => remembered(path, () => program.firstUnit(candidates(path)));

  /** The source of a path in a package, which may never have been built. */
  function sourceOf({ folder }: Package, target: string): Unit | undefined {
    const segments = joinPath(target).split("/");
    const { outDir, rootDir } = tsconfigs.outputOf(folder);
    const path = joinPath(folder, target);
    const paths =
      outDir !== undefined && isWithin(outDir, path)
        ? [joinPath(rootDir ?? joinPath(folder, "src"), path.slice(outDir.length))]
        : [];
    for (let count = 1; count < segments.length && BUILD_FOLDERS.test(segments[count - 1]!); count++)
      paths.push(joinPath(folder, "src", ...segments.slice(count)), joinPath(folder, ...segments.slice(count)));
    const isSource = !/^(?:dist|build|out)\//.test(segments.join("/")) && !path.endsWith(".d.ts");
    return firstOf(isSource ? [path, ...paths] : [...paths, path], fileAt);
  }

  function inPackage(entry: Package, subpath: string): Unit | undefined {
    const { manifest, folder } = entry;
    const targets = [...mapped(exportedPaths, manifest, `.${subpath}`), ...(subpath === "" ? manifest.mains : [])];
    return (
      firstOf(targets, (target) => sourceOf(entry, target)) ??
      fileAt(joinPath(folder, "src", subpath)) ??
      fileAt(joinPath(folder, subpath))
    );
  }

  function resolve(unit: Unit, specifier: string): Value {
    const folder = folderOf(unit.path);
    const found = (target: Unit | undefined, otherwise: Value): Value =>
      !target ? otherwise : target.pack ? fileModule(target) : external(specifier);
    if (ASSET.test(specifier) || /^\w+:/.test(specifier)) return external(specifier.replace(/^(?:node|npm|jsr):/, ""));
    if (/^\.\.?(?:\/|$)/.test(specifier)) {
      const path = joinPath(folder, specifier);
      const entry = byFolder.get(path);
      return found(fileAt(path) ?? (entry && inPackage(entry, "")) ?? builtFrom(path), UNRESOLVED);
    }
    const aliased = firstOf(tsconfigs.aliases(folder, specifier), (paths) =>
      remembered(paths, () => firstOf(paths, fileAt)),
    );
    if (aliased) return found(aliased, UNRESOLVED);

    const own = packageAround(folder);
    if (specifier.startsWith("#") && own)
      return found(
        firstOf(mapped(importedPaths, own.manifest, specifier), (target) => sourceOf(own, target)),
        UNRESOLVED,
      );
    const name = packageNameOf(specifier);
    const entry = packageNamed(name, unit.path);
    if (entry)
      return found(
        remembered(`${entry.folder}\0${specifier}`, () => inPackage(entry, specifier.slice(name.length))),
        UNRESOLVED,
      );

    const root = own?.folder ?? "";
    const conventional = CONVENTIONS.filter(([prefix]) => specifier.startsWith(prefix));
    if (conventional.length > 0)
      return found(
        firstOf(conventional, ([prefix, target]) => fileAt(joinPath(root, target + specifier.slice(prefix.length)))),
        UNRESOLVED,
      );
    // It may be a bundler's alias for a file of the project, or a library that happens to share its name.
    const isDoubtful =
      specifier.includes("/") &&
      !own?.manifest.dependencies.includes(name) &&
      fileAt(joinPath(root, "src", specifier.replace(/^[@~]/, "")));
    return isDoubtful ? UNRESOLVED : external(specifier);
  }

  const packageAround = (folder: string): Package | undefined =>
    firstOf(ancestorsOf(folder), (outer) => byFolder.get(outer));
  /** `../dist/index.js`, imported by a package's own tests or scripts. */
  function builtFrom(path: string): Unit | undefined {
    const entry = packageAround(folderOf(path));
    return entry && sourceOf(entry, path.slice(entry.folder.length));
  }

  /** A client that is generated into the project is seldom committed, and is the same as the installed one. */
  function resolveGenerated(unit: Unit, specifier: string): Value {
    const module = resolve(unit, specifier);
    const isMissing = module === UNRESOLVED && unit.client?.outputs.test(specifier);
    return isMissing ? external(unit.client!.module) : module;
  }

  return { resolve: resolveGenerated, placeOf: (unit) => folderOf(unit.path), ...autoImports(program), ...twins };
}

function firstOf<Item, Result>(items: Iterable<Item>, attempt: (item: Item) => Result | undefined): Result | undefined {
  for (const item of items) {
    const result = attempt(item);
    if (result !== undefined) return result;
  }
  return undefined;
}

/** What a manifest's `exports` or `imports` gives for an entry, under each kind of condition. */
function mapped(lookUp: typeof importedPaths | typeof exportedPaths, manifest: PackageJson, entry: string): string[] {
  return [["source", "development"], ["import", "node"], ["require"], ["types"], ["browser", "import"]].flatMap(
    (conditions) => {
      try {
        return lookUp({ name: "", ...manifest }, entry, { unsafe: true, conditions }) ?? [];
      } catch {
        // The library throws for an entry that is not listed, and for a malformed map.
        return [];
      }
    },
  );
}
