import type { Semantics } from "../semantics.ts";

export const semantics: Semantics = {
  visibility: "capitalised",
  multipleResults: true,
  structuralInterfaces: true,
  fieldLiterals: true,
};
