import type { Semantics } from "../semantics.ts";
import { breaks, cppBreaks } from "./breaks.ts";

export const semantics: Semantics = {
  variants: true,
  visibility: { without: ["static", "define "] },
  implicitConstructors: true,
  pointers: true,
  breaks,
};

export const cppSemantics: Semantics = {
  ...semantics,
  breaks: cppBreaks,
  implicitSelf: true,
  overloads: true,
  separateModules: true,
  declaredMembers: true,
  argumentLookup: true,
  protocols: { index: "operator[]", deref: "operator->" },
};
