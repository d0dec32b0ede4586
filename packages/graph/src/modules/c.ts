import { conditionAt } from "@fovea/model";
import { pathOf, prefixesOf } from "../link/namespaces.ts";
import type { Program } from "../link/program.ts";
import type { ModuleResolver } from "../link/resolver.ts";
import { Key } from "../link/trace.ts";
import type { Unit } from "../link/unit.ts";
import { external, packageModule } from "../link/values.ts";
import { fileBeside, fileBySuffix, filesDeclaring } from "./files.ts";

/** A condition that no C compiler meets. */
const FOR_CPP = /^[^|]*(?<![!\w])__cplusplus\b[^|]*$/;

/** C and C++: a file sees what it includes, and every function and variable that the linker would. */
export function cResolver(program: Program): ModuleResolver {
  const closures = program.trace.memo<ReadonlySet<Unit>>(new Set());
  const includedBy = (unit: Unit): ReadonlySet<Unit> =>
    closures(unit.file, () => {
      const files = new Set([unit]);
      for (const file of files) {
        // An include binds no name, so its key is the empty one.
        program.trace.add(Key.symbol(file.pathHash, ""));
        for (const { specifier, name } of file.facts.imports) {
          const module = name === "" ? program.names.module(file, specifier) : undefined;
          if (module?.is === "module" && module.unit) files.add(module.unit);
        }
      }
      return files;
    });

  return {
    resolve(unit, specifier) {
      // What has no extension is a namespace, or a header of the standard library.
      if (!specifier.includes(".")) return packageModule(unit.family, specifier.replaceAll("::", "."));
      return fileBeside(program, unit, specifier) ?? fileBySuffix(program, unit, specifier) ?? external(specifier);
    },
    namespacesAround(unit, within) {
      while (within >= 0 && unit.symbols[within]!.kind !== "module") within = unit.symbols[within]!.parent;
      return prefixesOf(pathOf(unit, within));
    },
    sees(from, { unit, symbol }) {
      const { kind, exported, line } = unit.symbols[symbol]!;
      if (!from.semantics.overloads && FOR_CPP.test(conditionAt(unit.facts.conditions, line))) return false;
      const isLinked = exported && ["function", "method", "decl"].includes(kind) && !/\.h\w*$/.test(unit.path);
      return !!isLinked || kind === "module" || includedBy(from).has(unit);
    },
    twinsOf: (unit, key) =>
      filesDeclaring(program, unit, key, (file) => program.graph.role(file) === program.graph.role(unit.file)),
    privateImports: true,
  };
}
