import { javascriptSemantics } from "../../languages/javascript/semantics.ts";
import type { Template } from "../template.ts";

export const vue: Template = {
  id: "vue",
  host: "typescript",
  paths: /\.vue$/,
  isComponent: true,
  scope: { supplied: /^/, inputCalls: ["defineProps"] },
  // No checker is known to read a component, whatever it is written in.
  breaks: javascriptSemantics.breaks,
  load: async () => (await import("./translate.ts")).translate,
};
