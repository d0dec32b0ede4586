import type { LanguagePack } from "../pack.ts";
import { library } from "./library.ts";
import { semantics } from "./semantics.ts";
import { notation } from "./syntax.ts";
import { tooling } from "./tooling.ts";

export const swift: LanguagePack = {
  id: "swift",
  label: "Swift",
  family: "swift",
  grammar: "Swift",
  extensions: ["swift"],
  ...notation,
  semantics,
  library,
  tooling,
};
