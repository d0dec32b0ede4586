import type { Framework } from "../framework.ts";

const VERBS = "get post put patch delete head options";

export const aiohttp: Framework = {
  id: "aiohttp",
  family: "python",
  library: /^aiohttp\.web\.(?:(?:Application|RouteTableDef|UrlDispatcher)(?:\(\))?\.)?\w+$/,
  chained: "router",
  listed: "module",
  rules: [
    { does: "serve", names: `${VERBS} view`, path: [0], decorator: true },
    {
      does: "serve",
      names: `${VERBS} add_get add_post add_put add_patch add_delete add_head add_view`,
      path: [0],
      target: [1],
      loose: true,
    },
    { does: "serve", names: "add_route route", verb: [0], path: [1], target: [2], loose: true },
    { does: "mount", names: "add_subapp", path: [0], target: [1] },
    { does: "mount", names: "add_routes", target: [0], pathless: true },
  ],
};
