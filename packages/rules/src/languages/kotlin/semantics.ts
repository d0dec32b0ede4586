import type { Semantics } from "../semantics.ts";
import { breaks } from "./breaks.ts";
import { typing } from "./typing.ts";

export const semantics: Semantics = {
  implicitSelf: true,
  extensions: "scoped",
  overloads: true,
  typing,
  literalTypes: { string: "String", integer: "Int", decimal: "Double", boolean: "Boolean", character: "Char" },
  visibility: { without: ["private"] },
  constructors: ["constructor"],
  protocols: { index: "get", iterate: "iterator" },
  callOperator: "invoke",
  implicitConstructors: true,
  breaks,
};
