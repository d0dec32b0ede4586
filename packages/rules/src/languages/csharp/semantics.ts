import type { Semantics } from "../semantics.ts";

export const semantics: Semantics = {
  implicitSelf: true,
  extensions: "parameter",
  overloads: true,
  literalTypes: { string: "string", integer: "int", decimal: "double", boolean: "bool", character: "char" },
  visibility: { without: ["private"] },
  typesByArity: true,
  decoratorSuffix: "Attribute",
  implicitConstructors: true,
  capitalisedFunctions: true,
};
