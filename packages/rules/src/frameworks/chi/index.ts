import type { Framework } from "../framework.ts";

const VERBS = "Get Post Put Patch Delete Head Options";

export const chi: Framework = {
  id: "chi",
  family: "go",
  library: /\/chi(?:\/v\d+)?\.(?:NewRouter\(\)|NewMux\(\)|Mux|Router)\.\w+$/,
  chained: "With",
  rules: [
    { does: "serve", names: VERBS, path: [0], target: [1], loose: true },
    { does: "serve", names: "Handle HandleFunc", path: [0], target: [1], nests: true },
    { does: "serve", names: "Method MethodFunc", verb: [0], path: [1], target: [2] },
    { does: "mount", names: "Mount Route", path: [0], target: [1] },
    { does: "mount", names: "Group", target: [0], pathless: true },
  ],
};
