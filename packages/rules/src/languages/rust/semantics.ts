import type { Semantics } from "../semantics.ts";

export const semantics: Semantics = {
  separateMethods: true,
  positionalFields: true,
  visibility: { with: ["pub"] },
  protocols: { deref: "deref" },
  fieldLiterals: true,
  separateModules: true,
};
