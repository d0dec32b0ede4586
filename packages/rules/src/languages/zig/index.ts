import type { LanguagePack } from "../pack.ts";
import { library } from "./library.ts";
import { semantics } from "./semantics.ts";
import { notation } from "./syntax.ts";
import { tooling } from "./tooling.ts";

export const zig: LanguagePack = {
  id: "zig",
  label: "Zig",
  family: "zig",
  grammar: "Zig",
  extensions: ["zig"],
  ...notation,
  semantics,
  library,
  tooling,
};
