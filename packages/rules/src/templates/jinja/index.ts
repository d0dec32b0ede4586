import type { Template } from "../template.ts";

/** Django's templates too, whose syntax Jinja took over. */
export const jinja: Template = {
  id: "jinja",
  host: "python",
  paths: /\.(?:j2|jinja2?|djhtml)$/,
  marks: /\{%[-+]?\s*[a-z]/,
  scope: { supplied: /^/, isolated: true },
  load: async () => (await import("./translate.ts")).translate,
};
