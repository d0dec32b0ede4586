import { pascalCase } from "../spelling.ts";

/** What Nuxt offers with no import. Folders are relative to the project, or to its source folder. */
export const NUXT = {
  dependency: "nuxt",
  configs: ["nuxt.config.ts", "nuxt.config.js", "nuxt.config.mjs"],
  sources: ["app", "", "src"],
  /** The exports of the files directly in these. */
  forApp: ["composables", "utils", "stores"],
  server: "server",
  forServer: ["server/utils"],
  forBoth: ["shared/utils", "shared/types"],
  components: "components",
  /** A component can also be named with this in front. */
  lazyPrefix: /^Lazy(?=[A-Z])/,

  /** `ShopBadge` for `shop/Badge.vue`, and for `shop/ShopBadge.vue` too. */
  componentName(pathInFolder: string): string {
    const stem = pathInFolder.replace(/^(?:global|islands)\//, "").replace(/(?:\.(?:client|server|global))*\.\w+$/, "");
    const parts = stem
      .split("/")
      .filter((part) => !part.startsWith("("))
      .map((part) => pascalCase(part).split(/(?<=[^A-Z])(?=[A-Z])|(?=[A-Z][a-z])/));
    const last = parts.pop()!;
    const own = last.join("") === "Index" && parts.length > 0 ? [] : last;
    const prefix = parts.flat();
    // The words that end the folders and start the file's name are said once.
    const repeated = prefix.findIndex((_, from) => prefix.slice(from).every((word, at) => word === own[at]));
    return [...(repeated < 0 ? prefix : prefix.slice(0, repeated)), ...own].join("");
  },
};
