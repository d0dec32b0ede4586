import type { LanguagePack } from "../pack.ts";
import { library } from "./library.ts";
import { semantics } from "./semantics.ts";
import { notation } from "./syntax.ts";
import { tooling } from "./tooling.ts";

export const elixir: LanguagePack = {
  id: "elixir",
  label: "Elixir",
  family: "elixir",
  grammar: "Elixir",
  extensions: ["ex", "exs"],
  interpreters: ["elixir"],
  ...notation,
  semantics,
  library,
  tooling,
};
