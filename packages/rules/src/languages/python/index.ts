import type { LanguagePack } from "../pack.ts";
import { library } from "./library.ts";
import { semantics } from "./semantics.ts";
import { notation } from "./syntax.ts";
import { tooling } from "./tooling.ts";

export const python: LanguagePack = {
  id: "python",
  label: "Python",
  family: "python",
  grammar: "Python",
  extensions: ["py", "pyi"],
  interpreters: ["python"],
  ...notation,
  semantics,
  library,
  tooling,
};
