import type { LanguagePack } from "../pack.ts";
import { library } from "./library.ts";
import { semantics } from "./semantics.ts";
import { notation } from "./syntax.ts";
import { tooling } from "./tooling.ts";

export const csharp: LanguagePack = {
  id: "csharp",
  label: "C#",
  family: "csharp",
  grammar: "CSharp",
  extensions: ["cs"],
  ...notation,
  semantics,
  library,
  tooling,
  platforms: { targets: [], directives: true },
};
