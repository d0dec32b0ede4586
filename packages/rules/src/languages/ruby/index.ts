import type { LanguagePack } from "../pack.ts";
import { library } from "./library.ts";
import { semantics } from "./semantics.ts";
import { notation } from "./syntax.ts";
import { tooling } from "./tooling.ts";

export const ruby: LanguagePack = {
  id: "ruby",
  label: "Ruby",
  family: "ruby",
  grammar: "Ruby",
  extensions: ["rb", "rake", "gemspec", "ru"],
  interpreters: ["ruby"],
  ...notation,
  semantics,
  library,
  tooling,
};
