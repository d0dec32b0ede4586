import type { Template } from "../template.ts";

export const notebook: Template = {
  id: "notebook",
  host: "python",
  paths: /\.ipynb$/,
  scope: {},
  load: async () => (await import("./translate.ts")).translate,
};
