import type { LanguagePack } from "../pack.ts";
import { library } from "./library.ts";
import { semantics } from "./semantics.ts";
import { notation } from "./syntax.ts";
import { tooling } from "./tooling.ts";

export const lua: LanguagePack = {
  id: "lua",
  label: "Lua",
  family: "lua",
  grammar: "Lua",
  extensions: ["lua"],
  interpreters: ["lua", "luajit"],
  ...notation,
  semantics,
  library,
  tooling,
};
