import type { LanguagePack } from "../pack.ts";
import { library } from "./library.ts";
import { semantics } from "./semantics.ts";
import { notation } from "./syntax.ts";
import { tooling } from "./tooling.ts";

export const java: LanguagePack = {
  id: "java",
  label: "Java",
  family: "jvm",
  grammar: "Java",
  extensions: ["java"],
  ...notation,
  semantics,
  library,
  tooling,
};
