import type { LanguagePack } from "../pack.ts";
import { library } from "./library.ts";
import { semantics } from "./semantics.ts";
import { notation } from "./syntax.ts";
import { tooling } from "./tooling.ts";

export const php: LanguagePack = {
  id: "php",
  label: "PHP",
  family: "php",
  grammar: "Php",
  extensions: ["php"],
  interpreters: ["php"],
  ...notation,
  semantics,
  library,
  tooling,
};
