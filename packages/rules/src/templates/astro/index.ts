import { javascriptSemantics } from "../../languages/javascript/semantics.ts";
import type { Template } from "../template.ts";

export const astro: Template = {
  id: "astro",
  host: "typescript",
  paths: /\.astro$/,
  isComponent: true,
  scope: {},
  // No checker is known to read a component, whatever it is written in.
  breaks: javascriptSemantics.breaks,
  load: async () => (await import("./translate.ts")).translate,
};
