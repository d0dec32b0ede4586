import type { PackageJson } from "@fovea/model";
import { roleOfPath } from "@fovea/rules";
import { exports as exportedPaths, imports as importedPaths } from "resolve.exports";
import { groupBy } from "../group.ts";
import { ancestorsOf, folderOf, isWithin, joinPath, nearest } from "../link/paths.ts";
import type { Program } from "../link/program.ts";
import type { ModuleResolver } from "../link/resolver.ts";
import type { Unit } from "../link/unit.ts";
import { external, fileModule, UNRESOLVED, type Value } from "../link/values.ts";
import { bundlerPaths } from "./bundlers.ts";
import { autoImports } from "./nuxt.ts";
import { platformEndings } from "./react-native.ts";
import { packageNameOf, Tsconfigs } from "./tsconfig.ts";

const EXTENSIONS = [".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".d.ts", ".vue", ".svelte"];
const COMPILED = /(?:\.d)?\.[cm]?[jt]sx?$/;
/** The sources of a file that is imported under the name it is compiled to. */
const SOURCES: Readonly<Record<string, readonly string[]>> = {
  ".js": [".ts", ".tsx"],
  ".jsx": [".tsx", ".ts"],
  ".mjs": [".mts"],
  ".cjs": [".cts"],
  ".d.ts": [".ts", ".tsx"],
  ".d.mts": [".mts"],
  ".d.cts": [".cts"],
};
/** Folders that a build writes, which a package's manifest names although only their source is in the repository. */
const BUILD_FOLDERS = /^(?:dist|lib|build|out|esm|cjs|es|types|typings|dev|prod|module|src)$/;
const ASSET = /\.(?:css|s[ac]ss|less|svg|png|jpe?g|gif|webp|avif|ico|woff2?|ttf|wasm|mp[34]|txt|html|mdx?|node)$/;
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

  const bundled = bundlerPaths(program);

  const { extensions: endings, ...twins } = platformEndings(program);
  const extensions = [...EXTENSIONS, ...endings];

  function* candidates(path: string): Generator<string> {
    const stem = path.replace(COMPILED, "");
    // `./a.js` means `a.ts` where that exists.
    yield* (SOURCES[path.slice(stem.length)] ?? []).map((extension) => stem + extension);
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
    if (/^\w+:|\?/.test(specifier)) return external(specifier.replace(/^(?:node|npm|jsr):/, ""));
    const module = resolveCode(unit, specifier);
    // `./theme.css` may be `theme.css.ts`.
    return module.is !== "module" && ASSET.test(specifier) ? external(specifier) : module;
  }

  /** The package that a manifest above a folder installs under this name. */
  function aliasedPackage(folder: string, name: string): Package | Value | undefined {
    const holder = firstOf(ancestorsOf(folder), (outer) =>
      Object.hasOwn(byFolder.get(outer)?.manifest.aliases ?? {}, name) ? byFolder.get(outer) : undefined,
    );
    const target = holder?.manifest.aliases![name];
    if (!holder || !target) return undefined;
    if (target.startsWith(".")) return byFolder.get(joinPath(holder.folder, target));
    const own = packageNamed(target.replace(/^npm:/, ""), joinPath(holder.folder, "package.json"));
    // What comes from the registry may be another release of the repository's package.
    if (target.startsWith("npm:")) return own ? UNRESOLVED : external(name);
    return own ?? UNRESOLVED;
  }

  function resolveCode(unit: Unit, specifier: string): Value {
    const folder = folderOf(unit.path);
    const found = (target: Unit | undefined, otherwise: Value): Value =>
      !target ? otherwise : target.pack ? fileModule(target) : external(specifier);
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
        firstOf(mapped(importedPaths, own.manifest, specifier), (target) => sourceOf(own, target)) ??
          firstOf(bundled(folder, specifier), fileAt),
        UNRESOLVED,
      );
    const name = packageNameOf(specifier);
    const entry = aliasedPackage(folder, name) ?? packageNamed(name, unit.path);
    if (entry && "is" in entry) return entry === UNRESOLVED ? entry : external(specifier);
    if (entry)
      return found(
        remembered(`${entry.folder}\0${specifier}`, () => inPackage(entry, specifier.slice(name.length))),
        UNRESOLVED,
      );
    const replaced = bundled(folder, specifier).filter((path) => !path.includes("node_modules"));
    const bundledFile = firstOf(replaced, fileAt);
    if (bundledFile) return found(bundledFile, UNRESOLVED);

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
    return isDoubtful || replaced.length > 0 ? UNRESOLVED : external(specifier);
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
