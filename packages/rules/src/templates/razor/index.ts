import type { Template } from "../template.ts";

const load: Template["load"] = async () => (await import("./translate.ts")).translate;
const companion = (path: string): string => `${path}.cs`;

/** Views and pages. */
export const razor: Template = {
  id: "razor",
  host: "csharp",
  paths: /\.cshtml$/,
  isComponent: true,
  scope: { sharedImports: "_ViewImports.cshtml", companion },
  load,
};

/** Components. */
export const blazor: Template = {
  id: "blazor",
  host: "csharp",
  paths: /\.razor$/,
  isComponent: true,
  scope: { sharedImports: "_Imports.razor", companion, componentEnding: ".razor" },
  load,
};
