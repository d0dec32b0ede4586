import type { Framework } from "../framework.ts";

const UPPER_VERBS = "GET POST PUT PATCH DELETE HEAD OPTIONS";

export const gin: Framework = {
  id: "gin",
  family: "go",
  library: /\/gin\.(?:New\(\)|Default\(\)|Engine|RouterGroup|IRouter|IRoutes)\.\w+$/,
  parts: /RouterGroup|IRoute/,
  chained: "Use RouterGroup",
  handlerless: true,
  rules: [
    { does: "serve", names: `${UPPER_VERBS} Any`, path: [0], target: [-1], loose: true },
    { does: "serve", names: "Handle Match", verb: [0], path: [1], target: [-1] },
    { does: "group", names: "Group", path: [0] },
  ],
};
