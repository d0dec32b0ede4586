import type { LanguagePack } from "../pack.ts";
import { library } from "./library.ts";
import { platforms } from "./platforms.ts";
import { semantics } from "./semantics.ts";
import { notation } from "./syntax.ts";
import { tooling } from "./tooling.ts";

export const rust: LanguagePack = {
  id: "rust",
  label: "Rust",
  family: "rust",
  grammar: "Rust",
  extensions: ["rs"],
  ...notation,
  semantics,
  library,
  tooling,
  platforms,
};
