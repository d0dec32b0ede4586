import type { Semantics } from "../semantics.ts";

export const semantics: Semantics = {
  clauses: true,
  visibility: { without: [] },
};
