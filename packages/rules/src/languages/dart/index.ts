import type { LanguagePack } from "../pack.ts";
import { library } from "./library.ts";
import { semantics } from "./semantics.ts";
import { notation } from "./syntax.ts";
import { tooling } from "./tooling.ts";

export const dart: LanguagePack = {
  id: "dart",
  label: "Dart",
  family: "dart",
  grammar: "Dart",
  extensions: ["dart"],
  ...notation,
  semantics,
  library,
  tooling,
};
