import type { LanguagePack } from "../pack.ts";
import { library } from "./library.ts";
import { semantics } from "./semantics.ts";
import { notation } from "./syntax.ts";
import { tooling } from "./tooling.ts";

export const haskell: LanguagePack = {
  id: "haskell",
  label: "Haskell",
  family: "haskell",
  grammar: "Haskell",
  extensions: ["hs"],
  interpreters: ["runghc", "runhaskell"],
  ...notation,
  semantics,
  library,
  tooling,
};
