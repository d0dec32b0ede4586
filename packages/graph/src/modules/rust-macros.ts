// A `macro_rules!` macro is in scope by where it is written, and no import names it unless it is exported.
import { hasModifier } from "@fovea/model";
import { baseOf, folderOf, isWithin, nearest } from "../link/paths.ts";
import type { Program } from "../link/program.ts";
import { Key } from "../link/trace.ts";
import type { Unit } from "../link/unit.ts";
import { type Found, leadsTo, type Module, type Ref } from "../link/values.ts";

const MAX_MODULE_DEPTH = 32;

interface Crates {
  parentOf(unit: Unit): Unit | undefined;
  folderOfCrate(unit: Unit): string;
  isRoot(path: string): boolean;
}

interface Macros {
  inScope(this: void, unit: Unit, name: string): Found | undefined;
  offeredBy(this: void, module: Module, name: string): Found | undefined;
}

export const moduleNameOf = ({ path }: Unit): string =>
  baseOf(baseOf(path) === "mod.rs" ? folderOf(path) : path.replace(/\.rs$/, ""));

export function rustMacros(program: Program, crates: Crates): Macros {
  /** A file and those that declare it, ending with the crate's root. */
  function lineageOf(unit: Unit): Unit[] {
    const units = [unit];
    for (let outer = crates.parentOf(unit); outer && units.length < MAX_MODULE_DEPTH; outer = crates.parentOf(outer))
      units.push(outer);
    return units;
  }

  function definedIn(unit: Unit, name: string, within = -1): Ref[] {
    program.trace.add(Key.symbol(unit.pathHash, name));
    const symbols = unit.children(within, name).filter((symbol) => hasModifier(unit.symbols[symbol]!, "macro"));
    return symbols.map((symbol) => ({ unit, symbol }));
  }

  const inCrateOf = (unit: Unit, name: string): Ref[] =>
    program
      .declaring(name, unit.family)
      .flatMap((file) => definedIn(program.unit(file), name))
      .filter((ref) => isWithin(crates.folderOfCrate(unit), ref.unit.path));

  /** The outermost file that a file's macros reach, by `#[macro_use]` on each declaration. */
  function reachOf(unit: Unit): Unit {
    const lineage = lineageOf(unit);
    return lineage.find((inner, depth) => {
      const [name, outer] = [moduleNameOf(inner), lineage[depth + 1]];
      if (outer) program.trace.add(Key.symbol(outer.pathHash, name));
      return !outer?.facts.imports.some(({ alias, bringsMacros }) => alias === name && bringsMacros);
    })!;
  }

  function nearestOf(unit: Unit, macros: readonly Ref[]): Found | undefined {
    const macro = nearest(unit.path, macros, (ref) => ref.unit.path);
    return macro && leadsTo([macro], "package");
  }

  return {
    inScope(unit, name) {
      const all = inCrateOf(unit, name);
      const lineage = all.length > 0 ? lineageOf(unit) : [];
      const reaching = all.filter((ref) => lineage.includes(reachOf(ref.unit)));
      // Code compiles, so a name that the language lacks is reached in some way that is not followed here.
      return nearestOf(unit, reaching.length > 0 || unit.isBuiltIn(name) ? reaching : all);
    },
    offeredBy({ unit, within }, name) {
      if (!unit) return undefined;
      const own = definedIn(unit, name, within);
      const isRoot = within < 0 && crates.isRoot(unit.path);
      return nearestOf(unit, own.length > 0 || !isRoot ? own : inCrateOf(unit, name));
    },
  };
}
