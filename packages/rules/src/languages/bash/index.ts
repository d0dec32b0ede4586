import type { LanguagePack } from "../pack.ts";
import { library } from "./library.ts";
import { semantics } from "./semantics.ts";
import { notation } from "./syntax.ts";
import { tooling } from "./tooling.ts";

export const bash: LanguagePack = {
  id: "bash",
  label: "Bash",
  family: "shell",
  grammar: "Bash",
  extensions: ["sh", "bash"],
  interpreters: ["bash", "sh", "dash"],
  ...notation,
  semantics,
  library,
  tooling,
};
