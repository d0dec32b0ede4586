import type { Template } from "../template.ts";
import { templateFunction } from "./names.ts";

export const goTemplate: Template = {
  id: "gotemplate",
  host: "go",
  paths: /\.(?:gohtml|gotmpl|gotpl)$/,
  marks: /\{\{-?\s*(?:\.[A-Z\s}]|\$[\w.]*\s*:=|\/\*|end\s*-?\}\}|(?:define|template|block) +"|\w+ +\$?\.[A-Z])/,
  scope: { supplied: /^/, isolated: true, exposedIn: templateFunction.id },
  load: async () => (await import("./translate.ts")).translate,
};
