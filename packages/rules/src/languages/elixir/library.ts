import type { Library } from "../library.ts";
import { words } from "../words.ts";

export const library: Library = {
  types: {},
  globals: words("if case cond with for raise use require quote unquote"),
};
