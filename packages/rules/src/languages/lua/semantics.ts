import type { Semantics } from "../semantics.ts";

export const semantics: Semantics = {
  looseArguments: "all",
  visibility: "exports",
};
