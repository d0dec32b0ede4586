import type { Framework } from "../framework.ts";

const VERBS = "get post put patch delete head options";

export const flask: Framework = {
  id: "flask",
  family: "python",
  library: /^(?:flask|quart|sanic|flask_restful|flask_smorest)\b.*\.(?:Flask|Quart|Sanic|Blueprint|Api)(?:\(\))?\.\w+$/,
  parts: /Blueprint/,
  base: ["url_prefix", "prefix"],
  rules: [
    { does: "serve", names: VERBS, path: [0, "rule"], decorator: true },
    {
      does: "serve",
      names: "route",
      path: [0, "rule"],
      verb: ["methods"],
      otherwise: "GET",
      decorator: true,
      loose: true,
    },
    {
      does: "serve",
      names: "add_url_rule",
      path: [0, "rule"],
      verb: ["methods"],
      otherwise: "GET",
      target: ["view_func", 2],
      loose: true,
    },
    { does: "serve", names: "add_resource", path: [1], target: [0] },
    {
      does: "mount",
      names: "register_blueprint",
      path: ["url_prefix"],
      target: [0],
      pathless: true,
      replaces: true,
      loose: true,
    },
  ],
};
