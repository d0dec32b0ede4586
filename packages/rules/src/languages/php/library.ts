import { byName, type Library } from "../library.ts";
import { words } from "../words.ts";

export const library: Library = {
  types: byName({ primitive: "string int float bool", any: "mixed object array iterable callable" }),
  globals: words("isset empty count array unset class"),
};
