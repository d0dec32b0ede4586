import { ALWAYS, both, type Condition, conditionAt } from "@fovea/model";
import { Names } from "../link/names.ts";
import { baseOf, folderOf, isWithin, joinPath, nearest } from "../link/paths.ts";
import type { Program } from "../link/program.ts";
import type { ModuleResolver } from "../link/resolver.ts";
import { Key } from "../link/trace.ts";
import type { Unit } from "../link/unit.ts";
import { external, fileModule, just, type Module, UNRESOLVED, type Value } from "../link/values.ts";
import { filesDeclaring } from "./files.ts";
import { moduleNameOf, rustMacros } from "./rust-macros.ts";

const TARGET_FOLDERS = ["tests", "examples", "benches", "src/bin"];
const identifier = (name: string): string => name.replaceAll("-", "_");

/** What the `mod` declarations that lead to a file say of it. */
interface Placement {
  readonly condition: Condition;
  /** Its module's path, with `*` for each module that is only in some builds. Twins have the same. */
  readonly place: string;
}

export function rustResolver(program: Program): ModuleResolver {
  const crates = program.manifests("Cargo.toml");
  const declaredRoots = new Set(
    crates.flatMap(({ folder, manifest }) =>
      [manifest.libPath ?? "src/lib.rs", "build.rs", ...manifest.targets.map(({ path }) => path)].map((path) =>
        joinPath(folder, path),
      ),
    ),
  );
  const targetFolders = new Set(crates.flatMap(({ folder }) => TARGET_FOLDERS.map((name) => joinPath(folder, name))));
  const isNamedRoot = (path: string): boolean =>
    declaredRoots.has(path) || ["lib.rs", "main.rs"].includes(baseOf(path));
  const crateOf = ({ path }: Unit): (typeof crates)[number] | undefined =>
    nearest(
      path,
      crates.filter(({ folder }) => isWithin(folder, path)),
      ({ folder }) => folder,
    );

  /** The folder that holds a module's children. */
  function folderFor({ unit, within }: Module): string {
    const { path, symbols } = unit!;
    const inline: string[] = [];
    for (let symbol = within; symbol >= 0; symbol = symbols[symbol]!.parent) inline.unshift(symbols[symbol]!.name);
    const ownsFolder = baseOf(path) === "mod.rs" || isNamedRoot(path) || targetFolders.has(folderOf(path));
    return joinPath(ownsFolder ? folderOf(path) : path.replace(/\.rs$/, ""), ...inline);
  }

  function child(module: Module, name: string): Module | undefined {
    const folder = folderFor(module);
    const unit = program.firstUnit([joinPath(folder, `${name}.rs`), joinPath(folder, name, "mod.rs")]);
    return unit && fileModule(unit);
  }

  function parent({ unit, within }: Module): Module | undefined {
    if (within >= 0) return fileModule(unit!, unit!.symbols[within]!.parent);
    if (isNamedRoot(unit!.path)) return undefined;
    const path = baseOf(unit!.path) === "mod.rs" ? folderOf(unit!.path) : unit!.path.replace(/\.rs$/, "");
    const folder = folderOf(path);
    const roots = [...declaredRoots].filter((root) => folderOf(root) === folder);
    const paths = [`${folder}.rs`, ...["mod.rs", "lib.rs", "main.rs"].map((name) => joinPath(folder, name)), ...roots];
    const candidates = paths.flatMap((candidate) => program.firstUnit([candidate]) ?? []);
    // A library and a binary may share the folder: the parent is the one that declares this module.
    const declaring = candidates.find((candidate) => program.names.own(fileModule(candidate), baseOf(path), "type"));
    const found = declaring ?? (targetFolders.has(folder) ? undefined : candidates[0]);
    return found && fileModule(found);
  }

  function crateNamed(unit: Unit, name: string): Module | undefined {
    const renamed =
      Object.entries(crateOf(unit)?.manifest.renames ?? {}).find(([alias]) => identifier(alias) === name)?.[1] ?? name;
    const matching = crates.filter(({ manifest }) =>
      [manifest.libName, manifest.name].some((given) => given && identifier(given) === identifier(renamed)),
    );
    const crate = nearest(unit.path, matching, ({ folder }) => folder);
    const root = crate && program.firstUnit([joinPath(crate.folder, crate.manifest.libPath ?? "src/lib.rs")]);
    return root && fileModule(root);
  }

  /** What `self`, `super`, `crate` or a crate's name means in a module. */
  function pathStart(module: Module, name: string): Value | undefined {
    if (name === "self") return module;
    if (name === "super") return parent(module) ?? UNRESOLVED;
    if (name !== "crate") return crateNamed(module.unit!, name);
    let root = fileModule(module.unit!);
    for (let [outer, hops] = [parent(root), 0]; outer && hops < 32; [outer, hops] = [parent(outer), hops + 1])
      root = outer;
    return root;
  }

  function resolve(unit: Unit, specifier: string, within: number): Value {
    const module = fileModule(unit, within);
    const [first = "", ...rest] = specifier.split("::");
    // `mod name;`
    const isInline = (name: string): boolean =>
      unit.children(within, name).some((symbol) => unit.symbols[symbol]!.kind !== "function");
    const isDeclaration = first === "self" && rest.length === 1 && !isInline(rest[0]!);
    const declared = isDeclaration ? child(module, rest[0]!) : undefined;
    if (declared) return declared;
    const isImportOfItself = unit.facts.imports.some((entry) => entry.alias === first && entry.specifier === first);
    const local = isImportOfItself ? undefined : program.names.own(module, first, "type");
    let value = local ? Names.asScope(local) : (pathStart(module, first) ?? external(first));
    for (const name of rest)
      value =
        name === "super" && value.is === "module"
          ? pathStart(value, name)!
          : Names.asScope(program.names.member(value, name, "type"));
    return value;
  }

  const placements = program.trace.memo<Placement>({ condition: ALWAYS, place: "" });
  function placementOf(unit: Unit): Placement {
    return placements(unit.file, () => {
      const outer = parent(fileModule(unit))?.unit;
      if (!outer) return { condition: ALWAYS, place: unit.path };
      const name = moduleNameOf(unit);
      program.trace.add(Key.symbol(outer.pathHash, name));
      const declarations = outer.facts.imports.filter(
        ({ specifier, alias }) => alias === name && specifier === `self::${name}`,
      );
      const own = declarations.length === 1 ? conditionAt(outer.facts.conditions, declarations[0]!.line) : ALWAYS;
      const { condition, place } = placementOf(outer);
      return { condition: both(condition, own), place: `${place}::${own === ALWAYS ? name : "*"}` };
    });
  }

  const macros = rustMacros(program, {
    parentOf: (unit) => parent(fileModule(unit))?.unit,
    isRoot: isNamedRoot,
    folderOfCrate: (unit) => crateOf(unit)?.folder ?? "",
  });

  return {
    resolve,
    conditionOf: (unit) => placementOf(unit).condition,
    twinsOf: (unit, key) =>
      filesDeclaring(program, unit, key, (file) => placementOf(program.unit(file)).place === placementOf(unit).place),
    ambient(unit, name, meaning, owner) {
      let within = owner;
      while (within >= 0 && unit.symbols[within]!.kind !== "module") within = unit.symbols[within]!.parent;
      const start = meaning === "type" ? pathStart(fileModule(unit, within), name) : undefined;
      if (start) return just(start);
      return meaning === "macro" ? macros.inScope(unit, name) : undefined;
    },
    hoisted: macros.offeredBy,
  };
}
