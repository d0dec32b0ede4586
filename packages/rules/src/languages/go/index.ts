import type { LanguagePack } from "../pack.ts";
import { library } from "./library.ts";
import { platforms } from "./platforms.ts";
import { semantics } from "./semantics.ts";
import { notation } from "./syntax.ts";
import { tooling } from "./tooling.ts";

export const go: LanguagePack = {
  id: "go",
  label: "Go",
  family: "go",
  grammar: "Go",
  extensions: ["go"],
  ...notation,
  semantics,
  library,
  tooling,
  platforms,
};
