import type { LanguagePack } from "../pack.ts";
import { library } from "./library.ts";
import { semantics } from "./semantics.ts";
import { javascriptNotation, tsxNotation, typescriptNotation } from "./syntax.ts";

const shared = { family: "javascript", semantics, library };

export const typescript: LanguagePack = {
  ...shared,
  id: "typescript",
  label: "TypeScript",
  grammar: "TypeScript",
  extensions: ["ts", "mts", "cts"],
  interpreters: ["deno", "tsx", "ts-node", "bun"],
  ...typescriptNotation,
};

export const tsx: LanguagePack = {
  ...shared,
  id: "tsx",
  label: "TSX",
  grammar: "Tsx",
  extensions: ["tsx"],
  ...tsxNotation,
};

export const javascript: LanguagePack = {
  ...shared,
  id: "javascript",
  label: "JavaScript",
  grammar: "JavaScript",
  extensions: ["js", "jsx", "mjs", "cjs"],
  interpreters: ["node", "nodejs"],
  ...javascriptNotation,
};
