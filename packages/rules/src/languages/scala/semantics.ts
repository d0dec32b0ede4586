import type { Semantics } from "../semantics.ts";

export const semantics: Semantics = {
  implicitSelf: true,
  overloads: true,
  callsByName: true,
  looseArguments: "keywords",
  visibility: { without: ["private"] },
  constructors: ["apply"],
  callOperator: "apply",
  implicitConstructors: true,
};
