import type { Semantics } from "../semantics.ts";

export const semantics: Semantics = {
  overloads: true,
  clauses: true,
  variants: true,
  separateCallables: true,
  callsByName: true,
  looseArguments: "keywords",
  visibility: { without: ["defp", "defmacrop", "defguardp"] },
};
