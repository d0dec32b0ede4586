import type { Framework } from "../framework.ts";
import { lastParameters } from "../optional-parts.ts";
import { restful } from "../restful.ts";

const VERBS = "get post put patch delete options";

export const laravel: Framework = {
  id: "laravel",
  family: "php",
  files: /(?:^|\/)routes\/.+\.php$/,
  blocks: {
    needsRouter: true,
    scopes: { controller: "controller" },
    nesting: ".",
    formless: "apiResource",
    needsMethods: true,
  },
  controllers: "app",
  filePrefix: [/(?:^|\/)routes\/api\.php$/, "/api"],
  actions: restful("create", "store", "destroy"),
  spellings: lastParameters,
  rules: [
    { does: "serve", names: `${VERBS} any`, path: [0], target: [1] },
    { does: "serve", names: "view", path: [0], otherwise: "GET" },
    { does: "serve", names: "redirect permanentRedirect", path: [0] },
    { does: "serve", names: "match", verb: [0], path: [1], target: [2] },
    { does: "resource", names: "resource apiResource", path: [0], target: [1] },
    { does: "group", names: "group", path: ["prefix"], target: ["namespace"] },
    { does: "group", names: "prefix", path: [0] },
  ],
};
