import type { Semantics } from "../semantics.ts";
import { breaks } from "./breaks.ts";
import { typing } from "./typing.ts";

export const semantics: Semantics = {
  implicitSelf: true,
  overloads: true,
  typing,
  separateCallables: true,
  literalTypes: { string: "String", integer: "int", decimal: "double", boolean: "boolean", character: "char" },
  visibility: { without: ["private"] },
  protocols: { iterate: "iterator" },
  implicitConstructors: true,
  breaks,
};
