import type { Semantics } from "../semantics.ts";

export const semantics: Semantics = {
  visibility: { without: [] },
};
