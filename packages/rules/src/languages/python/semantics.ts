import type { Semantics } from "../semantics.ts";

export const semantics: Semantics = {
  visibility: "no-underscore",
  constructors: ["__init__"],
  callOperator: "__call__",
  protocols: { index: "__getitem__", iterate: "__iter__", enter: "__enter__" },
  mapsYieldKeys: true,
};
