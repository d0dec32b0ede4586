import type { Semantics } from "../semantics.ts";

export const semantics: Semantics = {
  separateCallables: true,
  visibility: { without: ["private"] },
  constructors: ["__construct"],
  callOperator: "__invoke",
};
