import type { Semantics } from "../semantics.ts";

export const semantics: Semantics = {
  implicitSelf: true,
  callsByName: true,
  looseArguments: "keywords",
  visibility: { without: ["private"] },
  constructors: ["initialize"],
  openTypes: true,
};
