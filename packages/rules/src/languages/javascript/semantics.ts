import type { Semantics } from "../semantics.ts";

export const semantics: Semantics = {
  separateStatics: true,
  visibility: "exports",
  constructors: ["constructor"],
  prototypes: true,
};
