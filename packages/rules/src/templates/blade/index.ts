import type { Template } from "../template.ts";

export const blade: Template = {
  id: "blade",
  host: "php",
  paths: /\.blade\.php$/,
  scope: { supplied: /^[$@<]/ },
  load: async () => (await import("./translate.ts")).translate,
};
