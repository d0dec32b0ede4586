import type { Library } from "../library.ts";
import { words } from "../words.ts";

export const library: Library = {
  types: {},
  globals: words("assert error ipairs pairs pcall print setmetatable string table tostring type math os io"),
};
