import type { Semantics } from "../semantics.ts";

export const semantics: Semantics = {
  variants: true,
  visibility: { without: ["static", "define "] },
  implicitConstructors: true,
};

export const cppSemantics: Semantics = { ...semantics, implicitSelf: true, overloads: true, separateModules: true };
