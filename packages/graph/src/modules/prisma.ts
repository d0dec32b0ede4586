import { modelNamed } from "../link/models.ts";
import type { Program } from "../link/program.ts";
import type { ModuleResolver } from "../link/resolver.ts";
import { external, leadsTo } from "../link/values.ts";

/** The files of a schema see each other's models with no import. */
export const prismaResolver = (program: Program): ModuleResolver => ({
  resolve: (_, specifier) => external(specifier),
  ambient(unit, name) {
    const [symbol] = unit.children(-1, name);
    const model = modelNamed(program, unit.family, name, unit.path);
    if (symbol !== undefined) return leadsTo([{ unit, symbol }], "scope");
    return model && leadsTo([model], "package");
  },
});
