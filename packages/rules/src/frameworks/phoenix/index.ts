import type { Framework } from "../framework.ts";
import { restful } from "../restful.ts";

const VERBS = "get post put patch delete options";

export const phoenix: Framework = {
  id: "phoenix",
  family: "elixir",
  files: /router\.ex$/,
  blocks: { singular: { option: "singleton" } },
  controllers: "lib",
  actions: restful("new", "create", "delete"),
  rules: [
    { does: "serve", names: `${VERBS} head`, path: [0], target: [1] },
    { does: "serve", names: "live", path: [0], otherwise: "GET", target: [1] },
    { does: "resource", names: "resources", path: [0], target: [1] },
    { does: "group", names: "scope", path: ["path", 0], target: ["alias", 1] },
  ],
};
