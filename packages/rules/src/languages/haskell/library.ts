import type { Library } from "../library.ts";
import { words } from "../words.ts";

export const library: Library = {
  types: {},
  globals: words("return pure map fmap show Just Nothing Maybe Int String IO Bool"),
};
