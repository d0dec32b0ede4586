import type { LanguagePack } from "../pack.ts";
import { library } from "./library.ts";
import { semantics } from "./semantics.ts";
import { notation } from "./syntax.ts";
import { tooling } from "./tooling.ts";

export const kotlin: LanguagePack = {
  id: "kotlin",
  label: "Kotlin",
  family: "jvm",
  grammar: "Kotlin",
  extensions: ["kt", "kts"],
  ...notation,
  semantics,
  library,
  tooling,
};
