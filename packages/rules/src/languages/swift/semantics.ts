import type { Semantics } from "../semantics.ts";

export const semantics: Semantics = {
  implicitSelf: true,
  extensions: "block",
  overloads: true,
  argumentLabels: true,
  visibility: { without: ["fileprivate", "private"] },
  constructors: ["init"],
  implicitConstructors: true,
};
