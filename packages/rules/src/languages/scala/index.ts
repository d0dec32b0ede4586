import type { LanguagePack } from "../pack.ts";
import { library } from "./library.ts";
import { semantics } from "./semantics.ts";
import { notation } from "./syntax.ts";
import { tooling } from "./tooling.ts";

export const scala: LanguagePack = {
  id: "scala",
  label: "Scala",
  family: "jvm",
  grammar: "Scala",
  extensions: ["scala", "sc"],
  ...notation,
  semantics,
  library,
  tooling,
};
