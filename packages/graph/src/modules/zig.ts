import type { Program } from "../link/program.ts";
import type { ModuleResolver } from "../link/resolver.ts";
import { external, fileModule, UNRESOLVED } from "../link/values.ts";
import { fileBeside } from "./files.ts";

/** A file is imported by its path. Only the build script knows where a named module is, and it may be in the repository. */
export const zigResolver = (program: Program): ModuleResolver => ({
  resolve(unit, specifier) {
    if (specifier === "@This") return fileModule(unit);
    if (unit.library.modules!.includes(specifier) || specifier.endsWith(".zon")) return external(specifier);
    return (specifier.endsWith(".zig") ? fileBeside(program, unit, specifier) : undefined) ?? UNRESOLVED;
  },
});
