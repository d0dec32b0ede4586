import type { Framework } from "../framework.ts";

const UPPER_VERBS = "GET POST PUT PATCH DELETE HEAD OPTIONS";

export const echo: Framework = {
  id: "echo",
  family: "go",
  library: /\/echo(?:\/v\d+)?\.(?:New\(\)|Echo|Group)\.\w+$/,
  parts: /Group/,
  rules: [
    { does: "serve", names: `${UPPER_VERBS} Any`, path: [0], target: [1] },
    { does: "serve", names: "Add Match", verb: [0], path: [1], target: [2] },
    { does: "group", names: "Group", path: [0] },
  ],
};
