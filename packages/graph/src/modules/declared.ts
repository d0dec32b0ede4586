// Languages in which a definition's full name, and not its file, says where it is.
import { pathOf } from "../link/namespaces.ts";
import type { Program } from "../link/program.ts";
import type { ModuleResolver } from "../link/resolver.ts";
import { Key } from "../link/trace.ts";
import type { Unit } from "../link/unit.ts";
import { external, packageModule, type Value } from "../link/values.ts";
import { fileBySuffix, fileBeside } from "./files.ts";

const namespace = (unit: Unit, specifier: string): Value => packageModule(unit.family, specifier.replaceAll("::", "."));

/** Java, Kotlin and Scala: a file sees its own package. */
export const jvmResolver = (): ModuleResolver => ({
  // A companion's members are listed in its class.
  resolve: (unit, specifier) => namespace(unit, specifier.replace(/\.Companion$/, "")),
  placeOf: () => "",
  namespacesAround: ({ facts }) => [facts.namespace],
  privateImports: true,
});

/** A name that the file's namespace lacks is looked for in the root. */
export const phpResolver = (program: Program): ModuleResolver => ({
  resolve: (unit, specifier) =>
    specifier.endsWith(".php")
      ? (fileBeside(program, unit, specifier) ?? fileBySuffix(program, unit, specifier) ?? external(specifier))
      : namespace(unit, specifier),
  namespacesAround: ({ facts }) => [facts.namespace, ""],
  privateImports: true,
});

/** Constants are global, whoever loaded them, and are looked up through the modules written around the code. */
export const rubyResolver = (program: Program): ModuleResolver => ({
  resolve(unit, specifier) {
    const path = specifier.replace(/(\.rb)?$/, ".rb");
    const file = path.startsWith(".") ? fileBeside(program, unit, path) : fileBySuffix(program, unit, `lib/${path}`);
    return file ?? external(specifier);
  },
  // The modules around are searched as types, for their methods too.
  namespacesAround: () => [""],
  privateImports: true,
});

/** Every module is named in full, or through an alias. */
export const elixirResolver = (): ModuleResolver => ({
  resolve: (unit, specifier, within) =>
    namespace(
      unit,
      specifier.replace("__MODULE__", () => pathOf(unit, within)),
    ),
  namespacesAround: () => [""],
  privateImports: true,
});

/** A target is one scope. Swift's package manager keeps each in a folder of its name. */
export function swiftResolver(): ModuleResolver {
  const targetOf = ({ path }: Unit): string | undefined => /(?:^|\/)(?:Sources|Tests)\/([^/]+)\//.exec(path)?.[1];
  const isInPackage = (unit: Unit): boolean => /(?:^|\/)Sources\//.test(unit.path);
  return {
    resolve: (_, specifier) => external(specifier),
    namespacesAround: () => [""],
    sees(from, { unit, symbol }) {
      const target = targetOf(unit);
      const isImported = from.facts.imports.some(({ specifier }) => specifier === target);
      // Outside a package, folders say nothing about targets.
      const isBeside = target === targetOf(from) || (target === undefined && !isInPackage(from));
      return unit.symbols[symbol]!.exported === true && (isBeside || isImported);
    },
  };
}

/** A module with a list of exports hides its other functions. */
export const haskellResolver = (program: Program): ModuleResolver => ({
  resolve: namespace,
  placeOf: () => "",
  namespacesAround: () => [],
  sees(_, { unit, symbol }) {
    const { name, kind, abstract } = unit.symbols[symbol]!;
    program.trace.add(Key.content(unit.pathHash));
    const { exports } = unit.facts;
    return kind !== "function" || !!abstract || exports.length === 0 || exports.some((entry) => entry.name === name);
  },
  privateImports: true,
});
