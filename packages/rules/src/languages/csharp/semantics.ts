import type { Semantics } from "../semantics.ts";
import { breaks } from "./breaks.ts";
import { typing } from "./typing.ts";

export const semantics: Semantics = {
  implicitSelf: true,
  extensions: "parameter",
  overloads: true,
  typing,
  literalTypes: { string: "string", integer: "int", decimal: "double", boolean: "bool", character: "char" },
  visibility: { without: ["private"] },
  protocols: { index: "this", iterate: "GetEnumerator" },
  typesByArity: true,
  decoratorSuffix: "Attribute",
  implicitConstructors: true,
  capitalisedFunctions: true,
  breaks,
};
