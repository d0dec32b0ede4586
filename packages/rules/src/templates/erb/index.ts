import type { Template } from "../template.ts";

export const erb: Template = {
  id: "erb",
  host: "ruby",
  paths: /\.erb$/,
  scope: {
    supplied: /^[@a-z_]/,
    // A view component's template lies beside its class.
    companion: (path) => path.replace(/(?:\.[\w+]+)?\.erb$/, ".rb"),
    helpers: /^(.*?)app\/helpers\/.*_helper\.rb$/,
  },
  load: async () => (await import("./translate.ts")).translate,
};
