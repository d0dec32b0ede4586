import type { LanguagePack } from "../pack.ts";
import { library } from "./library.ts";
import { platforms } from "./platforms.ts";
import { javascriptSemantics, tsxSemantics, typescriptSemantics } from "./semantics.ts";
import { javascriptNotation, tsxNotation, typescriptNotation } from "./syntax.ts";
import { tooling } from "./tooling.ts";

const shared = { family: "javascript", library, tooling, platforms };

export const typescript: LanguagePack = {
  ...shared,
  id: "typescript",
  label: "TypeScript",
  grammar: "TypeScript",
  extensions: ["ts", "mts", "cts"],
  interpreters: ["deno", "tsx", "ts-node", "bun"],
  ...typescriptNotation,
  semantics: typescriptSemantics,
};

export const tsx: LanguagePack = {
  ...shared,
  id: "tsx",
  label: "TSX",
  dialectOf: "typescript",
  grammar: "Tsx",
  extensions: ["tsx"],
  ...tsxNotation,
  semantics: tsxSemantics,
};

export const javascript: LanguagePack = {
  ...shared,
  id: "javascript",
  label: "JavaScript",
  grammar: "JavaScript",
  extensions: ["js", "jsx", "mjs", "cjs"],
  interpreters: ["node", "nodejs"],
  ...javascriptNotation,
  semantics: javascriptSemantics,
};
