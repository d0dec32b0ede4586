import type { Semantics } from "../semantics.ts";

export const semantics: Semantics = {
  implicitSelf: true,
  extensions: "block",
  visibility: "no-underscore",
  callOperator: "call",
};
