import type { Library } from "../library.ts";
import { words } from "../words.ts";

export const library: Library = {
  types: {},
  globals: words("cd echo exit printf read return set shift test"),
};
