import type { Semantics } from "../semantics.ts";

export const semantics: Semantics = {
  implicitSelf: true,
  extensions: "scoped",
  overloads: true,
  literalTypes: { string: "String", integer: "Int", decimal: "Double", boolean: "Boolean", character: "Char" },
  visibility: { without: ["private"] },
  constructors: ["constructor"],
  callOperator: "invoke",
  implicitConstructors: true,
};
