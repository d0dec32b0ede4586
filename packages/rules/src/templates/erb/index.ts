import { helper, renderersOf } from "../../frameworks/rails/views.ts";
import { words } from "../../languages/words.ts";
import type { Template } from "../template.ts";

export const erb: Template = {
  id: "erb",
  host: "ruby",
  paths: /\.erb$/,
  scope: {
    supplied: /^[@a-z_]/,
    builtIn:
      words(`render t l link_to button_to mail_to form_with form_for form_tag content_for content_tag tag capture raw
      sanitize truncate pluralize image_tag image_path asset_path url_for params flash request session cookies cache`),
    // A view component's template lies beside its class.
    companion: (path) => path.replace(/(?:\.[\w+]+)?\.erb$/, ".rb"),
    helpers: /^(.*?)app\/helpers\/.*_helper\.rb$/,
    exposedIn: helper.id,
    renderers: renderersOf,
  },
  load: async () => (await import("./translate.ts")).translate,
};
