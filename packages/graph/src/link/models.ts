import { folderOf, nearest } from "./paths.ts";
import type { Program } from "./program.ts";
import type { Unit } from "./unit.ts";
import { type Found, leadsTo, type Ref, type Value } from "./values.ts";

/** The model or enum of this name in the schema that is nearest to a path. */
export function modelNamed(program: Program, schemaLanguage: string, name: string, from: string): Ref | undefined {
  const file = nearest(from, program.declaring(name, schemaLanguage), (one) => folderOf(program.graph.paths[one]!));
  if (file === undefined) return undefined;
  const unit = program.unit(file);
  const [symbol] = unit.children(-1, name);
  return symbol === undefined ? undefined : { unit, symbol };
}

/** The model or enum that an import stands for, if it comes from the package of a generated client. */
export function importedModel(program: Program, { client, path }: Unit, value: Value | undefined): Found | undefined {
  const name = value?.is === "external" ? client?.offered.exec(value.name)?.[1] : undefined;
  const model = name === undefined ? undefined : modelNamed(program, client!.schemaLanguage, name, path);
  return model && leadsTo([model], "import");
}
